"""Boards a second: by method, by kind of board and by form of input.

Only the first table has rates. The speed of a shared machine drifts between one table and the next,
so the others have ratios, each from its own race.
"""

import statistics
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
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

from .. import run
from ..methods import (
    METHODS,
    PATHS,
    PEER_SCORE,
    PEER_WORDS,
    SCORE,
    SCORE_MANY,
    Method,
    installed,
    score_of,
)
from ..report.bar_chart import bar_chart
from ..report.text import facts
from ..results import Result
from ..timing import Contender, each, figure, race, ratios
from ..workload import MOST_CELLS, Skipped, Workload, rolled, rows_of
from .boards import boards_of
from .tables import NONE, Setup, markdown, require, spread

SEARCHED_BOARDS = 30
BONUSES = {1: "dl", 6: "tl", 8: "dw", 15: "tw"}  # by cell
PORTABLE = "portable"  # the instruction set that is plain C, with no vectors
LIKE_FOR_LIKE = {"scores": (SCORE, PEER_SCORE), "paths": (PATHS, PEER_WORDS)}  # ours, the peer's


def _named(method: str, instruction_set: str) -> str:
    """Return the name of one of our methods. The set that the kernel picks itself is not named."""
    is_usual = instruction_set == compiled.instruction_sets()[0]
    return method if is_usual else f"{method} ({instruction_set})"


def _in_instruction_set(method: str, instruction_set: str) -> Method:
    return METHODS[method]._replace(prepare=partial(_prepare_in, method, instruction_set))


def _prepare_in(method: str, instruction_set: str, load: Workload) -> Contender:
    solver = Solver(load.solver.dictionary, load.solver.rules, engine="native")
    engine = searcher_of(solver).engine()
    assert isinstance(engine, NativeEngine)
    searcher_of(solver).sweeper = engine.sweeper_in(instruction_set)
    return METHODS[method].prepare(replace(load, solver=solver))


def methods(setup: Setup) -> str:
    """What `boggle bench -d enable` finds, and in the same race the other instruction sets."""
    solver, loading = run.load(lambda: Solver(setup.enable, engine="native"))
    entered = installed() | {
        _named(method, name): _in_instruction_set(method, name)
        for method in (SCORE_MANY, PATHS)
        for name in compiled.instruction_sets()[1:]
    }
    plan = run.Plan(entered, seconds=setup.seconds(45), seed=setup.seed)
    found = run.run(solver, loading, rolled(roller_for(solver, None, None), setup.seed), plan)
    rates = {result.method: figure(result.boards_per_second) for result in found.results}
    setup.headlines.update(
        chart=bar_chart(found),
        processor=found.machine.processor,
        instruction_set=found.machine.engine.upper(),
        scores_rate=rates[SCORE_MANY],
        paths_rate=rates[PATHS],
        portable_scores_rate=rates[_named(SCORE_MANY, PORTABLE)],
        portable_paths_rate=rates[_named(PATHS, PORTABLE)],
    )
    rows = [
        (each.method, spread(each.rates), f"{each.boards:,}", _megabytes(each))
        for each in found.results
    ]
    table = markdown(("Method", "Boards a second", "Boards", "Peak MB"), rows)
    listed_facts = (f"- {fact}" for fact in facts(found))
    return "\n".join([f"Measured on {found.machine}.", "", table, "", *listed_facts])


def _megabytes(result: Result) -> str:
    """Return a method's peak, but not in another instruction set: that imports this file too."""
    is_comparable = result.method in METHODS and result.peak_megabytes
    return f"{result.peak_megabytes:.0f}" if is_comparable else NONE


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
    """Dice, uniform and dense boards of each size, beside hybrid-boggle, like for like."""
    solver = Solver(setup.enable, Rules(qu=True), engine="native")
    # popcnt is left out to keep the table narrow. It too has no vectors.
    sets = [name for name in compiled.instruction_sets() if name != "popcnt"]
    leads = {
        f"{side}x{side} {kind}": _leads(_workload(solver, _boards(setup, kind, side)), sets, setup)
        for side in (3, 4, 5)
        for kind in ("dice", "uniform", "dense")
    }
    columns = [(job, name) for name in sets for job in LIKE_FOR_LIKE]
    means = {column: _mean_lead([row[column] for row in leads.values()]) for column in columns}
    for job in LIKE_FOR_LIKE:
        setup.headlines[f"{job}_lead"] = means[job, sets[0]]
        setup.headlines[f"portable_{job}_lead"] = means[job, PORTABLE]
    rows = [
        [boards, *(spread(row[column]) if row[column] else NONE for column in columns)]
        for boards, row in leads.items()
    ]
    header = ["Boards", *(f"{job.title()}, {name}" for job, name in columns)]
    return markdown(header, [*rows, ["Geometric mean", *means.values()]])


def _leads(load: Workload, sets: list[str], setup: Setup) -> dict[tuple[str, str], list[float]]:
    """Return our rate over the peer's in each round, by job and instruction set.

    The lists are empty if the peer cannot race.
    """
    contenders: dict[str, Contender] = {}
    for ours, theirs in LIKE_FOR_LIKE.values():
        contenders |= {_named(ours, name): _prepare_in(ours, name, load) for name in sets}
        if theirs in installed():
            with suppress(Skipped):
                contenders[theirs] = METHODS[theirs].prepare(load)
    rates = {name: timing.rates for name, timing in race(contenders, setup.seconds(5)).items()}
    return {
        (job, name): ratios(rates[_named(ours, name)], rates.get(theirs, []))
        for job, (ours, theirs) in LIKE_FOR_LIKE.items()
        for name in sets
    }


def _mean_lead(rows: list[list[float]]) -> str:
    medians = [statistics.median(rounds) for rounds in rows if rounds]
    return figure(statistics.geometric_mean(medians)) if medians else NONE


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
            rows.append((name, spread(shares)))
    return markdown(("Input", "% of the plain rate"), rows)


def _with_wildcard(board: str) -> str:
    return f"{board[:5]}?{board[6:]}"


def _with_bonuses(board: str) -> str:
    tiles = [
        f"{letter}:{BONUSES[cell]}" if cell in BONUSES else letter
        for cell, letter in enumerate(board)
    ]
    return Board(rows_of(tiles, 4)).line()
