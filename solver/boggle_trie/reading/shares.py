"""How common something is among rows, cells or words. Many guesses of the readers rest on that."""

from collections.abc import Callable, Collection
from typing import TypeVar

Item = TypeVar("Item")


def share_of(items: Collection[Item], test: Callable[[Item], object]) -> float:
    """Return the share of `items` that pass `test`, from 0 to 1. With no items, it is 0."""
    if not items:
        return 0
    return len(list(filter(test, items))) / len(items)


def true_for_most(items: Collection[Item], test: Callable[[Item], object]) -> bool:
    """Return whether more than half of `items` pass `test`."""
    return share_of(items, test) > 1 / 2
