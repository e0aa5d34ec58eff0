"""How much of `score_many`'s rate is left to the tools that are built on it."""

import tempfile
from pathlib import Path
from time import perf_counter

from boggle_trie import Solver, survey

from .measuring import BOGGLE, Setup, Table, middle, ratios, require, run_process, spread


def pipelines(setup: Setup) -> Table:
    """A million dice boards through `boggle score`, start-up included, and through `survey`, rolling included."""
    table = Table(("Threads", "`score_many`, boards a second", "`boggle score`, % of it", "`survey`, % of it"))
    count, solver = setup.scaled(1_000_000), Solver(setup.enable)
    text = run_process(*BOGGLE, "roll", "--count", str(count), "--seed", str(setup.seed)).output
    lines = text.splitlines()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "boards.txt")
        path.write_text(text)
        for workers in (1, 2):
            library, command, surveys = [], [], []
            for _ in range(setup.rounds):
                start = perf_counter()
                scores = solver.score_many(lines, workers=workers)
                library.append(perf_counter() - start)
                start = perf_counter()
                result = survey(setup.enable, count=count, seed=setup.seed, workers=workers)
                surveys.append(perf_counter() - start)
                run = run_process(*BOGGLE, "score", str(path), "-d", "enable", "--workers", str(workers))
                command.append(run.seconds)
                require([int(line.split()[1]) for line in run.output.splitlines()] == scores, "boggle score")
                require(result.best.score == max(scores), "survey")
            shares = [spread([100 * share for share in ratios(library, other)]) for other in (command, surveys)]
            table.rows.append((str(workers), middle([count / seconds for seconds in library]), *shares))
    return table
