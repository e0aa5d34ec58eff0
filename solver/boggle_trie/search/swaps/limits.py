"""The boards on which swaps are refused. Both engines refuse the same ones."""

import math

from ...board.grid import Grid
from ...errors import InputError, counted
from ...notation.tiles import BONUSES, WILDCARD
from ...rules.scoring import UNLISTED_LETTER_VALUE, Scoring
from ...runtime.limits import MAX_SWAP_CELLS, MAX_SWAPS_AND_WILDCARDS

KERNEL_POINTS = 2**32  # the kernel keeps a word's points in 32 bits
LARGEST_LETTER_BONUS = max(letter_bonus for letter_bonus, _ in BONUSES.values())


def check_size(grid: Grid) -> None:
    """Raise InputError if the board has too many cells or wildcards for swaps."""
    if len(grid.cells) > MAX_SWAP_CELLS:
        raise InputError(
            f"swaps would be too slow on a {grid.rows}x{grid.columns} board; "
            f"use a board of at most {MAX_SWAP_CELLS} cells, or no swaps"
        )
    wildcards = sum(WILDCARD in grid.tile(cell).options for cell in range(len(grid.cells)))
    if grid.swaps + wildcards > MAX_SWAPS_AND_WILDCARDS:
        raise InputError(
            f"{counted(grid.swaps, 'swap')} would be too slow on a board with {wildcards} "
            f"wildcards; use at most {MAX_SWAPS_AND_WILDCARDS} of the two together"
        )


def check_points(grid: Grid, scoring: Scoring) -> None:
    """Raise InputError if a word might score more than the search with swaps can count."""
    letters = grid.capacity()
    highest_value = max([UNLISTED_LETTER_VALUE, *scoring.values.values()])
    letter_sum = letters * highest_value * LARGEST_LETTER_BONUS
    multiplier = math.prod(grid.tile(cell).word_bonus for cell in range(len(grid.cells)))
    best_length = max(range(letters + 1), key=scoring.length_points)
    if scoring.total(best_length, letter_sum, multiplier) >= KERNEL_POINTS:
        raise InputError(
            f"with swaps, a word must score less than {KERNEL_POINTS:,} points, and on this board "
            "it might not; use fewer word bonuses, or no swaps"
        )


def too_many_paths() -> InputError:
    """Return the error for a search with swaps that has stalled."""
    return InputError(
        "swaps would be too slow on this board, because its words have too many paths; "
        "allow fewer swaps, or use fewer wildcards"
    )
