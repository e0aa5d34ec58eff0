"""Boards with a row on each line of a message."""

import re
from collections.abc import Iterator
from itertools import groupby, product

from ....notation.stand_ins import BRACKETED
from .blocks import Block, Candidate, Message, Rank
from .lines import LONE_LETTERS, ONLY_A_SIZE, Line, is_capitals, is_cells

# How many lines to leave out at the top and at the bottom of a stack, the fewest first.
TRIMS = sorted(product(range(3), repeat=2), key=sum)


def stacks_in(text: str) -> Iterator[tuple[bool, list[Line]]]:
    """Yield each group of neighbouring lines, after whether they may all be rows."""
    texts = text.split("\n")
    is_blank = [not line.strip(" >") for line in texts]
    lines, start = [], 0
    for number, line in enumerate(texts):
        if not _is_line_spacing(is_blank, number):
            lines.append(Line.of(line, start))
        start += len(line) + 1
    for may_be_rows, group in groupby(lines, lambda line: line.may_be_row):
        yield may_be_rows, list(group)


def best_in_stack(message: Message, stack: list[Line]) -> Candidate | None:
    """Return the best reading of a stack, whose first and last lines may be other words.

    A square is best, then the tallest other grid. Return None if the lines are not rows.
    """
    candidates: list[Candidate] = []
    for top, bottom in TRIMS:
        end = len(stack) - bottom
        if end - top < 2:
            continue
        rows, others = stack[top:end], stack[:top] + stack[end:]
        candidate = message.try_block(_block_of(rows))
        if not candidate or not _are_decorated_alike(rows, candidate.is_square):
            continue
        no_taller_grid = all(earlier.rank == Rank.MISTYPED for earlier in candidates)
        is_only_grid = candidate.is_square and no_taller_grid
        if all(_is_no_row(line, rows, is_only_grid) for line in others):
            candidates.append(candidate)
    return max(candidates, key=lambda each: (each.is_square, each.rank), default=None)


def _is_line_spacing(is_blank: list[bool], number: int) -> bool:
    """Return whether a line is one of the blank ones that some mail puts after every line."""
    two_away = is_blank[max(number - 2, 0) : max(number - 1, 0)] + is_blank[number + 2 : number + 3]
    return is_blank[number] and any(two_away)


def _block_of(rows: list[Line]) -> Block:
    decoration = (*(line.before for line in rows), *(line.after for line in rows))
    return Block(rows[0].start, rows[-1].end, "\n".join(line.row for line in rows), decoration)


def _are_decorated_alike(rows: list[Line], is_square: bool) -> bool:
    """Return whether every row has the same kind of decoration. If not, some may be cells.

    The first row may have a label, and a square may be in the middle of a sentence.
    """
    befores, afters = [line.before for line in rows], [line.after for line in rows]
    first_row = rows[1].row if re.fullmatch(ONLY_A_SIZE, rows[0].row) else rows[0].row
    may_be_in_sentence = is_square and is_capitals(first_row) == is_capitals(rows[-1].row)
    if may_be_in_sentence or ":" in befores[0]:
        del befores[0]
    if may_be_in_sentence:
        del afters[-1]
    return len(set(map(_kind_of, befores))) == 1 and len(set(map(_kind_of, afters))) == 1


def _kind_of(decoration: str) -> str:
    """Return a key that is equal for decoration of one kind, such as "1." and "2.".

    Symbols are counted: where rows have different numbers of them, they may stand for cells.
    """
    return "text" if re.search(r"\w|>", decoration) else f"{len(decoration.strip())} symbols"


def _is_no_row(line: Line, rows: list[Line], is_only_grid: bool) -> bool:
    """Return whether `line` can be told from the `rows` of a board.

    Spacing or letter case tells them apart. So do length and decoration if `is_only_grid`: the
    board is a square without the line, and makes no grid with it.
    """
    if is_only_grid and rows[1].before and not line.before:
        return True  # such as the column letters above numbered rows
    if re.search(LONE_LETTERS, line.row) or re.fullmatch(ONLY_A_SIZE, line.row):
        return False
    if is_cells(line.row, longest=2) and not is_only_grid:
        return False
    tiles = _one_character_a_tile(line.row)
    rows_of_tiles = [_one_character_a_tile(each.row) for each in rows]
    usual_length = sorted(map(len, rows_of_tiles))[len(rows) // 2]
    if is_only_grid and len(tiles) != usual_length:
        return True
    rows_are_cells = 2 * sum(is_cells(each.row) for each in rows) > len(rows)
    return rows_are_cells or is_capitals(tiles) != is_capitals("".join(rows_of_tiles))


def _one_character_a_tile(row: str) -> str:
    without_bonuses = re.sub(r":\w\w", "", row.strip(" ,;/"))
    return re.sub(f"{BRACKETED}|[Qq]u", "?", without_bonuses)
