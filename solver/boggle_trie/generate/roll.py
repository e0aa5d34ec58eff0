"""Random boards, made to measure.

This file has what they must have, the search for them, and how near the others came.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain
from time import monotonic
from typing import TypeAlias

from ..board.board import Board
from ..dictionary.dictionary import DEFAULT, DictionaryLike, lexicon_of
from ..errors import InputError, SearchTimeout, quote, whole_number
from ..notation.tiles import HOLE
from ..rules.rules import Rules
from ..runtime.deadline import Deadline, PausedDeadline
from ..runtime.threads import threads, worker_count
from ..search.engines import EngineName
from ..search.pathfinder.pathfinder import Pathfinder
from ..solution import Solution
from ..solver import Solver, searcher_of
from . import ScoredBoard, useful_workers
from .dice import BOARDS_A_SEED, Roller, chosen_seed, roller_for, spans
from .plant import Planter
from .screen import Inspector, Screen, is_screened, language_notes, screened_seed

PATIENCE = 10.0  # seconds to look for each board, when no timeout is given
ROUND_SECONDS = 0.02  # rounds of candidates grow until they take this long
CELLS_WORTH_A_THREAD = 16_384

# A board's line, its score, its number of words, and its number among the seed's boards.
Candidate: TypeAlias = tuple[str, int, int, int]


class NoBoardInTime(SearchTimeout):
    """No board met the constraints in time.

    `nearest` is the one that came closest, if any was scored.
    """

    nearest: Board | None = None


def roll(
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    size: tuple[int, int] | None = None,
    dice: str | None = None,
    seed: int | None = None,
    count: int | None = 1,
    min_words: int = 0,
    max_words: int | None = None,
    min_score: int = 0,
    longest: int = 0,
    every_tile_used: bool = False,
    with_words: Iterable[str] = (),
    directions: Iterable[str] | None = None,
    timeout: float | None = None,
    workers: int | None = None,
    engine: EngineName = "auto",
) -> "Rolls":
    """Return an iterator over `count` random boards that meet the constraints; None never ends.

    `longest` asks for a word of at least so many letters, and `with_words`, which may be phrases,
    are planted on every board. Under straight rules each appears once, running in one of the
    `directions`, such as ["across", "down"].
    With a family dictionary, or with straight rules and no seed, the boards are screened: they
    spell no slur or obscenity outside the planted words.
    Raise InputError for what no board can meet. The iterator raises SearchTimeout, with the closest
    board as `nearest`, once it has searched for `timeout` seconds in all or, by default, for 10
    seconds for one board.
    """
    constraints = Constraints(min_words, max_words, min_score, longest, every_tile_used)
    solver = Solver(dictionary, rules, engine=engine)
    return Rolls(
        Rolling(
            solver, size, dice, seed, count, constraints, with_words, directions, timeout, workers
        )
    )


class Rolls(Iterator[Board]):
    """The boards of `roll`.

    `seed` repeats them, `dice` names what is rolled, and `notes` are for the user. A note that a
    board spells an offensive word is added when that board has been made.
    """

    def __init__(self, rolling: "Rolling") -> None:
        self.seed, self.dice, self.notes = rolling.seed, rolling.dice, rolling.notes
        self._rolling = rolling
        self._boards = map(Board.parse, chain.from_iterable(rolling.line_batches()))

    def __next__(self) -> Board:
        board = next(self._boards)
        self.notes = self._rolling.notes
        return board


def rolling_of(rolls: Rolls) -> "Rolling":
    """Return the search behind `roll`, for the rest of the package."""
    return rolls._rolling  # noqa: SLF001


class Rolling:
    """The search for a seed's boards that meet the constraints."""

    def __init__(
        self,
        solver: Solver,
        size: tuple[int, int] | None,
        dice: str | None,
        seed: int | None,
        count: int | None,
        constraints: "Constraints",
        with_words: Iterable[str],
        directions: Iterable[str] | None,
        timeout: float | None,
        workers: int | None,
    ) -> None:
        self._solver, self._constraints = solver, constraints
        self._time_limit = PausedDeadline(
            PATIENCE if timeout is None else timeout, renewed=timeout is None
        )
        self._count = (
            BOARDS_A_SEED if count is None else whole_number("count", count, 0, BOARDS_A_SEED)
        )
        self._workers = worker_count(workers)
        self._roller = roller_for(solver, size, dice)
        self.planter = Planter(
            solver,
            self._roller,
            with_words,
            directions,
            patient=self._time_limit.seconds > PATIENCE,
        )
        self._sieve = Sieve(solver, self._roller, constraints)
        self._plain = constraints == Constraints() and not self.planter.words
        is_puzzle = solver.rules.straight or (solver.dictionary.family and self.planter.words)
        self.seed = screened_seed() if seed is None and is_puzzle else chosen_seed(seed)
        self._screen = Screen(solver, self.seed, self.planter, hurried=timeout is not None)
        self.dice = self._roller.name
        self.notes = self._roller.notes + self.planter.notes
        if is_screened(self.seed):
            self.notes += language_notes(solver.dictionary, self.planter)
        self._inspector: Inspector | None = None
        if is_puzzle or is_screened(self.seed):
            self.inspect()

    def inspect(self) -> None:
        """Add to `notes` when a board spells an offensive word. Call it before the first board."""
        self._inspector = self._inspector or Inspector(self._solver, self.seed, self.planter)

    def scored_boards(self) -> Iterator[ScoredBoard]:
        """Yield the boards with their totals."""
        return (
            ScoredBoard(Board.parse(line), score, count)
            for line, score, count, _ in self._search(scored=True)
        )

    def line_batches(self) -> Iterator[list[str]]:
        """Yield the boards as lines, several at a time.

        None is scored unless a constraint needs it.
        """
        if self._plain:
            return map(self._plain_lines, spans(range(self._count), self._roller.batch))
        return ([line] for line, *_ in self._search(scored=self._constraints != Constraints()))

    def _plain_lines(self, numbers: range) -> list[str]:
        lines = self._screen.lines(self._roller, numbers, Deadline())
        lines = self._screen.finished(lines, self._roller, numbers, Deadline())
        self._hand_out(lines)
        return lines

    def _hand_out(self, lines: list[str]) -> None:
        if self._inspector:
            self.notes += self._inspector.notes_on(lines)

    def _search(self, scored: bool) -> Iterator[Candidate]:
        """Yield the seed's first boards that pass. Unless `scored`, their totals are left at 0."""
        deadline = Deadline() if self._plain else self._time_limit
        passing = self._passing(scored, deadline)
        for found in range(self._count):
            try:
                with self._time_limit:
                    candidate = next(passing)
            except SearchTimeout:
                raise self._timed_out(found) from None
            self._hand_out([candidate[0]])
            yield candidate

    def _passing(self, scored: bool, deadline: Deadline) -> Iterator[Candidate]:
        """Yield the seed's boards that meet the constraints, both before and after the second pass.

        If that pass came first, it could put a new board in front of those that a seed had.
        """
        candidates = chain.from_iterable(self._rounds(scored, deadline))
        for candidate in self._sieve.passing(candidates, deadline):
            line, _, _, number = candidate
            numbers = range(number, number + 1)
            lines = self._screen.finished([line], self._roller, numbers, deadline)
            if lines == [line]:
                yield candidate
            else:
                changed = self._with_totals(lines, numbers, scored, deadline)
                yield from self._sieve.passing(changed, deadline)

    def _rounds(self, scored: bool, deadline: Deadline) -> Iterator[Iterable[Candidate]]:
        """Yield all the seed's boards in order.

        They come in rounds that start small, since the first board may do.
        """
        # Planting holds the GIL.
        most = 1 if self.planter.words else useful_workers(self._solver, self._workers)
        first, share = 0, 1
        while True:
            deadline.check()
            started = monotonic()
            workers = 1 if share * self._roller.cells < CELLS_WORTH_A_THREAD else most
            numbers, this_round = range(first, first + share * workers), deadline.within(None)
            with threads(workers, this_round) as parallel_map:
                batches = list(
                    parallel_map(
                        partial(self._candidates, scored, this_round), spans(numbers, share)
                    )
                )
            if monotonic() - started < ROUND_SECONDS:
                share = min(2 * share, self._roller.batch)
            first = numbers.stop
            yield from batches

    def _candidates(self, scored: bool, deadline: Deadline, numbers: range) -> Iterable[Candidate]:
        lines = self._screen.lines(self._roller, numbers, deadline)
        return self._with_totals(lines, numbers, scored, deadline)

    def _with_totals(
        self, lines: list[str], numbers: range, scored: bool, deadline: Deadline
    ) -> Iterable[Candidate]:
        scores, counts = (
            searcher_of(self._solver).totals(lines, deadline) if scored else ([0] * len(lines),) * 2
        )
        return zip(lines, scores, counts, numbers, strict=True)

    def _timed_out(self, found: int) -> NoBoardInTime:
        outcome = f"only {found:,} of the boards asked for" if found else "no board"
        message = f"{outcome} met the constraints within {self._time_limit.seconds:g} s"
        if miss := self._sieve.nearest:
            message += f"; the nearest miss is {quote(miss.line, 120)} ({miss.facts})"
        other_way = "leave out the seed, " if self._screen.plants_again else ""
        error = NoBoardInTime(f"{message}; ask for less, {other_way}or allow a longer timeout")
        error.nearest = Board.parse(miss.line) if miss else None
        return error


@dataclass(frozen=True)
class Constraints:
    """The demands of `roll`. Raises InputError if they contradict each other."""

    min_words: int = 0
    max_words: int | None = None
    min_score: int = 0
    longest: int = 0
    every_tile_used: bool = False

    def __post_init__(self) -> None:
        for name in ("min_words", "min_score", "longest"):
            vars(self)[name] = whole_number(name, getattr(self, name), 0)  # as the class is frozen
        if not isinstance(self.every_tile_used, bool):
            raise InputError(
                f"every_tile_used must be True or False, not {quote(self.every_tile_used)}"
            )
        if self.max_words is None:
            return
        vars(self)["max_words"] = whole_number("max_words", self.max_words, 0)
        if self.max_words < self.min_words:
            raise InputError(
                f"min_words ({self.min_words:,}) is above max_words ({self.max_words:,}); swap them"
            )
        if not self.max_words and (self.min_score or self.longest or self.every_tile_used):
            raise InputError("a board without words meets no other constraint; allow some words")

    def shortfall(self, score: int, count: int) -> float:
        """Return how far a board's totals are from the demands, as a sum of shares.

        Zero meets them.
        """
        gap = 1 - count / self.min_words if count < self.min_words else 0.0
        if score < self.min_score:
            gap += 1 - score / self.min_score
        if self.max_words is not None and count > self.max_words:
            gap += 1 - self.max_words / (count + 1)
        return gap


@dataclass(frozen=True, order=True)
class Miss:
    """A board that falls short.

    The least is the nearest: by its totals, then its longest word, then its tiles.
    """

    gap: tuple[float, int, int]
    line: str
    facts: str


class Sieve:
    """Passes the boards that meet the constraints, and keeps the nearest miss.

    It tries the cheapest test first.
    """

    def __init__(self, solver: Solver, roller: Roller, constraints: Constraints) -> None:
        _refuse_impossible(solver, roller, constraints)
        self._solver, self._wanted = solver, constraints
        self._long_words: Solver | None = (
            None  # counts only the words that are long enough to matter
        )
        self.nearest: Miss | None = None

    def passing(self, boards: Iterable[Candidate], deadline: Deadline) -> Iterator[Candidate]:
        """Yield the boards that pass."""
        wanted = self._wanted
        for line, score, count, number in boards:
            if gap := wanted.shortfall(score, count):
                if self.nearest is None or gap < self.nearest.gap[0]:
                    self.nearest = Miss((gap, 0, 0), line, _totals(score, count))
            elif not (wanted.longest or wanted.every_tile_used) or self._words_suit(line, deadline):
                yield line, score, count, number

    def _words_suit(self, line: str, deadline: Deadline) -> bool:
        deadline.check()
        if (
            self._long_words is not None
            and not searcher_of(self._long_words).totals([line], deadline)[1][0]
        ):
            return False
        wanted, finds = self._wanted, searcher_of(self._solver).finds(line, deadline)
        facts = _totals(Solution(finds).score, len(finds))
        longest = max(map(len, finds), default=0)
        lacking, unused = max(0, wanted.longest - longest), 0
        if wanted.longest:
            self._raise_bar(min(longest + 1, wanted.longest))
            facts += f", longest word {longest}"
        if wanted.every_tile_used and not lacking:
            seen = {cell for _, _, path in finds.values() for cell in path}
            doubtful = [
                cell
                for cell, tile in enumerate(finds.board.tiles)
                if tile != HOLE and cell not in seen
            ]
            pathfinder = Pathfinder(finds.grid, deadline)
            unused = sum(
                not any(pathfinder.path(key, through=cell) for key in finds) for cell in doubtful
            )
            facts += f", tiles unused {unused:,}"
        if lacking or unused:
            miss = Miss((0, lacking, unused), line, facts)
            self.nearest = min(miss, self.nearest or miss)
        return not (lacking or unused)

    def _raise_bar(self, length: int) -> None:
        """From now on, solve only boards with a word this long.

        No other board can pass or be a nearer miss.
        """
        solver = self._long_words or self._solver
        if length > solver.rules.min_length:
            self._long_words = Solver(
                solver.dictionary, replace(solver.rules, min_length=length), engine=solver.engine
            )


def _refuse_impossible(solver: Solver, roller: Roller, wanted: Constraints) -> None:
    lexicon, longest = lexicon_of(solver.dictionary), wanted.longest
    if wanted.min_words and wanted.min_words > lexicon.lines:
        raise InputError(
            f"the whole dictionary has fewer than {wanted.min_words:,} words; ask for fewer"
        )
    if not longest:
        return
    capacity = roller.cells * max(
        2 if solver.rules.qu else 1, *(len(face.strip("[]")) for face in roller.faces)
    )
    if longest > capacity:
        raise InputError(
            f"no word of {longest:,} letters fits on {roller.size[0]}x{roller.size[1]}; "
            "ask for a shorter one"
        )
    if not re.search(f"(?m)^.{{{longest}}}", lexicon.keys):
        raise InputError(
            f"the dictionary has no word of {longest:,} letters or more; ask for a shorter one"
        )


def _totals(score: int, count: int) -> str:
    return f"words {count:,}, score {score:,}"
