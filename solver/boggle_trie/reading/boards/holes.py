"""Repairs for gaps. A dash, a space or an empty cell in the place of a tile is a hole."""

import re

from ...notation.shapes import EMPTY_BOARD
from ...notation.stand_ins import EMPTY
from ...notation.tiles import HOLE
from ...notes import Wording
from ..shares import true_for_most
from .attempt import SHORTEST_USUAL_SIDE
from .draft import DIE_FACES, Draft
from .spellings import whole_cell
from .splitting import DASH_IS_SEPARATOR, cells_of, with_commas

CELLS_BETWEEN_DASHES = r" *+[^-\s,;|]++(?: *+- *+[^-\s,;|]++)++[ ,;]*+"  # C-A-T
TWO_LETTER_TILE = "[A-Z][a-z]|qu|QU"
ALL_BUT_SPACE_TO_X = b"x" * 32 + b" " + b"x" * 223  # a table for `bytes.translate`; a space is 32

DASH_IS_HOLE = Wording("dash-is-hole", "read '-' as a hole")
SPACE_IS_HOLE = Wording("space-is-hole", "read the spaces that stand for cells as holes")
EMPTY_IS_HOLE = Wording("empty-is-hole", "read the empty cells as holes")
MARGINS_SKIPPED = Wording(
    "margins-skipped", "skipped the empty cells around the board", "write '.' to keep one as a hole"
)
EMPTY_ROW = Wording(
    "empty-row", "row {number} is empty", "remove it, or write '.' in its cells if they are holes"
)


def read_dashes_as_holes(draft: Draft) -> None:
    """Read each dash as a hole if that makes the rows equal, unless dashes separate all cells."""
    rows = draft.rows
    if not any("-" in row for row in rows):
        return
    if all(re.fullmatch(CELLS_BETWEEN_DASHES, row) for row in rows) and _are_tiles(rows):
        return
    has_separators = any(re.search(r"[ \t,;|]", row.strip(" ")) for row in rows)
    if has_separators:
        with_holes = [re.sub(whole_cell("-"), HOLE, row) for row in rows]
        widths = {len(cells_of(with_commas(row))) for row in with_holes}
    else:
        with_holes = [row.strip(" ").replace("-", HOLE) for row in rows]
        widths = {len(re.sub("(?i)qu", "q", row)) for row in with_holes}
    all_are_replaced = not any("-" in row for row in with_holes)
    every_row_has_several = all(row.count("-") > 1 for row in rows)
    if len(widths) == 1 and all_are_replaced and not every_row_has_several:
        draft.rows = with_holes
        draft.note(DASH_IS_HOLE)
    else:
        draft.note(DASH_IS_SEPARATOR)


def read_spaces_as_holes(draft: Draft) -> None:
    """Read a space in a cell's place as a hole, as in "CAT" above "D G" above "EEL"."""
    if not _are_laid_out_by_spaces(draft.rows):
        return
    trimmed = _without_blank_sides(draft.rows)
    is_spaced_out = not any(row[1::2].strip(" ") for row in trimmed)  # "c a t" above "d   g"
    cells = [row[::2] for row in trimmed] if is_spaced_out else trimmed
    if not any(" " in row for row in cells):
        return
    # In "qu i" above "t th", even the first row has a space, and the spaces only separate tiles.
    spaces_separate = not is_spaced_out and " " in cells[0].strip() and _are_tiles(cells)
    is_wider_than_a_board = len(cells[0]) > 2 * len(cells)  # so it is more likely to be words
    if spaces_separate or is_wider_than_a_board or _may_be_padded(cells):
        return
    draft.rows = [row.replace(" ", HOLE) for row in cells]
    draft.note(SPACE_IS_HOLE)


def _are_laid_out_by_spaces(rows: list[str]) -> bool:
    """Return whether equal rows have spaces that may be holes, and no other separator."""
    text = "".join(rows)
    has_only_spaces = " " in text and not re.search(r"[-\t,;|]", text)
    return has_only_spaces and len(set(map(len, rows))) == 1 and not _are_lined_up_letters(rows)


def _without_blank_sides(rows: list[str]) -> list[str]:
    left = min(len(row) - len(row.lstrip(" ")) for row in rows)
    right = max(len(row.rstrip(" ")) for row in rows)
    return [row[left:right] for row in rows]


def _may_be_padded(rows: list[str]) -> bool:
    """Return whether the rows have different numbers of two-letter tiles, such as Qu or Th.

    Then a space may only be there to make a row as long as the others.
    """
    return len({len(re.findall(TWO_LETTER_TILE, row)) for row in rows}) > 1


def drop_empty_margins(draft: Draft) -> None:
    """Drop the wholly empty rows and columns around the board, unless its size counts them."""
    rows = draft.rows
    if not any(EMPTY in row for row in rows):
        return
    if draft.is_run:
        trimmed = rows if draft.is_regular() else [rows[0].removesuffix(EMPTY)]
    elif draft.attempt.size == (len(rows), max(map(len, rows))):
        trimmed = rows
    else:
        trimmed = _without_margins(draft)
    if trimmed != rows:
        draft.rows = trimmed
        draft.note(MARGINS_SKIPPED)


def read_empty_cells_as_holes(draft: Draft) -> None:
    """Read each empty cell that is left as a hole."""
    if any(EMPTY in row for row in draft.rows):
        draft.rows = [row.replace(EMPTY, HOLE) for row in draft.rows]
        draft.note(EMPTY_IS_HOLE)


def outline_of(line: str) -> bytes:
    """Return b"x xx" for "a qu". Lines with equal outlines have their cells in the same places."""
    return line.encode("ascii", "replace").translate(ALL_BUT_SPACE_TO_X)


def _are_lined_up_letters(rows: list[str]) -> bool:
    """Return whether every row has single letters, in the same places as the others."""
    outlines = set(map(outline_of, rows))
    return len(outlines) == 1 and b"xx" not in outlines.pop()


def _are_tiles(lines: list[str]) -> bool:
    """Return whether the groups between spaces or dashes are tiles, and not pieces of rows.

    They are tiles in "c-a-t", and pieces with a hole between them in four rows like "st-ar".
    """
    rows = [line.strip(",; ").replace("-", " ").split() for line in lines]
    if len(set(map(len, rows))) > 1:
        return False
    height, width = len(rows), len(rows[0])
    groups = [group for row in rows for group in row]
    return width >= height or true_for_most(groups, _is_usual_tile)


def _is_usual_tile(text: str) -> bool:
    return len(text) == 1 or text.title() in DIE_FACES


def _without_margins(draft: Draft) -> list[str]:
    """Return the rows of the smallest rectangle that holds every tile.

    Raise InputError for an empty row inside what is otherwise a square, because that row could be
    holes or a blank line.
    """
    filled = {number: row for number, row in enumerate(draft.rows) if row.strip(EMPTY)}
    if not filled:
        raise EMPTY_BOARD.error()
    top, bottom = min(filled), max(filled) + 1
    left = min(len(row) - len(row.lstrip(EMPTY)) for row in filled.values())
    right = max(len(row.rstrip(EMPTY)) for row in filled.values())
    empty_rows = [number for number in range(top, bottom) if number not in filled]
    is_square_without_them = len(filled) == right - left >= SHORTEST_USUAL_SIDE
    size_counts_them = draft.attempt.size == (bottom - top, right - left)
    if empty_rows and is_square_without_them and not size_counts_them:
        raise EMPTY_ROW.error(number=empty_rows[0] + 1)
    return [row[left:right] for row in draft.rows[top:bottom]]
