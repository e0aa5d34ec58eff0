"""A word as a row of slots: for each step of its path, the cells that could take it.

Tiles of several letters give a word several cuts, each with its own row. Narrowed by dynamic
programming, a row is a table: a step can be on a cell only if the steps around it can be next to
that cell.
"""

from collections.abc import Iterable, Iterator, Sequence

from .bitboards import BitPath, Geometry, Letters, Slots, union

CUT_RETREATS = 200  # to show that the start of a cut is already impossible


def cuts(word: str, letters: Letters, geometry: Geometry) -> Iterator[tuple[Sequence[str], Slots]]:
    """Yield the pieces and the slots of each way in which tiles might share out the letters."""
    if letters.long_pieces and any(map(word.__contains__, letters.long_pieces)):
        # Without this test, each of the cuts would be refuted by itself.
        if letters.shortfall(word) <= letters.wildcards:
            yield from _branching_cuts(word, letters, geometry)
    elif letters.only_first or letters.only_last:
        yield word, [_cells(word, start, start + 1, letters) for start in range(len(word))]
    else:
        yield word, list(map(letters.spelling, word))


def pieces_backwards(word: str, letters: Letters, geometry: Geometry) -> Iterator[dict[int, int]]:
    """For each letter from the last, yield the ends of the pieces that start there, with cells.

    These are the cells that spell the piece, and from which a walk can finish the word. It is the
    table, for pieces of any length.
    """
    lengths = (1, *letters.long_lengths)
    # For each letter, the cells next to those that can go on from it.
    before = {len(word): geometry.everything}
    for start in reversed(range(len(word))):
        ends = (start + length for length in lengths if start + length in before)
        pieces = {
            end: cells for end in ends if (cells := _cells(word, start, end, letters) & before[end])
        }
        if pieces:
            before[start] = geometry.touching(union(pieces.values()))
        before.pop(start + lengths[-1], None)
        yield pieces


def _cells(word: str, start: int, end: int, letters: Letters) -> int:
    if end - start > 1 and word[start:end] not in letters.long_pieces:
        return 0
    cells = letters.spelling(word[start:end])
    if start and letters.only_first:
        cells &= ~letters.only_first
    if end < len(word) and letters.only_last:
        cells &= ~letters.only_last
    return cells


def _branching_cuts(
    word: str, letters: Letters, geometry: Geometry
) -> Iterator[tuple[Sequence[str], Slots]]:
    pieces_at = list(pieces_backwards(word, letters, geometry))[::-1]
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
    return guided_search(table, geometry, CUT_RETREATS) == (None, True)


def forward_pass(slots: Iterable[int], geometry: Geometry) -> Slots:
    """Return each slot's cells that a walk from the first slot reaches, or [] if one has none."""
    touching, reachable = geometry.touching, geometry.everything
    table = []
    for cells in slots:
        cells &= reachable
        if not cells:
            return []
        table.append(cells)
        reachable = touching(cells)
    return table


def narrow(slots: Slots, geometry: Geometry) -> Slots:
    """Return each slot's cells that lie on a walk through all the slots, or []."""
    return forward_pass(reversed(forward_pass(reversed(slots), geometry)), geometry)


def pin(slots: Slots, step: int, cell: int) -> Slots:
    """Return the slots with one step on `cell`, and no other step there."""
    elsewhere = ~cell
    pinned = [cells & elsewhere for cells in slots]
    pinned[step] = cell
    return pinned


def pinnings(slots: Slots, cell: int) -> Iterator[Slots]:
    """Yield the slots once for each step that could be on `cell`: all the paths through it."""
    return (pin(slots, step, cell) for step, cells in enumerate(slots) if cells & cell)


def guided_search(table: Slots, geometry: Geometry, retreats: int) -> tuple[BitPath | None, bool]:
    """Return the first path in reading order or None, and whether that is final.

    It is plain backtracking that steps only where the table allows, and gives up after so many
    steps back. It settles nearly every real word.
    """
    touching, free, length = geometry.touching, geometry.everything, len(table)
    path: BitPath = []
    untried = []
    options = table[0]
    while True:
        if options:
            cell = options & -options
            path.append(cell)
            if len(path) == length:
                return path, True
            untried.append(options ^ cell)
            free ^= cell
            options = touching(cell) & table[len(path)] & free
        elif path and retreats:
            retreats -= 1
            free ^= path.pop()
            options = untried.pop()
        else:
            return None, not path
