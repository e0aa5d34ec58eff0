"""Entries that are chained by hyphens or other marks, as in "pea-plate-rain".

A hyphen is more often a part of one word, and "sea-salt" must not score as two. So a chain is
split only on good evidence, and always with a note.
"""

import re

from ...errors import quote
from ...notes import Wording
from ..shares import true_for_most
from .parts import BoardWords

LINK = re.compile(r"[-‐‑−_*~#!?^@]++")

SPLIT = Wording("chain-split", "read {chain} as {count:,} words")
NOT_SPLIT = Wording(
    "chain-not-split", "read {chain} as one word", "if it is several, put spaces between them"
)


def split_chains(items: list[str], board: BoardWords) -> tuple[list[str], list[str]]:
    """Return one list's items with its chains of words split, and notes on the choices made."""
    has_only_chains = all(map(LINK.search, items))
    entries: list[str] = []
    notes: list[str] = []
    for item in items:
        pieces = [piece for piece in LINK.split(item) if piece]
        if not _may_be_words(item, pieces, board):
            entries.append(item)
        elif _are_words(pieces, board, has_only_chains):
            entries += pieces
            notes.append(SPLIT.note(chain=quote(item), count=len(pieces)))
        else:
            entries.append(item)
            notes.append(NOT_SPLIT.note(chain=quote(item)))
    return entries, notes


def _may_be_words(item: str, pieces: list[str], board: BoardWords) -> bool:
    """Return whether an item is not a word, most of its pieces are, and one of them scores."""
    if len(pieces) < 2 or board.in_dictionary(item):
        return False
    return true_for_most(pieces, board.in_dictionary) and any(map(board.has, pieces))


def _are_words(pieces: list[str], board: BoardWords, has_only_chains: bool) -> bool:
    """Return whether at least two of the three signs of a list of words are there."""
    all_score = all(map(board.has, pieces))
    is_longer_than_most_compounds = len(pieces) > 2
    signs = [all_score, is_longer_than_most_compounds, has_only_chains]
    return signs.count(True) >= 2
