"""SpellCast boards with swaps, from the board's text to every word with its points."""

from functools import partial

from boggle_trie import Rules, Solution, Solver

from ..timing import figure, timed
from .tables import PageContext, markdown, require

BOARDS = {
    "A board from a game": "h b o:tl g e/e r e w a/q i f x t/o t n e u:dw/i l d i o",
    "The richest known 5 x 5": "r s c:tl l s/d e i a e/g n t r p/i a e s o:dw/l m i d c",
}
JUDGED_WORDS = 200  # of each solution, spread over it


def swaps(context: PageContext) -> str:
    """`solve`, `words` and `points` for each number of swaps."""
    swap_counts = [1] if context.quick else [1, 2, 3]
    rows = []
    for name, board in BOARDS.items():
        for count in swap_counts:
            solver = Solver(context.enable, Rules.game("spellcast", swaps=count))
            solution, seconds = timed(partial(_with_all_points, solver, board))
            _check_moves(solver, solution)
            rows.append((name, str(count), f"{len(solution):,}", figure(seconds)))
    return markdown(("Board", "Swaps", "Words", "Seconds"), rows)


def _with_all_points(solver: Solver, board: str) -> Solution:
    solution = solver.solve(board)
    require(sum(map(solution.points, solution.words)) == solution.score, "the total with swaps")
    return solution


def _check_moves(solver: Solver, solution: Solution) -> None:
    for word in solution.words[:: len(solution) // JUDGED_WORDS]:
        judged = solver.judge(solution.board, word, path=solution.path(word))
        require(judged.points == solution.points(word), f"the move for {word}")
