"""From a word to its slots.

A *cut* divides a word into pieces, one for each tile. Most words have one cut, into single letters.
On a board with the tiles Qu, Q and U, QUIT has two: QU-I-T and Q-U-I-T. Each has its own slots.
"""

from collections.abc import Iterator, Sequence

from .bitboards import Slots, union
from .geometry import Geometry
from .letter_index import LetterIndex
from .slots import guided_search, narrow

BACKTRACKS = 200  # for the search that tests whether the start of a cut is already impossible


def cuts(
    word: str, letters: LetterIndex, geometry: Geometry
) -> Iterator[tuple[Sequence[str], Slots]]:
    """Yield the pieces and the slots of each cut that might have a path."""
    if letters.long_pieces and any(map(word.__contains__, letters.long_pieces)):
        # Without this test, each cut would need its own search to find that letters are missing.
        if letters.wildcards_needed(word) <= letters.wildcard_count:
            yield from _cuts_with_long_pieces(word, letters, geometry)
    elif letters.only_first or letters.only_last:
        yield word, [_slot(word, start, start + 1, letters) for start in range(len(word))]
    else:
        yield word, list(map(letters.cells_with, word))


def pieces_backwards(
    word: str, letters: LetterIndex, geometry: Geometry
) -> Iterator[dict[int, int]]:
    """Yield the pieces that start at each letter of the word, from its last letter to its first.

    Each dict maps the end of a piece to the cells that spell it, and from which the rest of the
    word could be spelled if cells could be reused. It is `backward_pass` for pieces of any length.
    """
    lengths = (1, *letters.long_lengths)
    # For each position in the word, the cells on which a piece may end there.
    may_end_on = {len(word): geometry.everything}
    for start in reversed(range(len(word))):
        pieces = {}
        for length in lengths:
            end = start + length
            if end in may_end_on and (cells := _slot(word, start, end, letters) & may_end_on[end]):
                pieces[end] = cells
        if pieces:
            may_end_on[start] = geometry.touching(union(pieces.values()))
        may_end_on.pop(start + letters.longest_piece, None)  # no earlier piece reaches so far
        yield pieces


def _slot(word: str, start: int, end: int, letters: LetterIndex) -> int:
    """Return the cells that can supply `word[start:end]` at that place in the word."""
    if end - start > 1 and word[start:end] not in letters.long_pieces:
        return 0
    cells = letters.cells_with(word[start:end])
    if start > 0 and letters.only_first:
        cells &= ~letters.only_first
    if end < len(word) and letters.only_last:
        cells &= ~letters.only_last
    return cells


def _cuts_with_long_pieces(
    word: str, letters: LetterIndex, geometry: Geometry
) -> Iterator[tuple[Sequence[str], Slots]]:
    """Yield the cuts depth-first. Before a cut branches, drop it if its start has no path."""
    pieces_at = list(pieces_backwards(word, letters, geometry))[::-1]
    pieces: list[str] = []
    slots: Slots = []
    # The pieces still to try. Each has its step, and its start and end in the word.
    stack = [(0, 0, end) for end in pieces_at[0]]
    while stack:
        geometry.deadline.check()
        step, start, end = stack.pop()
        pieces[step:] = [word[start:end]]
        slots[step:] = [pieces_at[start][end]]
        if end == len(word):
            yield pieces.copy(), slots.copy()
        elif len(pieces_at[end]) == 1 or not _clearly_has_no_path(slots, geometry):
            stack += [(step + 1, end, next_end) for next_end in pieces_at[end]]


def _clearly_has_no_path(slots: Slots, geometry: Geometry) -> bool:
    table = narrow(slots, geometry)
    if not table or union(table).bit_count() < len(table):
        return True
    path, is_final = guided_search(table, geometry, BACKTRACKS)
    return is_final and path is None
