"""The readers' promise, checked with none of their code: no character is lost in silence."""

import re
import unicodedata
from collections import Counter

NOTATION = "[]{}()\"'`:+=\\~"  # which wraps a tile, a list or a table
SEPARATORS = " \t\r\n\v\f\x1c\x1d\x1e\x1f/,;|-"
SYMBOLS = str.maketrans("*#_", "?..")
# Words that are syntax, and escapes: only a second reader could check those.
SYNTAX = r"""(?ix) sep= | ``` | ~~~ | [\w>\]!][\[({] | \bnew\b | ["']\s*: | null | none | nil
    | \\ | \x1b | \x1a"""
SIZE = r"(\d+)(?:(?: *[x×,;] *|\s+)(\d+))?"


def check_accounts(text, board):
    """Assert that the tiles are the text's, in order, and that the notes name all else in it."""
    text = unicodedata.normalize("NFC", text)
    if re.search(SYNTAX, text) or any(map(is_other_spelling, text)):
        return
    notes = "\n".join(board.notes)
    written = without_size(text.lower(), board.size).translate(SYMBOLS)
    faces = "".join(tile.partition(":")[0] for tile in board.tiles).lower()
    if "read Q as Qu" in notes:
        faces = faces.replace("qu", "q")
    remaining = iter(text.lower().translate(SYMBOLS))
    in_order = all(char in remaining for char in faces if char.isalnum() or char == "?")
    assert in_order, "a tile is not in the text, or is out of order"

    lost = Counter(written) - Counter("".join(board.tiles).lower())
    notes_are_full = "...'" in notes or " more around" in notes or len(board.notes) == 10
    if not notes_are_full:
        for char in lost.keys() - set(NOTATION + SEPARATORS):
            assert is_named(char, text, notes), f"{char!r} is lost"
    if lost["-"] and not notes:
        check_dashes_separate_every_row(text, board)


def is_other_spelling(char):
    """Return whether a character stands for an ASCII one or for nothing, as “ and Ａ do."""
    if char.isascii():
        return False
    category = unicodedata.category(char)
    is_punctuation = category[0] in "PZ" or category in ("Cf", "Cc") or char in "−⁄∕´¦"
    is_styled = unicodedata.decomposition(char).startswith("<") or "\ufe00" <= char <= "\ufe0f"
    return (is_punctuation and char != "•") or is_styled or "\u2500" <= char <= "\u257f"


def without_size(text, size):
    """Return `text` without the first numbers that state the board's size."""
    for number in re.finditer(r"\d+", text):
        match = re.compile(SIZE).match(text, number.start())
        if (int(match[1][:20]), int((match[2] or match[1])[:20])) == size:
            return text[: match.start()] + text[match.end() :]
    return text


def is_named(char, text, notes):
    quoted = "".join(re.findall(r"(?m)^(?:skipped|read) ('.*')", notes)).lower().translate(SYMBOLS)
    is_bold_cell = char == "?" and "|" in text and "**" in text
    is_letter_value = char in "0123456789." and "skipped the number after each letter" in notes
    return is_bold_cell or is_letter_value or (char if char.isprintable() else "\\") in quoted


def check_dashes_separate_every_row(text, board):
    rows = [row for row in re.split(r"[\r\n\v\f/]", text) if any(map(str.isalpha, row))]
    if len(rows) == board.size[0] > 1 and not set(NOTATION + "|") & set(text):
        dashes = {len(re.findall("-+", row)) for row in rows}
        assert len(dashes) == 1, "a dash is a separator in some rows only"
