"""Boards a second: by method, by kind of board, by form of input and by instruction set."""

import statistics
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from importlib.util import find_spec
from typing import Any

from boggle_trie import Board, Rules, Solver, solve
from boggle_trie.generate.dice import roller_for
from boggle_trie.kernel import compiled
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.finds import unpacked
from boggle_trie.search.native import NativeEngine
from boggle_trie.solver import searcher_of

from .. import report, run
from ..chart import chart
from ..methods import (
    METHODS,
    PATHS,
    PEER_SCORE,
    PEER_WORDS,
    SCORE,
    SCORE_MANY,
    SOLVE,
    WORDS,
    installed,
    score_of,
)
from ..timing import Contender, each, figure, race, ratios
from ..workload import MOST_CELLS, Skipped, Workload, rolled, rows_of
from .boards import boards_of
from .tables import NONE, Setup, markdown, middle, require, spread

SEARCHED_BOARDS = 30
BONUSES = {1: "dl", 6: "tl", 8: "dw", 15: "tw"}  # by cell
LEADS = {  # a column's name among the headlines, our method, and the peer's
    "score_lead": (SCORE, PEER_SCORE),
    "solve_lead": (SOLVE, PEER_WORDS),
    "words_lead": (WORDS, PEER_WORDS),
    "paths_lead": (PATHS, PEER_WORDS),
}


def methods(setup: Setup) -> str:
    """What `boggle bench -d enable` finds."""
    solver, loading = run.load(lambda: Solver(setup.enable, engine="native"))
    boards, described = rolled(roller_for(solver, None, None), setup.seed)
    found = run.run(solver, loading, boards, described, setup.seed, setup.seconds(30))
    rates = {result.method: figure(result.boards_per_second) for result in found.results}
    setup.headlines.update(
        chart=chart(found),
        processor=found.machine.processor,
        score_many=rates[SCORE_MANY],
        paths=rates[PATHS],
    )
    table = markdown(
        ("Method", "Boards a second"), [(each.method, spread(each.rates)) for each in found.results]
    )
    return "\n".join(
        [
            f"Measured on {found.machine}.",
            "",
            table,
            "",
            *(f"- {fact}" for fact in report.facts(found)),
        ]
    )


def _workload(solver: Solver, boards: Sequence[str]) -> Workload:
    """Return the boards with the sweep's solutions.

    The first few are checked by the general search, which shares no code with it.
    """
    load, engine = (
        Workload(solver, boards, list(map(solver.solve, boards))),
        searcher_of(solver).engine(),
    )
    for board, solution in zip(boards[:SEARCHED_BOARDS], load.solutions, strict=False):
        found, _ = engine.search(
            searcher_of(solver).scoring.grid(solution.board), 2**40, Deadline()
        )
        finds = unpacked(found)
        searched = set(finds), sum(find.points for find in finds.values())
        require(
            searched == (load.keys(solution), solution.score),
            f"the sweep and the search differ on {board}",
        )
    return load


def _boards(setup: Setup, kind: str, side: int) -> list[str]:
    return boards_of(kind, side, setup.scaled(MOST_CELLS // side**2), setup.seed)


def kinds(setup: Setup) -> str:
    """Dice, uniform and dense boards of each size, beside hybrid-boggle."""
    solver = Solver(setup.enable, Rules(qu=True), engine="native")
    rows, leads = [], {name: list[float]() for name in LEADS}
    for side in (3, 4, 5):
        for kind in ("dice", "uniform", "dense"):
            load, contenders = _workload(solver, _boards(setup, kind, side)), {}
            for name in filter(
                installed().__contains__,
                (SCORE_MANY, SCORE, PEER_SCORE, SOLVE, WORDS, PATHS, PEER_WORDS),
            ):
                with suppress(Skipped):
                    contenders[name] = METHODS[name].prepare(load)
            timings = race(contenders, setup.seconds(4))
            row = [f"{side}x{side} {kind}", figure(timings[SCORE_MANY].rate)]
            for name, (ours, theirs) in LEADS.items():
                if theirs in timings:
                    leads[name].append(
                        statistics.median(
                            lead := ratios(timings[ours].rates, timings[theirs].rates)
                        )
                    )
                row.append(spread(lead) if theirs in timings else NONE)
            rows.append(row)
    means = {
        name: figure(statistics.geometric_mean(column)) if column else NONE
        for name, column in leads.items()
    }
    setup.headlines.update(means)
    header = (
        "Boards",
        "`score_many`, boards a second",
        "`score`",
        "`solve`",
        "with `words`",
        "with `paths()`",
    )
    return markdown(header, [*rows, ["Geometric mean", "", *means.values()]])


def inputs(setup: Setup) -> str:
    """The share of the rate on plain text that other forms, other rules and `solve()` keep."""
    boards = [board for board in _boards(setup, "dice", 4) if "q" not in board]
    solver, ruzzle = Solver(setup.enable), Solver(setup.enable, Rules.game("ruzzle"))
    plain = _workload(solver, boards)

    def scoring(load: Workload, cases: Sequence[object] | None = None) -> Contender:
        return load.contender(partial(load.solver.score_many, workers=1), score_of, cases)

    def listing(call: Callable[[str], Any]) -> Contender:
        return plain.contender(each(lambda board: len(call(board).words)), len)

    forms = {
        "Nested lists": scoring(plain, [rows_of(board, 4) for board in boards]),
        "`Board` objects": scoring(plain, list(map(Board.parse, boards))),
    }
    if find_spec("numpy"):
        import numpy

        forms["NumPy strings"] = scoring(plain, list(numpy.array(boards)))
    forms["One wildcard"] = scoring(_workload(solver, list(map(_with_wildcard, boards[::10]))))
    forms["Ruzzle, without bonuses"] = scoring(_workload(ruzzle, boards))
    forms["Ruzzle, with four bonuses"] = scoring(
        _workload(ruzzle, list(map(_with_bonuses, boards)))
    )
    calls = {
        "The function `solve(board).words`, of a `Solver`'s": listing(
            partial(solve, dictionary="enable")
        )
    }
    rows = []
    for contenders, usual in ((forms, scoring(plain)), (calls, listing(solver.solve))):
        timings = race({"plain": usual, **contenders}, setup.seconds(1.2 * (1 + len(contenders))))
        for name in contenders:
            shares = [100 * share for share in ratios(timings[name].rates, timings["plain"].rates)]
            rows.append((name, figure(timings[name].rate), spread(shares)))
    return markdown(("Input", "Boards a second", "% of the plain rate"), rows)


def _with_wildcard(board: str) -> str:
    return f"{board[:5]}?{board[6:]}"


def _with_bonuses(board: str) -> str:
    tiles = [
        f"{letter}:{BONUSES[cell]}" if cell in BONUSES else letter
        for cell, letter in enumerate(board)
    ]
    return Board(rows_of(tiles, 4)).line()


def instruction_sets(setup: Setup) -> str:
    """The sweep in each instruction set that this processor has."""
    solver = Solver(setup.enable, Rules(qu=True), engine="native")
    engine = searcher_of(solver).engine()
    assert isinstance(engine, NativeEngine)
    sweepers = {name: engine.sweeper_in(name) for name in compiled.instruction_sets()}

    def sweep(name: str, boards: list[str]) -> list[int]:
        return sweepers[name].totals(boards, (0, 0), lambda: None)[0]

    rows = []
    for side in (4, 5, 6):
        load = _workload(solver, _boards(setup, "dice", side))
        timings = race(
            {name: load.contender(partial(sweep, name), score_of) for name in sweepers},
            setup.seconds(3),
        )
        rows.append((f"{side}x{side} dice", *(middle(timing.rates) for timing in timings.values())))
    return markdown(("Boards a second", *sweepers), rows)
