"""Checking the arguments that every lookup takes."""

from typing import NamedTuple

from ..board import Board, BoardLike, as_board
from ..errors import InputError, quote
from ..folding import Folding, folding_for, is_mark
from ..grid import Grid
from ..limits import MAX_WORD_LETTERS


class Puzzle(NamedTuple):
    """A board, the folding that it shares with its words, and the grid that they make."""

    board: Board
    folding: Folding
    grid: Grid


def prepare(
    board: BoardLike,
    word: str,
    adjacency: int,
    wrap: bool,
    qu: bool,
    case_sensitive: bool,
    language: str | None,
    keep_accents: bool,
) -> tuple[Puzzle, str]:
    """Return the puzzle and the folded word, or raise InputError."""
    if type(adjacency) is not int or adjacency not in (4, 8):
        raise InputError(f"adjacency must be 4 or 8, not {quote(adjacency)}")
    if not type(wrap) is type(qu) is type(case_sensitive) is type(keep_accents) is bool:
        switches = {"wrap": wrap, "qu": qu, "case_sensitive": case_sensitive, "keep_accents": keep_accents}
        name = next(name for name, value in switches.items() if type(value) is not bool)
        raise InputError(f"{name} must be True or False, not {quote(switches[name])}")
    folding = folding_for(language, keep_accents=keep_accents, case_sensitive=case_sensitive)
    board = as_board(board, case_sensitive=case_sensitive)
    return Puzzle(board, folding, Grid(board, folding, adjacency, wrap, qu)), key_of(word, folding)


def key_of(word: str, folding: Folding) -> str:
    """Return the folded word. Raise InputError if no board could hold it."""
    if not isinstance(word, str):
        raise InputError(f"the word must be a str, not {quote(word)}")
    if not word:
        raise InputError("the word is empty; give at least one letter")
    if len(word) > MAX_WORD_LETTERS:
        raise InputError(f"the word has {len(word):,} characters; look up one of at most {MAX_WORD_LETTERS:,}")
    key = folding.fold(word)
    if not key.isalnum():
        for index, character in enumerate(key):
            if not (character.isalnum() or (index and is_mark(character))):
                raise InputError(
                    f"the word {quote(word)} has {quote(character)}, which no tile spells; use only letters and digits"
                )
    return key
