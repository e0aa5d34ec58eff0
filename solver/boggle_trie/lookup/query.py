"""Checking the arguments that every lookup takes."""

from ..board import BoardLike, as_board
from ..errors import InputError, quote
from ..folding import Folding, folding_for
from ..grid import Grid
from ..limits import MAX_WORD_LETTERS


def prepare(
    board: BoardLike,
    word: str,
    adjacency: int,
    wrap: bool,
    qu: bool,
    case_sensitive: bool,
    language: str | None,
    keep_accents: bool,
) -> tuple[Grid, str, Folding]:
    """Return the grid, the folded word and the folding of both, or raise InputError."""
    if type(adjacency) is not int or adjacency not in (4, 8):
        raise InputError(f"adjacency must be 4 or 8, not {quote(adjacency)}")
    if not type(wrap) is type(qu) is type(case_sensitive) is type(keep_accents) is bool:
        switches = {"wrap": wrap, "qu": qu, "case_sensitive": case_sensitive, "keep_accents": keep_accents}
        name = next(name for name, value in switches.items() if type(value) is not bool)
        raise InputError(f"{name} must be True or False, not {quote(switches[name])}")
    folding = folding_for(language, keep_accents=keep_accents, case_sensitive=case_sensitive)
    grid = Grid(as_board(board, case_sensitive=case_sensitive), folding, adjacency, wrap, qu)
    return grid, key_of(word, folding), folding


def key_of(word: str, folding: Folding) -> str:
    """Return the folded word. Raise InputError if no board could hold it."""
    if not isinstance(word, str):
        raise InputError(f"the word must be a str, not {quote(word)}")
    if len(word) > MAX_WORD_LETTERS:
        raise InputError(f"the word has {len(word):,} characters; look up one of at most {MAX_WORD_LETTERS:,}")
    key = folding.fold(word)
    if key.isalnum():
        return key
    if not key:
        raise InputError("the word is empty; give at least one letter")
    stray = next(character for character in key if not character.isalnum())
    raise InputError(f"the word {quote(word)} has {quote(stray)}, which no tile can spell; use only letters and digits")
