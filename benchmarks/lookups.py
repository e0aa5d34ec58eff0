"""`exists` beside the textbook recursive function."""

import random
from collections.abc import Callable, Sequence
from functools import partial

from boggle_trie import Rules, Solver, exists

from .classic import recursive_exists
from .measuring import Setup, Table, middle, race, ratios, spread
from .workloads import boards, rows_of

Lookup = tuple[list[list[str]], str]

HARD = (  # none of these words is on its board, which plain backtracking learns only by trying every path
    ("a" * 36, "a" * 14 + "b"),
    ("a" * 36, "a" * 12 + "baa"),
    ("b" + "a" * 34 + "b", "a" * 13 + "bb"),
    ("b" + "a" * 33 + "bc", "a" * 12 + "bcb"),
    ("b" + "a" * 27 + "xxaaaaxb", "b" + "a" * 13 + "b"),
    ("b" + "a" * 23 + "c", "b" + "a" * 22 + "c"),
)


def _ordinary(setup: Setup, side: int) -> list[Lookup]:
    """Return dice boards, each with one word that is on it and one from the dictionary at large."""
    rng, words = random.Random(setup.seed), list(setup.enable)
    solver, cases = Solver(setup.enable, Rules(adjacency=4)), []
    for board in boards("dice", side, setup.scaled(2_000), setup.seed):
        cases += [(rows_of(board), rng.choice(among or words)) for among in (solver.solve(board).words, words)]
    return cases


def _answers(function: Callable[[list[list[str]], str], bool], cases: Sequence[Lookup]) -> list[bool]:
    return [function(rows, word) for rows, word in cases]


def lookups(setup: Setup) -> Table:
    """Ordinary lookups from nested lists, reading the board included, and hard ones."""
    table = Table(("Lookups", "Textbook, µs each", "`exists`, µs each", "`exists` takes, times the textbook"))
    workloads = {f"{side}x{side} dice": _ordinary(setup, side) for side in (4, 5, 6)}
    workloads["Hard"] = [(rows_of(board), word) for board, word in (HARD[-2:] if setup.quick else HARD)]
    for name, cases in workloads.items():
        runs = {"textbook": partial(_answers, recursive_exists, cases), "exists": partial(_answers, exists, cases)}
        rates = race(runs, _answers(exists, cases), setup.rounds)
        times = [middle([1e6 / rate for rate in rates[contender]]) for contender in runs]
        ratio = ratios(rates["textbook"], rates["exists"])
        table.rows.append((name, *times, f"1 / {spread([1 / r for r in ratio])}" if name == "Hard" else spread(ratio)))
    return table
