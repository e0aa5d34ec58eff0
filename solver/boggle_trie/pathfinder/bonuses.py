"""The best-scoring path: branch and bound on which step, if any, lands on each bonus cell."""

from collections.abc import Sequence

from ..scoring import Scoring
from .bitboards import Geometry, Slots, Trail, union
from .search import find_trail
from .stock import Stock
from .table import narrow, pin

FACTORS = (3, 2)


class Bonuses:
    """Where a board's bonuses are."""

    def __init__(self, stock: Stock, geometry: Geometry) -> None:
        self._geometry = geometry
        self._word = [stock.where(lambda tile, factor=factor: tile.word_bonus == factor) for factor in FACTORS]
        self._letter = [stock.where(lambda tile, factor=factor: tile.letter_bonus == factor) for factor in FACTORS]

    def best_trail(
        self, pieces: Sequence[str], slots: Slots, scoring: Scoring, to_beat: int
    ) -> tuple[int, Trail | None]:
        """Return the most points above `to_beat` and a path that scores them, or `to_beat` and None."""
        geometry, best = self._geometry, None
        length = sum(map(len, pieces))
        values = [scoring.value(piece) for piece in pieces]
        steps = sorted(range(len(slots)), key=values.__getitem__, reverse=True)
        kinds = [*self._word, *self._letter] if scoring.values else self._word
        stack = [slots]
        while stack:
            geometry.deadline.check()
            slots = narrow(stack.pop(), geometry)
            if not slots:
                continue
            settled = [cells for cells in slots if cells.bit_count() == 1]
            free = union(slots) & ~union(settled)
            multiplier, letter_sum, rest = 1, 0, []
            for step in steps:
                cells = slots[step]
                if cells.bit_count() == 1:
                    multiplier *= 3 if cells & self._word[0] else 2 if cells & self._word[1] else 1
                    letter_sum += values[step] * (3 if cells & self._letter[0] else 2 if cells & self._letter[1] else 1)
                else:
                    rest.append(values[step])
            for factor, kind in zip(FACTORS, self._word, strict=True):
                multiplier *= factor ** min(len(rest), (kind & free).bit_count())
            triple, double = ((kind & free).bit_count() for kind in self._letter)
            letter_sum += sum(rest) + sum(rest[:triple]) + sum(rest[: triple + double])
            bound = scoring.total(length, letter_sum, multiplier)
            if bound <= to_beat:
                continue
            cells = next((kind & free for kind in kinds if kind & free), 0)
            if cells:
                cell = cells & -cells
                stack.append([cells & ~cell for cells in slots])
                stack += [pin(slots, step, cell) for step in reversed(steps) if slots[step] & cell]
            elif trail := find_trail(slots, geometry):
                to_beat, best = bound, trail
        return to_beat, best
