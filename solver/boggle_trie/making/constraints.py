"""What a rolled board must have, and how near the others came."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from ..deadline import Deadline
from ..dictionary import lexicon_of
from ..errors import InputError, quote, whole_number
from ..pathfinder import Pathfinder
from ..solution import Solution
from ..solver import Solver, searcher_of
from ..tile import HOLE
from .cup import Cup

Candidate: TypeAlias = tuple[str, int, int]  # a board's line, its score and its number of words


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
            whole_number(name, getattr(self, name), 0)
        if not isinstance(self.every_tile_used, bool):
            raise InputError(f"every_tile_used must be True or False, not {quote(self.every_tile_used)}")
        if self.max_words is None:
            return
        if whole_number("max_words", self.max_words, 0) < self.min_words:
            raise InputError(f"min_words ({self.min_words:,}) is above max_words ({self.max_words:,}); swap them")
        if not self.max_words and (self.min_score or self.longest or self.every_tile_used):
            raise InputError("a board without words meets no other constraint; allow some words")

    def shortfall(self, score: int, count: int) -> float:
        """Return how far a board's totals are from the demands, as a sum of shares. Zero meets them."""
        gap = 1 - count / self.min_words if count < self.min_words else 0.0
        if score < self.min_score:
            gap += 1 - score / self.min_score
        if self.max_words is not None and count > self.max_words:
            gap += 1 - self.max_words / (count + 1)
        return gap


@dataclass(frozen=True, order=True)
class Miss:
    """A board that falls short. The least is the nearest: by its totals, then its longest word, then its tiles."""

    gap: tuple[float, int, int]
    line: str
    facts: str


class Sieve:
    """Passes the boards that meet the constraints, trying the cheapest test first, and keeps the nearest miss."""

    def __init__(self, solver: Solver, cup: Cup, constraints: Constraints) -> None:
        _refuse_impossible(solver, cup, constraints)
        self._solver, self._wanted = solver, constraints
        self._long_words: Solver | None = None  # counts only the words that are long enough to matter
        self.nearest: Miss | None = None

    def passing(self, boards: Iterable[Candidate], deadline: Deadline) -> Iterator[Candidate]:
        """Yield the boards that pass."""
        wanted = self._wanted
        for line, score, count in boards:
            if gap := wanted.shortfall(score, count):
                if self.nearest is None or gap < self.nearest.gap[0]:
                    self.nearest = Miss((gap, 0, 0), line, _totals(score, count))
            elif not (wanted.longest or wanted.every_tile_used) or self._words_suit(line, deadline):
                yield line, score, count

    def _words_suit(self, line: str, deadline: Deadline) -> bool:
        deadline.check()
        if self._long_words is not None and not searcher_of(self._long_words).totals([line], deadline)[1][0]:
            return False
        wanted, finds = self._wanted, searcher_of(self._solver).finds(line, deadline)
        facts = _totals(Solution(finds).score, len(finds))
        longest = max(map(len, finds), default=0)
        lacking, unused = max(0, wanted.longest - longest), 0
        if wanted.longest:
            self._raise_bar(min(longest + 1, wanted.longest))
            facts += f", longest word {longest}"
        if wanted.every_tile_used and not lacking:
            seen = {cell for _, _, route in finds.values() for cell in route}
            doubtful = [cell for cell, tile in enumerate(finds.board.tiles) if tile != HOLE and cell not in seen]
            pathfinder = Pathfinder(finds.grid, deadline)
            unused = sum(not any(pathfinder.route(key, through=cell) for key in finds) for cell in doubtful)
            facts += f", tiles unused {unused:,}"
        if lacking or unused:
            miss = Miss((0, lacking, unused), line, facts)
            self.nearest = min(miss, self.nearest or miss)
        return not (lacking or unused)

    def _raise_bar(self, length: int) -> None:
        """From now on, solve only boards with a word this long: no other can pass or be a nearer miss."""
        solver = self._long_words or self._solver
        if length > solver.rules.min_length:
            self._long_words = Solver(solver.dictionary, replace(solver.rules, min_length=length), engine=solver.engine)


def _refuse_impossible(solver: Solver, cup: Cup, wanted: Constraints) -> None:
    lexicon, longest = lexicon_of(solver.dictionary), wanted.longest
    if wanted.min_words and wanted.min_words > lexicon.lines:
        raise InputError(f"the whole dictionary has fewer than {wanted.min_words:,} words; ask for fewer")
    if not longest:
        return
    capacity = cup.cells * max(2 if solver.rules.qu else 1, *(len(face.strip("[]")) for face in cup.faces))
    if longest > capacity:
        raise InputError(f"no word of {longest:,} letters fits on {cup.size[0]}x{cup.size[1]}; ask for a shorter one")
    if not re.search(f"(?m)^.{{{longest}}}", lexicon.keys):
        raise InputError(f"the dictionary has no word of {longest:,} letters or more; ask for a shorter one")


def _totals(score: int, count: int) -> str:
    return f"words {count:,}, score {score:,}"
