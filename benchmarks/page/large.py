"""Work that takes long enough to be timed once: large boards, wildcards, and cell counts."""

import tempfile
from functools import partial
from pathlib import Path

from boggle_trie import Solution, Solver

from ..timing import figure, timed
from .boards import english_board
from .commands import with_peak
from .tables import PageContext, markdown, require

ALL_WILDCARDS = "?" * 16
SOME_WILDCARDS = "ers?/?t??/a??i/??n?"
TIMED_SOLVE = """
import sys, time, boggle_trie
solver, board = boggle_trie.Solver("enable"), open(sys.argv[1]).read()
start = time.perf_counter()
solution = solver.solve(board)
print(len(solution), solution.score, time.perf_counter() - start)
"""


def large_boards(context: PageContext) -> str:
    """`solve` on English letter frequencies and on wildcards, each board in its own process."""
    solver, rows = Solver(context.enable), []
    sides = [100] if context.quick else [30, 100, 1000]
    for side in sides:
        board = english_board(context.enable, side, context.seed)
        transposed = solver.solve([board[column::side] for column in range(side)])
        _check_paths(transposed)
        rows.append((f"{side} x {side}", *_figures_from_a_new_process(board, len(transposed))))
    lengths = range(solver.rules.min_length, len(ALL_WILDCARDS) + 1)
    fitting = sum(1 for word in context.enable if len(word) in lengths)
    rows.append(("4 x 4, all wildcards", *_figures_from_a_new_process(ALL_WILDCARDS, fitting)))
    return markdown(("Board", "Words", "Points", "Seconds", "Peak MB"), rows)


def _figures_from_a_new_process(board: str, words: int) -> list[str]:
    """Return a board's words, points, seconds and memory. It must have exactly `words` words."""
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


def cells(context: PageContext) -> str:
    """`through` and `cell_counts`, beside the solve that comes first."""
    solver, rows = Solver(context.enable), []
    through_side, counts_side = (30, 10) if context.quick else (300, 100)
    solution, solve_seconds = timed(
        partial(solver.solve, english_board(context.enable, through_side, context.seed))
    )
    centre = through_side // 2, through_side // 2
    through, seconds = timed(partial(solution.through, centre))
    _check_paths(through)
    require(bool(through) and all(centre in path for path in through.paths()), "through")
    rows.append(
        (f"`through`, {through_side} x {through_side}", figure(solve_seconds), figure(seconds))
    )
    boards = {
        f"{counts_side} x {counts_side}": english_board(context.enable, counts_side, context.seed)
    }
    if not context.quick:
        boards[f"`{SOME_WILDCARDS}`"] = SOME_WILDCARDS
    for name, board in boards.items():
        solution, solve_seconds = timed(partial(solver.solve, board))
        counts, seconds = timed(solution.cell_counts)
        require(counts[0][0] == len(solution.through((0, 0))), f"cell_counts on {name}")
        rows.append((f"`cell_counts`, {name}", figure(solve_seconds), figure(seconds)))
    return markdown(("Call and board", "`solve`, seconds", "The call, seconds"), rows)
