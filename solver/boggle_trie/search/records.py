"""The words of a board as plain data, for tables and for JSON."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from .finds import Finds

if TYPE_CHECKING:
    from .swaps.changes import Swap


def word_records(finds: Finds) -> list[dict[str, Any]]:
    """Return each word with the keys of `--format json`, the most points first."""
    has_letters = leaves_choice(finds)
    records = []
    for key in finds.ordered("points"):
        find = finds[key]
        path = [list(cell) for cell in finds.grid.coordinates(find.path)]
        record: dict[str, Any] = {"word": find.spelling, "points": find.points, "path": path}
        if has_letters:
            record["letters"] = list(map(finds.folding.capitals, finds.pieces(key)))
        if finds.grid.swaps:
            record["swaps"] = swap_records(finds.swaps(key))
        records.append(record)
    return records


def leaves_choice(finds: Finds) -> bool:
    """Return whether a cell may stand for different letters in different words."""
    return bool(finds.grid.swaps) or finds.grid.has_choice()


def swap_records(swaps: "Iterable[Swap]") -> list[dict[str, Any]]:
    """Return swaps with the keys "cell", "tile" and "letter"."""
    return [{**swap._asdict(), "cell": list(swap.cell)} for swap in swaps]
