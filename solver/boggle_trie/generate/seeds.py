"""From a seed to random numbers.

The generator is SplitMix64. It uses only integers, so a seed gives the same numbers everywhere.
A seed is what the user types, and may be any int. Its key is the 64 bits that the generator uses.
"""

import os
from collections.abc import Iterator, Sequence
from typing import TypeVar

from ..errors import InputError, quote, unboxed

Item = TypeVar("Item")

GAMMA = 0x9E3779B97F4A7C15  # what SplitMix64 adds to its state for each number
LOW_64_BITS = 2**64 - 1
BOARDS_PER_SEED = 2**64
NEW_SEED_BYTES = 5  # at most 13 digits, which is short enough to type


def chosen_seed(seed: int | None) -> int:
    """Return `seed`, or a new one if it is None. Raise InputError unless it is an int."""
    if seed is None:
        return int.from_bytes(os.urandom(NEW_SEED_BYTES))
    seed = unboxed(seed)
    if isinstance(seed, bool) or not isinstance(seed, int):
        raise InputError(f"seed must be a whole number, not {quote(seed)}")
    return seed


def key_of(seed: int) -> int:
    """Return the 64 bits that stand for a seed of any size and sign."""
    key = 1 if seed < 0 else 0
    digits = abs(seed).to_bytes(seed.bit_length() // 8 + 1, "little")
    for start in range(0, len(digits), 8):
        key = mix(key + GAMMA) ^ int.from_bytes(digits[start : start + 8], "little")
    return mix(key)


def mix(bits: int) -> int:
    """Return the low 64 bits, scrambled by the output function of SplitMix64."""
    bits &= LOW_64_BITS
    bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & LOW_64_BITS
    bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & LOW_64_BITS
    return bits ^ (bits >> 31)


def number_below(bound: int, bits: int) -> int:
    """Return a number from 0 to `bound - 1`, chosen by the low 32 of some random bits.

    The numbers are equally likely, to within one in 2**32.
    """
    return ((bits & 0xFFFFFFFF) * bound) >> 32


class RandomStream:
    """The random numbers of the board with this `number`, among the boards of a key.

    They do not depend on the boards before it, so work can be split anywhere.
    """

    def __init__(self, key: int, number: int) -> None:
        self._state = mix(key + number * GAMMA)

    def bits(self) -> int:
        """Return the next 64 bits."""
        self._state += GAMMA
        return mix(self._state)

    def choice(self, items: Sequence[Item]) -> Item:
        """Return one of the items."""
        return items[number_below(len(items), self.bits())]

    def shuffled(self, items: Sequence[Item]) -> Iterator[Item]:
        """Yield the items in a random order. Those that are never asked for cost nothing."""
        # A Fisher-Yates shuffle that records its swaps, and does not copy the items.
        moved: dict[int, Item] = {}
        for index, item in enumerate(items):
            pick = index + number_below(len(items) - index, self.bits())
            yield moved.get(pick, items[pick])
            moved[pick] = moved.get(index, item)
