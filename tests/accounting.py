"""A check that reading a board loses no character in silence. It uses none of the readers' code."""

import re
import unicodedata
from collections import Counter

NOTATION = "[]{}()\"'`:+=\\~"  # the characters around a tile, a list or a table
SEPARATORS = " \t\r\n\v\f\x1c\x1d\x1e\x1f/,;|-"
SYMBOLS = str.maketrans("*#_", "?..")
# Text with one of these is not checked, because that would need a second parser.
SYNTAX = r"""(?ix)
    sep= | ``` | ~~~                 # Excel's first line, and code fences
  | [\w>\]!] [\[({] | \bnew\b        # a type or a function before a list
  | ["'] \s* :                       # a key in JSON
  | null | none | nil
  | \\ | \x1b | \x1a                 # escapes, terminal colours, and the DOS end of file
"""
SIZE = r"(?P<rows>\d+)(?:(?: *[x×,;] *|\s+)(?P<columns>\d+))?"  # "4x5", "4 5" or "4"
LONGEST_NUMBER = 20  # digits; `int` refuses thousands of them
MOST_NOTES = 10


def check_accounts(text, board):
    """Assert that the tiles are the text's, in order, and that the notes name all else in it."""
    text = unicodedata.normalize("NFC", text)
    if re.search(SYNTAX, text) or any(map(is_other_spelling, text)):
        return
    notes = "\n".join(board.notes)
    check_tiles_are_in_order(text, board, notes)

    written = without_size(text.lower(), board.size).translate(SYMBOLS)
    not_in_tiles = Counter(written) - Counter("".join(board.tiles).lower())
    notes_are_cut_short = (
        "...'" in notes or " more around" in notes or len(board.notes) == MOST_NOTES
    )
    if not notes_are_cut_short:
        for char in not_in_tiles.keys() - set(NOTATION + SEPARATORS):
            assert is_named(char, text, notes), f"{char!r} is lost"
    if not_in_tiles["-"] and not notes:
        check_dashes_separate_every_row(text, board)


def check_tiles_are_in_order(text, board, notes):
    faces = "".join(tile.partition(":")[0] for tile in board.tiles).lower()
    if "read Q as Qu" in notes:
        faces = faces.replace("qu", "q")
    remaining = iter(text.lower().translate(SYMBOLS))  # each `in` continues after the last match
    in_order = all(char in remaining for char in faces if char.isalnum() or char == "?")
    assert in_order, "a tile is not in the text, or is out of order"


def is_other_spelling(char):
    """Return whether a character stands for an ASCII one or for nothing, as “ and Ａ do."""
    if char.isascii():
        return False
    category = unicodedata.category(char)
    is_punctuation = (category.startswith("P") and char != "•") or char in "−⁄∕´¦"
    is_space = category.startswith("Z")
    is_invisible = category in ("Cf", "Cc") or "\ufe00" <= char <= "\ufe0f"
    is_styled = unicodedata.decomposition(char).startswith("<")
    is_box_drawing = "\u2500" <= char <= "\u257f"
    return any([is_punctuation, is_space, is_invisible, is_styled, is_box_drawing])


def without_size(text, size):
    """Return `text` without the first numbers that state the board's size."""
    for number in re.finditer(r"\d+", text):
        match = re.compile(SIZE).match(text, number.start())
        rows, columns = match["rows"], match["columns"] or match["rows"]
        if (int(rows[:LONGEST_NUMBER]), int(columns[:LONGEST_NUMBER])) == size:
            return text[: match.start()] + text[match.end() :]
    return text


def is_named(char, text, notes):
    """Return whether a note quotes or explains a character that is not in a tile."""
    quoted = "".join(re.findall(r"(?m)^(?:skipped|read) ('.*')", notes)).lower().translate(SYMBOLS)
    is_bold_cell = char == "?" and "|" in text and "**" in text
    is_letter_value = char in "0123456789." and "skipped the number after each letter" in notes
    as_quoted = char if char.isprintable() else "\\"  # a note writes it as an escape
    return is_bold_cell or is_letter_value or as_quoted in quoted


def check_dashes_separate_every_row(text, board):
    """Assert that dashes which were dropped with no note are equally common in all rows."""
    rows = [row for row in re.split(r"[\r\n\v\f/]", text) if any(map(str.isalpha, row))]
    if len(rows) == board.size[0] > 1 and not set(NOTATION + "|") & set(text):
        dashes = {len(re.findall("-+", row)) for row in rows}
        assert len(dashes) == 1, "a dash is a separator in some rows only"
