"""Reading typed rows: split the text into rows and cells, with repairs between the steps."""

import re

from ...notation.rows import in_rows
from ...notation.shapes import check_cells, common_width, size_of_run
from ...notation.stand_ins import StandIns
from ..document import EMPTY_CELLS
from .attempt import SEVERAL_BOARDS, Attempt, Found
from .borders import without_borders, without_cell_quotes
from .doubts import doubts_about
from .draft import Draft
from .repairs import GAP_REPAIRS, SHAPE_REPAIRS, SPELLING_REPAIRS
from .splitting import split_cells, split_one_line, split_rows


def read_grid(
    text: str, attempt: Attempt, *, q_is_qu: bool = False, digits_are_tiles: bool = False
) -> Found:
    """Return the board whose rows are all of `text`, or raise InputError."""
    text = without_cell_quotes(without_borders(text, attempt))
    stand_ins = StandIns(typed=not digits_are_tiles)
    draft = Draft([stand_ins.substitute(text)], stand_ins, attempt, q_is_qu)
    for repair in SPELLING_REPAIRS:
        repair.apply(draft)
    [text] = draft.rows
    if split_rows(draft):
        for repair in GAP_REPAIRS:
            repair.apply(draft)
        split_cells(draft)
    else:
        split_one_line(draft)
    stand_ins.check(draft.rows)
    for repair in SHAPE_REPAIRS:
        repair.apply(draft)

    rows = _equal_rows(draft)
    found = Found((len(rows), len(rows[0])), stand_ins.tiles(rows), attempt)
    _refuse_stacked_boards(found, text)
    attempt.notes += doubts_about(found, text)
    return found


def _equal_rows(draft: Draft) -> list[str]:
    """Return the draft's rows, or its one run folded. Raise InputError unless they are equal."""
    if draft.is_run:
        [run] = draft.rows
        return in_rows(run, size_of_run(len(run), draft.attempt.size)[1])
    check_cells(sum(map(len, draft.rows)))
    common_width(draft.rows, typed=True)
    return draft.rows


def _refuse_stacked_boards(found: Found, text: str) -> None:
    """Raise InputError if a tall board has blank lines between groups of its rows."""
    height, width = found.size
    if found.attempt.size or not height > width > 1:
        return
    groups = re.split(f"\n[{EMPTY_CELLS}]*+\n", text)
    if sum("\n" in group.strip() for group in groups) > 1:
        raise SEVERAL_BOARDS.error(reason=", because of its blank lines")
