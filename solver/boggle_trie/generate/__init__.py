"""Making boards. There are three ways in: `roll`, `survey` and `best`.

- All three get their boards from `dice`, with the random numbers of `seeds`.
- `roll` keeps the boards that meet its `constraints`.
- `plant` puts chosen words on a board, where `letter_search` or `packing` finds room for them.
- `screen` keeps offensive words off a board, with `offences` and `offence_removal`.
- `best` improves boards by `annealing`.
"""

from dataclasses import dataclass

from ..board.board import Board


@dataclass(frozen=True)
class ScoredBoard:
    """A board, its points and its number of words."""

    board: Board
    score: int
    count: int
