"""Changing a board a little at a time, until it spells nothing offensive.

Effort is counted in rounds and not timed, so a seed always gives the same board. The functions
raise SearchTimeout at their deadline.
"""

from itertools import islice
from typing import NamedTuple

from ..board.board import Board
from ..board.grid import NumberedPath
from ..notation.rows import in_rows
from ..runtime.deadline import Deadline
from .offences import OffenceFinder
from .plant import Planter
from .seeds import RandomStream, number_below

ROUNDS = 200
SWAP_ONE_IN = 3  # of the cells in offensive words; that is about one cell of each word
FAILURES_PER_EXTRA_WORD = 8  # after so many rounds that did not help, each moves one more word


def with_tiles_swapped(
    board: Board, finder: OffenceFinder, stream: RandomStream, deadline: Deadline
) -> Board | None:
    """Return a board with tiles swapped out of its offensive words, or None if that fails.

    It has the same tiles, so it is still a possible roll of its dice. The boards of a seed depend
    on every step here, so the steps must not change.
    """
    tiles = list(board.tiles)
    _, columns = board.size

    def offending_cells() -> list[int]:
        return finder.cells(Board(in_rows(tiles, columns)), deadline)

    def swap(one: int, other: int) -> None:
        tiles[one], tiles[other] = tiles[other], tiles[one]

    for _ in range(ROUNDS):
        cells = offending_cells()
        if not cells:
            return Board(in_rows(tiles, columns))
        came_from = {}
        for cell in cells:
            if stream.bits() % SWAP_ONE_IN == 0:
                destination = number_below(len(tiles), stream.bits())
                came_from[destination] = cell
        for destination, cell in came_from.items():
            swap(cell, destination)
        # A tile goes back if it offends in its new place too.
        for cell in offending_cells():
            if cell in came_from:
                swap(cell, came_from[cell])
    return None


def with_offences_replanted(
    board: Board, planter: Planter, finder: OffenceFinder, stream: RandomStream, deadline: Deadline
) -> Board:
    """Return a planted board with no offence, or else with the fewest that were reached.

    First the planted words that spell an offence together are moved. Then the filler is rolled
    again where it is part of an offence. A change is kept unless it makes the board worse.
    """
    best = _examine(board, planter, finder, deadline)
    failures = 0  # rounds since the last one that helped
    for _ in range(ROUNDS):
        if not any(best.offence_counts):
            break
        cells = _cells_to_change(best, failures, stream)
        failures += 1
        if changed := planter.replanted(best.board, best.paths, cells, stream, deadline):
            trial = _examine(changed, planter, finder, deadline)
            if trial.offence_counts < best.offence_counts:
                failures = 0
            if trial.offence_counts <= best.offence_counts:
                best = trial
    return best.board


class _ExaminedBoard(NamedTuple):
    """A planted board and its offences. Each offence is given as its cells that may change."""

    board: Board
    paths: dict[str, NumberedPath]  # of the planted words
    in_words: list[NumberedPath]  # offences that use only cells of the planted words
    in_filler: list[NumberedPath]  # the other offences

    @property
    def offence_counts(self) -> tuple[int, int]:
        """The numbers of offences, with the kind that is harder to remove first."""
        return len(self.in_words), len(self.in_filler)


def _examine(
    board: Board, planter: Planter, finder: OffenceFinder, deadline: Deadline
) -> _ExaminedBoard:
    paths = planter.paths(board)
    planted_cells = {cell for path in paths.values() for cell in path}
    in_words, in_filler = [], []
    for offence in finder.offences(board, paths, deadline):
        if filler := tuple(cell for cell in offence.path if cell not in planted_cells):
            in_filler.append(filler)
        else:
            in_words.append(offence.path)
    return _ExaminedBoard(board, paths, in_words, in_filler)


def _cells_to_change(examined: _ExaminedBoard, failures: int, stream: RandomStream) -> set[int]:
    """Return a cell of each offence; or of a single one, if the last round did not help."""
    paths = examined.in_words or examined.in_filler
    if failures:
        paths = [stream.choice(paths)]
    if examined.in_words:  # on a crowded board, a word can move only if others move too
        other_words = stream.shuffled(list(examined.paths.values()))
        paths = [*paths, *islice(other_words, failures // FAILURES_PER_EXTRA_WORD)]
    return {stream.choice(path) for path in paths}
