"""Rolling boards from dice or from weighted letters. `Cup._faces` is the specification of kernel/dice.c."""

from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate
from typing import Self

from ..board import Board
from .chance import Stream, scaled

try:
    from .._kernel import roll as compiled_text
except ImportError:
    compiled_text = None  # type: ignore[assignment]

LETTERS = "letters"  # the name of a cup that has no dice
CELLS_A_BATCH = 65_536  # enough to hide the cost of a call, and little enough to stay in the cache


@dataclass(frozen=True)
class Cup:
    """What boards of one size are rolled from.

    With dice, die i has the faces from `ends[i - 1]` up to `ends[i]`. With letters, that gap is the weight of face i.
    """

    name: str
    size: tuple[int, int]
    faces: tuple[str, ...]  # as a board's line writes them
    ends: tuple[int, ...]
    notes: tuple[str, ...] = ()

    @classmethod
    def of_dice(cls, name: str, size: tuple[int, int], dice: Sequence[Sequence[str]]) -> Self:
        """Return the cup that puts each die in one cell."""
        return cls(name, size, tuple(written(face) for die in dice for face in die), tuple(accumulate(map(len, dice))))

    @classmethod
    def of_letters(cls, size: tuple[int, int], weights: Mapping[str, int], notes: tuple[str, ...] = ()) -> Self:
        """Return the cup that draws each cell's letter by itself."""
        return cls(LETTERS, size, tuple(map(written, weights)), tuple(accumulate(weights.values())), notes)

    @property
    def cells(self) -> int:
        """The number of cells on a board."""
        return self.size[0] * self.size[1]

    @property
    def batch(self) -> int:
        """The number of boards to roll at a time."""
        return max(1, CELLS_A_BATCH // self.cells)

    def pieces(self, faces: Sequence[str]) -> list[str]:
        """Return a board's faces with the slashes that make them a line."""
        rows, columns = self.size
        pieces = [piece for start in range(0, len(faces), columns) for piece in (*faces[start : start + columns], "/")]
        return pieces if rows == 1 else pieces[:-1]

    def lines(self, key: int, numbers: range) -> list[str]:
        """Return the boards with these consecutive numbers, each as a line."""
        if compiled_text is None:
            return ["".join(self.pieces(self._faces(Stream(key, number)))) for number in numbers]
        text = compiled_text(self.faces, self.ends, self.name == LETTERS, self.size, key, numbers.start, len(numbers))
        return text.split("\n")[:-1]

    def throw(self, key: int, number: int) -> list[str]:
        """Return the faces of one of those boards, row by row."""
        return self._spaced.lines(key, range(number, number + 1))[0].replace("/", "").split()

    def _faces(self, stream: Stream) -> list[str]:
        faces, ends, cells = self.faces, self.ends, self.cells
        if self.name == LETTERS:
            return [faces[bisect_right(ends, scaled(stream.bits(), ends[-1]))] for _ in range(cells)]
        order, thrown = list(range(cells)), []
        for cell in range(cells):  # a Fisher-Yates shuffle: the high bits pick an unused die, the low bits its face
            bits = stream.bits()
            pick = cell + scaled(bits >> 32, cells - cell)
            die, order[pick] = order[pick], order[cell]
            start = ends[die - 1] if die else 0
            thrown.append(faces[start + scaled(bits, ends[die] - start)])
        return thrown

    @cached_property
    def _spaced(self) -> Self:
        return replace(self, faces=tuple(face + " " for face in self.faces))


def written(tile: str) -> str:
    """Return a tile as a board's line writes it, such as `[QU]`."""
    return Board([[tile]]).line().rstrip("/")


def spans(numbers: range, length: int) -> Iterator[range]:
    """Yield consecutive numbers in ranges of `length`; the last may be shorter."""
    for start in range(numbers.start, numbers.stop, length):
        yield range(start, min(start + length, numbers.stop))
