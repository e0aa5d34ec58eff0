"""What whole commands cost, from start to finish."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import NamedTuple

from boggle_trie import Solver, survey
from boggle_trie.dictionary.bundled import bundled
from boggle_trie.dictionary.dictionary import DEFAULT, Dictionary
from boggle_trie.runtime.threads import worker_count

from .. import run
from ..timing import FEWEST_ROUNDS, ROUNDS, figure, ratios, timed
from .tables import PageContext, markdown, median_and_range, median_text, require

BOARD = "pers/latg/sine/ters"
BOGGLE = "from boggle_trie.__main__ import main; main()"
PEAK_AT_EXIT = """
import atexit
@atexit.register
def _():
    from boggle_trie.benchmarks.machine import peak_megabytes
    print(peak_megabytes())
"""


def run_python(script: str, *arguments: str) -> tuple[str, float]:
    """Run a script in a new process, and return its output and its seconds."""
    command = [sys.executable, "-c", script, *arguments]
    process, seconds = timed(lambda: subprocess.run(command, stdout=subprocess.PIPE, check=True))
    return process.stdout.decode(), seconds


def _milliseconds(script: str, *arguments: str) -> float:
    _, seconds = run_python(script, *arguments)
    return 1000 * seconds


def with_peak(script: str, *arguments: str) -> tuple[str, float]:
    """Run a script in a new process, and return its output and its peak megabytes."""
    printed, _ = run_python(PEAK_AT_EXIT + script, *arguments)
    output, peak = printed.rsplit(maxsplit=1)
    return output, float(peak)


def start_up(context: PageContext) -> str:
    """`boggle solve` with each bundled list, beside a Python that only imports click."""
    rows = []
    for name, about in bundled().items():
        arguments = BOGGLE, "solve", BOARD, "-d", name
        solver, loading = run.timed_loading(partial(_fresh_solver, name))
        output, peak = with_peak(*arguments)
        require(f"{solver.score(BOARD):,} points" in output, f"boggle solve -d {name}")
        ours, only_click = [], []
        for _ in range(context.scaled(ROUNDS)):
            ours.append(_milliseconds(*arguments))
            only_click.append(_milliseconds("import click"))
        figures = (
            median_text(ours),
            median_and_range(ratios(ours, only_click)),
            figure(peak),
            figure(1000 * loading.seconds),
        )
        rows.append((f"`{name}`", f"{about.words:,}", *figures))
        if name == DEFAULT:
            context.headlines["one_off"] = median_text(ours)
    return markdown(
        ("List", "Words", "Process, ms", "Times `import click`", "Peak MB", "Whole load, ms"), rows
    )


def _fresh_solver(name: str) -> Solver:
    return Solver(Dictionary.load(name))


class _StreamSeconds(NamedTuple):
    """The times of three ways to score the same boards."""

    library: float  # `score_many`
    command: float  # `boggle score`
    survey: float


def streams(context: PageContext) -> str:
    """Dice boards through `boggle score`, with start-up, and through `survey`, with rolling."""
    count = context.scaled(500_000)
    text, _ = run_python(BOGGLE, "roll", "--count", str(count), "--seed", str(context.seed))
    rounds_by_workers: dict[int, list[_StreamSeconds]] = {1: [], worker_count(None): []}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards.txt")
        path.write_text(text)
        for _ in range(context.scaled(FEWEST_ROUNDS)):
            for workers, rounds in rounds_by_workers.items():
                rounds.append(_stream_seconds(context, path, workers))

    on_one_thread = [seconds.library for seconds in rounds_by_workers[1]]
    rows = []
    for workers, rounds in rounds_by_workers.items():
        speedups = ratios(on_one_thread, [seconds.library for seconds in rounds])
        command_percents = [100 * seconds.library / seconds.command for seconds in rounds]
        survey_percents = [100 * seconds.library / seconds.survey for seconds in rounds]
        figures = map(median_and_range, (speedups, command_percents, survey_percents))
        rows.append((str(workers), *figures))
    header = ("Threads", "`score_many`, times one", "`boggle score`, % of it", "`survey`, % of it")
    return markdown(header, rows)


def _stream_seconds(context: PageContext, path: Path, workers: int) -> _StreamSeconds:
    """Score a file's boards in the three ways. Raise WrongAnswer if they disagree."""
    lines, solver = path.read_text().splitlines(), Solver(context.enable)
    scores, library_seconds = timed(partial(solver.score_many, lines, workers=workers))
    result, survey_seconds = timed(
        partial(survey, context.enable, count=len(lines), seed=context.seed, workers=workers)
    )
    arguments = "score", str(path), "-d", "enable", "--workers", str(workers)
    output, command_seconds = run_python(BOGGLE, *arguments)
    printed = [int(score) for _board, score, _count in map(str.split, output.splitlines())]
    require(printed == scores, "boggle score")
    require(result.best.score == max(scores), "survey")
    return _StreamSeconds(library_seconds, command_seconds, survey_seconds)
