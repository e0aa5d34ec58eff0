"""The parts of `--format text` that are only for games with swaps."""

from collections.abc import Iterator, Sequence

from ..errors import counted
from ..search.finds import Finds
from .terminal import GAP, heading
from .words import move_text


def best_moves_text(moves: Sequence[Finds]) -> str:
    """Return the best word for each number of swaps from 0, drawn on the board."""
    return "\n\n".join(_paragraphs(moves))


def _paragraphs(moves: Sequence[Finds]) -> Iterator[str]:
    best_points_so_far = None
    for swaps, move in enumerate(moves):
        title = heading([f"Best with {counted(swaps, 'swap')}" if swaps else "Best with no swap"])
        if not move:
            yield f"{title}\n{GAP}no word"
        elif move.score == best_points_so_far:
            yield f"{title}\n{GAP}nothing better"
        else:
            (key,) = move
            best_points_so_far = move.score
            yield f"{title}\n{move_text(move, key)}"
