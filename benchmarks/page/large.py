"""Work that takes long enough to be timed once: large boards, wildcards, and cell counts."""

import tempfile
from functools import partial
from pathlib import Path

from boggle_trie import Solution, Solver

from ..timing import figure, timed
from .boards import english_board
from .commands import with_peak
from .tables import Setup, markdown, require

ALL_WILDCARDS = "?" * 16
SOME_WILDCARDS = "ers?/?t??/a??i/??n?"
TIMED_SOLVE = """
import sys, time, boggle_trie
solver, board = boggle_trie.Solver("enable"), open(sys.argv[1]).read()
start = time.perf_counter()
solution = solver.solve(board)
print(len(solution), solution.score, time.perf_counter() - start)
"""


def large_boards(setup: Setup) -> str:
    """`solve` on English letter frequencies and on wildcards, each board in its own process."""
    solver, rows = Solver(setup.enable), []
    for side in (100,) if setup.quick else (30, 100, 1000):
        board = english_board(setup.enable, side, setup.seed)
        transposed = solver.solve([board[column::side] for column in range(side)])
        _check_paths(transposed)
        rows.append((f"{side} x {side}", *_solved_apart(board, len(transposed))))
    fitting = sum(
        solver.rules.min_length <= len(word) <= len(ALL_WILDCARDS) for word in setup.enable
    )
    rows.append(("4 x 4, all wildcards", *_solved_apart(ALL_WILDCARDS, fitting)))
    return markdown(("Board", "Words", "Points", "Seconds", "Peak MB"), rows)


def _solved_apart(board: str, words: int) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "board.txt")
        path.write_text(board)
        output, peak = with_peak(TIMED_SOLVE, str(path))
    count, score, seconds = output.split()
    require(
        int(count) == words, f"the board of {len(board):,} cells has {words:,} words, not {count}"
    )
    return [f"{words:,}", f"{int(score):,}", figure(float(seconds)), figure(peak)]


def _check_paths(solution: Solution) -> None:
    rows = solution.board.rows
    for word, path in zip(solution.words, solution.paths(), strict=True):
        require("".join(rows[row][column] for row, column in path) == word, f"the path of {word}")


def cells(setup: Setup) -> str:
    """`through` and `cell_counts`, beside the solve that comes first."""
    solver, rows = Solver(setup.enable), []
    larger, large = (30, 10) if setup.quick else (300, 100)
    solution, solving = timed(
        partial(solver.solve, english_board(setup.enable, larger, setup.seed))
    )
    centre = larger // 2, larger // 2
    through, seconds = timed(partial(solution.through, centre))
    _check_paths(through)
    require(bool(through) and all(centre in path for path in through.paths()), "through")
    rows.append((f"`through`, {larger} x {larger}", figure(solving), figure(seconds)))
    boards = {
        f"{large} x {large}": english_board(setup.enable, large, setup.seed),
        f"`{SOME_WILDCARDS}`": SOME_WILDCARDS,
    }
    for name, board in list(boards.items())[: 1 if setup.quick else None]:
        solution, solving = timed(partial(solver.solve, board))
        counts, seconds = timed(solution.cell_counts)
        require(counts[0][0] == len(solution.through((0, 0))), f"cell_counts on {name}")
        rows.append((f"`cell_counts`, {name}", figure(solving), figure(seconds)))
    return markdown(("Call and board", "`solve`, seconds", "The call, seconds"), rows)
