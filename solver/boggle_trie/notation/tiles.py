"""What one cell holds. A board keeps each tile as text, such as `qu`, `a|b`, `re-` or `e:dw`."""

import unicodedata
from typing import NamedTuple, TypeAlias

from ..notes import Wording
from ..runtime.limits import MAX_TILE_LETTERS
from ..text.folding import compose, is_all_letters

HOLE = "."
WILDCARD = "?"
BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}  # letter and word factors
SYMBOLS = {".": HOLE, "#": HOLE, "_": HOLE, "?": WILDCARD, "*": WILDCARD}

Size: TypeAlias = tuple[int, int]
Reading: TypeAlias = tuple[Size, tuple[str, ...], tuple[str, ...]]  # the size, tiles and notes

NOT_A_TILE = Wording("not-a-tile", "{written!q} is not a tile", "{advice}")


class Tile(NamedTuple):
    """The meaning of a tile's text."""

    options: tuple[str, ...]  # what it can spell: nothing for a hole, (WILDCARD,) for any letter
    only_first: bool = False  # it can only start a word, as `re-`
    only_last: bool = False  # it can only end a word, as `-ing`
    letter_bonus: int = 1
    word_bonus: int = 1

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """Return the tile that `text` describes, or raise InputError."""
        face, _, bonus = tile_text(text).partition(":")
        options = () if face == HOLE else tuple(face.strip("-").split("|"))
        only_first, only_last = face.endswith("-"), face.startswith("-")
        letter_bonus, word_bonus = BONUSES.get(bonus, (1, 1))
        return cls(options, only_first, only_last, letter_bonus, word_bonus)


def tile_text(written: object) -> str:
    """Return the one spelling that boards keep for a tile: "[Qu]:DW" gives "Qu:dw".

    Raise InputError if `written` is not a tile.
    """
    if not isinstance(written, str):
        advice = "write each tile as a string, and '.' for a hole"
        raise NOT_A_TILE.error(written=written, advice=advice)
    if written.isascii() and written.isalnum() and len(written) <= MAX_TILE_LETTERS:
        return str(written)
    face, colon, bonus = normalise(str(written)).partition(":")
    if face.startswith("[") and face.endswith("]"):  # [qu]:dw
        face = face[1:-1]
    elif face.startswith("[") and bonus.endswith("]"):  # [qu:dw]
        face, bonus = face[1:], bonus[:-1]
    face, bonus = SYMBOLS.get(face, face), colon + bonus.lower()
    if advice := _advice_on_bonus(face, bonus) or _advice_on_face(face):
        raise NOT_A_TILE.error(written=written, advice=advice)
    return face + bonus


def normalise(text: str) -> str:
    """Return `text` in NFC, with plain letters for styled ones, and no invisible characters."""
    if text.isascii():
        return text
    changes = {ord(char): plain for char in set(text) if (plain := _plain(char)) != char}
    if changes:
        text = text.translate(changes)
    return compose(text)


def _plain(char: str) -> str:
    """Return "A" for a styled letter such as Ａ or Ⓐ, and "" for an invisible character."""
    is_variation_selector = "\ufe00" <= char <= "\ufe0f"
    is_formatting = unicodedata.category(char) == "Cf"
    if is_formatting or is_variation_selector:
        return ""
    is_styled = unicodedata.decomposition(char).startswith(("<wide>", "<font>", "<circle>"))
    return unicodedata.normalize("NFKC", char) if is_styled else char


def _advice_on_bonus(face: str, bonus: str) -> str:
    """Return how to correct a bonus such as ":dw", or "" if it is right or absent."""
    if bonus and bonus[1:] not in BONUSES:
        return "the bonuses are :dl, :tl, :dw and :tw"
    return "a hole takes no bonus" if bonus and face == HOLE else ""


def _advice_on_face(face: str) -> str:
    """Return how to correct the letters of a tile, or "" if they are right."""
    if face in (HOLE, WILDCARD):
        return ""
    options = face.strip("-").split("|")
    if len(face) > 2 * MAX_TILE_LETTERS or sum(map(len, options)) > MAX_TILE_LETTERS:
        return f"a tile holds at most {MAX_TILE_LETTERS} letters"
    if face.count("[") != face.count("]"):
        return "brackets come in pairs, as in [qu]"
    without_one_hyphen = face[1:] if face.startswith("-") else face.removesuffix("-")
    if "-" in without_one_hyphen:
        return "a hyphen goes at one end of the letters, as in [re-] or [-ing]"
    if all(map(is_all_letters, options)):
        return ""
    if "|" in face or "/" in face:
        meant = face.replace("/", "|")
        example = meant if all(map(is_all_letters, meant.split("|"))) else "a|b"
        return f"write a choice of letters as [{example}]"
    return "use a letter, [th] for several, '?' for any letter or '.' for a hole"
