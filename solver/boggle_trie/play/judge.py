"""Whether one word or one swiped path scores, and why not.

Whatever judges a word asks here, so all explain alike.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias

from ..board.board import Board
from ..board.grid import Grid, NumberedPath
from ..board.paths import Cell, Path
from ..dictionary.family import EXCLUDED, is_among, masked
from ..errors import InputError, counted, quote
from ..runtime.deadline import Deadline
from ..search.exists import Lookup
from ..search.one_word import find_one_word, no_path_with
from ..search.reasons import Reason, as_clause
from ..search.searcher import Searcher
from ..search.swaps.changes import Swap, SwapFinder, best_cut, changes_text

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
    """Return all that keeps a folded word from scoring on any board.

    Each reason comes with the words that follow "it is".
    """
    found: dict[Verdict, str] = {}
    if len(key) < (shortest := searcher.scoring.rules.min_length):
        found["too short"] = f"too short (a word needs {counted(shortest, 'letter')} or more)"
    if key not in searcher.lexicon:
        found["not in the dictionary"] = "not in the dictionary"
    return found


def faults_text(found: dict[Verdict, str]) -> str:
    """Return one or more `faults` as a clause."""
    return "it is " + " and ".join(found.values())


def why_missing(found: dict[Verdict, str]) -> Verdict:
    """Return the verdict on a word that does not score, given its `faults`."""
    return next(iter(found), "not on the board")


def is_banned(searcher: Searcher, word: str) -> bool:
    """Return whether the dictionary's family filter excludes a word."""
    return is_among(word, searcher.lexicon.offensive, searcher.scoring.folding)


def fit_to_show(searcher: Searcher, word: str) -> str:
    """Return a word as it is, or masked if the family filter excludes it."""
    return masked(word) if is_banned(searcher, word) else word


def _banned(word: str) -> Judgement:
    return Judgement(masked(word), "not in the dictionary", 0, None, (), FAMILY_FILTER, EXCLUDED)


def judge_word(searcher: Searcher, board: Board, word: str, timeout: float | None) -> Judgement:
    """Return the judgement of a word along its best path.

    Raise SearchTimeout after `timeout` seconds.
    """
    scoring, deadline = searcher.scoring, Deadline(timeout)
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
    # A lookup ends at the first path.
    if scoring.path_matters(lookup.grid) and is_long_enough:
        path = find_one_word(board, key, scoring, searcher.engine_name, deadline)[key].path
    return _traced(searcher, board, lookup.grid, word, key, path)


def judge_path(
    searcher: Searcher, board: Board, word: str | None, path: Iterable[Cell], timeout: float | None
) -> Judgement:
    """Return the judgement of a path as it was swiped.

    Raise InputError unless it is cells of the board.

    Where its tiles leave a choice, it spells `word`,
    or else the dictionary's word that scores most along it. Only `word` can make swaps.
    """
    scoring, deadline = searcher.scoring, Deadline(timeout)
    grid = scoring.grid(board)
    if isinstance(path, str | bytes) or not isinstance(path, Iterable):
        raise InputError(f"a path is a list of (row, column) cells, not {quote(path)}")
    # A longer path has used a cell twice by then.
    numbered = tuple(map(grid.number, islice(path, len(grid.cells) + 1)))
    if not numbered:
        raise InputError("the path is empty; give at least one (row, column) cell")
    swiped = "".join(text for cell in numbered for text in grid.tile(cell).options[:1])
    if word is not None and is_banned(searcher, word):
        return _banned(word)
    if fault := _bad_step(grid, numbered, may_swap=bool(grid.swaps) and word is not None):
        shown = fit_to_show(searcher, swiped) if word is None else word
        return Judgement(shown, "not on the board", 0, None, (), *fault)
    if word is None:
        return _judge_swipe(searcher.with_swaps(0), board, numbered, swiped, deadline)
    if not best_cut(grid, key := scoring.folding.fold(word), numbered):
        spelled = scoring.folding.capitals(fit_to_show(searcher, swiped))
        message = f"the path spells {quote(spelled)}"
        if grid.swaps:
            message += f", and {counted(grid.swaps, 'swap')} cannot make it this word"
        return Judgement(word, "not on the board", 0, None, (), "other-word", message)
    return _traced(searcher, board, grid, word, key, numbered)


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

    def named(cell: int) -> str:
        return "({},{})".format(*divmod(cell, grid.columns))

    used: dict[int, int] = {}
    for step, cell in enumerate(path, 1):
        tile, here = grid.tile(cell), f"step {step:,}, {named(cell)},"
        if not tile.options:
            return "hole", f"{here} is a hole"
        if cell in used:
            return "used-twice", f"{here} uses the cell of step {used[cell]:,} twice"
        if used and cell not in grid.neighbours(path[step - 2]):
            return "not-adjacent", f"{here} is not adjacent to {named(path[step - 2])}"
        if (
            grid.straight
            and step > 2
            and _heading(grid, *path[step - 2 : step]) != _heading(grid, *path[:2])
        ):
            return "turns", f"{here} turns, and a path must keep one direction"
        is_misplaced = (tile.only_first and used) or (tile.only_last and step < len(path))
        if is_misplaced and not may_swap:
            return (
                "misplaced-tile",
                f"{here} is a tile that can only {'start' if tile.only_first else 'end'} a word",
            )
        used[cell] = step
    return None


def _heading(grid: Grid, start: int, end: int) -> tuple[int, int]:
    down, right = (
        end // grid.columns - start // grid.columns,
        end % grid.columns - start % grid.columns,
    )
    return (down % grid.rows, right % grid.columns) if grid.wrap else (down, right)


def _traced(
    searcher: Searcher, board: Board, grid: Grid, word: str, key: str, numbered: NumberedPath
) -> Judgement:
    """Return the judgement of a word along a numbered that spells it."""
    scoring, path = searcher.scoring, grid.coordinates(numbered)
    cut = best_cut(grid, key, numbered, scoring.counted_value)
    assert cut
    pieces = cut.pieces()
    letters = tuple(map(scoring.folding.capitals, pieces))
    swaps = SwapFinder(board, grid, scoring.folding).swaps(key, numbered, pieces)
    if found := faults(searcher, key):
        reason = "not-in-dictionary" if "not in the dictionary" in found else "too-short"
        verdict = why_missing(found)
        return Judgement(word, verdict, 0, path, letters, reason, faults_text(found), swaps)
    multiplier = math.prod(grid.tile(cell).word_bonus for cell in numbered)
    points = scoring.total(len(key), cut.letter_sum, multiplier)
    message = "it is on the board and in the dictionary"
    if swaps:
        message += f", if you {changes_text(swaps)}"
    return Judgement(word, "scoring", points, path, letters, "found", message, swaps)


def _untraced(searcher: Searcher, word: str, why: Reason) -> Judgement:
    found, (reason, message) = faults(searcher, searcher.scoring.folding.fold(word)), why
    if found and reason != NOT_A_WORD:
        message = f"{faults_text(found)}; nor is it on the board: {message}"
    return Judgement(word, why_missing(found), 0, None, (), reason, message)
