"""Sets of cells as bitboards: integers in which bit `n` stands for cell `n`.

One cell is a bitboard with one bit. Inner loops use these forms, which avoid a call:

    cells & -cells         the first cell of a set, in reading order
    cells ^ cell           the set without one of its cells
    cell.bit_length() - 1  the number of a cell
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import TypeAlias

Slots: TypeAlias = list[int]  # for each step of a path, the cells that could take it
BitPath: TypeAlias = list[int]  # a path with `1 << cell` for each cell: slots of one cell each


def members(cells: int) -> Iterator[int]:
    """Yield each cell of a set as a bitboard of its own, in reading order."""
    while cells:
        cell = cells & -cells
        yield cell
        cells ^= cell


def cell_numbers(cells: int) -> Iterator[int]:
    """Yield the number of each cell of a set, in reading order.

    It reads the binary digits once. On a huge board, `members` would copy the set for every cell.
    """
    digits = f"{cells:b}"[::-1]
    number = digits.find("1")
    while number >= 0:
        yield number
        number = digits.find("1", number + 1)


def union(sets: Iterable[int]) -> int:
    """Return the cells that are in any of the sets."""
    return reduce(or_, sets, 0)
