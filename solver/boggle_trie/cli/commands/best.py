"""`boggle best`: the search for the highest-scoring boards."""

import math
from contextlib import nullcontext
from time import monotonic
from typing import Any

import click

from ...dictionary.dictionary import folding_of, lexicon_of
from ...errors import counted
from ...formats.output import scored_text, write_boards
from ...generate.best import GOALS, BestBoards, best_boards
from ...generate.dice import chosen_seed
from ...runtime.processes import process_pool
from ...runtime.threads import worker_count
from ...solver import Solver
from .. import options
from ..messages import Status, note, status_line


@click.command("best", short_help="Search for the highest-scoring boards.")
@options.size_option
@click.option(
    "--goal",
    type=click.Choice(GOALS),
    default=GOALS[0],
    help="The highest score, or the most words.",
)
@click.option(
    "--top", type=int, default=1, metavar="N", help="How many boards to print.  [default: 1]"
)
@click.option(
    "--seconds", type=float, help="How long to search.  [default: 10, or no limit with --runs]"
)
@click.option(
    "--runs",
    type=int,
    metavar="N",
    help="Stop after N runs; with --seed, the result is always the same.",
)
@options.seed_option
@options.workers_option
@options.format_option("text", "json", "csv")
@options.solver_options
def command(seed: int | None, form: str, **settings: Any) -> Status:
    """Search for the boards with the highest score, or the most words.

    The search is a heuristic: it cannot tell whether a better board exists.
    Rotations and reflections of a board count once. Ctrl-C stops it and prints the best so far.

    \b
    Examples:
      boggle best
      boggle best --size 5x5 --seconds 60 --top 3
      boggle best --game word-hunt --goal words
    """
    solver, chosen = options.solver_from(settings), chosen_seed(seed)
    request = {name: settings[name] for name in ("size", "goal", "top", "seconds", "runs")}
    found, status, started = BestBoards((), chosen, 0), Status.DONE, monotonic()

    def watch(so_far: BestBoards) -> None:
        nonlocal found
        found, leader = so_far, so_far.boards[0]
        spent = f"{monotonic() - started:.0f} s, {counted(found.runs, 'run')}"
        show(f"{spent}: {scored_text(leader)}  {leader.board.line()}")

    # More workers would only cost a trie each.
    workers = min(worker_count(settings["workers"]), worker_count(None))
    worth_it = _processes_pay(solver, workers, request["size"], request["seconds"])
    pool = process_pool(workers) if worth_it else nullcontext()
    try:
        with status_line() as show, pool as executor:
            found = best_boards(
                solver.dictionary,
                solver.rules,
                seed=chosen,
                workers=workers,
                executor=executor,
                progress=watch,
                engine=solver.engine,
                **request,
            )
    except KeyboardInterrupt:
        status = Status.INTERRUPTED
    write_boards(found.boards, form, folding_of(solver.dictionary))
    note(
        f"this is a heuristic search ({counted(found.runs, 'run')} finished), "
        "so better boards may exist"
    )
    if found.runs:
        top = "top score" if settings["goal"] == "score" else "most words"
        runs = counted(found.runs, "independent run")
        note(f"{found.runs_at_best:,} of {runs} reached the {top}")
    if seed is None:
        note(f"the seed was {chosen}")
    return status


def _processes_pay(
    solver: Solver, workers: int, size: tuple[int, int] | None, seconds: float | None
) -> bool:
    """On 4x4, a third of the search is Python, so threads stop scaling at about three.

    But processes take time to start, each needs a copy of the dictionary, and they report only
    whole runs, which would leave progress and Ctrl-C with nothing to show where runs are slow.
    """
    quick_runs = solver.engine == "native" and math.prod(size or solver.rules.size) <= 100
    light = len(lexicon_of(solver.dictionary).keys) < 10_000_000
    return workers > 2 and quick_runs and light and (seconds is None or seconds >= 2)
