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
    count, solver, rows = setup.scaled(500_000), Solver(setup.enable), []
    text, _ = python(BOGGLE, "roll", "--count", str(count), "--seed", str(setup.seed))
    lines = text.splitlines()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards.txt")
        path.write_text("\n".join(lines))
        for workers in sorted({1, worker_count(None)}):
            rounds = []
            for _ in range(setup.scaled(FEWEST_ROUNDS)):
                scores, library = timed(partial(solver.score_many, lines, workers=workers))
                result, surveyed = timed(
                    partial(survey, setup.enable, count=count, seed=setup.seed, workers=workers)
                )
                output, command = python(
                    BOGGLE, "score", str(path), "-d", "enable", "--workers", str(workers)
                )
                require(
                    [int(line.split()[1]) for line in output.splitlines()] == scores, "boggle score"
                )
                require(result.best.score == max(scores), "survey")
                rounds.append((count / library, 100 * library / command, 100 * library / surveyed))
            rates, *shares = zip(*rounds, strict=True)
            rows.append((str(workers), middle(rates), *map(spread, shares)))
    return markdown(
        (
            "Threads",
            "`score_many`, boards a second",
            "`boggle score`, % of it",
            "`survey`, % of it",
        ),
        rows,
    )
