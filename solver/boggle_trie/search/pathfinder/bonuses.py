"""The path with the most points, by branch and bound on which step lands on each bonus cell.

The *worth* of a path is the sum of its letter values, with their bonuses, times its word bonuses.
Of two paths of one word, the one with more worth never has fewer points.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .bitboards import BitPath, Slots, union
from .geometry import Geometry
from .letter_index import LetterIndex
from .one_path import find_bit_path
from .pruning import propagate
from .slots import narrow, pin

MIN_STEPS_TO_PROPAGATE = 11  # for a shorter word, the table alone is quicker


class BonusPlan(NamedTuple):
    """The result of deciding, for some of the bonus cells, which step lands there."""

    plain_steps: list[int]  # the steps with no bonus cell so far, the most valuable first
    undecided: int  # the bonus cells that are left
    letter_sum: int  # with the letter bonuses so far
    multiplier: int  # the product of the word bonuses so far


class BonusBranch(NamedTuple):
    """One more decision to try.

    It keeps its parent's slots. Its own are made later, because most branches are never followed.
    """

    parent_bound: int
    parent_slots: Slots
    cell: int
    step: int | None  # the step that lands on the cell, or None if the path avoids it
    plan: BonusPlan  # after this decision

    def slots(self) -> Slots:
        """Return the parent's slots with this decision applied."""
        if self.step is None:
            return [cells & ~self.cell for cells in self.parent_slots]
        return pin(self.parent_slots, self.step, self.cell)


class BonusSearch:
    """Finds the paths of most worth on one board."""

    def __init__(self, letters: LetterIndex, geometry: Geometry) -> None:
        self._geometry = geometry
        self._triple_letter = letters.special_cells(lambda tile: tile.letter_bonus == 3)
        self._double_letter = letters.special_cells(lambda tile: tile.letter_bonus == 2)
        self._triple_word = letters.special_cells(lambda tile: tile.word_bonus == 3)
        self._double_word = letters.special_cells(lambda tile: tile.word_bonus == 2)

    def best_path(
        self, slots: Slots, values: Sequence[int] | None, to_beat: int
    ) -> tuple[int, BitPath | None]:
        """Return the most worth above `to_beat` and a path that has it, or else `to_beat` and None.

        `values` has each step's letter value, or is None in a game that scores by length.
        """
        geometry, best = self._geometry, None
        prune = propagate if len(slots) >= MIN_STEPS_TO_PROPAGATE else narrow
        bonus_cells = self._triple_word | self._double_word
        if values is None:
            values = [1] + [0] * (len(slots) - 1)  # a sum of 1, so only the word bonuses count
        else:
            bonus_cells |= self._triple_letter | self._double_letter
        steps = sorted(range(len(slots)), key=values.__getitem__, reverse=True)
        plan = BonusPlan(steps, bonus_cells, sum(values), multiplier=1)
        stack = [BonusBranch(to_beat + 1, slots, cell=0, step=None, plan=plan)]  # decides nothing
        while stack:
            branch = stack.pop()
            plan = branch.plan
            if branch.parent_bound <= to_beat or self._bound(plan, values) <= to_beat:
                continue
            geometry.deadline.check()
            slots = prune(branch.slots(), geometry)
            if not slots:
                continue
            if out_of_reach := plan.undecided & ~union(slots):
                plan = plan._replace(undecided=plan.undecided ^ out_of_reach)
            bound = self._bound(plan, values)
            if bound <= to_beat:
                continue
            if plan.undecided:
                stack += self._branches(bound, slots, plan, values)
            elif path := find_bit_path(slots, geometry):
                to_beat, best = bound, path  # with nothing left to decide, the bound is exact
        return to_beat, best

    def _branches(
        self, bound: int, slots: Slots, plan: BonusPlan, values: Sequence[int]
    ) -> Iterator[BonusBranch]:
        """Yield each way to decide the next bonus cell, the most promising last."""
        steps, letter_sum, multiplier = plan.plain_steps, plan.letter_sum, plan.multiplier
        cell, letter_bonus, word_bonus = self._next_bonus(plan.undecided)
        undecided = plan.undecided ^ cell
        avoided = BonusPlan(steps, undecided, letter_sum, multiplier)
        yield BonusBranch(bound, slots, cell, None, avoided)
        for index, step in reversed(list(enumerate(steps))):
            if slots[step] & cell:
                other_steps = steps[:index] + steps[index + 1 :]
                new_sum = letter_sum + values[step] * (letter_bonus - 1)
                taken = BonusPlan(other_steps, undecided, new_sum, multiplier * word_bonus)
                yield BonusBranch(bound, slots, cell, step, taken)

    def _next_bonus(self, undecided: int) -> tuple[int, int, int]:
        """Return the cell to decide next, with its letter bonus and its word bonus.

        Letter bonuses go first, because the step that takes one changes the bound. A word bonus
        pays the same on any step.
        """
        if cells := undecided & self._triple_letter:
            letter_bonus, word_bonus = 3, 1
        elif cells := undecided & self._double_letter:
            letter_bonus, word_bonus = 2, 1
        elif cells := undecided & self._triple_word:
            letter_bonus, word_bonus = 1, 3
        else:
            cells, letter_bonus, word_bonus = undecided, 1, 2
        return cells & -cells, letter_bonus, word_bonus

    def _bound(self, plan: BonusPlan, values: Sequence[int]) -> int:
        """Return the worth if the plain steps could take any undecided cells, however far apart."""
        steps, undecided, letter_sum, multiplier = plan
        triple_letters = (undecided & self._triple_letter).bit_count()
        letter_cells = triple_letters + (undecided & self._double_letter).bit_count()
        triple_words = (undecided & self._triple_word).bit_count()
        word_cells = triple_words + (undecided & self._double_word).bit_count()
        max_on_letter_cells = min(len(steps), letter_cells)
        best = 0
        # The most valuable steps take letter bonuses, and the others take word bonuses.
        for on_letter_cells in range(max_on_letter_cells + 1):
            if on_letter_cells:
                letter_bonus = 3 if on_letter_cells <= triple_letters else 2
                letter_sum += values[steps[on_letter_cells - 1]] * (letter_bonus - 1)
            steps_left = len(steps) - on_letter_cells
            if steps_left > word_cells and on_letter_cells < max_on_letter_cells:
                continue  # one more step can take a letter bonus at no cost
            on_word_cells = min(word_cells, steps_left)
            triples = min(on_word_cells, triple_words)
            best = max(best, letter_sum * 3**triples * 2 ** (on_word_cells - triples))
        return best * multiplier
