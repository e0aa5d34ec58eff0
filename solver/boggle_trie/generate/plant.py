"""Laying chosen words along random paths of a board."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

from ..board import Board
from ..board.grid import Grid
from ..dictionary import folding_of
from ..errors import InputError, quote
from ..play.judge import faults, faults_text
from ..runtime.deadline import Deadline
from ..solver import Solver, searcher_of
from ..text.folding import is_mark
from .dice import Roller, Stream, mix, written


class Planter:
    """Puts words over the faces of rolled boards. Raises InputError at once for words that plainly cannot fit."""

    def __init__(self, solver: Solver, roller: Roller, words: Iterable[str]) -> None:
        if not isinstance(words, Iterable):
            raise InputError(f"with_words must be a word or a collection of words, not {quote(words)}")
        self._roller, rules, folding = roller, solver.rules, folding_of(solver.dictionary)
        given = [words] if isinstance(words, str) else list(words)
        spelled = {_tiles(word, solver, roller) for word in given}
        self.notes = tuple(filter(None, (_why_unscored(word, solver) for word in dict.fromkeys(given))))
        self.words = sorted(spelled, key=lambda tiles: (-len(tiles), tiles))
        self._needed: Counter[str] = Counter()
        for tiles in self.words:
            self._needed |= Counter(tiles)
        if self._needed.total() > roller.cells:
            raise self._no_room(f"{self._needed.total():,} cells are needed")
        if self.words:
            blank = Board(["a" * roller.size[1]] * roller.size[0])
            self._grid = Grid(blank, folding, rules.adjacency, rules.wrap)

    def line(self, key: int, number: int, deadline: Deadline) -> str:
        """Return a rolled board with the words on it. Raise InputError if no layout exists."""
        faces, stream = self._roller.throw(key, number), Stream(mix(key), number)
        # A search that starts badly can be lost for ages, so it starts again, with a quarter more steps each time.
        steps = 4 * sum(map(len, self.words))
        crowded = steps > self._roller.cells
        for attempt in count():
            layout = _Layout(self._grid, self.words, self._needed, stream, snug=crowded and attempt % 4 > 0)
            if layout.search(steps, deadline):
                break
            if layout.exhausted:
                raise self._no_room("every layout has been tried")
            steps += steps // 4
        for cell, tile in layout.tiles.items():
            faces[cell] = tile
        return "".join(self._roller.pieces(faces))

    def _no_room(self, why: str) -> InputError:
        rows, columns = self._roller.size
        return InputError(f"the words to plant do not fit on {rows}x{columns}: {why}; use fewer or a larger size")


class _Layout:
    """One backtracking search for a place for every letter. Words may share cells.

    A snug search takes shared cells first, then those with the fewest free neighbours, so that it leaves no gaps.
    """

    def __init__(
        self, grid: Grid, words: list[tuple[str, ...]], needed: Counter[str], stream: Stream, snug: bool
    ) -> None:
        self._grid, self._stream, self._snug = grid, stream, snug
        self._letters = [(word, tile) for word, tiles in enumerate(words) for tile in tiles]
        self._missing = needed.copy()
        self._spare = len(grid.cells) - needed.total()
        self._paths: list[dict[int, None]] = [{} for _ in words]
        self.tiles: dict[int, str] = {}
        self.exhausted = False

    def search(self, steps: int, deadline: Deadline) -> bool:
        """Return whether every word was laid within so many steps."""
        stack = [self._placements(0)]
        for _ in range(steps):
            deadline.check()
            if next(stack[-1], None) is None:
                stack.pop()
                if not stack:
                    self.exhausted = True
                    break
            elif len(stack) == len(self._letters):
                return True
            else:
                stack.append(self._placements(len(stack)))
        return False

    def _placements(self, index: int) -> Iterator[int]:
        """Lay one letter on each cell that can take it in turn, lifting it again before the next."""
        word, tile = self._letters[index]
        path = self._paths[word]
        for cell in self._ordered(path):
            fresh = cell not in self.tiles
            extra = fresh and self._missing[tile] <= 0
            if self.tiles.get(cell, tile) != tile or cell in path or extra > self._spare:
                continue
            path[cell], self.tiles[cell] = None, tile
            self._missing[tile] -= fresh
            self._spare -= extra
            yield cell
            self._spare += extra
            self._missing[tile] += fresh
            path.popitem()
            if fresh:
                del self.tiles[cell]

    def _ordered(self, path: dict[int, None]) -> Iterable[int]:
        grid = self._grid
        cells = self._stream.shuffled(grid.neighbours(next(reversed(path))) if path else range(len(grid.cells)))
        return sorted(cells, key=self._elbow_room) if self._snug else cells

    def _elbow_room(self, cell: int) -> int:
        return -1 if cell in self.tiles else sum(other not in self.tiles for other in self._grid.neighbours(cell))


def _tiles(word: str, solver: Solver, roller: Roller) -> tuple[str, ...]:
    """Return the tiles that spell a word, as a line writes them. Qu is one tile where the game or its dice say so."""
    folding = folding_of(solver.dictionary)
    key = folding.fold(word) if isinstance(word, str) else ""
    if not key[:1].isalnum() or not all(char.isalnum() or is_mark(char) for char in key):
        raise InputError(f"cannot plant {quote(word)}; give one word, in letters only")
    if solver.rules.qu and key.count("q") > key.count("qu"):
        raise InputError(f"cannot plant {quote(word)} while every Q is played as Qu; turn qu off")
    joined = solver.rules.qu or written("QU") in roller.faces
    pieces: list[str] = []
    for letter in key:
        if not letter.isalnum() or (joined and letter == "u" and pieces[-1:] == ["q"]):
            pieces[-1] += letter
        else:
            pieces.append(letter)
    shown = {piece: written(folding.capitals(piece)) for piece in set(pieces)}
    return tuple(map(shown.__getitem__, pieces))


def _why_unscored(word: str, solver: Solver) -> str | None:
    found = faults(searcher_of(solver), folding_of(solver.dictionary).fold(word))
    return f"{quote(word)} is planted, but it scores nothing: {faults_text(found)}" if found else None
