"""The parts of `--format text` that are only for games with swaps."""

from collections.abc import Iterator, Sequence

from ..errors import counted
from ..search.finds import Finds
from .terminal import GAP, heading
from .text import move_text


def best_moves_text(moves: Sequence[Finds]) -> str:
    """Return the best word for each number of swaps from 0, drawn on the board."""
    return "\n\n".join(_paragraphs(moves))


def _paragraphs(moves: Sequence[Finds]) -> Iterator[str]:
    points_before = None
    for swaps, move in enumerate(moves):
        title = heading([f"Best with {counted(swaps, 'swap') if swaps else 'no swap'}"])
        if not move:
            yield f"{title}\n{GAP}no word"
        elif move.score == points_before:
            yield f"{title}\n{GAP}nothing better"
        else:
            (key,) = move
            points_before = move.score
            yield f"{title}\n{move_text(move, key)}"
