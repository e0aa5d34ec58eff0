"""Random numbers that depend on nothing but the seed: SplitMix64, in whole numbers only."""

import os
from collections.abc import Iterator, Sequence
from typing import TypeVar

from ..errors import InputError, quote

Item = TypeVar("Item")

GAMMA = 0x9E3779B97F4A7C15
MASK = 2**64 - 1
BOARDS_A_SEED = 2**64


def chosen_seed(seed: int | None) -> int:
    """Return `seed`, or for None a new one that is short enough to type. Raise InputError unless it is an int."""
    if seed is None:
        return int.from_bytes(os.urandom(5))
    if isinstance(seed, bool) or not isinstance(seed, int):
        raise InputError(f"seed must be a whole number, not {quote(seed)}")
    return seed


def key_of(seed: int) -> int:
    """Return the 64 bits that stand for a seed of any size and sign."""
    key = int(seed < 0)
    digits = abs(seed).to_bytes(seed.bit_length() // 8 + 1, "little")
    for start in range(0, len(digits), 8):
        key = mix(key + GAMMA) ^ int.from_bytes(digits[start : start + 8], "little")
    return mix(key)


def mix(bits: int) -> int:
    """Return the output function of SplitMix64 for the low 64 bits."""
    bits &= MASK
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 & MASK
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB & MASK
    return bits ^ bits >> 31


def scaled(bits: int, bound: int) -> int:
    """Return a number below `bound` from the low 32 bits. Each has its share to within one in 2**32."""
    return (bits & 0xFFFFFFFF) * bound >> 32


class Stream:
    """The random numbers of one board. Any board's are reached directly, so work can be split anywhere."""

    def __init__(self, key: int, number: int) -> None:
        self._state = mix(key + number * GAMMA)

    def bits(self) -> int:
        """Return the next 64 bits."""
        self._state += GAMMA
        return mix(self._state)

    def shuffled(self, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items in a random order, at no cost for those that are never asked for."""
        moved: dict[int, Item] = {}
        for index, item in enumerate(items):
            pick = index + scaled(self.bits(), len(items) - index)
            yield moved.get(pick, items[pick])
            moved[pick] = moved.get(index, item)
