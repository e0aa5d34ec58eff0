"""The random choices that the samples of both networks are made from."""

from random import Random

from .fonts import Font

Colour = tuple[int, ...]


class Painter:
    """Makes a repeatable series of choices."""

    def __init__(self, families: list[list[Font]], seed: int) -> None:
        self.families = families
        self.random = Random(seed)
        self.between, self.pick = self.random.uniform, self.random.choice

    def chance(self, probability: float) -> bool:
        """Return True with this probability."""
        return self.random.random() < probability

    def font(self) -> Font:
        """Return any weight of any family."""
        return self.pick(self.pick(self.families))

    def colour(self, apart_from: Colour | None = None) -> Colour:
        """Return a colour, which is clearly lighter or darker than `apart_from`."""
        while True:
            grey = self.pick((self.between(0, 50), self.between(205, 255), self.between(0, 255)))
            mix = self.pick((0, 0.2, 0.5, 1))
            colour = tuple(int(grey + mix * (self.between(0, 255) - grey)) for _ in range(3))
            if apart_from is None or abs(sum(colour) - sum(apart_from)) > 130:
                return colour
