"""The best move for each number of swaps, so that a player can see what a swap is worth."""

from collections.abc import Callable

from ..runtime.deadline import Deadline
from ..search.finds import Finds
from ..search.searcher import Searcher
from ..solution import Solution, finds_of


def best_moves(
    searcher: Searcher,
    whole: Solution,
    narrowed: Callable[[Solution], Solution],
    deadline: Deadline,
) -> list[Finds]:
    """Return the best word with no swap, with at most one, and so on up to the searcher's limit.

    Each item holds one word, or none. `whole` is the searcher's own solution, and `narrowed` keeps
    the words that the user wants. Raise SearchTimeout at the deadline.
    """
    # The board is solved again for each number of swaps, because `whole` has only the best path of
    # each word. A path with fewer points may need fewer swaps.
    solutions = [
        Solution(searcher.with_swaps(swaps).finds(whole.board, deadline))
        for swaps in range(searcher.scoring.rules.swaps)
    ]
    return [_best_word(finds_of(narrowed(solution))) for solution in [*solutions, whole]]


def _best_word(finds: Finds) -> Finds:
    """Return the word with the most points, and of those the first with the fewest swaps."""
    most = max((find.points for find in finds.values()), default=0)
    best = finds.only(key for key, find in finds.items() if find.points == most)
    keys = sorted(best.ordered("points"), key=lambda key: len(best.swaps(key)))
    return best.only(keys[:1])
