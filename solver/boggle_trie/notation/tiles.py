"""What one cell holds. A board keeps each tile as text, such as `qu`, `a|b`, `re-` or `e:dw`."""

import unicodedata
from typing import NamedTuple, TypeAlias

from ..errors import InputError, quote
from ..runtime.limits import MAX_TILE_LETTERS
from ..text.folding import compose, is_mark

HOLE = "."
WILDCARD = "?"
BONUSES = {"dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}
SYMBOLS = {".": HOLE, "#": HOLE, "_": HOLE, "?": WILDCARD, "*": WILDCARD}

Size: TypeAlias = tuple[int, int]
Reading: TypeAlias = tuple[
    Size, tuple[str, ...], tuple[str, ...]
]  # the size, the tiles and the notes


class Tile(NamedTuple):
    """The meaning of a tile's text."""

    options: tuple[
        str, ...
    ]  # what it can spell: nothing for a hole, (WILDCARD,) for any one letter
    only_first: bool = False
    only_last: bool = False
    letter_bonus: int = 1
    word_bonus: int = 1

    @classmethod
    def parse(cls, text: str) -> "Tile":
        """Return the tile that `text` describes, or raise InputError."""
        face, _, bonus = tile_text(text).partition(":")
        options = () if face == HOLE else tuple(face.strip("-").split("|"))
        return cls(options, face.endswith("-"), face.startswith("-"), *BONUSES.get(bonus, (1, 1)))


def tile_text(written: object) -> str:
    """Return the one spelling that boards keep for a tile, in the case it was written. Raise InputError if no tile."""
    if not isinstance(written, str):
        raise InputError(
            f"{quote(written)} is not a tile; write each tile as a string, and '.' for a hole"
        )
    if written.isascii() and written.isalnum() and len(written) <= MAX_TILE_LETTERS:
        return str(written)
    face, colon, bonus = normalise(str(written)).partition(":")
    if face.startswith("[") and face.endswith("]"):
        face = face[1:-1]
    elif face.startswith("[") and bonus.endswith("]"):
        face, bonus = face[1:], bonus[:-1]
    face, bonus = SYMBOLS.get(face, face), colon + bonus.lower()
    if remedy := _fault(face, bonus):
        raise InputError(f"{quote(written)} is not a tile; {remedy}")
    return face + bonus


def normalise(text: str) -> str:
    """Return `text` in NFC, with styled and full-width letters made plain and invisible characters dropped."""
    if text.isascii():
        return text
    if changes := {ord(char): plain for char in set(text) if (plain := _plain(char)) != char}:
        text = text.translate(changes)
    return compose(text)


def _plain(char: str) -> str:
    if unicodedata.category(char) == "Cf" or "\ufe00" <= char <= "\ufe0f":
        return ""
    styled = unicodedata.decomposition(char).startswith(("<wide>", "<font>", "<circle>"))
    return unicodedata.normalize("NFKC", char) if styled else char


def _fault(face: str, bonus: str) -> str | None:
    if bonus and bonus[1:] not in BONUSES:
        return "the bonuses are :dl, :tl, :dw and :tw"
    if face in (HOLE, WILDCARD):
        return "a hole takes no bonus" if bonus and face == HOLE else None
    if len(face) > 2 * MAX_TILE_LETTERS or len(face.strip("-").replace("|", "")) > MAX_TILE_LETTERS:
        return f"a tile holds at most {MAX_TILE_LETTERS} letters"
    if face.count("[") != face.count("]"):
        return "brackets come in pairs, as in [qu]"
    if "-" in (face[1:] if face.startswith("-") else face.removesuffix("-")):
        return "a hyphen goes at one end of the letters, as in [re-] or [-ing]"
    if all(map(_is_letters, face.strip("-").split("|"))):
        return None
    if "|" in face or "/" in face:
        options = face.replace("/", "|").split("|")
        return f"write a choice of letters as [{'|'.join(options) if all(map(_is_letters, options)) else 'a|b'}]"
    return "use a letter, [th] for several, '?' for any letter or '.' for a hole"


def _is_letters(text: str) -> bool:
    return text.isalnum() or (
        text[:1].isalnum() and all(char.isalnum() or is_mark(char) for char in text)
    )
