"""The inside of a `Solver`: a board goes to the sweep if it can, or else to the general search."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from ..board.board import Board, BoardLike, as_board
from ..board.grid import Grid
from ..dictionary.lexicon import Lexicon
from ..errors import InputError
from ..notes import at
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_SWAP_PATHS
from .engines import Engine, engine_named
from .finds import Finds, finds_on, unpacked

if TYPE_CHECKING:
    from ..kernel.compiled import Sweeper, Words

# The budget of a search, for each cell. It is many times what an ordinary board takes.
STEPS_PER_CELL = 2_000


class Totals(NamedTuple):
    """The scores and word counts of a batch of boards, from the sweep."""

    scores: list[int]
    counts: list[int]
    declined: list[int]  # the indexes of the boards that it did not take, whose totals are 0
    # The indexes of a few boards that it took: the first with each letter, bonus or guessed Qu.
    examples: list[int]


class NoSweeper:
    """Takes the place of the kernel's Sweeper where there is none. It declines every board."""

    def solve(self, board: object) -> None:
        return None

    score = solve

    def totals(
        self, boards: Sequence[object], size: tuple[int, int], poll: Callable[[], None]
    ) -> Totals:
        return Totals([0] * len(boards), [0] * len(boards), list(range(len(boards))), [])


class Searcher:
    """One lexicon, one scoring and one engine.

    Every method raises InputError for a bad board, and SearchTimeout at its deadline.
    """

    def __init__(self, lexicon: Lexicon, scoring: Scoring, engine: str) -> None:
        self.lexicon = lexicon
        self.scoring = scoring
        self._engine_class = engine_named(engine)
        self.engine_name = self._engine_class.name
        self.sweeper: Sweeper | NoSweeper = NoSweeper()  # until the whole lexicon is loaded
        self._engine: Engine | None = None
        if lexicon.loaded:
            self.engine()

    def engine(self) -> Engine:
        """Return the engine of the whole lexicon, which loads it."""
        if self._engine is None:
            engine = self._engine_class(self.lexicon, self.scoring)
            self.sweeper, self._engine = engine.sweeper or self.sweeper, engine
        return self._engine

    def with_swaps(self, swaps: int) -> "Searcher":
        """Return a searcher like this one that allows so many swaps."""
        rules, folding = self.scoring.rules, self.scoring.folding
        if swaps == rules.swaps:
            return self
        scoring = Scoring(replace(rules, swaps=swaps), folding)
        return Searcher(self.lexicon, scoring, self.engine_name)

    def solve(
        self, board: BoardLike, deadline: Deadline | None = None
    ) -> "tuple[Finds | Words, BoardLike]":
        """Return every word of a board, and the board.

        Nothing is converted that the caller may not need: the words may still be the kernel's
        numbers, and the board may still be the text that was given.
        """
        if deadline is None and (swept := self.sweeper.solve(board)) is not None:
            return swept, board  # which the kernel has read by itself
        board = as_board(board)
        deadline = deadline or Deadline()
        if self._engine is None:
            return self._loaded_for(board, deadline).solve(board, deadline)
        return self._search(board, deadline), board

    def _loaded_for(self, board: Board, deadline: Deadline) -> "Searcher":
        """Return a searcher that is ready for a board, loading as few words as possible.

        It has a small lexicon that includes all the board's words. If there is no quick way to
        make one, it is this searcher, with the whole lexicon loaded.
        """
        if self.lexicon.stays_packed:
            return Searcher(self._words_on(board, deadline), self.scoring, self.engine_name)
        with deadline.paused():  # a timeout is for searching, not for loading
            grid = self.scoring.grid(board)
            # With swaps, the board's letters rule out no word.
            if not grid.swaps and (excerpt := self.lexicon.excerpt(grid.outline())):
                return Searcher(excerpt, self.scoring, self.engine_name)
            self.engine()
            return self

    def _words_on(self, board: Board, deadline: Deadline) -> Lexicon:
        """Return the words of a board, with only one part of the lexicon in memory at a time."""
        grid = self.scoring.grid(board)
        spellings: dict[str, str] = {}
        for part in self.lexicon.parts(None if grid.swaps else grid.outline()):
            finds = Searcher(part, self.scoring, self.engine_name).finds(board, deadline)
            for key, find in finds.items():
                spellings.setdefault(key, find.spelling)
        return Lexicon.of(spellings)

    def _search(self, board: Board, deadline: Deadline) -> "Finds | Words":
        """Return every word of a board, from the loaded lexicon."""
        deadline.check()
        if (swept := self.sweeper.solve(board)) is not None:
            return swept
        engine, grid = self.engine(), self.scoring.grid(board)
        if grid.swaps:
            return self._search_with_swaps(board, grid, deadline)
        # However small the board, the search may take as long as STEPS_PER_CELL lookups.
        steps = STEPS_PER_CELL * (engine.steps_per_lookup + len(grid.cells))
        found, ended = engine.search(grid, steps, deadline)
        if not ended:
            from .stalled import finish_search

            found = finish_search(
                engine, self.lexicon, self.scoring, grid, deadline, unpacked(found)
            )
        if isinstance(found, dict):
            return Finds(found, board, grid, self.scoring.folding, self.engine_name)
        return found

    def _search_with_swaps(self, board: Board, grid: Grid, deadline: Deadline) -> Finds:
        """Return every word of a grid with swaps. Raise InputError past the limits for swaps.

        The pathfinder makes no swaps, so a search that stalls is refused and not finished.
        """
        from ..rules.best_cut import best_pieces
        from .swaps.limits import check_points, check_size, too_many_paths

        check_size(grid)
        check_points(grid, self.scoring)
        found, ended = self.engine().search(grid, MAX_SWAP_PATHS, deadline)
        if not ended:
            raise too_many_paths()
        finds = Finds(unpacked(found), board, grid, self.scoring.folding, self.engine_name)
        paths = ((key, find.path) for key, find in finds.items())
        finds.cuts = best_pieces(grid, paths, self.scoring.counted_value)
        return finds

    def finds(self, board: BoardLike, deadline: Deadline) -> Finds:
        """Return every word of a board with its points and its path."""
        board = as_board(board)
        found, _ = self.solve(board, deadline)
        return finds_on(board, found, self.scoring)

    def total(self, board: BoardLike, deadline: Deadline) -> tuple[int, int]:
        """Return the score and the word count of a board."""
        found, _ = self.solve(board, deadline)
        return found.score, len(found)

    def swept_totals(
        self, boards: Sequence[object], deadline: Deadline, size: tuple[int, int] | None = None
    ) -> Totals:
        """Return the totals of the boards that the sweep takes. `size` is as in `Board.parse`."""
        self.engine()
        deadline.check()
        return Totals(*self.sweeper.totals(boards, size or (0, 0), deadline.check))

    def totals(
        self,
        boards: Sequence[BoardLike],
        deadline: Deadline,
        first: int = 1,
        size: tuple[int, int] | None = None,
    ) -> tuple[list[int], list[int]]:
        """Return the scores and word counts of boards. Errors number the boards from `first`."""
        scores, counts, declined, _ = self.swept_totals(boards, deadline, size)
        for index in declined:
            try:
                board = as_board(boards[index], size=size)
                scores[index], counts[index] = self.total(board, deadline)
            except InputError as error:
                raise InputError(at(f"board {first + index:,}", error)) from None
        return scores, counts
