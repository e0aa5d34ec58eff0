"""All the words of one board."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from .board.board import Board, BoardLike, as_board
from .board.grid import with_face
from .board.paths import Cell, Path
from .dictionary.dictionary import common_among
from .errors import InputError, counted, quote, whole_number
from .rules.scoring import Scoring
from .runtime.deadline import Deadline
from .runtime.lazy import lazy_property
from .runtime.limits import MAX_DRAWN_CELLS
from .search.finds import Finds, Order, as_finds, finds_on, order_by_points
from .text.folding import is_mark

if TYPE_CHECKING:
    from .kernel.compiled import Words
    from .search.swaps.changes import Swap

Item = TypeVar("Item")

HIDDEN_LETTER = "?"  # in hints
MAX_DRAWN_WORDS = 6  # that one drawing can tell apart: one for each colour


@dataclass(frozen=True, eq=False, repr=False, init=False)
class Solution:
    """The words that `solve` found.

    `in`, `path`, `points`, `letters` and `swaps` take any spelling that matches.

    `narrow` and `through` return a Solution of fewer words, whose length and score are those of the
    words it keeps. With the kernel, the words, their order and their paths are made when they are
    first asked for.
    """

    # The fields are what `dataclasses.asdict` and `match` see. Each is computed on first use.
    board: Board
    words: tuple[str, ...]

    if TYPE_CHECKING:
        _source: Finds | Words
        _given_board: BoardLike | None
        _scoring: Scoring | None

    def __init__(
        self,
        source: "Finds | Words",
        given_board: "BoardLike | None" = None,
        scoring: Scoring | None = None,
    ) -> None:
        """Take finds, or the kernel's words with the board and the scoring that gave them."""
        attributes = self.__dict__  # the class is frozen
        attributes["_source"] = source
        attributes["_given_board"] = given_board
        attributes["_scoring"] = scoring

    @lazy_property  # type: ignore[no-redef]
    def board(self) -> Board:
        """The board as it was read."""
        return self._finds.board if self._given_board is None else as_board(self._given_board)

    @lazy_property  # type: ignore[no-redef]
    def words(self) -> tuple[str, ...]:
        """Each word once: most points first, then longest, then A to Z."""
        source = self._source
        if isinstance(source, Finds):
            return self.words_by("points")
        return source.words() if source.in_order else self._reordered(source, source.words())

    @property
    def score(self) -> int:
        """The points of all the words."""
        return self._source.score

    def paths(self) -> tuple[Path, ...]:
        """Return the best-scoring path of every word, in the order of `words`."""
        source = self._source
        if not isinstance(source, Finds):
            return source.paths() if source.in_order else self._reordered(source, source.paths())
        # The cache lets all the paths share one pair for each cell.
        cell_at = cache(lambda number: divmod(number, source.grid.columns))
        return tuple([tuple(map(cell_at, source[key].path)) for key in source.ordered("points")])

    def path(self, word: str) -> Path:
        """Return the cells of the word's best path. Raise InputError if it was not found."""
        return self._finds.grid.coordinates(self._finds[self._key(word)].path)

    def points(self, word: str) -> int:
        """Return the word's points. Raise InputError if it was not found."""
        return self._finds[self._key(word)].points

    def letters(self, word: str) -> tuple[str, ...]:
        """Return what each cell of the word's path stands for, in capitals.

        Raise InputError if it was not found.
        """
        return tuple(map(self._finds.folding.capitals, self._finds.pieces(self._key(word))))

    def swaps(self, word: str) -> "tuple[Swap, ...]":
        """Return the tiles to change for the word's path, each as its `cell`, `tile` and `letter`.

        Raise InputError if it was not found.
        """
        return self._finds.swaps(self._key(word))

    def records(self) -> list[dict[str, Any]]:
        """Return a dict for each of the `words`, as `boggle solve --format json` gives it.

        The keys are "word", "points" and "path". Where a tile leaves a choice there is also
        "letters", and with swaps there are "letters" and "swaps".
        """
        from .search.records import word_records

        return word_records(self._finds)

    def words_by(self, order: Order) -> tuple[str, ...]:
        """Return the words by "points" (as in `words`), "length" (longest first) or "alpha"."""
        finds = self._finds
        return tuple([finds[key].spelling for key in finds.ordered(order)])

    def narrow(
        self,
        *,
        starts_with: str | None = None,
        max_length: int | None = None,
        top: int | None = None,
        contains: str | None = None,
        ends_with: str | None = None,
        common: bool = False,
    ) -> "Solution":
        """Return the words that pass every test given; of those, the first `top` by points.

        `common` keeps the words of "en-common". Raise InputError for a bad value, and for `common`
        in another language.
        """
        folding, keys = self._finds.folding, list(self._finds)
        if top is not None:
            top = whole_number("top", top, 1)
            keys = self._finds.ordered("points")
        if starts_with is not None:
            start = folding.fold(_checked_letters("the start", starts_with))
            keys = [key for key in keys if key.startswith(start)]
        if contains is not None:
            part = folding.fold(_checked_letters("a part", contains))
            keys = [key for key in keys if part in key]
        if ends_with is not None:
            end = folding.fold(_checked_letters("the end", ends_with))
            keys = [key for key in keys if key.endswith(end)]
        if common:
            keys = common_among(keys, folding.language)
        if max_length is not None:
            whole_number("max_length", max_length, 1)
            keys = [key for key in keys if len(key) <= max_length]
        return Solution(self._finds.only(keys[:top]))

    def through(self, cell: Cell, *, timeout: float | None = None) -> "Solution":
        """Return the words that have any path through a cell, each with such a path.

        Their points are unchanged. Raise InputError if the cell is not on the board, and
        SearchTimeout after `timeout` seconds.
        """
        from .search.cells import finds_through

        finds = self._finds
        return Solution(finds_through(finds, finds.grid.number(cell), Deadline(timeout)))

    def cell_counts(
        self, *, timeout: float | None = None, starts: bool = False
    ) -> tuple[tuple[int, ...], ...]:
        """Return, row by row, how many words have any path through each cell.

        With `starts`, the path must start on the cell. Raise SearchTimeout after `timeout` seconds.
        """
        from .search.cells import cell_counts

        counts = cell_counts(self._finds, Deadline(timeout), bool(starts))
        columns = self._finds.grid.columns
        return tuple(
            tuple(counts[start : start + columns]) for start in range(0, len(counts), columns)
        )

    def hints(self) -> dict[str, dict[int, int]]:
        """Return the number of words by first letter, and then by length.

        The letters are capitals, A to Z, and the shortest length comes first. Words of one letter
        are counted under "?", because their first letter would give them away.
        """
        folding = self._finds.folding
        lengths_by_letter = defaultdict(list)
        for key in self._finds:
            lengths_by_letter[key[0] if len(key) > 1 else HIDDEN_LETTER].append(len(key))
        return {
            folding.capitals(letter): dict(Counter(sorted(lengths_by_letter[letter])))
            for letter in sorted(lengths_by_letter, key=folding.sort_key)
        }

    def _reordered(self, source: "Words", items: Sequence[Item]) -> tuple[Item, ...]:
        """Return one item for each of the kernel's words, put into the order of `words`."""
        assert self._scoring
        return tuple([items[index] for index in order_by_points(source, self._scoring.folding)])

    def _key(self, word: str) -> str:
        """Return the folded word. Raise InputError if it was not found."""
        if word not in self:
            raise InputError(
                f"{quote(word)} is not among this board's words; test for it with `in` first"
            )
        return self._finds.folding.fold(word)

    @lazy_property
    def _finds(self) -> Finds:
        if isinstance(self._source, Finds):
            return self._source
        assert self._scoring
        return finds_on(self.board, self._source, self._scoring)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._finds.folding.fold(word) in self._finds

    def __iter__(self) -> Iterator[str]:
        return iter(self.words)

    def __len__(self) -> int:
        return len(self._source)

    def __eq__(self, other: object) -> bool:
        """Compare board, words and points. Of equally good paths, each solution may hold any."""
        if not isinstance(other, Solution):
            return NotImplemented
        same_words = (self.board, self.words) == (other.board, other.words)
        return same_words and all(self.points(word) == other.points(word) for word in self.words)

    def __hash__(self) -> int:
        return hash((self.board, self.words))

    def __getstate__(self) -> dict[str, Any]:
        """The words are stored without their dictionary, under the names that 1.0 used."""
        finds = self._finds
        found = dict(zip(finds, map(tuple, finds.values()), strict=True))
        return {
            "board": self.board,
            "_grid": finds.grid,
            "_folding": finds.folding,
            "_finds": found,
            "_cuts": finds.cuts,
        }

    def __setstate__(self, state: dict[str, Any]) -> None:
        found = as_finds(state["_finds"], state["_finds"].values())
        finds = Finds(found, state["board"], state["_grid"], state["_folding"], "auto")
        finds.cuts = state.get("_cuts", {})  # which 1.0 and 1.1 did not store
        Solution.__init__(self, finds)

    def __repr__(self) -> str:
        return f"<Solution: {counted(len(self), 'word')}, {counted(self.score, 'point')}>"

    def _repr_svg_(self) -> str | None:
        """Return the drawing for a notebook, or None if the board is too large."""
        return drawing_of(self) if len(self.board.tiles) <= MAX_DRAWN_CELLS else None

    def _repr_html_(self) -> str:
        """Return the drawing and a table of the best words, for a notebook that shows HTML."""
        from .notebook import solution_html

        return solution_html(self._finds, self._repr_svg_())


def drawing_of(solution: Solution, words: Sequence[str] | None = None) -> str:
    """Return a board as SVG, with the paths of these words.

    By default it shows all the words, or only the best if there are too many to tell apart. Raise
    InputError if the board is too large.
    """
    from .board.drawing import svg

    finds = finds_of(solution)
    if words is None:
        has_loops_only = finds.grid.straight and not finds.grid.swaps  # any number can be read
        all_fit = len(solution) <= MAX_DRAWN_WORDS or has_loops_only
        words = solution.words if all_fit else solution.words[:1]
    rows = list(map(list, solution.board.rows))
    if len(words) == 1:  # several words might change one tile to different letters
        for swap in solution.swaps(words[0]):
            row, column = swap.cell
            rows[row][column] = with_face(rows[row][column], f"{swap.tile}→{swap.letter}")
    paths = list(map(solution.path, words))
    return svg(rows, finds.folding, paths, finds.grid.straight, _caption(solution, words))


def _caption(solution: Solution, words: Sequence[str]) -> str:
    """Return the totals of a solution, and the words that are drawn if they are few or swap."""
    totals = f"{counted(len(solution), 'word')}, {counted(solution.score, 'point')}"
    too_many_to_name = len(words) > MAX_DRAWN_WORDS and not finds_of(solution).grid.swaps
    if not words or too_many_to_name:
        return totals
    named = ", ".join(_with_changes(solution, word) for word in words)
    return f"{totals}: {named}" if len(words) == len(solution) else f"{totals}; shown: {named}"


def _with_changes(solution: Solution, word: str) -> str:
    """Return a word, and in brackets any tiles that it changes."""
    from .search.swaps.changes import changes_text

    changes = changes_text(solution.swaps(word))
    return f"{word} ({changes})" if changes else word


def finds_of(solution: Solution) -> Finds:
    """Return a solution's finds, for the rest of the package. `Solution(finds)` is the reverse."""
    return solution._finds  # noqa: SLF001


def _checked_letters(part: str, letters: object) -> str:
    """Return `letters`. Raise InputError unless they could be that part of a word."""
    if isinstance(letters, str) and letters and all(map(_is_word_character, letters)):
        return letters
    raise InputError(f"{part} of a word must be one or more letters, not {quote(letters)}")


def _is_word_character(char: str) -> bool:
    return char.isalnum() or is_mark(char)
