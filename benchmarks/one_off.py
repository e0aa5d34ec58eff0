"""What one command costs from start to finish: loading, small boards and very large ones."""

import sys
import tempfile
from pathlib import Path
from time import perf_counter

from boggle_trie import Dictionary, Solver, solve
from boggle_trie.dictionary.bundled import bundled

from . import classic
from .measuring import BOGGLE, Setup, Table, figure, middle, ratios, require, run_process, spread
from .workloads import english_board

BOARD = "pers/latg/sine/ters"
TIMED_SOLVE = """
import sys, time, boggle_trie
solver, board = boggle_trie.Solver("enable"), open(sys.argv[1]).read()
start = time.perf_counter()
score = solver.solve(board).score
print(score, time.perf_counter() - start)
"""


def start_up(setup: Setup) -> Table:
    """`boggle solve` with each bundled list, beside a Python that only imports click."""
    table = Table(("Dictionary", "Words", "Load, ms", "Whole process, ms", "Times `import click`", "Peak MB"))
    for name, about in bundled().items():
        loads, runs, bare = [], [], []
        for _ in range(setup.rounds * (4 if name == "en" else 1)):
            start = perf_counter()
            solver = Solver(Dictionary.load(name))
            solver.score(BOARD)  # which loads all of a packed list
            loads.append(1000 * (perf_counter() - start))
            bare.append(run_process(sys.executable, "-c", "import click").seconds)
            runs.append(run_process(*BOGGLE, "solve", BOARD, "-d", name))
        require(f"{solver.score(BOARD):,} points" in runs[0].output, name)
        seconds = [run.seconds for run in runs]
        whole, peak = middle([1000 * each for each in seconds]), middle([run.megabytes for run in runs])
        table.rows.append((f"`{name}`", f"{about.words:,}", middle(loads), whole, spread(ratios(seconds, bare)), peak))
    return table


def large_boards(setup: Setup) -> Table:
    """`solve` on boards of English letter frequencies, each in a process of its own, and on one of wildcards."""
    table = Table(("Board", "Points", "Seconds", "Microseconds a cell", "Peak MB"))
    words = list(setup.enable)
    cases = {f"{side} x {side}": english_board(setup.enable, side, setup.seed) for side in _sides(setup)}
    for name, board in {**cases, "4 x 4, all wildcards": "?" * 16}.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "board.txt")
            path.write_text(board)
            runs = [run_process(sys.executable, "-c", TIMED_SOLVE, str(path)) for _ in range(min(3, setup.rounds))]
        expected = classic.score(word for word in words if len(word) <= 16) if "?" in board else _checked(setup, board)
        require(all(int(run.output.split()[0]) == expected for run in runs), name)
        seconds = [float(run.output.split()[1]) for run in runs]
        each = "–" if "?" in board else spread([1e6 * time / len(board) for time in seconds])
        table.rows.append((name, f"{expected:,}", middle(seconds), each, figure(runs[0].megabytes)))
    return table


def _sides(setup: Setup) -> tuple[int, ...]:
    return (10, 100) if setup.quick else (10, 100, 1000, 3162)


def _checked(setup: Setup, board: str) -> int:
    """Return the board's score, having checked every path, and that the board transposed gives the same words."""
    solution = solve(board, setup.enable)
    side = solution.board.size[0]
    for word in solution:
        require("".join(board[row * side + column] for row, column in solution.path(word)) == word, word)
    transposed = [board[column::side] for column in range(side)]
    require(solve(transposed, setup.enable).words == solution.words, f"{side} x {side}, transposed")
    return solution.score
