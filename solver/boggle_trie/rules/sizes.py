"""The size of a game's new boards, which its dice may decide."""

from collections.abc import Sequence
from math import isqrt

from ..notation.shapes import is_square_number
from ..notation.tiles import Size
from ..runtime.limits import checked_size


class UnstatedSize(tuple[int, ...]):
    """A size that is only a default. The user's own dice may replace it, unlike a stated one."""


def size_for(own_dice: int, size: Sequence[int]) -> Size:
    """Return the size of new boards. Raise InputError if `size` is not one.

    `own_dice` is the number of dice, or 0 for Boggle's. If the size was not stated and the dice
    fill a square of another size, as 25 dice do in place of 4x4, return that square.
    """
    rows, columns = checked_size(size)
    fill_another_square = own_dice not in (0, rows * columns) and is_square_number(own_dice)
    if isinstance(size, UnstatedSize) and fill_another_square:
        return isqrt(own_dice), isqrt(own_dice)
    return rows, columns
