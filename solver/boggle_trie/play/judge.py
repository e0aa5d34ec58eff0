"""Whether one word or one swiped path scores, and why not.

The library, the command line and the page all judge words here, so they give the same reasons.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias

from ..board.board import Board
from ..board.grid import Grid, NumberedPath
from ..board.paths import Cell, Path, cells_text
from ..dictionary.family import EXCLUDED, is_among, masked
from ..errors import InputError, counted, quote
from ..rules.best_cut import best_cut
from ..runtime.deadline import Deadline
from ..search.exists import Lookup
from ..search.one_word import find_one_word, no_path_with
from ..search.reasons import Reason, as_clause
from ..search.searcher import Searcher
from ..search.swaps.changes import Swap, SwapFinder, changes_text

Verdict: TypeAlias = Literal[
    "scoring", "cancelled", "repeated", "too short", "not on the board", "not in the dictionary"
]

NOT_A_WORD = "not-a-word"
FAMILY_FILTER = "family-filter"


@dataclass(frozen=True)
class Judgement:
    """What `Solver.judge` found.

    It is true if the word scores, and `str` gives it as a sentence.
    """

    word: str
    verdict: Verdict
    points: int
    path: Path | None  # whenever the word can be traced, even if it does not score
    letters: tuple[str, ...]  # what each cell of the path stands for, in capitals
    reason: str  # "found", or a short code for why not
    message: str
    swaps: tuple[Swap, ...] = ()  # the tiles to change for the path

    def __bool__(self) -> bool:
        return self.verdict == "scoring"

    def __str__(self) -> str:
        if self.message.startswith("it is "):
            return quote(self.word) + self.message.removeprefix("it")
        return f"{quote(self.word)} is {self.verdict}: {self.message}"


def faults(searcher: Searcher, key: str) -> dict[Verdict, str]:
    """Return what keeps a folded word from scoring on any board, or {} if nothing does.

    Each verdict is mapped to the words that explain it after "it is".
    """
    found: dict[Verdict, str] = {}
    shortest = searcher.scoring.rules.min_length
    if len(key) < shortest:
        found["too short"] = f"too short (a word needs {counted(shortest, 'letter')} or more)"
    if key not in searcher.lexicon:
        found["not in the dictionary"] = "not in the dictionary"
    return found


def faults_text(word_faults: dict[Verdict, str]) -> str:
    """Return one or more `faults` as a clause, such as "it is not in the dictionary"."""
    return "it is " + " and ".join(word_faults.values())


def why_missing(word_faults: dict[Verdict, str]) -> Verdict:
    """Return the verdict on a word that does not score, given its `faults`."""
    return next(iter(word_faults), "not on the board")


def is_banned(searcher: Searcher, word: str) -> bool:
    """Return whether the dictionary's family filter excludes a word."""
    return is_among(word, searcher.lexicon.offensive, searcher.scoring.folding)


def fit_to_show(searcher: Searcher, word: str) -> str:
    """Return a word as it is, or masked if the family filter excludes it."""
    return masked(word) if is_banned(searcher, word) else word


def _banned(word: str) -> Judgement:
    """Return the judgement of a word that the family filter excludes."""
    return Judgement(masked(word), "not in the dictionary", 0, None, (), FAMILY_FILTER, EXCLUDED)


def judge_word(searcher: Searcher, board: Board, word: str, timeout: float | None) -> Judgement:
    """Return the judgement of a word along its best path.

    Raise InputError if the game cannot score the board, and SearchTimeout after `timeout` seconds.
    """
    scoring, deadline = searcher.scoring, Deadline(timeout)
    scoring.check_values(board)
    if is_banned(searcher, word):
        return _banned(word)
    rules, folding = scoring.rules, scoring.folding
    lookup = Lookup(
        board,
        adjacency=rules.adjacency,
        wrap=rules.wrap,
        straight=rules.straight,
        qu=rules.qu,
        case_sensitive=False,
        language=folding.language,
        keep_accents=folding.keep_accents,
        timeout=timeout,
    )
    try:
        key = lookup.key(folding.joined(word))
    except InputError as error:
        return _untraced(searcher, word, (NOT_A_WORD, str(error)))
    is_long_enough = len(key) >= rules.min_length
    if rules.swaps and is_long_enough:
        finds = find_one_word(board, key, scoring, searcher.engine_name, deadline)
        if not finds:
            return _untraced(searcher, word, no_path_with(rules.swaps))
        return _traced(searcher, board, finds.grid, word, key, finds[key].path)
    path = lookup.numbered_path(key, searcher.engine_name)
    if path is None:
        return _untraced(searcher, word, as_clause(lookup.answer(key, path)))
    # A lookup stops at the first path, which may not be the best.
    if scoring.path_matters(lookup.grid) and is_long_enough:
        path = find_one_word(board, key, scoring, searcher.engine_name, deadline)[key].path
    return _traced(searcher, board, lookup.grid, word, key, path)


def judge_path(
    searcher: Searcher, board: Board, word: str | None, path: Iterable[Cell], timeout: float | None
) -> Judgement:
    """Return the judgement of a path as it was swiped.

    If its tiles leave a choice, the path spells `word`, or without one the dictionary's word that
    scores most along it. Swaps are made only for `word`. Raise InputError unless the path is cells
    of the board.
    """
    scoring, deadline = searcher.scoring, Deadline(timeout)
    grid = scoring.grid(board)
    cells = _cell_numbers(grid, path)
    swiped = "".join(text for cell in cells for text in grid.tile(cell).options[:1])
    if word is not None and is_banned(searcher, word):
        return _banned(word)
    if fault := _bad_step(grid, cells, may_swap=bool(grid.swaps) and word is not None):
        shown = fit_to_show(searcher, swiped) if word is None else word
        return Judgement(shown, "not on the board", 0, None, (), *fault)
    if word is None:
        return _judge_swipe(searcher.with_swaps(0), board, cells, swiped, deadline)
    key = scoring.folding.fold(word)
    if not best_cut(grid, key, cells):
        spelled = scoring.folding.capitals(fit_to_show(searcher, swiped))
        message = f"the path spells {quote(spelled)}"
        if grid.swaps:
            message += f", and {counted(grid.swaps, 'swap')} cannot make it this word"
        return Judgement(word, "not on the board", 0, None, (), "other-word", message)
    return _traced(searcher, board, grid, word, key, cells)


def _cell_numbers(grid: Grid, path: object) -> NumberedPath:
    """Return a user's path as cell numbers. Raise InputError unless it is cells of the grid."""
    if isinstance(path, str | bytes) or not isinstance(path, Iterable):
        raise InputError(f"a path is a list of (row, column) cells, not {quote(path)}")
    # The path may be endless. One cell more than the board has is enough to show a repeat.
    cells = tuple(map(grid.number, islice(path, len(grid.cells) + 1)))
    if not cells:
        raise InputError("the path is empty; give at least one (row, column) cell")
    return cells


def _judge_swipe(
    searcher: Searcher, board: Board, path: NumberedPath, swiped: str, deadline: Deadline
) -> Judgement:
    """Return the judgement of the best word that a legal path spells, or else of `swiped`."""
    scoring, grid = searcher.scoring, searcher.scoring.grid(board)
    # The path's tiles in a row are a small board that has every word which the path can spell.
    finds = searcher.finds(Board([[board.tiles[cell] for cell in path]]), deadline)
    if spelled := [key for key in finds.ordered("alpha") if best_cut(grid, key, path)]:
        key = max(spelled, key=lambda key: scoring.points(grid, key, path))
        return _traced(searcher, board, grid, finds[key].spelling, key, path)
    if is_banned(searcher, swiped):
        return _banned(swiped)
    return _traced(searcher, board, grid, swiped, swiped, path)


def _bad_step(grid: Grid, path: NumberedPath, may_swap: bool) -> Reason | None:
    """Return what is wrong with the first step of a path that breaks a rule, if any does.

    A tile such as `re-` is not misplaced if a swap may change it.
    """
    step_of: dict[int, int] = {}  # for each cell so far, its step, counted from 1
    for index, cell in enumerate(path):
        tile, step = grid.tile(cell), index + 1
        here = f"step {step:,}, {_cell_text(grid, cell)},"
        if not tile.options:
            return "hole", f"{here} is a hole"
        if cell in step_of:
            return "used-twice", f"{here} uses the cell of step {step_of[cell]:,} twice"
        if index > 0:
            previous = path[index - 1]
            if cell not in grid.neighbours(previous):
                return "not-adjacent", f"{here} is not adjacent to {_cell_text(grid, previous)}"
            if grid.straight and _direction(grid, previous, cell) != _direction(grid, *path[:2]):
                return "turns", f"{here} turns, and a path must keep one direction"
        is_misplaced = (tile.only_first and step > 1) or (tile.only_last and step < len(path))
        if is_misplaced and not may_swap:
            place = "start" if tile.only_first else "end"
            return "misplaced-tile", f"{here} is a tile that can only {place} a word"
        step_of[cell] = step
    return None


def _cell_text(grid: Grid, cell: int) -> str:
    return cells_text(grid.coordinates([cell]))


def _direction(grid: Grid, start: int, end: int) -> tuple[int, int]:
    """Return the rows down and the columns right of one step, even if it goes over an edge."""
    (row, column), (next_row, next_column) = grid.coordinates([start, end])
    down, right = next_row - row, next_column - column
    return (down % grid.rows, right % grid.columns) if grid.wrap else (down, right)


def _traced(
    searcher: Searcher, board: Board, grid: Grid, word: str, key: str, cells: NumberedPath
) -> Judgement:
    """Return the judgement of a word along a path that spells it."""
    scoring, path = searcher.scoring, grid.coordinates(cells)
    cut = best_cut(grid, key, cells, scoring.counted_value)
    assert cut
    pieces = cut.pieces()
    letters = tuple(map(scoring.folding.capitals, pieces))
    swaps = SwapFinder(board, grid, scoring.folding).swaps(key, cells, pieces)
    if word_faults := faults(searcher, key):
        reason = "not-in-dictionary" if "not in the dictionary" in word_faults else "too-short"
        verdict = why_missing(word_faults)
        return Judgement(word, verdict, 0, path, letters, reason, faults_text(word_faults), swaps)
    points = scoring.points(grid, key, cells)
    message = "it is on the board and in the dictionary"
    if swaps:
        message += f", if you {changes_text(swaps)}"
    return Judgement(word, "scoring", points, path, letters, "found", message, swaps)


def _untraced(searcher: Searcher, word: str, why: Reason) -> Judgement:
    """Return the judgement of a word that has no path, for the reason `why`."""
    reason, message = why
    word_faults = faults(searcher, searcher.scoring.folding.fold(word))
    if word_faults and reason != NOT_A_WORD:
        message = f"{faults_text(word_faults)}; nor is it on the board: {message}"
    return Judgement(word, why_missing(word_faults), 0, None, (), reason, message)
