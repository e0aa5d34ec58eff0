"""Finding where the rows and the cells of a draft end."""

import re
from collections.abc import Iterable

from ...notation.shapes import EMPTY_BOARD, TITLE_HINT, check_cells
from ...notation.stand_ins import EMPTY
from ...notes import Wording
from .attempt import SEVERAL_BOARDS
from .draft import DIE_FACES, Draft

SEPARATORS = ";|,\t- "  # of two that are equally common on one line, the earlier ends the rows
LONGEST_BARE_TILE = 4  # letters, without brackets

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
    """Cut the draft's text into rows, and return True.

    Return False, and leave one line, if that line has at most one kind of separator: it is not
    yet known whether that separates rows or cells. Raise InputError for no board, or several.
    """
    [text] = draft.rows
    if "/" in text and sum("/" in line.strip(" \t/") for line in text.split("\n")) > 1:
        raise SEVERAL_BOARDS.error(reason="")
    lines = text.replace(" / ", "/").replace("/", "\n").split("\n")
    lines = [line for line in lines if line.strip(" ")]
    filled = [line for line in lines if line.strip(SEPARATORS + EMPTY)]
    if not filled:
        raise EMPTY_BOARD.error()
    size = draft.attempt.size
    size_counts_empty_rows = size is not None and size[0] == len(lines) > 1
    if len(filled) > 1 or "/" in text or size_counts_empty_rows:
        draft.rows = lines
        return True

    [line] = filled
    core = _without_padding(line)
    kinds = sorted((char for char in SEPARATORS if char in core), key=core.count)
    if len(kinds) < 2:
        draft.rows = [line]
        return False
    rows = core.split(" ") if kinds[0] == " " else line.split(kinds[0])  # by the rarer kind
    draft.rows = [row.strip(" ") for row in rows if row.strip(" ")]
    return True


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
    cells_fill_the_size = size is not None and size[0] * size[1] == len(cells) > 1
    if not cells_fill_the_size and (len(groups) == 1 or _are_rows(groups)):
        draft.rows, draft.is_run = groups, len(groups) == 1
    else:
        _make_cells_tiles(draft, [cells])
        draft.is_run = True


def split_cells(draft: Draft) -> None:
    """Take the separators out of the draft's rows, so that each character is one cell."""
    lines = with_commas("\n".join(draft.rows)).split("\n")
    if packed := _packed_rows(lines):
        draft.rows = packed
        return
    is_unsplit = [_is_unsplit(line) for line in lines]
    if is_unsplit[0] and len(lines) > 2 and not any(is_unsplit[1:]):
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
    half_are_long = 2 * sum(len(group) > 2 for group in groups) >= len(groups)
    return half_are_long or not has_lone_letter


def _packed_rows(lines: list[str]) -> list[str] | None:
    """Return the rows if each is one run of tiles in the same column, as in ",cat,"; or None."""
    runs = [run for line in lines if (run := line.strip(" ,"))]
    if any(" " in run or "," in run for run in runs):
        return None
    starts = (line[: len(line) - len(line.lstrip(" ,"))] for line in lines if line.strip(" ,"))
    columns = {start.count(",") for start in starts}
    return runs if len(columns) == 1 else None


def _is_unsplit(line: str) -> bool:
    run = line.strip()
    return len(run) > 1 and " " not in run and "," not in run


def _make_cells_tiles(draft: Draft, rows: Iterable[list[str]]) -> None:
    """Set the draft's rows, with one tile for each cell. Note the first unusual one."""
    draft.rows, draft.is_packed = [], False
    total, unusual = 0, ""
    for number, cells in enumerate(rows, 1):
        total += len(cells)
        check_cells(total // 2)  # empty cells may yet be dropped, so this is not the exact limit
        row = "".join(cells)
        if len(row) > len(cells):
            _refuse_words(draft, number, cells)
            unusual = unusual or _unusual_cell(cells)
            row = "".join(
                [cell if len(cell) == 1 else draft.stand_ins.stand_in_for(cell) for cell in cells]
            )
        draft.rows.append(row)
    if unusual:
        draft.note(LONG_CELL, cell=draft.stand_ins.spelling(unusual))


def _refuse_words(draft: Draft, number: int, cells: list[str]) -> None:
    """Raise InputError if a cell is so long that it is more likely a word or a whole row."""
    longest = max(cells, key=len)
    has_lone_letter = min(map(len, cells)) == 1
    if len(longest) > (LONGEST_BARE_TILE if has_lone_letter else 2):
        hint = f"; {TITLE_HINT}" if number == 1 else ""
        raise WORD_IN_CELL.error(number=number, cell=draft.stand_ins.spelling(longest), hint=hint)


def _unusual_cell(cells: list[str]) -> str:
    """Return a row's longest cell if it needs a note, or "". "th" in "th e m" needs none."""
    longest = max(cells, key=len)
    has_lone_letter = min(map(len, cells)) == 1
    is_usual = len(longest) == 2 and (has_lone_letter or longest.title() in DIE_FACES)
    return "" if is_usual else longest
