"""`exists` beside the textbook's function: 4-way, on nested lists, reading the board included."""

import random
from collections.abc import Iterator
from functools import partial
from itertools import islice, starmap
from typing import NamedTuple, TypeAlias

from boggle_trie import exists
from boggle_trie.dictionary.dictionary import lexicon_of
from boggle_trie.text.buffers import lines

from .textbook import recursive_exists
from .timing import Contender, race
from .workload import Workload, rows_of

Case: TypeAlias = tuple[list[list[str]], str]

MOST_BOARDS = 500
# The two Bs are far apart, which backtracking learns only by trying every path of As.
HARD: Case = rows_of("b" + "a" * 34 + "b", 6), "a" * 10 + "bb"


class Lookups(NamedTuple):
    """The microseconds that one lookup takes."""

    kind: str
    exists_microseconds: float
    textbook_microseconds: float


def _ordinary(load: Workload, seed: int) -> Iterator[Case]:
    """Yield each board of single letters twice: with a listed word, and with one on the board."""
    rng, lexicon = random.Random(seed), lexicon_of(load.solver.dictionary)
    words = list(islice(lines(lexicon.keys), 0, None, lexicon.lines // MOST_BOARDS + 1))
    for grid in load.grids[:MOST_BOARDS]:
        if words and not grid.special:
            rows = rows_of(grid.cells, grid.columns)
            row, column = rng.randrange(grid.rows), rng.randrange(grid.columns)
            across = rows[row][: column + 1][-4:]
            down = [below[column] for below in rows[row + 1 : row + 4]]
            yield from ((rows, word) for word in (rng.choice(words), "".join(across + down)))


def lookups(load: Workload, seed: int, seconds: float, patience: float) -> list[Lookups]:
    """Return the times of ordinary lookups and of a hard one. Raise as `race` does."""
    ours = partial(exists, keep_accents=True, engine=load.solver.engine)
    results = []
    for kind, cases in {"ordinary": list(_ordinary(load, seed)), "hard": [HARD]}.items():
        contenders = {
            "exists": Contender(
                lambda batch: list(starmap(ours, batch)), cases, starmap(recursive_exists, cases)
            ),
            "the textbook's lookup": Contender(
                lambda batch: list(starmap(recursive_exists, batch)), cases, starmap(ours, cases)
            ),
        }
        if cases and len(timings := race(contenders, seconds / 2, patience)) == len(contenders):
            results.append(Lookups(kind, *(1e6 / timing.rate for timing in timings.values())))
    return results
