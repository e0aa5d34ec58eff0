"""Undoing what editors, phones, terminals and shells do to text."""

import re
import unicodedata

from ..tile import normalise

LOOKALIKES = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‘’‚‛‹›′´", "'"),
    **dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|"),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("、،", ","),
    "−": "-",
    "…": "...",
}
ESCAPE = r"""\\(u[0-9a-fA-F]{4}|[nrt"'/|*_#])"""
CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}


def clean(text: str) -> str:
    """Return `text` in NFC, with ASCII punctuation and spaces, and with every line ended by a line feed."""
    if "\\" in text and "\\" not in (unescaped := re.sub(ESCAPE, _unescape, text)):
        # JSON writes a character beyond U+FFFF as two escapes.
        text = unescaped.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    text = normalise(text).replace("\r\n", "\n").rstrip(" \n").removesuffix("\x1a")
    if text.isascii() and not re.search(r"[\r\v\f]", text):
        return text
    changes = {ord(char): plain for char in set(text) if (plain := _plain(char)) != char}
    return text.translate(changes) if changes else text


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else CONTROLS.get(code, code)


def _plain(char: str) -> str:
    if char in LOOKALIKES:
        return LOOKALIKES[char]
    category = unicodedata.category(char)
    if category == "Pd" or "\u2500" <= char <= "\u257f":  # dashes, and the rest of box drawing
        return "-"
    return " " if category == "Zs" else char
