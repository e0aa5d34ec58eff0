"""Undoing what editors, phones, terminals and shells do to the characters of a board."""

import re
import unicodedata

from ...notation.tiles import normalise
from ..document import TERMINAL_COLOUR

LOOKALIKES = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‘’‚‛‹›′´", "'"),
    **dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|"),
    **{"⁄": "/", "∕": "/", "、": ",", "،": ",", "−": "-", "…": "..."},
}
ESCAPE = r"""\\(u[0-9a-fA-F]{4}|[nrt"'/|*_#])"""  # as in JSON, a shell or Markdown
CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}
DOS_END_OF_FILE = "\x1a"
UNICODE_DASH, UNICODE_SPACE = "Pd", "Zs"  # categories of characters


def plain_characters(text: str) -> str:
    """Return `text` in NFC, with ASCII punctuation and spaces, and line feeds for line ends."""
    if "\\" in text:
        text = _without_escapes(text)
    if "\x1b" in text:
        text = re.sub(TERMINAL_COLOUR, "", text)
    if DOS_END_OF_FILE in text:
        text = text.rstrip().removesuffix(DOS_END_OF_FILE)
    text = normalise(text).replace("\r\n", "\n")
    if text.isascii() and not re.search(r"[\r\v\f]", text):
        return text
    return text.translate({ord(char): _plain(char) for char in set(text)})


def _without_escapes(text: str) -> str:
    """Return `text` with its escapes replaced.

    Return it as it is if some backslash is no escape, or if the escapes are inside JSON's strings.
    """
    has_quotes_in_quotes = 0 < text.count('\\"') < text.count('"')
    if has_quotes_in_quotes and "{" in text:
        return text
    replaced = re.sub(ESCAPE, lambda match: _escaped_character(match[1]), text)
    if "\\" in replaced:
        return text
    # JSON writes a character above U+FFFF as two escapes. Encoding as UTF-16 joins them.
    return replaced.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")


def _escaped_character(escape: str) -> str:
    """Return the character for what follows a backslash, such as "n" or "u00e9"."""
    if escape.startswith("u"):
        return chr(int(escape[1:], 16))
    return CONTROLS.get(escape, escape)


def _plain(char: str) -> str:
    if char in LOOKALIKES:
        return LOOKALIKES[char]
    category = unicodedata.category(char)
    is_box_drawing = "\u2500" <= char <= "\u257f"
    if category == UNICODE_DASH or is_box_drawing:
        return "-"
    return " " if category == UNICODE_SPACE else char
