"""One run of simulated annealing, from random boards to a peak.

Several chains move in step, so that one call to the kernel scores them all. Each changes a letter
or swaps two, and keeps the move unless it loses more than a random slack, which shrinks as the run
cools. Now and then the worst chains give way to copies of the best. Everything is in whole numbers,
so a run is the same on every machine.
"""

import math
from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from hashlib import shake_128
from itertools import pairwise
from struct import Struct
from threading import Lock
from typing import NamedTuple, TypeAlias

from ..errors import SearchTimeout
from ..runtime.deadline import Deadline
from ..solver import Solver, searcher_of
from .dice import Roller, Stream
from .screen import Screen

# These were tuned on 4x4 and 5x5, by counting the boards scored until the best known one turned up.
MOST_CHAINS = 16
CULLS = 16  # in one run; each replaces a quarter of the chains
# The mean slack at the start and at the end, in thousandths of the board's value a cell.
HOT, COLD = 450, 120
SWAPS = 112  # in 256 moves

# Exponential, with a mean of 1,000.
SLACKS = tuple(round(-1000 * math.log((n + 0.5) / 256)) for n in range(256))
# Random numbers: a cell, another cell or a letter, the kind of move, the slack.
MOVE = Struct("<IIBB")
REMEMBERED_CELLS = 500_000

Rows: TypeAlias = list[tuple[str, ...]]


class Entry(NamedTuple):
    """A board in its canonical form.

    `value` is what is maximised, and `other` is the total that breaks ties.
    """

    value: int
    other: int
    line: str


class Leaders:
    """Keeps the `top` greatest entries, each once, whatever their order of arrival.

    Safe to share among threads.
    """

    def __init__(self, top: int) -> None:
        self.top = top
        self._rising: list[Entry] = []
        self._lines: set[str] = set()
        self._lock = Lock()

    def add(self, entry: Entry) -> None:
        """Keep the entry, if it is new and good enough."""
        with self._lock:
            if entry.line not in self._lines:
                self._lines.add(entry.line)
                insort(self._rising, entry)
                if len(self._rising) > self.top:
                    self._lines.remove(self._rising.pop(0).line)

    def bar(self) -> int:
        """Return the value of the last place, or -1 while places are free."""
        with self._lock:
            return self._rising[0].value if len(self._rising) == self.top else -1

    def entries(self) -> list[Entry]:
        """Return the entries, best first."""
        with self._lock:
            return self._rising[::-1]

    def __reduce__(self) -> tuple[object, ...]:
        # A job on another machine starts empty, and sends back what it finds.
        return Leaders, (self.top,)


@dataclass(frozen=True)
class Annealer:
    """What all the runs of one search share."""

    solver: Callable[[], Solver]
    roller: Roller
    key: int
    by_words: bool

    def run(self, number: int, leaders: Leaders, deadline: Deadline) -> tuple[list[Entry], bool]:
        """Return the best boards of one run, and whether it ended in time.

        `leaders` gets them as they are found.
        """
        judge = _Judge(self, leaders, deadline)
        try:
            _anneal(
                self.roller,
                Stream(self.key, number),
                _moves_a_cell(number, self.roller.cells),
                judge,
            )
        except SearchTimeout:
            return judge.leaders.entries(), False
        return judge.leaders.entries(), True


def _moves_a_cell(number: int, cells: int) -> int:
    """Runs start short and grow, so that some have cooled whenever the time ends.

    Past a point, restarts pay better.
    """
    return min(8 * (number + 1) ** 2, 10 * cells**2)


def _anneal(roller: Roller, stream: Stream, moves_a_cell: int, judge: "_Judge") -> None:
    cells, columns, letters = roller.cells, roller.size[1], _letter_table(roller)
    chains = max(1, min(MOST_CHAINS, moves_a_cell // 32))
    steps = cells * moves_a_cell // chains
    # A board is the list of its line's pieces, slashes included,
    # so that a join makes it ready to score.
    boards = [roller.pieces(roller.throw(stream.bits(), 0)) for _ in range(chains)]
    places = [cell + cell // columns for cell in range(cells)]
    values = judge.values(boards)
    for step in range(steps):
        moves = list(
            MOVE.iter_unpack(shake_128(stream.bits().to_bytes(8)).digest(MOVE.size * chains))
        )
        tried = [board.copy() for board in boards]
        for board, (first, second, kind, _) in zip(tried, moves, strict=True):
            here = places[first % cells]
            if kind < SWAPS:
                there = places[second % cells]
                board[here], board[there] = board[there], board[here]
            else:
                board[here] = letters[second % len(letters)]

        heat = HOT + (COLD - HOT) * step // steps
        for chain, value in enumerate(judge.values(tried)):
            if value >= values[chain] - values[chain] * heat * SLACKS[moves[chain][3]] // (
                cells * 1_000_000
            ):
                boards[chain], values[chain] = tried[chain], value

        if step % (steps // CULLS + 1) == steps // CULLS:
            ranked = sorted(range(chains), key=values.__getitem__)
            for worst, best in zip(ranked[: chains // 4], reversed(ranked), strict=False):
                boards[worst], values[worst] = boards[best], values[best]


def _letter_table(roller: Roller) -> list[str]:
    """Return about a thousand letters in the dictionary's proportions.

    Even the rarest letter is among them.
    """
    shares = (
        max(1, 1000 * (end - start) // roller.ends[-1])
        for start, end in pairwise((0, *roller.ends))
    )
    return [
        letter for letter, share in zip(roller.faces, shares, strict=True) for _ in range(share)
    ]


class _Judge:
    """Values the boards of one run and keeps the best.

    It remembers recent boards, because a cold chain keeps trying the same moves:
    that saves about half the scoring.
    """

    def __init__(self, annealer: Annealer, shared: Leaders, deadline: Deadline) -> None:
        self._annealer, self._shared, self._deadline = annealer, shared, deadline
        self._solver = annealer.solver()
        self._screen = Screen(self._solver)
        self._known: dict[str, int] = {}
        self._most_known = REMEMBERED_CELLS // annealer.roller.cells
        self._bar = -1
        # The run has its own, so that what it finds never depends on other runs.
        self.leaders = Leaders(shared.top)

    def values(self, boards: list[list[str]]) -> list[int]:
        """Return each board's score or number of words. Raise SearchTimeout at the deadline."""
        self._deadline.check()
        known = self._known
        if len(known) > self._most_known:
            known.clear()
        lines = list(map("".join, boards))
        if fresh := [line for line in lines if line not in known]:
            scores, counts = searcher_of(self._solver).totals(fresh, self._deadline)
            values, others = (counts, scores) if self._annealer.by_words else (scores, counts)
            offences = self._screen.counts(fresh, self._deadline)
            if any(offences):  # such boards are never kept, but a chain may pass through them
                values = [
                    value // (1 + found) for value, found in zip(values, offences, strict=True)
                ]
            known.update(zip(fresh, values, strict=True))
            if max(values) > self._bar:
                for line, value, other in zip(fresh, values, others, strict=True):
                    if value > self._bar and self._screen.passes(line, self._deadline):
                        self._keep(boards[lines.index(line)], value, other)
        return list(map(known.__getitem__, lines))

    def _keep(self, board: list[str], value: int, other: int) -> None:
        roller = self._annealer.roller
        tiles = canonical(
            [piece for piece in board if piece != "/"], roller.size[1], self._solver.rules.wrap
        )
        entry = Entry(value, other, "".join(roller.pieces(tiles)))
        self.leaders.add(entry)
        self._shared.add(entry)
        self._bar = self.leaders.bar()


def canonical(tiles: Sequence[str], columns: int, wrap: bool) -> list[str]:
    """Return the tiles of the one board that stands for all the equivalents of this one.

    Boards are equivalent if they are the same but for turning, mirroring or, when edges are
    joined, shifting.
    """
    if len(set(tiles)) == 1:  # all its shifts tie, and comparing them would be quadratic
        return list(tiles)
    rows = [tuple(tiles[start : start + columns]) for start in range(0, len(tiles), columns)]
    images = list(_images(rows))
    return [tile for row in (_least_shift(images, tiles) if wrap else min(images)) for tile in row]


def _images(rows: Rows) -> Iterator[Rows]:
    for image in (rows, list(zip(*rows, strict=True))) if len(rows) == len(rows[0]) else (rows,):
        mirrored = [row[::-1] for row in image]
        yield from (image, image[::-1], mirrored, mirrored[::-1])


def _least_shift(images: list[Rows], tiles: Sequence[str]) -> Rows:
    """Try only the shifts that start with the rarest tile, a row at a time.

    Trying every shift would be quadratic.
    """
    _, rarest = min((count, tile) for tile, count in Counter(tiles).items())
    shifts = [
        (image, down, right)
        for image in images
        for down, row in enumerate(image)
        for right, tile in enumerate(row)
        if tile == rarest
    ]
    least: Rows = []
    for index in range(len(images[0])):
        least.append(min(_shifted_row(index, *shift) for shift in shifts))
        shifts = [shift for shift in shifts if _shifted_row(index, *shift) == least[-1]]
    return least


def _shifted_row(index: int, image: Rows, down: int, right: int) -> tuple[str, ...]:
    row = image[(index + down) % len(image)]
    return row[right:] + row[:right]
