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
from .dice import Roller, Stream, chosen_seed, key_of, mix
from .mending import with_offences_replanted, with_tiles_swapped
from .offences import OffenceFinder
from .plant import Planter

# A screened seed is this prefix and nine more digits. No release picked a seed so large, and it is
# neither a date nor a time. With 15 digits, it is still exact in JavaScript and in a spreadsheet.
SCREENED_PREFIX, SCREENED_SEEDS = 738_264, 10**9

THROWS = 8  # of one board, before it is mended; nearly every large board has some offensive word
HOPELESS = 10  # offensive words; if each of the first throws has so many, no later one will pass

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


class Screen:
    """The boards of one seed, with another board in place of each that spells an offensive word.

    If neither the dictionary nor the seed asks for that, they are the boards as they are rolled.
    A board depends only on the seed and its number. Methods with a deadline raise SearchTimeout.

    A family dictionary screens in two passes, so that a seed keeps its boards when more words are
    banned. `lines` screens for the words of release 1.1, and `finished` for the later ones too.
    """

    def __init__(
        self, solver: Solver, seed: int = 0, planter: Planter | None = None, hurried: bool = False
    ) -> None:
        """Unless it is `hurried`, it finishes mending a planted board even after the deadline."""
        dictionary, self._hurried = solver.dictionary, hurried
        self._key, self._is_family = key_of(seed), dictionary.family
        self._planter = planter if planter and planter.words else None
        keys, added = offensive_of(dictionary), added_offensive_of(dictionary)
        if is_screened(seed):
            keys, added = keys | _usual_keys(dictionary), frozenset()
        self._first = _finder(solver, keys - added)
        self._all = _finder(solver, keys) if added else self._first
        # Release 1.1 planted again and again until a board passed, so its seeds still do.
        # It refused words such as "class", so those have no boards to keep.
        self.plants_again = bool(
            self._planter
            and self._first
            and not is_screened(seed)
            and not any(map(self._first.is_inside, self._planter.keys))
        )

    def counts(self, lines: Sequence[str], deadline: Deadline) -> list[int]:
        """Return how many of the first pass's offensive words each board has."""
        return self._first.counts(lines, deadline) if self._first else [0] * len(lines)

    def passes(self, line: str, deadline: Deadline) -> bool:
        """Return whether a board has no offensive word of either pass."""
        return not self._all or self._all.counts([line], deadline) == [0]

    def lines(self, roller: Roller, numbers: range, deadline: Deadline) -> list[str]:
        """Return the boards with these consecutive numbers, after the first pass.

        Raise InputError if the planted words do not fit, or a family dictionary's dice cannot pass.
        """
        if self._planter:
            return [self._planted(self._planter, number, deadline) for number in numbers]
        lines = roller.lines(self._key, numbers)
        if self._first:
            return self._passing(self._first, lines, roller, numbers, deadline)
        return lines

    def finished(
        self, lines: list[str], roller: Roller, numbers: range, deadline: Deadline
    ) -> list[str]:
        """Return boards from `lines` after the second pass. Raise InputError as that does."""
        if not self._all or self._all is self._first:
            return lines
        if self._planter:
            return [
                self._replanted(self._planter, self._all, line, number, deadline)
                for line, number in zip(lines, numbers, strict=True)
            ]
        return self._passing(self._all, lines, roller, numbers, deadline)

    def _passing(
        self,
        finder: OffenceFinder,
        lines: list[str],
        roller: Roller,
        numbers: range,
        deadline: Deadline,
    ) -> list[str]:
        """Return rolled boards, with each that offends thrown again, and in the end mended."""
        lines = lines.copy()
        failed: Sequence[int] = range(len(lines))
        for throw in range(1, THROWS + 1):
            counts = finder.counts([lines[index] for index in failed], deadline)
            failed = [index for index, found in zip(failed, counts, strict=True) if found]
            for index in failed if throw < THROWS else ():
                (lines[index],) = roller.lines(mix(self._key + throw), numbers[index : index + 1])
        for index in failed:
            stream = Stream(mix(self._key), numbers[index])
            if mended := with_tiles_swapped(Board.parse(lines[index]), finder, stream, deadline):
                lines[index] = mended.line()
            elif self._is_family:
                raise InputError(
                    "these letters keep spelling offensive words; use other dice or a smaller size"
                )
        return lines

    def _planted(self, planter: Planter, number: int, deadline: Deadline) -> str:
        line = planter.line(self._key, number, deadline)
        if not self._first:
            return line
        fewest = HOPELESS
        for throw in count(1) if self.plants_again else ():
            (found,) = self._first.counts([line], deadline)
            if not found:
                return line
            fewest = min(fewest, found)
            if throw == THROWS and fewest == HOPELESS:
                break
            line = planter.line(mix(self._key + throw), number, deadline)
        return self._replanted(planter, self._first, line, number, deadline)

    def _replanted(
        self, planter: Planter, finder: OffenceFinder, line: str, number: int, deadline: Deadline
    ) -> str:
        board, stream = Board.parse(line), Stream(mix(~self._key), number)
        deadline = deadline if self._hurried else Deadline()
        mended = with_offences_replanted(board, planter, finder, stream, deadline)
        return line if mended is board else mended.line()


class Inspector:
    """Checks the boards that are handed out, and words a note on the first that offends."""

    def __init__(self, solver: Solver, seed: int, planter: Planter) -> None:
        dictionary, self._planter = solver.dictionary, planter
        keys = offensive_of(dictionary)
        self._wording = OFFENCE_REMAINS
        if is_screened(seed):
            keys |= _usual_keys(dictionary)
        elif not keys:
            keys, self._wording = _family_keys(dictionary), SEED_OFFENDS
        self._finder = _finder(solver, keys)
        self._seen = 0

    def notes_on(self, lines: Sequence[str]) -> tuple[Note, ...]:
        """Return the note on the next boards, if one of them is the first that offends."""
        if not self._finder:
            return ()
        for line, found in zip(lines, self._finder.counts(lines, Deadline()), strict=True):
            self._seen += 1
            if found and (note := self._note_on(self._finder, Board.parse(line))):
                self._finder = None
                return (note,)
        return ()

    def _note_on(self, finder: OffenceFinder, board: Board) -> Note | None:
        offence = next(finder.offences(board, self._planter.paths(board), Deadline()), None)
        if offence is None:
            return None
        row, column = divmod(offence.path[0], board.size[1])
        word = masked(offence.key)
        return self._wording.note(number=self._seen, word=word, row=row + 1, column=column + 1)


def language_notes(dictionary: Dictionary, planter: Planter) -> tuple[Note, ...]:
    """Return a note if a puzzle is in a language whose offensive words are not listed."""
    is_listed = dictionary.language in (None, *LANGUAGES)
    has_latin_letters = any(char.isascii() for key in planter.keys for char in key)
    if is_listed and (has_latin_letters or not planter.keys):
        return ()
    return (NOT_SCREENED.note(known=", ".join(LANGUAGES)),)


def _finder(solver: Solver, keys: Collection[str]) -> OffenceFinder | None:
    return OffenceFinder(solver, keys) if keys else None


def _family_keys(dictionary: Dictionary) -> frozenset[str]:
    """Return the keys that a family dictionary of this language bans; none if it has no list."""
    language = dictionary.language or "en"
    if language not in LANGUAGES:
        return frozenset()
    return offensive_keys([language], folding_of(dictionary), ())


def _usual_keys(dictionary: Dictionary) -> frozenset[str]:
    """Return the keys that a screened seed avoids. Children everywhere know the English ones."""
    return _family_keys(dictionary) | offensive_keys(["en"], folding_of(dictionary), ())
