"""`boggle best`: the search for the highest-scoring boards."""

import math
from contextlib import nullcontext
from time import monotonic
from typing import Any

import click

from ...dictionary.dictionary import folding_of, lexicon_of
from ...errors import counted
from ...formats.scored_boards import scored_text, write_boards
from ...generate.best import GOALS, BestBoards, best_boards
from ...generate.seeds import chosen_seed
from ...runtime.processes import process_pool
from ...runtime.threads import worker_count
from ...solver import Solver
from .. import options
from ..messages import Status, note, status_line
from ..settings import solver_from

# The limits within which processes are faster than threads
MOST_CELLS_FOR_PROCESSES = 100
MOST_LETTERS_FOR_PROCESSES = 10_000_000  # in the whole dictionary
FEWEST_WORKERS_FOR_PROCESSES = 3
FEWEST_SECONDS_FOR_PROCESSES = 2


@click.command("best", cls=options.GroupedHelp, short_help="Search for the highest-scoring boards.")
@options.size_option
@click.option(
    "--goal",
    type=click.Choice(GOALS),
    default=GOALS[0],
    show_default=True,
    help="What to look for: the highest score, or the most words.",
)
@click.option(
    "--top", type=int, default=1, metavar="N", help="How many boards to print.  [default: 1]"
)
@click.option(
    "--seconds",
    type=float,
    metavar="SECONDS",
    help="How long to search.  [default: 10, or no limit with --runs]",
)
@click.option(
    "--runs",
    type=int,
    metavar="N",
    help="Stop after N independent searches. With --seed, the result is then always the same.",
)
@options.seed_option
@options.workers_option
@options.format_option("text", "json", "csv")
@options.solver_options
def command(seed: int | None, form: str, **settings: Any) -> Status:
    """Search for the boards with the highest score, or the most words.

    The search does not try every board, so a better one may exist. A board that is rotated or
    mirrored counts as the same board. Ctrl-C stops the search and prints the best so far.

    \b
    Examples:
      boggle best
      boggle best --size 5x5 --seconds 60 --top 3
      boggle best --game word-hunt --goal words
    """
    solver, used_seed = solver_from(settings), chosen_seed(seed)
    request = {name: settings[name] for name in ("size", "goal", "top", "seconds", "runs")}
    found = BestBoards((), used_seed, 0)
    status, started = Status.DONE, monotonic()

    def keep_and_show(so_far: BestBoards) -> None:
        nonlocal found
        found, leader = so_far, so_far.boards[0]
        spent = f"{monotonic() - started:.0f} s, {counted(found.runs, 'run')}"
        show(f"{spent}: {scored_text(leader)}  {leader.board.line()}")

    # More workers than cores would gain nothing, and each needs a trie.
    workers = min(worker_count(settings["workers"]), worker_count(None))
    worth_it = _are_processes_faster(solver, workers, request["size"], request["seconds"])
    pool = process_pool(workers) if worth_it else nullcontext()
    try:
        with status_line() as show, pool as executor:
            found = best_boards(
                solver.dictionary,
                solver.rules,
                seed=used_seed,
                workers=workers,
                executor=executor,
                progress=keep_and_show,
                engine=solver.engine,
                **request,
            )
    except KeyboardInterrupt:
        status = Status.INTERRUPTED
    write_boards(found.boards, form, folding_of(solver.dictionary))
    _note_confidence(found, settings["goal"])
    if seed is None:
        note(f"the seed was {used_seed}")
    return status


def _note_confidence(found: BestBoards, goal: str) -> None:
    """Tell the user how many runs ended, and how many of them agree."""
    note(
        f"this is a heuristic search ({counted(found.runs, 'run')} finished), "
        "so better boards may exist"
    )
    if found.runs:
        top = "top score" if goal == "score" else "most words"
        runs = counted(found.runs, "independent run")
        note(f"{found.runs_at_best:,} of {runs} reached the {top}")


def _are_processes_faster(
    solver: Solver, workers: int, size: tuple[int, int] | None, seconds: float | None
) -> bool:
    """Return whether to search in processes, and not in threads.

    On 4x4, a third of the search is Python, so threads stop scaling at about three. But processes
    take time to start, and each needs a copy of the dictionary. They also report only whole runs,
    so with slow runs the progress line and Ctrl-C would have nothing to show.
    """
    cells = math.prod(size or solver.rules.size)
    are_runs_quick = solver.engine == "native" and cells <= MOST_CELLS_FOR_PROCESSES
    is_list_small = len(lexicon_of(solver.dictionary).keys) < MOST_LETTERS_FOR_PROCESSES
    is_search_long = seconds is None or seconds >= FEWEST_SECONDS_FOR_PROCESSES
    has_many_workers = workers >= FEWEST_WORKERS_FOR_PROCESSES
    return has_many_workers and are_runs_quick and is_list_small and is_search_long
