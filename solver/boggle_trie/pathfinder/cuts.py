"""From a word to slots. Tiles of several letters give a word several cuts, and each cut is searched by itself."""

from collections.abc import Iterator, Sequence

from .bitboards import Geometry, Slots, union
from .guided import guided_search
from .stock import Stock
from .table import narrow

RETREATS = 200  # to show that the start of a cut is already impossible


def cuts(word: str, stock: Stock, geometry: Geometry) -> Iterator[tuple[Sequence[str], Slots]]:
    """Yield the pieces and the slots of each way in which tiles might share out the word's letters."""
    if stock.long_pieces and any(map(word.__contains__, stock.long_pieces)):
        if stock.shortfall(word) <= stock.wildcards:  # or each of the cuts would be refuted by itself
            yield from _branching_cuts(word, stock, geometry)
    elif stock.only_first or stock.only_last:
        yield word, [_cells(word, start, start + 1, stock) for start in range(len(word))]
    else:
        yield word, list(map(stock.spelling, word))


def pieces_backwards(word: str, stock: Stock, geometry: Geometry) -> Iterator[dict[int, int]]:
    """For each letter from the last, yield where a piece that starts there can end, with the cells that spell it.

    Only cells from which a walk can finish the word are given. It is the table, for pieces of any length.
    """
    lengths = (1, *stock.long_lengths)
    before = {len(word): geometry.everything}  # the cells next to those that can go on from a letter
    for start in reversed(range(len(word))):
        ends = (start + length for length in lengths if start + length in before)
        pieces = {end: cells for end in ends if (cells := _cells(word, start, end, stock) & before[end])}
        if pieces:
            before[start] = geometry.touching(union(pieces.values()))
        before.pop(start + lengths[-1], None)
        yield pieces


def _cells(word: str, start: int, end: int, stock: Stock) -> int:
    if end - start > 1 and word[start:end] not in stock.long_pieces:
        return 0
    cells = stock.spelling(word[start:end])
    if start and stock.only_first:
        cells &= ~stock.only_first
    if end < len(word) and stock.only_last:
        cells &= ~stock.only_last
    return cells


def _branching_cuts(word: str, stock: Stock, geometry: Geometry) -> Iterator[tuple[Sequence[str], Slots]]:
    pieces_at = list(pieces_backwards(word, stock, geometry))[::-1]
    pieces: list[str] = []
    slots: Slots = []
    stack = [(0, 0, end) for end in pieces_at[0]]
    while stack:
        geometry.deadline.check()
        depth, start, end = stack.pop()
        pieces[depth:], slots[depth:] = [word[start:end]], [pieces_at[start][end]]
        if end == len(word):
            yield pieces.copy(), slots.copy()
        elif len(pieces_at[end]) == 1 or not _impossible(slots, geometry):
            stack += [(depth + 1, end, after) for after in pieces_at[end]]


def _impossible(slots: Slots, geometry: Geometry) -> bool:
    table = narrow(slots, geometry)
    if not table or union(table).bit_count() < len(table):
        return True
    return guided_search(table, geometry, RETREATS) == (None, True)
