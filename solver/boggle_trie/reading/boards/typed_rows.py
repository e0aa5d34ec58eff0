"""Reading typed rows: split the text into rows and cells, with repairs between the steps."""

import re

from ...notation.rows import in_rows
from ...notation.shapes import check_cells, common_width, size_of_run
from ...notation.stand_ins import StandIns
from ..document import EMPTY_CELLS
from .attempt import SEVERAL_BOARDS, Attempt, ParsedBoard
from .borders import without_borders, without_cell_quotes
from .doubts import doubts_about
from .draft import Draft
from .repairs import GAP_REPAIRS, SHAPE_REPAIRS, SPELLING_REPAIRS
from .splitting import split_cells, split_one_line, split_rows


def read_typed_rows(
    text: str, attempt: Attempt, *, q_is_qu: bool = False, digits_are_tiles: bool = False
) -> ParsedBoard:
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
    board = ParsedBoard((len(rows), len(rows[0])), stand_ins.tiles(rows), attempt)
    _refuse_stacked_boards(board, text)
    attempt.notes += doubts_about(board, text)
    return board


def _equal_rows(draft: Draft) -> list[str]:
    """Return the draft's rows, or its run cut into rows. Raise InputError unless they are equal."""
    if draft.is_run:
        [run] = draft.rows
        _, width = size_of_run(len(run), draft.attempt.size)
        return in_rows(run, width)
    check_cells(sum(map(len, draft.rows)))
    common_width(draft.rows, typed=True)
    return draft.rows


def _refuse_stacked_boards(board: ParsedBoard, text: str) -> None:
    """Raise InputError if a tall board has blank lines between groups of its rows."""
    is_tall = board.height > board.width > 1
    if board.attempt.size or not is_tall:
        return
    groups = re.split(f"\n[{EMPTY_CELLS}]*+\n", text)
    groups_of_several_rows = [group for group in groups if "\n" in group.strip()]
    if len(groups_of_several_rows) > 1:
        raise SEVERAL_BOARDS.error(reason=", because of its blank lines")
