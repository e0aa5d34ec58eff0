"""What whole commands cost, from start to finish."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from boggle_trie import Solver, survey
from boggle_trie.dictionary.bundled import bundled
from boggle_trie.dictionary.dictionary import DEFAULT, Dictionary
from boggle_trie.runtime.threads import worker_count

from .. import run
from ..timing import FEWEST_ROUNDS, ROUNDS, figure, ratios, timed
from .tables import Setup, markdown, middle, require, spread

BOARD = "pers/latg/sine/ters"
BOGGLE = "from boggle_trie.__main__ import main; main()"
PEAK_AT_EXIT = """
import atexit
@atexit.register
def _():
    from boggle_trie.benchmarks.machine import peak_megabytes
    print(peak_megabytes())
"""


def python(script: str, *arguments: str) -> tuple[str, float]:
    """Run a script in a new process, and return its output and its seconds."""
    command = [sys.executable, "-c", script, *arguments]
    output, seconds = timed(
        lambda: subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    )
    return output.decode(), seconds


def with_peak(script: str, *arguments: str) -> tuple[str, float]:
    """Run a script in a new process, and return its output and its peak megabytes."""
    output, peak = python(PEAK_AT_EXIT + script, *arguments)[0].rsplit(maxsplit=1)
    return output, float(peak)


def start_up(setup: Setup) -> str:
    """`boggle solve` with each bundled list, beside a Python that only imports click."""
    rows = []
    for name, about in bundled().items():
        arguments = BOGGLE, "solve", BOARD, "-d", name
        solver, loading = run.load(partial(_fresh_solver, name))
        output, peak = with_peak(*arguments)
        require(f"{solver.score(BOARD):,} points" in output, f"boggle solve -d {name}")
        rounds = [
            (python(*arguments)[1], python("import click")[1]) for _ in range(setup.scaled(ROUNDS))
        ]
        ours, bare = (
            [1000 * seconds for seconds in column] for column in zip(*rounds, strict=True)
        )
        figures = (
            middle(ours),
            spread(ratios(ours, bare)),
            figure(peak),
            figure(1000 * loading.seconds),
        )
        rows.append((f"`{name}`", f"{about.words:,}", *figures))
        if name == DEFAULT:
            setup.headlines["one_off"] = middle(ours)
    return markdown(
        ("List", "Words", "Process, ms", "Times `import click`", "Peak MB", "Whole load, ms"), rows
    )


def _fresh_solver(name: str) -> Solver:
    return Solver(Dictionary.load(name))


def streams(setup: Setup) -> str:
    """Dice boards through `boggle score`, with start-up, and through `survey`, with rolling."""
    count = setup.scaled(500_000)
    text, _ = python(BOGGLE, "roll", "--count", str(count), "--seed", str(setup.seed))
    rounds: dict[int, list[tuple[float, ...]]] = {1: [], worker_count(None): []}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards.txt")
        path.write_text(text)
        for _ in range(setup.scaled(FEWEST_ROUNDS)):
            for workers, timings in rounds.items():
                timings.append(_stream_seconds(setup, path, workers))
    on_one_thread, rows = [library for library, _, _ in rounds[1]], []
    for workers, timings in rounds.items():
        library, *others = zip(*timings, strict=True)
        shares = ([100 * share for share in ratios(library, other)] for other in others)
        rows.append((str(workers), spread(ratios(on_one_thread, library)), *map(spread, shares)))
    header = ("Threads", "`score_many`, times one", "`boggle score`, % of it", "`survey`, % of it")
    return markdown(header, rows)


def _stream_seconds(setup: Setup, path: Path, workers: int) -> tuple[float, float, float]:
    """Return the seconds of `score_many`, of `boggle score` and of `survey` on a file's boards."""
    lines, solver = path.read_text().splitlines(), Solver(setup.enable)
    scores, library = timed(partial(solver.score_many, lines, workers=workers))
    result, surveyed = timed(
        partial(survey, setup.enable, count=len(lines), seed=setup.seed, workers=workers)
    )
    output, command = python(BOGGLE, "score", str(path), "-d", "enable", "--workers", str(workers))
    require([int(line.split()[1]) for line in output.splitlines()] == scores, "boggle score")
    require(result.best.score == max(scores), "survey")
    return library, command, surveyed
