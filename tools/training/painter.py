"""The random choices that the samples of both networks are made from.

The shipped weights can be trained again only while the samples stay the same. So keep the order of
all random choices, including those whose result is not used.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeAlias, TypeVar

from .fonts import Family, Font

Colour: TypeAlias = tuple[int, ...]
Item = TypeVar("Item")

LEAST_CONTRAST = 130  # between two colours, in the sum of their red, green and blue


class Painter:
    """Makes a repeatable series of choices.

    `between` gives a number in a range. `pick` gives one of some items; an item that is listed
    twice is twice as likely.
    """

    def __init__(self, families: list[Family], seed: int) -> None:
        self.families = families
        self.random = Random(seed)
        self.between = self.random.uniform
        self.pick = self.random.choice

    def chance(self, probability: float) -> bool:
        """Return True with this probability."""
        return self.random.random() < probability

    def pick_by_weight(self, options: Sequence[tuple[float, Item]]) -> Item:
        """Return the item of one of some (weight, item) pairs."""
        weights = [weight for weight, _ in options]
        ((_, item),) = self.random.choices(options, weights)
        return item

    def jitter(self, deviation: float) -> complex:
        """Return a point near 0, with this standard deviation in x and in y."""
        return complex(self.random.gauss(0, deviation), self.random.gauss(0, deviation))

    def font(self) -> Font:
        """Return any weight of any family."""
        return self.pick(self.pick(self.families))

    def colour(self, apart_from: Colour | None = None) -> Colour:
        """Return a colour, which is clearly lighter or darker than `apart_from`."""
        while True:
            dark, light = self.between(0, 50), self.between(205, 255)
            grey = self.pick((dark, light, self.between(0, 255)))
            tint = self.pick((0, 0.2, 0.5, 1))
            colour = tuple(int(grey + tint * (self.between(0, 255) - grey)) for _ in range(3))
            if apart_from is None or abs(sum(colour) - sum(apart_from)) > LEAST_CONTRAST:
                return colour
