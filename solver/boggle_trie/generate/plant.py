"""Planting chosen words in rolled boards.

This file decides their tiles, which search lays them, and what size they need.
"""

import math
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from itertools import count

from ..board.board import Board
from ..board.grid import Grid, NumberedPath
from ..board.paths import Path
from ..dictionary.dictionary import folding_of
from ..dictionary.loader import remarks_on_keys
from ..errors import InputError, quote
from ..notes import Wording
from ..play.judge import faults, faults_text
from ..rules.games import suggestion
from ..rules.rules import Rules
from ..runtime.deadline import Deadline
from ..runtime.lazy import lazy_property
from ..runtime.limits import MAX_PLANTED_WORDS
from ..search.pathfinder.pathfinder import Pathfinder
from ..search.straight import DIRECTIONS, OneWay
from ..solver import Solver, searcher_of
from ..text.folding import Folding, is_mark, without_joiners
from ..text.scripts import clusters, is_right_to_left
from .dice import Roller, Stream, mix, written
from .layout import Layout
from .packing import Packing, StraightPacking, Word, outermost, places_in

PUSHES = 200  # before words are said not to fit: some tenths of a second
EASY_PUSHES = 8  # within which they must fit, for a size to be advised
SHORT_LIST, MOST_ADVISED_LETTERS = 500, 6_000  # in letters
# The search by letters hands over after so many steps,
# unless it came within a few letters of the end.
LETTER_STEPS, NEAR_LETTERS, NEAR_STEPS = 30_000, 4, 700_000

DIRECTIONS_WITHOUT_WORDS = Wording(
    "directions-without-words",
    "directions are for planted words",
    "give some, or leave out directions=",
)
DIRECTIONS_NEED_STRAIGHT = Wording(
    "directions-need-straight",
    "directions are for words in straight lines",
    "add straight=True, or play word-find",
)
DIAGONAL = Wording(
    "diagonal-direction", "{direction} is a diagonal", "leave it out, or set adjacency=8"
)


class SpellingList(tuple[str, ...]):
    """Words for a puzzle, which need not be in the dictionary."""

    @classmethod
    def read(
        cls, path: str, encoding: str | None, language: str | None
    ) -> tuple["SpellingList", list[str]]:
        """Return a file's words, and any note on reading it.

        Raise InputError if it has none, or too many.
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

    Raises InputError at once for words that plainly cannot fit.

    If it is `patient`, the search by letters goes on until the deadline.
    """

    def __init__(
        self,
        solver: Solver,
        roller: Roller,
        words: Iterable[str],
        directions: Iterable[str] | None,
        patient: bool,
    ) -> None:
        if not isinstance(words, Iterable):
            raise InputError(
                f"with_words must be a word or a collection of words, not {quote(words)}"
            )
        self._rules, self._folding, self._patient = (
            solver.rules,
            folding_of(solver.dictionary),
            patient,
        )
        self._grid_of = searcher_of(solver).scoring.grid
        self._is_list = isinstance(words, SpellingList)
        remarks = remarks_on_keys(words)
        given = [words] if isinstance(words, str) else list(words)
        keys = list(map(self._key, given))
        self.directions = _directions(directions, self._rules, is_right_to_left("".join(keys)))
        self._steps = [DIRECTIONS[name] for name in self.directions]
        self._reversible = all((-down, -right) in self._steps for down, right in self._steps)
        if directions is not None and not given:
            raise DIRECTIONS_WITHOUT_WORDS.error()
        # A word search has a letter in each cell, so there only the rules make Qu one tile.
        qu = self._rules.qu or (written("QU") in roller.faces and not self._rules.straight)
        self._spellings: dict[Word, str] = {}
        for word, key in zip(given, keys, strict=True):
            self._spellings.setdefault(_tiles(key, self._folding, qu), " ".join(word.split()))
        self.words = sorted(self._spellings, key=lambda tiles: (-len(tiles), tiles))
        self._keys = {tiles: self._key(word) for tiles, word in self._spellings.items()}
        self.keys = sorted(self._keys.values(), key=self._folding.sort_key)
        to_judge = {} if self._is_list else dict(zip(given, keys, strict=True))
        unscored = (_why_unscored(word, key, solver) for word, key in to_judge.items())
        self.notes = (*remarks, *filter(None, unscored), *self._repeats())
        self._roller = self._filler(roller) if self._is_list or self._rules.straight else roller
        self._needed: Counter[str] = Counter()
        for tiles in self.words:
            self._needed |= Counter(tiles)
        if self._needed.total() > roller.cells:
            raise self._no_room(f"{self._needed.total():,} cells are needed")
        if self.words:
            self._grid = self._blank(roller.size)

    def line(self, key: int, number: int, deadline: Deadline) -> str:
        """Return a rolled board with the words on it.

        Raise InputError if they do not fit, or SearchTimeout.
        """
        faces, stream = self._roller.throw(key, number), Stream(mix(key), number)
        # Once the first board has shown that the words fit, the others try for as long
        # as there is time.
        pushes = math.inf if number or self._patient else PUSHES
        if not (self._is_list or self._rules.straight) and (
            tiles := self._by_letters(stream, deadline)
        ):
            faces = [tiles.get(cell, face) for cell, face in enumerate(faces)]
        elif (packing := self._packing(self._grid, stream)).search(pushes, deadline):
            faces = packing.filled(faces, self._alphabet, deadline)
        elif packing.homeless:
            raise self._no_room(f"there is no room for {quote(self._spellings[packing.homeless])}")
        else:
            raise self._no_room("no layout was found")
        return "".join(self._roller.pieces(faces))

    def replanted(
        self,
        board: Board,
        paths: Mapping[str, NumberedPath],
        cells: Collection[int],
        stream: Stream,
        deadline: Deadline,
    ) -> Board | None:
        """Return a planted board with some cells rolled again, and the words on them moved.

        `paths` are the board's own. Return None if the words found no other place.
        Raise SearchTimeout.
        """
        faces = list(map(cache(written), board.tiles))
        kept, freed = {}, set(cells)
        for word, key in self._keys.items():
            # A path may go through a rolled face such as [TH], and then cannot be kept.
            has_own_tiles = tuple(faces[cell] for cell in paths[key]) == word
            if has_own_tiles and not any(cell in cells for cell in paths[key]):
                kept[word] = paths[key]
            else:
                freed.update(paths[key])
        packing = self._packing(self._grid, stream)
        packing.keep(kept)
        if not packing.search(EASY_PUSHES, deadline):
            return None
        rolled = self._roller.throw(stream.bits(), 0)
        for cell in freed:
            faces[cell] = rolled[cell]
        faces = packing.filled(faces, self._alphabet, deadline)
        return Board.parse("".join(self._roller.pieces(faces)))

    def paths(self, board: Board) -> dict[str, NumberedPath]:
        """Return the keys of the words, and where they are on a board that they were planted in."""
        grid = self._grid_of(board)
        finder, ways = Pathfinder(grid, Deadline()), [OneWay(grid, *step) for step in self._steps]

        def runs_a_chosen_way(path: NumberedPath) -> bool:
            return len(path) == 1 or any(path[1] in way.neighbours(path[0]) for way in ways)

        if grid.straight:
            return {key: next(filter(runs_a_chosen_way, finder.paths(key))) for key in self.keys}
        return {key: finder.path(key) or () for key in self.keys}

    def answers(self, board: Board) -> dict[str, Path]:
        """Return the paths of `paths`, from A to Z, under the words as they were spelt."""
        spellings = {key: self._spellings[word] for word, key in self._keys.items()}
        return {
            spellings[key]: self._grid.coordinates(path) for key, path in self.paths(board).items()
        }

    def _by_letters(self, stream: Stream, deadline: Deadline) -> dict[int, str] | None:
        """Return the tiles of a layout, or None if the words are too many for this search."""
        # A search that starts badly can be lost for ages,
        # so it starts again, with a quarter more steps each time.
        lacking = sum(map(len, self.words))
        steps, spent = 4 * lacking, 0
        crowded = steps > self._roller.cells
        for attempt in count():
            layout = Layout(
                self._grid, self.words, self._needed, stream, snug=crowded and attempt % 4 > 0
            )
            if layout.search(steps, deadline):
                return layout.tiles
            if layout.exhausted:
                raise self._no_room("every layout has been tried")
            lacking, spent = min(lacking, layout.lacking), spent + steps
            if (
                not self._patient
                and attempt >= 4
                and spent > (NEAR_STEPS if lacking <= NEAR_LETTERS else LETTER_STEPS)
            ):
                break
            steps += steps // 4
        return None

    def _packing(self, grid: Grid, stream: Stream) -> Packing:
        if grid.straight:
            return StraightPacking(grid, self.words, stream, self._steps, self._reversible)
        return Packing(grid, self.words, stream)

    def _blank(self, size: tuple[int, int]) -> Grid:
        return self._grid_of(Board(["a" * size[1]] * size[0]))

    def _no_room(self, why: str) -> InputError:
        too_many = (
            sum(map(len, self.words)) > MOST_ADVISED_LETTERS or len(self.words[0]) > SHORT_LIST
        )
        remedy = (
            "use fewer or a larger size"
            if too_many
            else "{}x{} would do".format(*self._roomy_size())
        )
        rows, columns = self._roller.size
        return InputError(f"the words to plant do not fit on {rows}x{columns}: {why}; {remedy}")

    def _roomy_size(self) -> tuple[int, int]:
        """Return a larger size into which the words went easily in every trial.

        Any seed should then do.
        """
        (rows, columns), letters, straight = (
            self._roller.size,
            sum(map(len, self.words)),
            self._rules.straight,
        )
        # Only a short list, whose trials vary most and cost least, is worth a size that is tight.
        trials, cells = (
            (3, letters * (0.9 if straight else 0.5))
            if letters < SHORT_LIST
            else (1, letters * 1.4)
        )
        side = max(min(rows, columns) + 1, math.isqrt(int(cells)), len(self.words[0]) * straight)
        while True:
            size = max(rows, side), max(columns, side)
            grid = self._blank(size)
            if all(
                self._packing(grid, Stream(0, trial)).search(EASY_PUSHES, Deadline())
                for trial in range(trials)
            ):
                return size
            side += 1 + side // 12

    def _key(self, word: str) -> str:
        """Return the letters that a word or a phrase has on the board, or raise InputError."""
        is_text = isinstance(word, str)
        key = self._folding.fold(without_joiners("".join(word.split()))) if is_text else ""
        if not _is_word(key):
            raise InputError(
                f"cannot plant {quote(word)}; give a word or a phrase, in letters only"
            )
        if self._rules.qu and key.count("q") > key.count("qu"):
            raise InputError(
                f"cannot plant {quote(word)} while every Q is played as Qu; turn qu off"
            )
        return key

    def _repeats(self) -> Iterator[str]:
        """Yield a note for each word that cannot appear just once on a straight board."""
        hosts = outermost(self.words, self._reversible) if self._rules.straight else []
        backwards = any((-down, -right) in self._steps for down, right in self._steps)
        for word in self.words if hosts else ():
            places = {host: times for host in hosts if (times := places_in(host, word, backwards))}
            if sum(places.values()) > 1:
                names = " and ".join(
                    [quote(self._spellings[host]) for host in places if host != word][:2]
                )
                yield (
                    f"{quote(self._spellings[word])} may appear more than once, "
                    f"because it is inside {names}"
                )

    def _filler(self, roller: Roller) -> Roller:
        """Return what fills the other cells.

        That is the words' own letters, if they would stand out among those rolled. They do if most
        of them cannot be rolled, or if one is a conjunct, such as स्ते, which is never rolled.
        """
        tiles, faces = [tile for word in self.words for tile in word], set(roller.faces)
        own = Counter(letter for key in self.keys for letter in clusters(key))
        has_conjunct = any(sum(map(str.isalnum, letter)) > 1 for letter in own)
        if 2 * sum(tile in faces for tile in tiles) >= len(tiles) and not has_conjunct:
            return roller
        weights = {self._folding.capitals(letter): own[letter] for letter in sorted(own)}
        return Roller.of_letters(roller.size, weights)

    @lazy_property
    def _alphabet(self) -> list[str]:
        """The faces that may fill a cell. They need `regex`, which a plain roll must not import."""
        return list(filter(self._is_one_letter, dict.fromkeys(self._roller.faces)))

    def _is_one_letter(self, face: str) -> bool:
        key = self._folding.fold(face.strip("[]"))
        return (
            _is_word(key)
            and _tiles(key, self._folding, False) == (face,)
            and not (self._rules.qu and key == "q")
        )


def _directions(given: Iterable[str] | None, rules: Rules, right_to_left: bool) -> list[str]:
    """Return the names of the directions in which words are planted; none if they bend.

    In what is given, "across" is the way that the words are read, unless "left" is given too.
    In what is returned, it is always to the right.
    """
    allowed = list(DIRECTIONS)[: rules.adjacency * rules.straight]
    if given is None:
        return allowed
    if not rules.straight:
        raise DIRECTIONS_NEED_STRAIGHT.error()
    names = given.replace(",", " ").split() if isinstance(given, str) else given
    names = list(names) if isinstance(names, Iterable) else []
    if not names or not all(isinstance(name, str) for name in names):
        raise InputError(f"directions= takes names such as across and down, not {quote(given)}")
    names = [name.lower() for name in names]
    across = "left" if right_to_left and "left" not in names else "across"
    names = [{"right": "across", "across": across}.get(name, name) for name in names]
    for name in names:
        if name not in DIRECTIONS:
            raise InputError(f"unknown direction {quote(name)}; {suggestion(name, DIRECTIONS)}")
        if name not in allowed:
            raise DIAGONAL.error(direction=name)
    return [name for name in allowed if name in names]


def _is_word(key: str) -> bool:
    return key[:1].isalnum() and all(char.isalnum() or is_mark(char) for char in key)


def _tiles(key: str, folding: Folding, qu: bool) -> Word:
    """Return the tiles that spell a folded word, as a line writes them. `qu` makes Qu one tile."""
    pieces: list[str] = []
    for letter in clusters(key):
        if qu and letter.startswith("u") and pieces[-1:] == ["q"]:
            pieces[-1] += letter
        else:
            pieces.append(letter)
    shown = {piece: written(folding.capitals(piece)) for piece in set(pieces)}
    return tuple(map(shown.__getitem__, pieces))


def _why_unscored(word: str, key: str, solver: Solver) -> str | None:
    found = faults(searcher_of(solver), key)
    return (
        f"{quote(word)} is planted, but it scores nothing: {faults_text(found)}" if found else None
    )
