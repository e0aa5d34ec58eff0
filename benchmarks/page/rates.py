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
    HYBRID_SCORE,
    HYBRID_WORDS,
    METHODS,
    PATHS,
    SCORE,
    SCORE_MANY,
    Method,
    installed,
    score_of,
)
from ..report.bar_chart import bar_chart
from ..report.text import lookup_and_path_sentences
from ..results import MethodResult
from ..timing import Contender, figure, one_by_one, race, ratios
from ..workload import MOST_CELLS, CannotTakePart, Workload, rolled, rows_of
from .boards import boards_of
from .tables import NO_FIGURE, PageContext, markdown, median_and_range, require

SEARCHED_BOARDS = 30  # of each workload, to check the sweep with the general search
NO_STEP_LIMIT = 2**40
WILDCARD_CELL = 5
BONUSES = {1: "dl", 6: "tl", 8: "dw", 15: "tw"}  # by cell
PORTABLE = "portable"  # the instruction set that is plain C, with no vectors
# For each job, our method and the rival's that does the same
LIKE_FOR_LIKE = {"scores": (SCORE, HYBRID_SCORE), "paths": (PATHS, HYBRID_WORDS)}


def _named(method: str, instruction_set: str) -> str:
    """Return the name of one of our methods. The set that the kernel picks itself is not named."""
    is_usual = instruction_set == compiled.instruction_sets()[0]
    return method if is_usual else f"{method} ({instruction_set})"


def _in_instruction_set(method: str, instruction_set: str) -> Method:
    return METHODS[method]._replace(prepare=partial(_prepare_in, method, instruction_set))


def _prepare_in(method: str, instruction_set: str, workload: Workload) -> Contender:
    solver = Solver(workload.solver.dictionary, workload.solver.rules, engine="native")
    engine = searcher_of(solver).engine()
    assert isinstance(engine, NativeEngine)
    searcher_of(solver).sweeper = engine.sweeper_in(instruction_set)
    return METHODS[method].prepare(replace(workload, solver=solver))


def methods(context: PageContext) -> str:
    """What `boggle bench -d enable` finds, and in the same race the other instruction sets."""
    solver, loading = run.timed_loading(lambda: Solver(context.enable, engine="native"))
    entered = installed() | {
        _named(method, name): _in_instruction_set(method, name)
        for method in (SCORE_MANY, PATHS)
        for name in compiled.instruction_sets()[1:]
    }
    options = run.RunOptions(entered, seconds=context.seconds(45), seed=context.seed)
    found = run.run(solver, loading, rolled(roller_for(solver, None, None), context.seed), options)
    rates = {result.method: figure(result.boards_per_second) for result in found.results}
    context.headlines.update(
        chart=bar_chart(found),
        processor=found.machine.processor,
        instruction_set=found.machine.engine.upper(),
        scores_rate=rates[SCORE_MANY],
        paths_rate=rates[PATHS],
        portable_scores_rate=rates[_named(SCORE_MANY, PORTABLE)],
        portable_paths_rate=rates[_named(PATHS, PORTABLE)],
    )
    rows = [
        (each.method, median_and_range(each.rates), f"{each.boards:,}", _megabytes(each))
        for each in found.results
    ]
    table = markdown(("Method", "Boards a second", "Boards", "Peak MB"), rows)
    listed_facts = (f"- {fact}" for fact in lookup_and_path_sentences(found))
    return "\n".join([f"Measured on {found.machine}.", "", table, "", *listed_facts])


def _megabytes(result: MethodResult) -> str:
    """Return a method's peak memory.

    It is left out for another instruction set, whose process is larger as it imports this file.
    """
    is_comparable = result.method in METHODS and result.peak_megabytes
    return f"{result.peak_megabytes:.0f}" if is_comparable else NO_FIGURE


def _workload(solver: Solver, boards: Sequence[str]) -> Workload:
    """Return the boards with the sweep's solutions.

    The first few are checked by the general search, which shares no code with the sweep.
    """
    workload = Workload(solver, boards, list(map(solver.solve, boards)))
    searcher = searcher_of(solver)
    for board, solution in zip(boards[:SEARCHED_BOARDS], workload.solutions, strict=False):
        grid = searcher.scoring.grid(solution.board)
        found, _ = searcher.engine().search(grid, NO_STEP_LIMIT, Deadline())
        finds = unpacked(found)
        has_same_words = set(finds) == workload.folded_words(solution)
        has_same_score = sum(find.points for find in finds.values()) == solution.score
        require(has_same_words and has_same_score, f"the sweep and the search differ on {board}")
    return workload


def _boards(context: PageContext, kind: str, side: int) -> list[str]:
    return boards_of(kind, side, context.scaled(MOST_CELLS // side**2), context.seed)


def kinds(context: PageContext) -> str:
    """Dice, uniform and dense boards of each size, beside hybrid-boggle, like for like."""
    solver = Solver(context.enable, Rules(qu=True), engine="native")
    # popcnt is left out to keep the table narrow. It too has no vectors.
    sets = [name for name in compiled.instruction_sets() if name != "popcnt"]
    leads = {
        f"{side}x{side} {kind}": _leads(
            _workload(solver, _boards(context, kind, side)), sets, context
        )
        for side in (3, 4, 5)
        for kind in ("dice", "uniform", "dense")
    }
    columns = [(job, name) for name in sets for job in LIKE_FOR_LIKE]
    means = {column: _mean_lead([row[column] for row in leads.values()]) for column in columns}
    for job in LIKE_FOR_LIKE:
        context.headlines[f"{job}_lead"] = means[job, sets[0]]
        context.headlines[f"portable_{job}_lead"] = means[job, PORTABLE]
    rows = [
        [
            boards,
            *(median_and_range(row[column]) if row[column] else NO_FIGURE for column in columns),
        ]
        for boards, row in leads.items()
    ]
    header = ["Boards", *(f"{job.title()}, {name}" for job, name in columns)]
    return markdown(header, [*rows, ["Geometric mean", *means.values()]])


def _leads(
    workload: Workload, sets: list[str], context: PageContext
) -> dict[tuple[str, str], list[float]]:
    """Return our rate divided by hybrid-boggle's in each round, by job and instruction set.

    The lists are empty if hybrid-boggle cannot take part.
    """
    contenders: dict[str, Contender] = {}
    for ours, theirs in LIKE_FOR_LIKE.values():
        contenders |= {_named(ours, name): _prepare_in(ours, name, workload) for name in sets}
        if theirs in installed():
            with suppress(CannotTakePart):
                contenders[theirs] = METHODS[theirs].prepare(workload)
    rates = {name: timing.rates for name, timing in race(contenders, context.seconds(5)).items()}
    return {
        (job, name): ratios(rates[_named(ours, name)], rates.get(theirs, []))
        for job, (ours, theirs) in LIKE_FOR_LIKE.items()
        for name in sets
    }


def _mean_lead(rows: list[list[float]]) -> str:
    medians = [statistics.median(rounds) for rounds in rows if rounds]
    return figure(statistics.geometric_mean(medians)) if medians else NO_FIGURE


def inputs(context: PageContext) -> str:
    """The share of the rate on plain text that other forms, other rules and `solve()` keep."""
    boards = [board for board in _boards(context, "dice", 4) if "q" not in board]
    solver, ruzzle = Solver(context.enable), Solver(context.enable, Rules.game("ruzzle"))
    plain = _workload(solver, boards)

    def scoring(workload: Workload, cases: Sequence[object] | None = None) -> Contender:
        return workload.contender(partial(workload.solver.score_many, workers=1), score_of, cases)

    def listing(call: Callable[[str], Any]) -> Contender:
        return plain.contender(one_by_one(lambda board: len(call(board).words)), len)

    forms = {
        "Nested lists": scoring(plain, [rows_of(board, 4) for board in boards]),
        "`Board` objects": scoring(plain, list(map(Board.parse, boards))),
    }
    if find_spec("numpy"):
        import numpy

        forms["NumPy strings"] = scoring(plain, list(numpy.array(boards)))
    with_wildcards = list(map(_with_wildcard, boards[::10]))  # fewer, as each takes much longer
    with_bonuses = list(map(_with_bonuses, boards))
    forms["One wildcard"] = scoring(_workload(solver, with_wildcards))
    forms["Ruzzle, without bonuses"] = scoring(_workload(ruzzle, boards))
    forms["Ruzzle, with four bonuses"] = scoring(_workload(ruzzle, with_bonuses))
    function = listing(partial(solve, dictionary="enable"))
    calls = {"The function `solve(board).words`, of a `Solver`'s": function}
    rows = _percent_rows(forms, scoring(plain), context)
    rows += _percent_rows(calls, listing(solver.solve), context)
    return markdown(("Input", "% of the plain rate"), rows)


def _percent_rows(
    contenders: dict[str, Contender], plain: Contender, context: PageContext
) -> list[tuple[str, str]]:
    """Race contenders against the plain one, and return each one's percentage of its rate."""
    everyone = {"plain": plain, **contenders}
    timings = race(everyone, context.seconds(1.2 * len(everyone)))
    rows = []
    for name in contenders:
        shares = ratios(timings[name].rates, timings["plain"].rates)
        rows.append((name, median_and_range([100 * share for share in shares])))
    return rows


def _with_wildcard(board: str) -> str:
    return f"{board[:WILDCARD_CELL]}?{board[WILDCARD_CELL + 1 :]}"


def _with_bonuses(board: str) -> str:
    tiles = [
        f"{letter}:{BONUSES[cell]}" if cell in BONUSES else letter
        for cell, letter in enumerate(board)
    ]
    return Board(rows_of(tiles, 4)).line()
