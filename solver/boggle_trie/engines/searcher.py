"""The inside of a `Solver`: from boards to finds or totals, under a deadline."""

from collections.abc import Sequence
from functools import cached_property

from ..board import BoardLike, as_board
from ..deadline import Deadline
from ..errors import InputError
from ..finds import Finds
from ..grid import Grid
from ..lexicon import Lexicon
from ..scoring import Scoring
from . import Engine, Totals, engine_named
from .recovery import all_words

SMALL_BOARD = 64  # the most cells that the kernel's sweep takes


class Searcher:
    """One lexicon, one scoring and one engine."""

    def __init__(self, lexicon: Lexicon, scoring: Scoring, engine: str) -> None:
        self.lexicon = lexicon
        self.scoring = scoring
        self.engine_class = engine_named(engine)
        if lexicon.loaded:
            self.engine = self.engine_class(lexicon, scoring)

    @cached_property
    def engine(self) -> Engine:
        """The engine of the whole lexicon, which loads it."""
        return self.engine_class(self.lexicon, self.scoring)

    def finds(self, board: BoardLike, deadline: Deadline) -> Finds:
        """Return every word of a board. Raise InputError for a bad board, and SearchTimeout at the deadline."""
        board, rules, folding = as_board(board), self.scoring.rules, self.scoring.folding
        grid = Grid(board, folding, rules.adjacency, rules.wrap, rules.qu)
        lexicon, engine = (self.lexicon, self.engine) if self.lexicon.loaded else self._load_for(grid, deadline)
        found = all_words(engine, lexicon, self.scoring, grid, deadline)
        return Finds(found, board, grid, folding, engine.name)

    def _load_for(self, grid: Grid, deadline: Deadline) -> tuple[Lexicon, Engine]:
        with deadline.paused():  # a timeout is for searching
            excerpt = self.lexicon.excerpt(grid.outline())
            return (excerpt, self.engine_class(excerpt, self.scoring)) if excerpt else (self.lexicon, self.engine)

    def swept_totals(self, boards: Sequence[object], deadline: Deadline, size: tuple[int, int] | None = None) -> Totals:
        """Return the totals of those boards that the sweep takes as they come. `size` is as in `Board.parse`."""
        scores, counts, left = self.engine.tally([None] * len(boards) if size else boards, deadline)
        return Totals(scores, counts, left, sorted(set(range(len(boards))).difference(left)))

    def totals(self, boards: Sequence[BoardLike], deadline: Deadline, first: int = 1) -> tuple[list[int], list[int]]:
        """Return the scores and the word counts of a batch of boards. Errors count the boards from `first`."""
        scores, counts, left = self.engine.tally(boards, deadline)
        for index in left:
            try:
                scores[index], counts[index] = self.total(boards[index], deadline)
            except InputError as error:
                raise InputError(f"board {first + index:,}: {error}") from None
        return scores, counts

    def total(self, board: BoardLike, deadline: Deadline) -> tuple[int, int]:
        """Return the score and the word count of a board that the sweep did not take as it came."""
        board = as_board(board)
        if len(board.tiles) <= SMALL_BOARD:
            scores, counts, left = self.engine.tally([board.line()], deadline)
            if not left:
                return scores[0], counts[0]
        finds = self.finds(board, deadline)
        return sum([find.points for find in finds.values()]), len(finds)
