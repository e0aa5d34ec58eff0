"""Changing a board a little at a time, until it spells nothing offensive.

Effort is counted in rounds, so a seed always gives the same board. The functions raise
SearchTimeout at their deadline.
"""

from itertools import islice
from typing import NamedTuple

from ..board.board import Board
from ..board.grid import NumberedPath
from ..notation.rows import in_rows
from ..runtime.deadline import Deadline
from .dice import Stream, scaled
from .offences import OffenceFinder
from .plant import Planter

ROUNDS = 200
FAILURES_A_WORD = 8  # after so many rounds that did not help, one more word is moved in each


def with_tiles_swapped(
    board: Board, finder: OffenceFinder, stream: Stream, deadline: Deadline
) -> Board | None:
    """Return a board with tiles swapped out of its offensive words, or None if that fails.

    It is still a roll of its dice. Seeds depend on every step here, so it must not change.
    """
    tiles, columns = list(board.tiles), board.size[1]

    def offending() -> list[int]:
        return finder.cells(Board(in_rows(tiles, columns)), deadline)

    for _ in range(ROUNDS):
        if not (cells := offending()):
            return Board(in_rows(tiles, columns))
        # About one tile of each word goes to another place, and comes back if it offends there too.
        swaps = {
            scaled(stream.bits(), len(tiles)): cell for cell in cells if stream.bits() % 3 == 0
        }
        for other, cell in swaps.items():
            tiles[cell], tiles[other] = tiles[other], tiles[cell]
        for other in filter(swaps.__contains__, offending()):
            tiles[swaps[other]], tiles[other] = tiles[other], tiles[swaps[other]]
    return None


def with_offences_replanted(
    board: Board, planter: Planter, finder: OffenceFinder, stream: Stream, deadline: Deadline
) -> Board:
    """Return a planted board with no offence, or else with the fewest that were reached.

    First the words that spell an offence together are moved. Then the filler is rolled again where
    it takes part in one. A change is kept unless it makes the board worse.
    """
    best = _examined(board, planter, finder, deadline)
    failures = 0  # rounds since the last one that helped
    for _ in range(ROUNDS):
        if not any(best.faults):
            break
        cells = _cells_to_change(best, failures, stream)
        failures += 1
        if changed := planter.replanted(best.board, best.paths, cells, stream, deadline):
            trial = _examined(changed, planter, finder, deadline)
            if trial.faults < best.faults:
                failures = 0
            if trial.faults <= best.faults:
                best = trial
    return best.board


class _Examined(NamedTuple):
    """A planted board and its offences. Each offence is the list of the cells that may change."""

    board: Board
    paths: dict[str, NumberedPath]
    in_words: list[NumberedPath]  # those that only the planted words spell
    in_filler: list[NumberedPath]

    @property
    def faults(self) -> tuple[int, int]:
        """The numbers of offences, with the kind that is harder to remove first."""
        return len(self.in_words), len(self.in_filler)


def _examined(
    board: Board, planter: Planter, finder: OffenceFinder, deadline: Deadline
) -> _Examined:
    paths = planter.paths(board)
    taken = {cell for path in paths.values() for cell in path}
    in_words, in_filler = [], []
    for offence in finder.offences(board, paths, deadline):
        if filler := tuple(cell for cell in offence.path if cell not in taken):
            in_filler.append(filler)
        else:
            in_words.append(offence.path)
    return _Examined(board, paths, in_words, in_filler)


def _cells_to_change(examined: _Examined, failures: int, stream: Stream) -> set[int]:
    """Return a cell of each offence; or of a single one, if the last round did not help."""
    places = examined.in_words or examined.in_filler
    if failures:
        places = [next(stream.shuffled(places))]
    if examined.in_words:  # on a crowded board, a word can move only if others move too
        others = stream.shuffled(list(examined.paths.values()))
        places = [*places, *islice(others, failures // FAILURES_A_WORD)]
    return {next(stream.shuffled(cells)) for cells in places}
