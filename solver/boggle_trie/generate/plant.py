"""Planting chosen words in rolled boards.

This file decides which search places the words, what fills the other cells, and what size to advise
if they do not fit.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import count

from ..board.board import Board
from ..board.grid import Grid, NumberedPath
from ..board.paths import Path
from ..dictionary.dictionary import folding_of
from ..dictionary.loader import remarks_on_keys
from ..errors import InputError, quote
from ..notation.tiles import Size
from ..notes import Wording
from ..play.judge import faults, faults_text
from ..runtime.deadline import Deadline
from ..runtime.lazy import lazy_property
from ..runtime.limits import MAX_PLANTED_WORDS
from ..search.pathfinder.pathfinder import Pathfinder
from ..search.straight import DIRECTIONS, StraightDirection
from ..solver import Solver, searcher_of
from ..text.folding import is_all_letters, without_joiners
from ..text.scripts import clusters, is_right_to_left
from .dice import DiceRoller, face_text
from .directions import chosen_directions
from .letter_search import LetterSearch
from .packing import Packing
from .planted_words import (
    PlantedWords,
    key_to_plant,
    outermost,
    tiles_of,
    times_inside,
)
from .seeds import RandomStream, mix
from .straight_packing import StraightPacking

# The effort of `Packing`, in pushes.
MOST_PUSHES = 200  # before the words are said not to fit; they take some tenths of a second
FEW_PUSHES = 8  # words that fit within so many fit easily

# The effort of `LetterSearch`, before `Packing` takes over.
FEWEST_ATTEMPTS = 5
MOST_STEPS = 30_000
MOST_STEPS_IF_NEARLY_DONE = 700_000
NEARLY_DONE = 4  # letters left to place

# Limits on advising a size, in letters.
SHORT_LIST = 500
LONGEST_ADVISED_LIST = 6_000
LONGEST_ADVISED_WORD = 500

DIRECTIONS_WITHOUT_WORDS = Wording(
    "directions-without-words",
    "directions are for planted words",
    "give some, or leave out directions=",
)


class SpellingList(tuple[str, ...]):
    """Words for a puzzle, which need not be in the dictionary."""

    @classmethod
    def read(
        cls, path: str, encoding: str | None, language: str | None
    ) -> tuple["SpellingList", list[str]]:
        """Return a file's words, and any notes on reading it.

        Raise InputError if it has no words, or too many.
        """
        from ..reading.word_lists.file import read_file

        read = read_file(path, encoding, language, "planted")
        if read.spellings.count("\n") > MAX_PLANTED_WORDS:
            raise InputError(
                f"{read.subject} has over {MAX_PLANTED_WORDS:,} words to plant; use a shorter list"
            )
        words = cls(
            " ".join(entry.split())
            for entry in read.spellings.split("\n")
            if without_joiners(entry)
        )
        if not words:
            raise read.error_for_no_words()
        return words, [*read.notes()]


class Planter:
    """Puts words over the faces of rolled boards.

    If it `is_patient`, its searches go on until the deadline, and not for a fixed effort.
    Raises InputError for bad words or directions, and for words that plainly cannot fit.
    """

    def __init__(
        self,
        solver: Solver,
        roller: DiceRoller,
        words: Iterable[str],
        directions: Iterable[str] | None,
        *,
        is_patient: bool,
    ) -> None:
        if not isinstance(words, Iterable):
            raise InputError(
                f"with_words must be a word or a collection of words, not {quote(words)}"
            )
        self._rules = rules = solver.rules
        self._folding = folding = folding_of(solver.dictionary)
        self._grid_of = searcher_of(solver).scoring.grid
        self._is_patient = is_patient
        is_spelling_list = isinstance(words, SpellingList)
        self._is_puzzle = is_spelling_list or rules.straight

        notes: list[str] = [*remarks_on_keys(words)]
        spellings = [words] if isinstance(words, str) else list(words)
        keys = [key_to_plant(spelling, folding, rules) for spelling in spellings]
        self.has_words = bool(spellings)

        right_to_left = is_right_to_left("".join(keys))
        self.directions = chosen_directions(directions, rules, right_to_left=right_to_left)
        if directions is not None and not self.has_words:
            raise DIRECTIONS_WITHOUT_WORDS.error()
        self._steps = [DIRECTIONS[name] for name in self.directions]
        has_opposite = [(-down, -right) in self._steps for down, right in self._steps]
        self._all_reversible, self._any_reversible = all(has_opposite), any(has_opposite)

        # A word search has one letter in each cell, so there only the rules can make Qu one tile.
        qu_tile = rules.qu or (face_text("QU") in roller.faces and not rules.straight)
        self.planted = PlantedWords(spellings, keys, folding, qu_tile=qu_tile)

        if not is_spelling_list:
            notes += _notes_on_unscored_words(spellings, keys, solver)
        if rules.straight:
            notes += self._notes_on_repeats()
        self.notes = tuple(notes)

        self._roller = self._puzzle_filler(roller) if self._is_puzzle else roller
        cells_needed = self.planted.tiles_needed.total()
        if cells_needed > roller.cells:
            raise self._no_room(f"{cells_needed:,} cells are needed")

    def line(self, key: int, number: int, deadline: Deadline) -> str:
        """Return the rolled board with this key and number, with the words on it.

        Raise InputError if they do not fit, or SearchTimeout.
        """
        faces = self._roller.roll(key, number)
        stream = RandomStream(mix(key), number)
        tiles = None if self._is_puzzle else self._search_by_letters(stream, deadline)
        if tiles:
            return self._roller.line_of([tiles.get(cell, face) for cell, face in enumerate(faces)])

        # Once board 0 has shown that the words fit, the others may take all the time there is.
        pushes = math.inf if number > 0 or self._is_patient else MOST_PUSHES
        packing = self._packing(self._grid, stream)
        if packing.search(pushes, deadline):
            return self._roller.line_of(packing.filled(faces, self._alphabet, deadline))
        if packing.word_without_room:
            spelling = self.planted.spelling_of[packing.word_without_room]
            raise self._no_room(f"there is no room for {quote(spelling)}")
        raise self._no_room("no layout was found")

    def replanted(
        self,
        board: Board,
        paths: Mapping[str, NumberedPath],
        cells: Collection[int],
        stream: RandomStream,
        deadline: Deadline,
    ) -> Board | None:
        """Return a planted board with some `cells` rolled again, and the words on them moved.

        `paths` is what the method `paths` gives for the board. Return None if the words found no
        other place. Raise SearchTimeout.
        """
        faces = list(map(cache(face_text), board.tiles))
        kept = {}
        freed = set(cells)
        for word, key in self.planted.key_of.items():
            path = paths[key]
            # A path may go through a rolled face such as [TH], and then cannot be kept.
            has_own_tiles = tuple(faces[cell] for cell in path) == word
            if has_own_tiles and not any(cell in cells for cell in path):
                kept[word] = path
            else:
                freed.update(path)
        packing = self._packing(self._grid, stream)
        packing.start_with(kept)
        if not packing.search(FEW_PUSHES, deadline):
            return None
        rolled = self._roller.roll(stream.bits(), 0)
        for cell in freed:
            faces[cell] = rolled[cell]
        return Board.parse(self._roller.line_of(packing.filled(faces, self._alphabet, deadline)))

    def paths(self, board: Board) -> dict[str, NumberedPath]:
        """Return the path of each key, from A to Z, on a board that the words were planted in."""
        grid = self._grid_of(board)
        finder = Pathfinder(grid, Deadline())
        keys = self.planted.keys
        if not grid.straight:
            return {key: finder.path(key) or () for key in keys}
        directions = [StraightDirection(grid, *step) for step in self._steps]

        def has_chosen_direction(path: NumberedPath) -> bool:
            return len(path) == 1 or any(path[1] in each.neighbours(path[0]) for each in directions)

        return {key: next(filter(has_chosen_direction, finder.paths(key))) for key in keys}

    def answers(self, board: Board) -> dict[str, Path]:
        """Return what `paths` does, but with the user's spellings, and with rows and columns."""
        planted = self.planted
        spellings = {key: planted.spelling_of[word] for word, key in planted.key_of.items()}
        return {
            spellings[key]: self._grid.coordinates(path) for key, path in self.paths(board).items()
        }

    def _search_by_letters(self, stream: RandomStream, deadline: Deadline) -> dict[int, str] | None:
        """Return the tile of each cell that the words take, or None if this search gives up.

        A search that starts badly may not recover for a long time. So it is stopped and started
        again, with a quarter more steps each time. Raise InputError if the words cannot fit.
        """
        letters = self.planted.total_length
        is_crowded = 4 * letters > self._roller.cells
        steps = 4 * letters
        steps_spent = 0
        fewest_left = letters
        for attempt in count(1):
            compact = is_crowded and attempt % 4 != 1  # three attempts in four, but not the first
            search = LetterSearch(self._grid, self.planted, stream, compact=compact)
            if search.search(steps, deadline):
                return search.tiles
            if search.tried_everything:
                raise self._no_room("every layout has been tried")
            steps_spent += steps
            fewest_left = min(fewest_left, search.fewest_letters_left)
            limit = MOST_STEPS_IF_NEARLY_DONE if fewest_left <= NEARLY_DONE else MOST_STEPS
            has_tried_enough = attempt >= FEWEST_ATTEMPTS and steps_spent > limit
            if has_tried_enough and not self._is_patient:
                break
            steps += steps // 4
        return None

    def _packing(self, grid: Grid, stream: RandomStream) -> Packing:
        words = self.planted.words
        if grid.straight:
            return StraightPacking(grid, words, stream, self._steps, self._all_reversible)
        return Packing(grid, words, stream)

    @lazy_property
    def _grid(self) -> Grid:
        return self._blank_grid(self._roller.size)

    def _blank_grid(self, size: Size) -> Grid:
        """Return a grid that tells which cells are neighbours. Its letters mean nothing."""
        rows, columns = size
        return self._grid_of(Board(["a" * columns] * rows))

    def _no_room(self, reason: str) -> InputError:
        """Return the error for words that do not fit, with a size that would do."""
        longest_word = len(self.planted.words[0])
        if self.planted.total_length > LONGEST_ADVISED_LIST or longest_word > LONGEST_ADVISED_WORD:
            remedy = "use fewer or a larger size"
        else:
            remedy = "{}x{} would do".format(*self._size_to_advise())
        rows, columns = self._roller.size
        return InputError(f"the words to plant do not fit on {rows}x{columns}: {reason}; {remedy}")

    def _size_to_advise(self) -> Size:
        """Return a larger size that the words fit easily in every trial, so any seed should do."""
        rows, columns = self._roller.size
        letters = self.planted.total_length
        if letters < SHORT_LIST:  # its trials are cheap, so start tight; they vary, so make several
            trials = 3
            cells_per_letter = 0.9 if self._rules.straight else 0.5
        else:
            trials = 1
            cells_per_letter = 1.4
        side = max(min(rows, columns) + 1, math.isqrt(int(letters * cells_per_letter)))
        if self._rules.straight:
            side = max(side, len(self.planted.words[0]))
        while True:
            size = max(rows, side), max(columns, side)
            grid = self._blank_grid(size)
            packings = (self._packing(grid, RandomStream(0, trial)) for trial in range(trials))
            if all(packing.search(FEW_PUSHES, Deadline()) for packing in packings):
                return size
            side += 1 + side // 12

    def _notes_on_repeats(self) -> Iterator[str]:
        """Yield a note for each word that cannot appear just once on a straight board."""
        words, spelling_of = self.planted.words, self.planted.spelling_of
        outer_words = outermost(words, self._all_reversible)
        for word in words:
            times = {
                outer: times_inside(word, outer, self._any_reversible) for outer in outer_words
            }
            if sum(times.values()) > 1:
                containers = [outer for outer in outer_words if times[outer] and outer != word]
                examples = " and ".join(quote(spelling_of[outer]) for outer in containers[:2])
                yield (
                    f"{quote(spelling_of[word])} may appear more than once, "
                    f"because it is inside {examples}"
                )

    def _puzzle_filler(self, roller: DiceRoller) -> DiceRoller:
        """Return `roller`; or a roller of the words' own letters, if they would stand out.

        They stand out if most of them cannot be rolled, as with Greek words and English dice. They
        also do if one is a conjunct, such as स्ते, because conjuncts are never rolled.
        """
        faces = set(roller.faces)
        rollable = sum(tile in faces for word in self.planted.words for tile in word)
        own_letters = Counter(letter for key in self.planted.keys for letter in clusters(key))
        has_conjunct = any(sum(map(str.isalnum, letter)) > 1 for letter in own_letters)
        if 2 * rollable >= self.planted.total_length and not has_conjunct:
            return roller
        capitals = self._folding.capitals
        weights = {capitals(letter): own_letters[letter] for letter in sorted(own_letters)}
        return DiceRoller.of_letters(roller.size, weights)

    @lazy_property
    def _alphabet(self) -> list[str]:
        """The faces that may fill a cell of a word search.

        It is lazy because it needs the module `regex`, which a plain roll must not import.
        """
        return list(filter(self._is_one_letter, dict.fromkeys(self._roller.faces)))

    def _is_one_letter(self, face: str) -> bool:
        key = self._folding.fold(face.strip("[]"))
        if self._rules.qu and key == "q":  # it is played as two
            return False
        return is_all_letters(key) and tiles_of(key, self._folding, qu_tile=False) == (face,)


def _notes_on_unscored_words(
    spellings: Sequence[str], keys: Sequence[str], solver: Solver
) -> Iterator[str]:
    """Yield a note for each word that the game does not accept, such as one that is too short."""
    for spelling, key in dict(zip(spellings, keys, strict=True)).items():
        if found := faults(searcher_of(solver), key):
            yield f"{quote(spelling)} is planted, but it scores nothing: {faults_text(found)}"
