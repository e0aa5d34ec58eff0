"""Finding where the rows and the cells of a draft end."""

import re
from collections.abc import Iterable
from math import prod

from ...notation.shapes import EMPTY_BOARD, TITLE_HINT, check_cells
from ...notation.stand_ins import EMPTY
from ...notes import Wording
from ..shares import share_of
from .attempt import SEVERAL_BOARDS
from .draft import DIE_FACES, Draft

# On a line with two kinds, the rarer one separates the rows. In a tie, the one that is first here.
SEPARATORS = ";|,\t- "
LONGEST_USUAL_CELL = 2  # letters, as in "qu"
LONGEST_BARE_TILE = 4  # letters; a tile this long needs no brackets if it is among single letters

DASH_IS_SEPARATOR = Wording(
    "dash-is-separator",
    "read '-' as a separator",
    "write a hole as '.', and a tile that starts or ends a word as [re-] or [-ing]",
)
UNSPLIT_FIRST_ROW = Wording(
    "unsplit-first-row",
    "row 1, {row!q}, is not split into cells as the others are",
    f"split it, or {TITLE_HINT}",
)
UNSPLIT_ROW = Wording(
    "unsplit-row", "read each letter of row {number} as a tile", "write one tile as [qu]"
)
WORD_IN_CELL = Wording(
    "word-in-cell",
    "row {number} has {cell!q} in one cell",
    "write a long tile as [ing]{hint}; for several boards, use Solver.score_many",
)
LONG_CELL = Wording("long-cell", "read {cell!q} as one tile")


def split_rows(draft: Draft) -> bool:
    """Split the draft's text into rows. Return whether that was possible.

    It is not for a single line with at most one kind of separator, which could separate rows or
    cells. That line is left for `split_one_line`. Raise InputError for no board, or several.
    """
    [text] = draft.rows
    if "/" in text and _count_lines_with_slashes(text) > 1:
        raise SEVERAL_BOARDS.error(reason="")
    lines = text.replace(" / ", "/").replace("/", "\n").split("\n")
    lines = [line for line in lines if line.strip(" ")]
    filled = [line for line in lines if line.strip(SEPARATORS + EMPTY)]
    if not filled:
        raise EMPTY_BOARD.error()
    stated_height, _ = draft.attempt.size or (0, 0)
    size_counts_empty_rows = stated_height == len(lines) > 1
    if len(filled) > 1 or "/" in text or size_counts_empty_rows:
        draft.rows = lines
        return True

    [line] = filled
    rows = _rows_in_one_line(line)
    draft.rows = [line] if rows is None else rows
    return rows is not None


def _count_lines_with_slashes(text: str) -> int:
    """Return how many lines are like "cat/dog", with a slash that is not at an end."""
    return len([line for line in text.split("\n") if "/" in line.strip(" \t/")])


def _rows_in_one_line(line: str) -> list[str] | None:
    """Return the rows of a line such as "c,a;t,s", or None unless it has two kinds of separator."""
    core = _without_padding(line)
    kinds = [char for char in SEPARATORS if char in core]
    if len(kinds) < 2:
        return None
    rarest = min(kinds, key=core.count)
    rows = core.split(" ") if rarest == " " else line.split(rarest)
    return [row.strip(" ") for row in rows if row.strip(" ")]


def split_one_line(draft: Draft) -> None:
    """Read a line with one kind of separator as rows, "cat dog", or as a run of cells, "c a t"."""
    [line] = draft.rows
    core = _without_padding(line)
    has_dash_at_an_end = line.count("-") > core.count("-")
    if has_dash_at_an_end or "--" in core:
        draft.note(DASH_IS_SEPARATOR)
    groups = re.split(f"[{re.escape(SEPARATORS)}]+", core)
    cells = cells_of(with_commas(line))
    size = draft.attempt.size
    cells_fill_the_size = size is not None and prod(size) == len(cells) > 1
    if not cells_fill_the_size and (len(groups) == 1 or _are_rows(groups)):
        draft.rows = groups
        draft.is_run = len(groups) == 1
    else:
        _make_cells_tiles(draft, [cells])
        draft.is_run = True


def split_cells(draft: Draft) -> None:
    """Remove the separators from the draft's rows, so that each character is one cell.

    Raise InputError if the first row looks like a title, or a cell like a word.
    """
    lines = with_commas("\n".join(draft.rows)).split("\n")
    if packed := _packed_rows(lines):
        draft.rows = packed
        return
    is_unsplit = [_is_unsplit(line) for line in lines]
    only_first_is_unsplit = is_unsplit[0] and not any(is_unsplit[1:])
    if only_first_is_unsplit and len(lines) > 2:
        raise UNSPLIT_FIRST_ROW.error(row=draft.stand_ins.spelling(lines[0].strip()))
    if any(is_unsplit):
        draft.note(UNSPLIT_ROW, number=is_unsplit.index(True) + 1)
    rows = (list(line.strip()) if _is_unsplit(line) else cells_of(line) for line in lines)
    _make_cells_tiles(draft, rows)


def with_commas(text: str) -> str:
    """Return `text` with commas for the separators that can enclose an empty cell.

    The others become spaces: dashes, and tabs that only pad another separator.
    """
    tab = " " if any(char in text for char in ",;|") else ","
    return text.replace("\t", tab).replace(";", ",").replace("|", ",").replace("-", " ")


def cells_of(line: str) -> list[str]:
    """Return the cells of a line that has commas and spaces between them. Some may be EMPTY."""
    return [cell for field in line.split(",") for cell in field.split() or [EMPTY]]


def _without_padding(line: str) -> str:
    """Return a line without separators at its ends, and without spaces beside other separators."""
    core = re.sub("  +", " ", line.strip(SEPARATORS))
    for char in SEPARATORS.replace(" ", ""):
        core = core.replace(f" {char}", char).replace(f"{char} ", char)
    return core


def _are_rows(groups: list[str]) -> bool:
    """Return whether groups of letters are rows, as in "cat dog", or cells, as in "qu i t e"."""
    if set(groups) == {"Qu"}:
        return False
    has_lone_letter = min(map(len, groups)) == 1
    half_are_long = share_of(groups, lambda group: len(group) > LONGEST_USUAL_CELL) >= 1 / 2
    return half_are_long or not has_lone_letter


def _packed_rows(lines: list[str]) -> list[str] | None:
    """Return the rows if each is packed, and all are in the same column, as in ",cat,"; or None."""
    filled = [line for line in lines if line.strip(" ,")]
    rows = [line.strip(" ,") for line in filled]
    if any(" " in row or "," in row for row in rows):
        return None
    commas_before_rows = {line.count(",") - line.lstrip(" ,").count(",") for line in filled}
    return rows if len(commas_before_rows) == 1 else None


def _is_unsplit(line: str) -> bool:
    """Return whether a line is like "cat": several characters, with no separator between them."""
    row = line.strip()
    return len(row) > 1 and " " not in row and "," not in row


def _make_cells_tiles(draft: Draft, rows: Iterable[list[str]]) -> None:
    """Set the draft's rows, with one tile for each cell. Note the first unusual one."""
    draft.rows, draft.is_packed = [], False
    stand_in_for = draft.stand_ins.stand_in_for
    total, unusual = 0, ""
    for number, cells in enumerate(rows, 1):
        total += len(cells)
        check_cells(total // 2)  # empty cells may still be dropped, so this is not the exact limit
        row = "".join(cells)
        if len(row) > len(cells):
            _refuse_words(draft, number, cells)
            unusual = unusual or _unusual_cell(cells)
            row = "".join([cell if len(cell) == 1 else stand_in_for(cell) for cell in cells])
        draft.rows.append(row)
    if unusual:
        draft.note(LONG_CELL, cell=draft.stand_ins.spelling(unusual))


def _refuse_words(draft: Draft, number: int, cells: list[str]) -> None:
    """Raise InputError if a cell is so long that it is more likely a word or a whole row."""
    longest = max(cells, key=len)
    has_lone_letter = min(map(len, cells)) == 1
    if len(longest) > (LONGEST_BARE_TILE if has_lone_letter else LONGEST_USUAL_CELL):
        hint = f"; {TITLE_HINT}" if number == 1 else ""
        raise WORD_IN_CELL.error(number=number, cell=draft.stand_ins.spelling(longest), hint=hint)


def _unusual_cell(cells: list[str]) -> str:
    """Return a row's longest cell if it needs a note, or "". "th" in "th e m" needs none."""
    longest = max(cells, key=len)
    has_lone_letter = min(map(len, cells)) == 1
    is_usual = len(longest) == LONGEST_USUAL_CELL and (
        has_lone_letter or longest.title() in DIE_FACES
    )
    return "" if is_usual else longest
