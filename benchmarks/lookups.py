"""`exists` against the textbook's function: 4-way, on nested lists, and reading the board too."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice, starmap
from typing import NamedTuple, TypeAlias

from boggle_trie import exists
from boggle_trie.dictionary.dictionary import lexicon_of
from boggle_trie.text.buffers import lines

from .textbook import recursive_exists
from .timing import Contender, race
from .workload import Workload, rows_of

LookupCase: TypeAlias = tuple[list[list[str]], str]  # a board and a word

MOST_BOARDS = 500
LETTERS_ACROSS, LETTERS_DOWN = 4, 3  # at most, in a word that is taken from the board
# The two Bs are far apart, which backtracking learns only by trying every path of As.
HARD: LookupCase = rows_of("b" + "a" * 34 + "b", 6), "a" * 10 + "bb"


class LookupTimes(NamedTuple):
    """The microseconds that one lookup takes."""

    kind: str
    exists_microseconds: float
    textbook_microseconds: float


def _ordinary_cases(workload: Workload, seed: int) -> Iterator[LookupCase]:
    """Yield each board of single letters twice: with a listed word, and with one on the board."""
    rng, lexicon = random.Random(seed), lexicon_of(workload.solver.dictionary)
    words = list(islice(lines(lexicon.keys), 0, None, lexicon.line_count // MOST_BOARDS + 1))
    if not words:
        return
    for grid in workload.grids[:MOST_BOARDS]:
        if not grid.special:
            rows = rows_of(grid.cells, grid.columns)
            on_the_board = _letters_turning_at(
                rows, rng.randrange(grid.rows), rng.randrange(grid.columns)
            )
            yield rows, rng.choice(words)
            yield rows, on_the_board


def _letters_turning_at(rows: list[list[str]], row: int, column: int) -> str:
    """Return the letters of a path that runs right as far as a cell, and then down."""
    across = rows[row][: column + 1][-LETTERS_ACROSS:]
    down = [below[column] for below in rows[row + 1 :][:LETTERS_DOWN]]
    return "".join(across + down)


def time_lookups(
    workload: Workload, seed: int, seconds: float, step_limit: float
) -> list[LookupTimes]:
    """Return the times of ordinary lookups and of a hard one. Raise as `race` does.

    A kind is left out if it has no cases, or if either function is too slow on it.
    """
    ours = partial(exists, keep_accents=True, engine=workload.solver.engine)
    kinds = {"ordinary": list(_ordinary_cases(workload, seed)), "hard": [HARD]}
    results = []
    for kind, cases in kinds.items():
        if not cases:
            continue
        contenders = {
            "exists": _contender(ours, cases, checked_by=recursive_exists),
            "the textbook's lookup": _contender(recursive_exists, cases, checked_by=ours),
        }
        timings = race(contenders, seconds / len(kinds), step_limit)
        if len(timings) == len(contenders):
            our_time, textbook_time = (1e6 / timing.rate for timing in timings.values())
            results.append(LookupTimes(kind, our_time, textbook_time))
    return results


def _contender(
    look_up: Callable[..., bool], cases: list[LookupCase], checked_by: Callable[..., bool]
) -> Contender:
    return Contender(lambda batch: list(starmap(look_up, batch)), cases, starmap(checked_by, cases))
