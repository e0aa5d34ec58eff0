"""Fitting a list of words into a board, a whole word at a time.

Each word takes the path that costs least, and so shares the letters that are there. Where no path
is free it pushes other words off, and they queue again. A word that has been pushed off costs more
to push the next time, so that the search does not go round in circles. Effort is counted in pushes,
so a seed always gives the same board.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from heapq import nsmallest
from itertools import islice, pairwise, repeat
from operator import itemgetter
from typing import TypeAlias

from ..board.grid import Grid
from ..notation.tiles import HOLE
from ..runtime.deadline import Deadline
from ..search.straight import ways_of
from .dice import Stream

Word: TypeAlias = tuple[str, ...]  # its tiles
Direction: TypeAlias = tuple[int, int]  # rows down and columns right

MOST_STARTS = 400  # cells tried for a word's first letter
FEW_STARTS = (
    6  # for a word that bends, while there is room: with more, the words would all huddle together
)
BEAM = 40  # paths kept from one letter to the next
LINES_KEPT = 2**16
LINES_CHECKED = 20  # for copies of words that they would make


class Packing:
    """One search for a place for every word, along paths that may bend.

    `tiles` has the cells that are taken.
    """

    def __init__(self, grid: Grid, words: Sequence[Word], stream: Stream) -> None:
        self.tiles: dict[int, str] = {}
        self.homeless: Word | None = None  # a word for which even an empty board has no path
        self._grid, self._words, self._stream = grid, words, stream
        self._paths: dict[Word, Sequence[int]] = {}
        self._users: defaultdict[int, list[Word]] = defaultdict(list)
        self._weight = dict.fromkeys(words, 1)
        self._load = Counter[int]()  # the weight of the words in each taken cell
        self._pushes = 0
        self._neighbours = cache(grid.neighbours)
        self._likes_sharing = True

    def keep(self, paths: Mapping[Word, Sequence[int]]) -> None:
        """Start with some words where an earlier layout had them.

        The others then share letters only if they must, or they would go back to where they were.
        """
        self._likes_sharing = False
        for word in filter(paths.__contains__, self._words):
            self._lay(word, paths[word])

    def search(self, pushes: float, deadline: Deadline) -> bool:
        """Return whether every word was laid with so many pushes. Raise SearchTimeout."""
        queue = deque(word for word in self._words if word not in self._paths)
        while queue and self._pushes <= pushes:
            deadline.check()
            word = queue.popleft()
            path = self._cheapest(word)
            if path is None:
                self.homeless = word
                return False
            clashes = [
                cell
                for cell, tile in zip(path, word, strict=True)
                if self.tiles.get(cell, tile) != tile
            ]
            queue += self._push_off(clashes)
            self._lay(word, path)
            if not queue:
                queue += self._push_off(self._spoilt())
        return not queue

    def filled(self, faces: list[str], alphabet: Sequence[str], deadline: Deadline) -> list[str]:
        """Return the words' tiles, with rolled faces in the other cells."""
        return [self.tiles.get(cell, face) for cell, face in enumerate(faces)]

    def _cheapest(self, word: Word) -> Sequence[int] | None:
        """Return the best path that a beam search finds, or None if it finds none."""
        roomy = not self._pushes and 2 * len(self.tiles) < len(self._grid.cells)
        beam: list[tuple[int, tuple[int, ...]]] = [(0, ())]
        for taken in self._costs(word, push=2):
            steps, costs = [], dict[int, int]()
            for so_far, path in beam:
                for cell in (
                    self._neighbours(path[-1])
                    if path
                    else self._starts(FEW_STARTS if roomy else MOST_STARTS)
                ):
                    if cell not in costs:  # the noise only breaks ties, or nearly
                        costs[cell] = 64 * taken.get(cell, 0) + self._stream.bits() % 24
                    if cell not in path:
                        steps.append((so_far + costs[cell], (*path, cell)))
            beam = nsmallest(BEAM, steps)
        return beam[0][1] if beam else None

    def _spoilt(self) -> Iterable[int]:
        """Return the cells of a finished layout that must be cleared again."""
        return ()

    def _starts(self, most: int) -> list[int]:
        return list(islice(self._stream.shuffled(range(len(self._grid.cells))), most))

    def _costs(self, word: Word, push: int) -> list[dict[int, int]]:
        """Return what each tile of a word costs in each taken cell.

        If the tile is already there, the cost is -1, or 0 while sharing is not wanted. Otherwise it
        is `push` for each weight.
        """
        shared = -1 if self._likes_sharing or self._pushes else 0
        costs = {
            tile: {cell: push * weight for cell, weight in self._load.items()} for tile in set(word)
        }
        for cell, tile in self.tiles.items():
            if tile in costs:
                costs[tile][cell] = shared
        return [costs[tile] for tile in word]

    def _lay(self, word: Word, path: Sequence[int]) -> None:
        self._paths[word] = path
        for cell, tile in zip(path, word, strict=True):
            self.tiles[cell] = tile
            self._users[cell].append(word)
            self._load[cell] += self._weight[word]

    def _lift(self, word: Word) -> None:
        for cell in self._paths.pop(word):
            self._users[cell].remove(word)
            self._load[cell] -= self._weight[word]
            if not self._users[cell]:
                del self.tiles[cell], self._load[cell]

    def _push_off(self, cells: Iterable[int]) -> list[Word]:
        words = list(dict.fromkeys(word for cell in cells for word in self._users[cell]))
        for word in words:
            self._lift(word)
            self._weight[word] += 1
        self._pushes += bool(words)
        return words


class StraightPacking(Packing):
    """The same search in straight lines, and with no stray copy of a word.

    A stray copy is one that is not within a word that was laid.
    """

    def __init__(
        self,
        grid: Grid,
        words: Sequence[Word],
        stream: Stream,
        directions: Sequence[Direction],
        reversible: bool,
    ) -> None:
        super().__init__(grid, outermost(words, reversible), stream)
        self._directions = directions
        self._used = Counter[Direction]()
        self._ways = ways_of(grid)
        self._line_near = lru_cache(LINES_KEPT)(self._pulled_in)
        self._single = {word[0] for word in words if len(word) == 1}
        self._pairs: defaultdict[tuple[str, str], list[tuple[Word, int]]] = defaultdict(list)
        for word in words:  # where two tiles are neighbours in a word, read from either end
            for reading in (word, word[::-1]):
                for index, pair in enumerate(pairwise(reading)):
                    self._pairs[pair].append((reading, index))

    def filled(self, faces: list[str], alphabet: Sequence[str], deadline: Deadline) -> list[str]:
        """Return the words' tiles, and other letters of `alphabet` that copy no word.

        A cell keeps its rolled face if that will do.
        """
        for cell, face in enumerate(faces):
            deadline.check()
            if cell not in self.tiles:
                self.tiles[cell] = face
                others = self._stream.shuffled(alphabet)
                while self.tiles[cell] != HOLE and (
                    self.tiles[cell] not in alphabet or self._copies_at(cell)
                ):
                    self.tiles[cell] = next(others, HOLE)
        return super().filled(faces, alphabet, deadline)

    def _cheapest(self, word: Word) -> Sequence[int] | None:
        """Return the best line, or None.

        Prefer the line that pushes least, then one that crosses a word, then one that goes
        the least used way.
        """
        starts, costs = self._starts(MOST_STARTS), self._costs(word, push=len(word) + 1)
        offers: list[tuple[int, Sequence[int], Direction]] = []
        for direction in sorted(
            self._stream.shuffled(self._directions), key=self._used.__getitem__
        ):
            for line in dict.fromkeys(
                self._line_near(start, direction, len(word)) for start in starts
            ):
                if line:
                    cost = sum(map(dict.get, costs, line, repeat(0)))
                    # Only a crowd overlaps.
                    offers.append((cost if self._pushes else max(cost, -1), line, direction))
            offers = nsmallest(LINES_CHECKED, offers, key=itemgetter(0))
            if offers and offers[0][0] < 0 and not self._pushes:
                break
        if not offers:
            return None
        _, line, direction = next(
            (each for each in offers if each[0] > 0 or self._is_clean(word, each[1])), offers[0]
        )
        self._used[direction] += 1
        return line

    def _spoilt(self) -> Iterable[int]:
        return list(islice(filter(self._copies_at, self._stream.shuffled(sorted(self.tiles))), 1))

    def _is_clean(self, word: Word, line: Sequence[int]) -> bool:
        self._lay(word, line)
        clean = not any(map(self._copies_at, line))
        self._lift(word)
        return clean

    def _copies_at(self, cell: int) -> bool:
        """Return whether a stray copy of a word goes through a cell."""
        tile, (row, column) = self.tiles[cell], divmod(cell, self._grid.columns)
        if tile in self._single and not self._users[cell]:
            return True
        for way in self._ways:
            for onward in way.neighbours(cell):
                for word, index in self._pairs.get((tile, self.tiles.get(onward, HOLE)), ()):
                    line = self._line(
                        row - index * way.down,
                        column - index * way.right,
                        (way.down, way.right),
                        len(word),
                    )
                    is_copy = line and tuple(map(self.tiles.get, line)) == word
                    if is_copy and not any(
                        set(line) <= set(self._paths[host]) for host in self._users[cell]
                    ):
                        return True
        return False

    def _line(self, row: int, column: int, direction: Direction, length: int) -> Sequence[int]:
        """Return so many cells in a line.

        Return none if the line would leave the board or come around to its start.
        """
        rows, columns, (down, right) = self._grid.rows, self._grid.columns, direction
        if self._grid.wrap:
            cells = tuple(
                (row + down * n) % rows * columns + (column + right * n) % columns
                for n in range(length)
            )
            return cells if len(set(cells)) == length else ()
        last_row, last_column = row + down * (length - 1), column + right * (length - 1)
        if not (
            0 <= row < rows
            and 0 <= last_row < rows
            and 0 <= column < columns
            and 0 <= last_column < columns
        ):
            return ()
        stride = down * columns + right or 1  # it is 0 only for one cell, on a board of one column
        return range(row * columns + column, last_row * columns + last_column + stride, stride)

    def _pulled_in(self, start: int, direction: Direction, length: int) -> Sequence[int]:
        """Return the line nearest to a start that fits.

        In a sample of starts, a long word might fit at none.
        """
        sides, reach = (self._grid.rows, self._grid.columns), 0 if self._grid.wrap else length - 1
        row, column = (
            min(place, side - 1 - reach) if step > 0 else max(place, -step * reach)
            for place, side, step in zip(divmod(start, sides[1]), sides, direction, strict=True)
        )
        return self._line(row, column, direction, length)


def outermost(words: Sequence[Word], reversible: bool) -> list[Word]:
    """Return the words that are not inside an earlier one, and so need a line of their own.

    The longest come first.
    """
    kept: list[Word] = []
    for word in words:
        if not any(places_in(host, word, reversible) for host in kept):
            kept.append(word)
    return kept


def places_in(host: Word, word: Word, backwards: bool) -> int:
    """Return at how many places a word is inside another."""
    if word[0] not in host or word[-1] not in host:
        return 0
    readings = (word, word[::-1]) if backwards else (word,)
    return sum(
        host[start : start + len(word)] in readings for start in range(len(host) - len(word) + 1)
    )
