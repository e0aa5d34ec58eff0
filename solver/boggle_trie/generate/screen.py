"""Keeping new boards fit for children: which boards are screened, and for which words.

There are two reasons to screen: a family dictionary, and a screened seed. Such a seed is picked for
a puzzle that is given none. The number itself says that its boards are screened, so it is all that
anyone needs to repeat them. Any other seed keeps the boards that it had in earlier releases.
"""

from collections.abc import Collection, Sequence
from itertools import count

from ..board.board import Board
from ..dictionary.dictionary import Dictionary, added_offensive_of, folding_of, offensive_of
from ..dictionary.family import LANGUAGES, masked, offensive_keys
from ..errors import InputError
from ..notes import Note, Wording
from ..runtime.deadline import Deadline
from ..solver import Solver
from .dice import DiceRoller
from .offence_removal import with_offences_replanted, with_tiles_swapped
from .offences import OffenceFinder
from .plant import Planter
from .seeds import RandomStream, chosen_seed, key_of, mix

# A screened seed is this prefix and nine more digits. No release picked a seed so large, and it is
# neither a date nor a time. With 15 digits, it is still exact in JavaScript and in a spreadsheet.
SCREENED_PREFIX = 738_264
SCREENED_SEEDS = 10**9

# A board that offends is rolled so many times before it is changed tile by tile. More rolls would
# not help, because nearly every large board has some offensive word.
MOST_ROLLS = 8
# If each of those rolls of a planted board has so many offensive words, no later one will pass.
HOPELESS_OFFENCES = 10

SEED_OFFENDS = Wording(
    "seed-spells-offensive-word",
    "board {number:,} of this seed spells an offensive word, "
    "{word} from row {row}, column {column}",
    "use a dictionary with family=True, or leave out the seed",
)
OFFENCE_REMAINS = Wording(
    "offensive-word-remains",
    "board {number:,} spells an offensive word that screening could not remove, "
    "{word} from row {row}, column {column}",
    "try another size or other letters",
)
NOT_SCREENED = Wording(
    "language-not-screened",
    "offensive words are listed only for {known}",
    "read this puzzle before you hand it out",
)


def screened_seed() -> int:
    """Return a new seed whose boards are screened."""
    return SCREENED_PREFIX * SCREENED_SEEDS + chosen_seed(None) % SCREENED_SEEDS


def is_screened(seed: int) -> bool:
    """Return whether a seed is one that `screened_seed` may pick."""
    return seed // SCREENED_SEEDS == SCREENED_PREFIX


class ScreenedBoards:
    """The boards of one seed, with another board in place of each that spells an offensive word.

    If neither the dictionary nor the seed asks for screening, they are the boards as rolled.
    A board depends only on the seed and its number. Methods with a deadline raise SearchTimeout.

    A family dictionary screens in two passes, so that a seed keeps its boards when more words are
    banned. `first_pass` screens for the words of release 1.1, and `second_pass` for all of them.

    Removing the offences from a planted board goes on after the deadline, unless the deadline
    `is_users_timeout`.
    """

    def __init__(
        self,
        solver: Solver,
        roller: DiceRoller,
        seed: int,
        planter: Planter | None = None,
        *,
        is_users_timeout: bool = False,
    ) -> None:
        self._roller = roller
        self._key = key_of(seed)
        self._is_family = solver.dictionary.family
        self._is_users_timeout = is_users_timeout
        self._planter = planter if planter and planter.has_words else None
        self._first_finder, self._full_finder = _finders_for_passes(solver, seed)
        self.plants_until_clean = not is_screened(seed) and self._could_plant_cleanly()

    def _could_plant_cleanly(self) -> bool:
        """Return whether words are planted and screened, and none has an offensive word inside.

        For such words, release 1.1 planted again and again until a board passed, so its seeds
        must still do that. It refused words such as "class", so those have no boards to keep.
        """
        if not self._planter or not self._first_finder:
            return False
        return not any(map(self._first_finder.has_key_inside, self._planter.planted.keys))

    def offence_counts(self, lines: Sequence[str], deadline: Deadline) -> list[int]:
        """Return how many of the first pass's offensive words each board has."""
        if not self._first_finder:
            return [0] * len(lines)
        return self._first_finder.counts(lines, deadline)

    def is_clean(self, line: str, deadline: Deadline) -> bool:
        """Return whether a board has no offensive word of either pass."""
        return not self._full_finder or self._full_finder.counts([line], deadline) == [0]

    def lines(self, numbers: range, deadline: Deadline) -> list[str]:
        """Return the boards with these consecutive numbers, after both passes.

        Raise InputError if the planted words do not fit, or a family dictionary's dice cannot pass.
        """
        return self.second_pass(self.first_pass(numbers, deadline), numbers, deadline)

    def first_pass(self, numbers: range, deadline: Deadline) -> list[str]:
        """Return the boards with these numbers after the first pass. Raise as `lines` does."""
        if self._planter:
            return [self._planted(self._planter, number, deadline) for number in numbers]
        lines = self._roller.lines(self._key, numbers)
        if not self._first_finder:
            return lines
        return self._rolled_again(self._first_finder, lines, numbers, deadline)

    def second_pass(self, lines: list[str], numbers: range, deadline: Deadline) -> list[str]:
        """Return the boards of `first_pass` after the second pass. Raise as `lines` does."""
        finder = self._full_finder
        if not finder or finder is self._first_finder:
            return lines
        if not self._planter:
            return self._rolled_again(finder, lines, numbers, deadline)
        return [
            self._replanted(self._planter, finder, line, number, deadline)
            for line, number in zip(lines, numbers, strict=True)
        ]

    def _rolled_again(
        self, finder: OffenceFinder, lines: list[str], numbers: range, deadline: Deadline
    ) -> list[str]:
        """Return the boards, with each that offends rolled again. If that fails, swap its tiles."""
        lines = lines.copy()

        def offending(indexes: Sequence[int]) -> list[int]:
            counts = finder.counts([lines[index] for index in indexes], deadline)
            return [index for index, found in zip(indexes, counts, strict=True) if found]

        failed = offending(range(len(lines)))
        for attempt in range(1, MOST_ROLLS):
            key = mix(self._key + attempt)
            for index in failed:
                (lines[index],) = self._roller.lines(key, numbers[index : index + 1])
            failed = offending(failed)

        for index in failed:
            stream = RandomStream(mix(self._key), numbers[index])
            if fixed := with_tiles_swapped(Board.parse(lines[index]), finder, stream, deadline):
                lines[index] = fixed.line()
            elif self._is_family:
                raise InputError(
                    "these letters keep spelling offensive words; use other dice or a smaller size"
                )
        return lines

    def _planted(self, planter: Planter, number: int, deadline: Deadline) -> str:
        """Return a planted board after the first pass."""
        line = planter.line(self._key, number, deadline)
        finder = self._first_finder
        if not finder:
            return line
        if self.plants_until_clean:
            seems_hopeless = True
            for attempt in count(1):
                (offences,) = finder.counts([line], deadline)
                if not offences:
                    return line
                if offences < HOPELESS_OFFENCES:
                    seems_hopeless = False
                if seems_hopeless and attempt == MOST_ROLLS:
                    break
                line = planter.line(mix(self._key + attempt), number, deadline)
        return self._replanted(planter, finder, line, number, deadline)

    def _replanted(
        self, planter: Planter, finder: OffenceFinder, line: str, number: int, deadline: Deadline
    ) -> str:
        """Return a planted board with as many of its offences removed as possible."""
        board = Board.parse(line)
        stream = RandomStream(mix(~self._key), number)  # a key that no other step uses
        if not self._is_users_timeout:
            deadline = Deadline()
        fixed = with_offences_replanted(board, planter, finder, stream, deadline)
        return line if fixed is board else fixed.line()


class OffenceReporter:
    """Checks the boards that go to the user, and gives a note on the first that offends."""

    def __init__(self, solver: Solver, seed: int, planter: Planter) -> None:
        dictionary = solver.dictionary
        keys = offensive_of(dictionary)
        self._wording = OFFENCE_REMAINS
        if is_screened(seed):
            keys |= _keys_for_screened_seed(dictionary)
        elif not keys:  # nothing was screened
            keys = _family_keys(dictionary)
            self._wording = SEED_OFFENDS
        self._finder = _finder(solver, keys)  # None once there is nothing more to report
        self._planter = planter
        self._boards_seen = 0

    def notes_on(self, lines: Sequence[str]) -> tuple[Note, ...]:
        """Return a note on the next boards, if one of them is the first that offends."""
        if not self._finder:
            return ()
        for line, found in zip(lines, self._finder.counts(lines, Deadline()), strict=True):
            self._boards_seen += 1
            note = self._note_on(self._finder, Board.parse(line)) if found else None
            if note:
                self._finder = None
                return (note,)
        return ()

    def _note_on(self, finder: OffenceFinder, board: Board) -> Note | None:
        """Return a note on a board's longest offence, or None if all are inside planted words."""
        offence = next(finder.offences(board, self._planter.paths(board), Deadline()), None)
        if offence is None:
            return None
        _, columns = board.size
        row, column = divmod(offence.path[0], columns)
        return self._wording.note(
            number=self._boards_seen, word=masked(offence.key), row=row + 1, column=column + 1
        )


def language_notes(dictionary: Dictionary, planter: Planter) -> tuple[Note, ...]:
    """Return a note if a puzzle is in a language whose offensive words are not listed."""
    keys = planter.planted.keys
    is_listed = dictionary.language in (None, *LANGUAGES)
    has_latin_letters = any(char.isascii() for key in keys for char in key)
    if is_listed and (has_latin_letters or not keys):
        return ()
    return (NOT_SCREENED.note(known=", ".join(LANGUAGES)),)


def _finders_for_passes(
    solver: Solver, seed: int
) -> tuple[OffenceFinder | None, OffenceFinder | None]:
    """Return the finders of the first and second pass. If one pass is enough, they are the same."""
    dictionary = solver.dictionary
    keys = offensive_of(dictionary)
    if is_screened(seed):
        finder = _finder(solver, keys | _keys_for_screened_seed(dictionary))
        return finder, finder
    added_later = added_offensive_of(dictionary)
    first = _finder(solver, keys - added_later)
    second = _finder(solver, keys) if added_later else first
    return first, second


def _finder(solver: Solver, keys: Collection[str]) -> OffenceFinder | None:
    return OffenceFinder(solver, keys) if keys else None


def _family_keys(dictionary: Dictionary) -> frozenset[str]:
    """Return the keys that a family dictionary of this language bans; none if it has no list."""
    language = dictionary.language or "en"
    if language not in LANGUAGES:
        return frozenset()
    return offensive_keys([language], folding_of(dictionary), ())


def _keys_for_screened_seed(dictionary: Dictionary) -> frozenset[str]:
    """Return the keys that a screened seed avoids. Children everywhere know the English ones."""
    return _family_keys(dictionary) | offensive_keys(["en"], folding_of(dictionary), ())
