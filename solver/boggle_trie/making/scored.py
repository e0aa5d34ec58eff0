"""A board with its totals."""

from dataclasses import dataclass

from ..board import Board


@dataclass(frozen=True)
class ScoredBoard:
    """A board, its points and its number of words."""

    board: Board
    score: int
    count: int
