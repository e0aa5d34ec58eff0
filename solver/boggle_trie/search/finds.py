"""The words found on one board, under the keys that searches compare.

A `Solution` is the public wrapper around them.
"""

from collections.abc import Iterable, Mapping
from itertools import repeat
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias, get_args

from ..board.board import Board
from ..board.grid import Grid, NumberedPath
from ..errors import InputError, quote
from ..rules.scoring import Scoring
from ..runtime.lazy import lazy_property
from ..text.folding import Folding

if TYPE_CHECKING:
    from ..kernel.compiled import Words
    from .swaps.changes import Swap, SwapFinder

Order: TypeAlias = Literal["points", "length", "alpha"]
ORDERS = get_args(Order)


class Find(NamedTuple):
    """One word on a board."""

    spelling: str
    points: int
    path: NumberedPath


class LengthTotal(NamedTuple):
    """The words of one length."""

    length: int
    words: int
    points: int


class Finds(dict[str, Find]):
    """From each word's key to its find. Threads share it, so nothing changes it once it is made."""

    # With swaps, a tile of several letters may supply them all or be swapped for one, so a path
    # does not show how a word is cut. These are the pieces of the words with such a tile.
    cuts: Mapping[str, tuple[str, ...]] = {}

    def __init__(
        self, found: dict[str, Find], board: Board, grid: Grid, folding: Folding, engine: str
    ) -> None:
        super().__init__(found)
        self.board = board
        self.grid = grid
        self.folding = folding
        self.engine = engine  # the choice of engine, for further searches of this board

    @lazy_property
    def score(self) -> int:
        """The points of all the words."""
        return sum([find.points for find in self.values()])

    def only(self, keys: Iterable[str]) -> "Finds":
        """Return the finds of these keys."""
        kept = Finds(
            {key: self[key] for key in keys}, self.board, self.grid, self.folding, self.engine
        )
        kept.cuts = self.cuts
        return kept

    def ordered(self, order: str) -> list[str]:
        """Return the keys in one of the ORDERS. Raise InputError for any other order."""
        if order not in ORDERS:
            raise InputError(f"unknown order {quote(order)}; choose points, length or alpha")
        # A to Z are in code-point order in every language.
        keys = sorted(self, key=None if "".join(self).isascii() else self.folding.sort_key)
        # Sorts are stable, so the last sort decides first and the earlier ones break its ties.
        if order == "points":
            keys.sort(key=len, reverse=True)
            keys.sort(key=lambda key: self[key].points, reverse=True)
        elif order == "length":
            keys.sort(key=lambda key: self[key].points, reverse=True)
            keys.sort(key=len, reverse=True)
        return keys

    def pieces(self, key: str) -> Iterable[str]:
        """Return the part of a key that each cell of its path supplies."""
        path = self[key].path
        if len(path) == len(key):
            return key
        return self.cuts.get(key) or self.grid.pieces(key, path)

    def swaps(self, key: str) -> "tuple[Swap, ...]":
        """Return the tiles that a key changes, in the order of its path."""
        if not self.grid.swaps:
            return ()
        return self._swap_finder.swaps(key, self[key].path, self.pieces(key))

    @lazy_property
    def _swap_finder(self) -> "SwapFinder":
        from .swaps.changes import SwapFinder

        return SwapFinder(self.board, self.grid, self.folding)

    def by_length(self) -> list[LengthTotal]:
        """Return the totals of each length that has words, longest first."""
        points: dict[int, list[int]] = {}
        for key, find in self.items():
            points.setdefault(len(key), []).append(find.points)
        return [
            LengthTotal(length, len(each), sum(each))
            for length, each in sorted(points.items(), reverse=True)
        ]


def as_finds(
    keys: Iterable[str], triples: Iterable[tuple[str, int, NumberedPath]]
) -> dict[str, Find]:
    """Return plain triples as finds under their keys, at half the cost of calling `Find`."""
    return dict(zip(keys, map(tuple.__new__, repeat(Find), triples), strict=True))


def unpacked(found: "dict[str, Find] | Words") -> dict[str, Find]:
    """Return what an engine found as a dict. The kernel's words are only numbers until then."""
    if isinstance(found, dict):
        return found
    triples = zip(found.words(), found.points(), found.numbered_paths(), strict=True)
    return as_finds(found.keys(), triples)


def order_by_points(found: "Words", folding: Folding) -> list[int]:
    """Return the indexes of the kernel's words in the order of `Finds.ordered("points")`.

    The kernel sorts by points and length too, but breaks ties by code point, which puts ñ after z.
    """
    keys, points, sort_key = found.keys(), found.points(), folding.sort_key
    ranks = [(-score, -len(key), sort_key(key)) for key, score in zip(keys, points, strict=True)]
    return sorted(range(len(ranks)), key=ranks.__getitem__)


def finds_on(board: Board, found: "Finds | Words", scoring: Scoring) -> Finds:
    """Return the words that were found on a board, with all their points and paths."""
    if isinstance(found, Finds):
        return found
    return Finds(unpacked(found), board, scoring.grid(board), scoring.folding, "native")
