"""Repairs that put things together: two letters on one tile, or a column of tiles into a run."""

import re
from dataclasses import replace
from math import prod

from ...notes import Wording
from .draft import DIE_FACES, Draft

PAIR_IS_ONE_TILE = Wording(
    "pair-is-one-tile", "read {pair!q} as one tile", "for two, write both letters in capitals"
)
PAIR_IS_TWO_TILES = Wording(
    "pair-is-two-tiles", "read {pair!q} as two tiles, to make the board regular"
)
QU_IS_ONE_TILE = Wording("qu-is-one-tile", "read 'qu' as one tile, to make the board regular")
WHICH_QU = Wording(
    "which-qu", "row {number} fits if some 'qu' is one tile, but not all", "write that one as [qu]"
)
Q_IS_QU = Wording(
    "q-is-qu",
    "read Q as Qu, as files that start with 'rows columns' mean it",
    "write [q] for a plain Q",
)


def join_one_column(draft: Draft) -> None:
    """Read one tile on each line as a run, if the stated size has exactly that many cells."""
    size = draft.attempt.size
    if size and len(draft.rows) == prod(size) and set(map(len, draft.rows)) == {1}:
        draft.rows = ["".join(draft.rows)]
        draft.is_packed = False
        draft.is_run = True


def join_by_case(draft: Draft) -> None:
    """Make one tile of each capital with a small letter after it, on a board of capitals."""
    if not draft.is_packed or draft.attempt.case_sensitive:
        return
    text = "\n".join(draft.rows)
    pair = _pattern_of_pairs(draft, text)
    if not pair:
        return
    joined = replace(draft, rows=draft.stand_ins.substitute_matches(pair, text).split("\n"))
    if "Qu" in text or not draft.is_regular():
        draft.rows = joined.rows
        return
    # The board is regular as it was typed, so either reading needs a note.
    first = draft.stand_ins.spelling(re.findall(pair, text)[0])
    if joined.is_regular():
        draft.rows = joined.rows
        draft.note(PAIR_IS_ONE_TILE, pair=first)
    else:
        draft.note(PAIR_IS_TWO_TILES, pair=first)


def join_qu(draft: Draft) -> None:
    """Make one tile of each "qu" in the rows that are too long, if that makes the board regular.

    Raise InputError if a row has more "qu" than it needs, so that there is a choice.
    """
    if not draft.is_packed or draft.is_regular():
        return
    length, stand_ins = draft.wanted_length(), draft.stand_ins
    tiles = set("".join(draft.rows))
    u_with_bonus = "".join(tile for tile in tiles if stand_ins.spelling(tile)[:2].lower() == "u:")
    qu = f"[qQ][uU{u_with_bonus}]"
    joined = [
        stand_ins.substitute_matches(qu, row) if len(row) > length else row for row in draft.rows
    ]
    is_still_too_long = max(map(len, joined)) > length
    was_too_short = min(map(len, draft.rows)) < length
    if is_still_too_long or was_too_short:
        return
    for number, row in enumerate(joined, 1):
        if len(row) < length:
            raise WHICH_QU.error(number=number)
    draft.rows = joined
    draft.note(QU_IS_ONE_TILE)


def read_q_as_qu(draft: Draft) -> None:
    """Read each Q that is not in brackets as Qu, below a size line such as "4 4".

    That is the format of the board files in Princeton's Boggle assignment.
    """
    if not draft.q_is_qu:
        return
    for tile in set("".join(draft.rows)):
        face, colon, bonus = draft.stand_ins.spelling(tile).partition(":")
        if face in ("q", "Q"):
            qu = draft.stand_ins.stand_in_for(f"{face}u{colon}{bonus}")
            draft.rows = [row.replace(tile, qu) for row in draft.rows]
            draft.note(Q_IS_QU)


def _pattern_of_pairs(draft: Draft, text: str) -> str | None:
    """Return a pattern for pairs such as "Th", or None if the letter case does not mark tiles.

    It does in "ThEM/ABC". It does not in "Them/Abc", or in "PeRs/LaTg", which has only pairs.
    """
    initials = {tile: draft.stand_ins.spelling(tile)[0] for tile in sorted(set(text))}
    capitals = "".join(tile for tile, initial in initials.items() if initial.isupper())
    # ß does not count as small, because people write it among capitals too.
    small = "".join(tile for tile, first in initials.items() if first.islower() and first != "ß")
    if not capitals or not small:
        return None
    if re.search(f"(?<![{capitals}])[{small}]", text):  # a small letter that is in no pair
        return None
    pair = f"[{capitals}][{small}]"
    pairs = re.findall(pair, text)
    has_lone_capital = re.search(f"[{capitals}](?![{small}])", text)
    are_die_faces = len(pairs) > len(draft.rows) and DIE_FACES.issuperset(pairs)
    return pair if has_lone_capital or are_die_faces else None
