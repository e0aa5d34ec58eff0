"""One run of simulated annealing, from random boards to the best that it can reach.

A chain is one board that keeps changing. Several chains move together, so that one call to the
kernel scores them all. A move changes a letter or swaps two. It is kept unless it loses more than a
random amount, which shrinks as the run cools. From time to time, the worst chains are replaced by
copies of the best. Everything is in whole numbers, so a run is the same on every machine.
"""

import math
from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import shake_128
from itertools import pairwise
from struct import Struct
from threading import Lock
from typing import NamedTuple, TypeAlias

from ..errors import SearchTimeout
from ..runtime.deadline import Deadline
from ..solver import Solver, searcher_of
from .dice import DiceRoller
from .screen import ScreenedBoards
from .seeds import RandomStream
from .symmetry import canonical

# These were tuned on 4x4 and 5x5, by counting the boards scored until the best known one turned up.
MOST_CHAINS = 16
MOVES_PER_CELL_FOR_A_CHAIN = 32  # a short run has fewer chains, so that each gets so many
CULLS = 16  # in one run; each replaces a quarter of the chains
SWAPS_IN_256_MOVES = 112
# The mean loss that a move may cause, in thousandths of the board's value per cell.
FIRST_TEMPERATURE = 450
LAST_TEMPERATURE = 120

# A random byte picks one of these, which gives an exponential distribution with a mean of 1,000.
LOSS_FACTORS = tuple(round(-1000 * math.log((byte + 0.5) / 256)) for byte in range(256))
# The random numbers of a move: a cell, another cell or a letter, the kind of move, the loss factor.
MOVE = Struct("<IIBB")
CACHED_CELLS = 500_000

# A board's faces with the slashes between its rows, so that a join makes it ready to score.
Pieces: TypeAlias = list[str]


class RankedBoard(NamedTuple):
    """A board in its canonical form. Of two, the greater is the better."""

    value: int  # what is maximised: the score, or the number of words
    tie_breaker: int  # the other of those two
    line: str


class Leaderboard:
    """Keeps the `top` best boards, each once, whatever their order of arrival.

    It is safe to share among threads.
    """

    def __init__(self, top: int) -> None:
        self.top = top
        self._worst_first: list[RankedBoard] = []
        self._lines: set[str] = set()
        self._lock = Lock()

    def add(self, board: RankedBoard) -> None:
        """Keep the board, if it is new and good enough."""
        with self._lock:
            if board.line not in self._lines:
                self._lines.add(board.line)
                insort(self._worst_first, board)
                if len(self._worst_first) > self.top:
                    self._lines.remove(self._worst_first.pop(0).line)

    def value_to_beat(self) -> int:
        """Return the value of the last place, or -1 while places are free."""
        with self._lock:
            return self._worst_first[0].value if len(self._worst_first) == self.top else -1

    def boards(self) -> list[RankedBoard]:
        """Return the boards, the best first."""
        with self._lock:
            return self._worst_first[::-1]

    def __reduce__(self) -> tuple[object, ...]:
        # A job in another process starts empty, and sends back what it finds.
        return Leaderboard, (self.top,)


class RunResult(NamedTuple):
    """The best boards of one run, the best first, and whether it ended before its deadline."""

    boards: list[RankedBoard]
    is_complete: bool


@dataclass(frozen=True)
class Annealer:
    """What all the runs of one search share."""

    get_solver: Callable[[], Solver]
    roller: DiceRoller  # of weighted letters
    key: int
    by_words: bool  # whether to maximise the number of words, and not the score

    def run(self, number: int, leaders: Leaderboard, deadline: Deadline) -> RunResult:
        """Make the run with this number. `leaders` gets its best boards as they are found."""
        evaluator = _Evaluator(self, leaders, deadline)
        stream = RandomStream(self.key, number)
        try:
            _anneal(self.roller, stream, _moves_per_cell(number, self.roller.cells), evaluator)
        except SearchTimeout:
            return RunResult(evaluator.leaders.boards(), is_complete=False)
        return RunResult(evaluator.leaders.boards(), is_complete=True)


def _moves_per_cell(run_number: int, cells: int) -> int:
    """Return the length of a run.

    Runs start short and grow, so that some have cooled whenever the time ends. They stop growing
    at the length where a new start pays better than a longer run.
    """
    return min(8 * (run_number + 1) ** 2, 10 * cells**2)


def _anneal(
    roller: DiceRoller, stream: RandomStream, moves_per_cell: int, evaluator: "_Evaluator"
) -> None:
    """Make one run. Its results go to the evaluator. Raise SearchTimeout."""
    cells = roller.cells
    count = max(1, min(MOST_CHAINS, moves_per_cell // MOVES_PER_CELL_FOR_A_CHAIN))
    steps = cells * moves_per_cell // count
    steps_per_cull = steps // CULLS + 1
    chains = _Chains(roller, count, stream, evaluator)
    for step in range(steps):
        chains.move(FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * step // steps)
        if (step + 1) % steps_per_cull == 0:
            chains.cull()


class _Chains:
    """The current board of each chain, and its value."""

    def __init__(
        self, roller: DiceRoller, count: int, stream: RandomStream, evaluator: "_Evaluator"
    ) -> None:
        self._stream, self._evaluator = stream, evaluator
        self._letters = _letter_table(roller)
        _, columns = roller.size
        # Where each cell is among the pieces: every row above it adds a slash.
        self._indexes = [cell + cell // columns for cell in range(roller.cells)]
        self._boards = [roller.with_slashes(roller.roll(stream.bits(), 0)) for _ in range(count)]
        self._values = evaluator.values(self._boards)

    def move(self, temperature: int) -> None:
        """Try one move on each chain, and keep it unless it loses too much."""
        boards, values, indexes, letters = self._boards, self._values, self._indexes, self._letters
        cells = len(indexes)
        # One hash stretches 64 random bits to enough for every chain, far faster than Python can.
        random_bytes = shake_128(self._stream.bits().to_bytes(8)).digest(MOVE.size * len(boards))
        moves = list(MOVE.iter_unpack(random_bytes))

        tried = [board.copy() for board in boards]
        for board, (first, second, kind, _) in zip(tried, moves, strict=True):
            here = indexes[first % cells]
            if kind < SWAPS_IN_256_MOVES:
                there = indexes[second % cells]
                board[here], board[there] = board[there], board[here]
            else:
                board[here] = letters[second % len(letters)]

        divisor = cells * 1000 * 1000  # the temperature and the loss factor are in thousandths
        for chain, new_value in enumerate(self._evaluator.values(tried)):
            _, _, _, loss_byte = moves[chain]
            allowed_loss = values[chain] * temperature * LOSS_FACTORS[loss_byte] // divisor
            if new_value >= values[chain] - allowed_loss:
                boards[chain], values[chain] = tried[chain], new_value

    def cull(self) -> None:
        """Replace the worst quarter of the chains by copies of the best quarter."""
        boards, values = self._boards, self._values
        worst_first = sorted(range(len(boards)), key=values.__getitem__)
        worst_quarter = worst_first[: len(boards) // 4]
        for worst, best in zip(worst_quarter, reversed(worst_first), strict=False):
            boards[worst], values[worst] = boards[best], values[best]


def _letter_table(roller: DiceRoller) -> list[str]:
    """Return about a thousand letters in the roller's proportions, with each at least once."""
    total_weight = roller.ends[-1]
    weights = [end - start for start, end in pairwise((0, *roller.ends))]
    table = []
    for letter, weight in zip(roller.faces, weights, strict=True):
        table += [letter] * max(1, 1000 * weight // total_weight)
    return table


class _Evaluator:
    """Values the boards of one run, and keeps the best.

    It caches recent boards, because a cold chain keeps trying the same moves. That saves about half
    of the scoring.
    """

    def __init__(self, annealer: Annealer, shared_leaders: Leaderboard, deadline: Deadline) -> None:
        self._roller, self._by_words = annealer.roller, annealer.by_words
        self._solver = annealer.get_solver()
        self._deadline = deadline
        # Only the dictionary decides which words offend here, so the seed is any ordinary one.
        self._screening = ScreenedBoards(self._solver, self._roller, seed=0)
        self._cache: dict[str, int] = {}
        self._most_cached = CACHED_CELLS // self._roller.cells
        self._shared_leaders = shared_leaders
        # The run has its own leaders too, so that what it finds never depends on other runs.
        self.leaders = Leaderboard(shared_leaders.top)
        self._value_to_beat = self.leaders.value_to_beat()

    def values(self, boards: list[Pieces]) -> list[int]:
        """Return each board's score or number of words. Raise SearchTimeout at the deadline."""
        self._deadline.check()
        cache = self._cache
        if len(cache) > self._most_cached:
            cache.clear()
        lines = list(map("".join, boards))
        if new_lines := [line for line in lines if line not in cache]:
            values, tie_breakers = self._totals(new_lines)
            cache.update(zip(new_lines, values, strict=True))
            if max(values) > self._value_to_beat:
                for line, value, tie_breaker in zip(new_lines, values, tie_breakers, strict=True):
                    self._keep_if_good(boards[lines.index(line)], value, tie_breaker)
        return list(map(cache.__getitem__, lines))

    def _totals(self, lines: list[str]) -> tuple[list[int], list[int]]:
        """Return the values and the tie breakers of some boards."""
        scores, counts = searcher_of(self._solver).totals(lines, self._deadline)
        values, tie_breakers = (counts, scores) if self._by_words else (scores, counts)
        offences = self._screening.offence_counts(lines, self._deadline)
        if any(offences):  # such boards are never kept, but a chain may pass through them
            values = [value // (1 + found) for value, found in zip(values, offences, strict=True)]
        return values, tie_breakers

    def _keep_if_good(self, board: Pieces, value: int, tie_breaker: int) -> None:
        """Add a board to the leaders, if it beats the last of them and spells nothing offensive."""
        if value <= self._value_to_beat:
            return
        if not self._screening.is_clean("".join(board), self._deadline):
            return
        _, columns = self._roller.size
        faces = [piece for piece in board if piece != "/"]
        line = self._roller.line_of(canonical(faces, columns, self._solver.rules.wrap))
        ranked = RankedBoard(value, tie_breaker, line)
        self.leaders.add(ranked)
        self._shared_leaders.add(ranked)
        self._value_to_beat = self.leaders.value_to_beat()
