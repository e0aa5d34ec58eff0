"""Boards with a row on each line of a message."""

import re
from collections.abc import Iterator
from itertools import groupby, product

from ....notation.stand_ins import BRACKETED
from ...shares import true_for_most
from .blocks import Block
from .candidates import Candidate, Message, Rank
from .lines import LONE_LETTERS, ONLY_A_SIZE, DecoratedLine, is_mostly_capitals, is_split_into_cells

# How many lines to leave out at the top and at the bottom of a stack, the fewest first.
TRIMS = sorted(product((0, 1, 2), repeat=2), key=sum)


def stacks_in(text: str) -> Iterator[tuple[bool, list[DecoratedLine]]]:
    """Split the lines into groups. Yield whether a group's lines may be rows, and those lines."""
    texts = text.split("\n")
    is_blank = [not line.strip(" >") for line in texts]
    lines, start = [], 0
    for number, line in enumerate(texts):
        if not _is_double_spacing(is_blank, number):
            lines.append(DecoratedLine.of(line, start))
        start += len(line) + 1
    for may_be_rows, group in groupby(lines, lambda line: line.may_be_row):
        yield may_be_rows, list(group)


def best_in_stack(message: Message, stack: list[DecoratedLine]) -> Candidate | None:
    """Return the best reading of a stack, whose first and last lines may be other words.

    A square is best, then the tallest other board. Return None if the lines are not rows.
    """
    candidates: list[Candidate] = []
    for top, bottom in TRIMS:
        end = len(stack) - bottom
        if end - top < 2:
            continue
        rows, others = stack[top:end], stack[:top] + stack[end:]
        candidate = message.try_block(_block_of(rows))
        if not candidate or not _have_same_decoration(rows, candidate.is_large_square):
            continue
        no_taller_board = all(earlier.rank == Rank.MISTYPED for earlier in candidates)
        is_only_board = candidate.is_large_square and no_taller_board
        if all(_differs_from_rows(line, rows, is_only_board) for line in others):
            candidates.append(candidate)
    return max(candidates, key=lambda each: (each.is_large_square, each.rank), default=None)


def _is_double_spacing(is_blank: list[bool], number: int) -> bool:
    """Return whether a line is one of the blank ones that some mail puts after every line."""
    two_away = [other for other in (number - 2, number + 2) if 0 <= other < len(is_blank)]
    return is_blank[number] and any(is_blank[other] for other in two_away)


def _block_of(rows: list[DecoratedLine]) -> Block:
    decoration = (*(line.before for line in rows), *(line.after for line in rows))
    return Block(rows[0].start, rows[-1].end, "\n".join(line.row for line in rows), decoration)


def _have_same_decoration(rows: list[DecoratedLine], is_large_square: bool) -> bool:
    """Return whether every row has the same kind of decoration. If not, some may be cells.

    The first row may have a label, and a square may be in the middle of a sentence.
    """
    befores, afters = [line.before for line in rows], [line.after for line in rows]
    first_row = rows[1].row if re.fullmatch(ONLY_A_SIZE, rows[0].row) else rows[0].row
    are_in_same_case = is_mostly_capitals(first_row) == is_mostly_capitals(rows[-1].row)
    may_be_in_sentence = is_large_square and are_in_same_case
    first_has_label = ":" in befores[0]
    if may_be_in_sentence or first_has_label:
        del befores[0]
    if may_be_in_sentence:
        del afters[-1]
    return len(set(map(_kind_of, befores))) == 1 and len(set(map(_kind_of, afters))) == 1


def _kind_of(decoration: str) -> str:
    """Return a key that is equal for decoration of one kind, such as "1." and "2.".

    Symbols are counted, because they may be cells if the rows have different numbers of them.
    """
    return "text" if re.search(r"\w|>", decoration) else f"{len(decoration.strip())} symbols"


def _differs_from_rows(line: DecoratedLine, rows: list[DecoratedLine], is_only_board: bool) -> bool:
    """Return whether `line` is clearly something other than one more of the `rows`.

    Different spacing or letter case shows that. If `is_only_board`, so does a different length or
    decoration. That flag means that the rows make a square, and make no board with more lines.
    """
    rows_are_decorated = bool(rows[1].before)  # the first row may have a label that others lack
    if is_only_board and rows_are_decorated and not line.before:
        return True  # such as the column letters above numbered rows
    if re.search(LONE_LETTERS, line.row) or re.fullmatch(ONLY_A_SIZE, line.row):
        return False
    if is_split_into_cells(line.row, longest=2) and not is_only_board:
        return False
    tiles = _one_character_per_tile(line.row)
    rows_of_tiles = [_one_character_per_tile(each.row) for each in rows]
    median_length = sorted(map(len, rows_of_tiles))[len(rows) // 2]
    if is_only_board and len(tiles) != median_length:
        return True
    rows_are_cells = true_for_most([each.row for each in rows], is_split_into_cells)
    return rows_are_cells or is_mostly_capitals(tiles) != is_mostly_capitals("".join(rows_of_tiles))


def _one_character_per_tile(row: str) -> str:
    without_bonuses = re.sub(r":\w\w", "", row.strip(" ,;/"))
    return re.sub(f"{BRACKETED}|[Qq]u", "?", without_bonuses)
