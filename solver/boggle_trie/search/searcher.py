"""The inside of a `Solver`: a board goes to the sweep if that takes it, and otherwise to the depth-first search."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..board.board import BoardLike, as_board
from ..dictionary.lexicon import Lexicon
from ..errors import InputError
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from .engines import Engine, engine_named
from .finds import Finds, swept_finds

if TYPE_CHECKING:
    from ..kernel.compiled import Sweeper, Swept


class Totals(NamedTuple):
    """What the sweep made of a batch of boards."""

    scores: list[int]
    counts: list[int]
    left: list[int]  # the indexes of the boards that it did not take, whose totals are 0
    examples: list[int]  # of those that it took, the first to have each letter, bonus or guessed Qu


class NoSweeper:
    """Stands for the kernel's Sweeper where there is none, and leaves every board to the search."""

    def solve(self, board: object) -> None:
        return None

    score = solve

    def totals(
        self, boards: Sequence[object], size: tuple[int, int], poll: Callable[[], None]
    ) -> Totals:
        return Totals([0] * len(boards), [0] * len(boards), list(range(len(boards))), [])


class Searcher:
    """One lexicon, one scoring and one engine. Every method raises SearchTimeout at its deadline."""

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

    def solve(self, board: BoardLike, deadline: Deadline) -> "Swept | Finds":
        """Return every word of a board, in the form that is quickest. Raise InputError for a bad board."""
        board = as_board(board)
        if self._engine is None:
            with deadline.paused():  # a timeout is for searching, not for loading
                if excerpt := self.lexicon.excerpt(self.scoring.grid(board).outline()):
                    searcher = Searcher(excerpt, self.scoring, self.engine_name)
                else:
                    searcher = self
                    self.engine()
            return searcher.solve(board, deadline)
        deadline.check()
        if (swept := self.sweeper.solve(board)) is not None:
            return swept
        grid = self.scoring.grid(board)
        ample = 2_000 * (
            self._engine.steps_per_lookup + len(grid.cells)
        )  # many times what an ordinary board takes
        found, ended = self._engine.search(grid, ample, deadline)
        if not ended:
            from .stalled import finish

            found = finish(self._engine, self.lexicon, self.scoring, grid, deadline, found)
        return Finds(found, board, grid, self.scoring.folding, self.engine_name)

    def finds(self, board: BoardLike, deadline: Deadline) -> Finds:
        """Return every word of a board with its points and its route. Raise InputError for a bad board."""
        found = self.solve(board := as_board(board), deadline)
        return found if isinstance(found, Finds) else swept_finds(found, board, self.scoring)

    def total(self, board: BoardLike, deadline: Deadline) -> tuple[int, int]:
        """Return the score and the word count of a board. Raise InputError for a bad one."""
        found = self.solve(board, deadline)
        return found.score, len(found)

    def swept_totals(
        self, boards: Sequence[object], deadline: Deadline, size: tuple[int, int] | None = None
    ) -> Totals:
        """Return the totals of those boards that the sweep takes as they come. `size` is as in `Board.parse`."""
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
        """Return the scores and the word counts of a batch of boards. Errors count the boards from `first`."""
        scores, counts, left, _ = self.swept_totals(boards, deadline, size)
        for index in left:
            try:
                board = as_board(boards[index], size=size)
                scores[index], counts[index] = self.total(board, deadline)
            except InputError as error:
                raise InputError(f"board {first + index:,}: {error}") from None
        return scores, counts
