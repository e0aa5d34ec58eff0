"""All of a word's paths, the cells on them, and the best one, by searching for one at a time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .bitboards import BitPath, Geometry, Letters, Slots, union
from .one_path import find_path
from .pruning import propagate
from .slots import narrow, pin, pinnings

SHORTEST_PROPAGATED = 11  # for a shorter word, the table alone is quicker


def path_through(slots: Slots, cell: int, geometry: Geometry) -> BitPath | None:
    """Return a path that includes `cell`, or None."""
    return next(
        filter(None, (find_path(pinned, geometry) for pinned in pinnings(slots, cell))), None
    )


def covering_paths(slots: Slots, geometry: Geometry) -> Iterator[BitPath]:
    """Yield paths that between them visit every cell that any path does."""
    table = narrow(slots, geometry)
    path = find_path(slots, geometry) if table else None
    if not path:
        return
    yield path
    doubtful = union(table) & ~union(path)
    while doubtful:
        cell = doubtful & -doubtful
        if path := path_through(table, cell, geometry):
            yield path
        doubtful &= ~union(path or [cell])


def all_paths(slots: Slots, geometry: Geometry) -> Iterator[BitPath]:
    """Yield every path once.

    Each keeps the start of the last and searches for the rest, so no dead end is walked.
    """
    table = narrow(slots, geometry)
    path: BitPath = []
    untried: Slots = []
    free = geometry.everything
    options = table[0] if table else 0
    while options or path:
        geometry.deadline.check()
        rest = options and find_path(
            [options, *(cells & free for cells in slots[len(path) + 1 :])], geometry
        )
        if rest:
            for cell in rest:
                path.append(cell)
                untried.append(options ^ cell)
                free ^= cell
                options = (
                    geometry.touching(cell) & table[len(path)] & free
                    if len(path) < len(table)
                    else 0
                )
            yield path.copy()
        elif not path:
            return
        free ^= path.pop()
        options = untried.pop()


class Plan(NamedTuple):
    """Some bonus cells given to steps or ruled out, and what that earns."""

    open_steps: list[int]  # those with no bonus cell yet, the most valuable first
    undecided: int  # the bonus cells that are left
    letter_sum: int
    multiplier: int


class Bonuses:
    """Finds the path of most worth, and so of most points: letter values times word bonuses.

    It is branch and bound on which step, if any, lands on each bonus cell.
    """

    def __init__(self, letters: Letters, geometry: Geometry) -> None:
        self._geometry = geometry
        self._triple_letter = letters.where(lambda tile: tile.letter_bonus == 3)
        self._double_letter = letters.where(lambda tile: tile.letter_bonus == 2)
        self._triple_word = letters.where(lambda tile: tile.word_bonus == 3)
        self._double_word = letters.where(lambda tile: tile.word_bonus == 2)

    def best_path(
        self, slots: Slots, values: Sequence[int] | None, to_beat: int
    ) -> tuple[int, BitPath | None]:
        """Return the most worth above `to_beat` and a path that has it, or else `to_beat` and None.

        `values` has each step's letter value, or is None in a game that scores by length.
        """
        geometry, best = self._geometry, None
        prune = propagate if len(slots) >= SHORTEST_PROPAGATED else narrow
        undecided = self._triple_word | self._double_word
        if values is None:
            values = [1] + [0] * (len(slots) - 1)
        else:
            undecided |= self._triple_letter | self._double_letter
        steps = sorted(range(len(slots)), key=values.__getitem__, reverse=True)
        first = Plan(steps, undecided, sum(values), 1)
        # Each entry has its parent's bound and slots, and the step that takes a cell. Its own slots
        # are made later, because most entries are never looked at again.
        stack: list[tuple[int, Slots, int | None, int, Plan]] = [
            (to_beat + 1, slots, None, 0, first)
        ]
        while stack:
            bound, slots, step, cell, plan = stack.pop()
            if bound <= to_beat or self._bound(plan, values) <= to_beat:
                continue
            geometry.deadline.check()
            slots = prune(
                [cells & ~cell for cells in slots] if step is None else pin(slots, step, cell),
                geometry,
            )
            if out_of_reach := plan.undecided & ~union(slots):
                plan = plan._replace(undecided=plan.undecided ^ out_of_reach)
            if not slots or (bound := self._bound(plan, values)) <= to_beat:
                continue
            if plan.undecided:
                stack += [(bound, slots, *choice) for choice in self._choices(slots, plan, values)]
            elif path := find_path(slots, geometry):
                to_beat, best = bound, path
        return to_beat, best

    def _choices(
        self, slots: Slots, plan: Plan, values: Sequence[int]
    ) -> Iterator[tuple[int | None, int, Plan]]:
        """Yield each step that could take the next bonus cell, or None, the most promising last."""
        steps, undecided, letter_sum, multiplier = plan
        # Letter bonuses go first: where they land changes the bound. A word bonus pays the same
        # anywhere.
        kinds = (
            (self._triple_letter, 3, 1),
            (self._double_letter, 2, 1),
            (self._triple_word, 1, 3),
            (-1, 1, 2),
        )
        cells, letter_bonus, word_bonus = next(kind for kind in kinds if kind[0] & undecided)
        cells &= undecided
        cell = cells & -cells
        undecided ^= cell
        yield None, cell, Plan(steps, undecided, letter_sum, multiplier)
        for index in reversed(range(len(steps))):
            if slots[step := steps[index]] & cell:
                others, gain = steps[:index] + steps[index + 1 :], values[step] * (letter_bonus - 1)
                yield (
                    step,
                    cell,
                    Plan(others, undecided, letter_sum + gain, multiplier * word_bonus),
                )

    def _bound(self, plan: Plan, values: Sequence[int]) -> int:
        """Return the worth if the open steps could take any undecided cells, however far apart."""
        steps, undecided, letter_sum, multiplier = plan
        triple_letters = (undecided & self._triple_letter).bit_count()
        most_taken = min(len(steps), triple_letters + (undecided & self._double_letter).bit_count())
        triple_words = (undecided & self._triple_word).bit_count()
        words = triple_words + (undecided & self._double_word).bit_count()
        most = 0
        # The best steps take letter bonuses, and the rest take word bonuses.
        for taken in range(most_taken + 1):
            if taken:
                letter_sum += values[steps[taken - 1]] * (2 if taken <= triple_letters else 1)
            if taken == most_taken or len(steps) - taken <= words:
                left = min(words, len(steps) - taken)
                triples = min(left, triple_words)
                most = max(most, letter_sum * 3**triples << (left - triples))
        return most * multiplier
