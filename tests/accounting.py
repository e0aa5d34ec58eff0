"""The readers' promise, checked with none of their code: no character of a board's text is lost in silence."""

import re
from collections import Counter

NOTATION = "[]{}()\"'`:+=\\~"  # which wraps a tile, a list or a table
SEPARATORS = " \t\r\n\v\f\x1c\x1d\x1e\x1f/,;|-"
SYMBOLS = str.maketrans("*#_", "?..")
SIZE_OR_NAME = r"""(?i)\d|sep=|```|~~~|[\w>\]!][\[({]|\bnew\b|["']\s*:|null|none|nil|\\|\x1b|\x1a"""


def check_accounts(text, board):
    """Assert that the board's letters are the text's, in order, and that the notes name whatever else it holds."""
    if not text.isascii() or re.search(SIZE_OR_NAME, text):
        return  # syntax and other spellings of a character, which only a second reader could check
    notes = "\n".join(board.notes)
    kept = re.sub(r"[^a-z?]", "", "".join(board.tiles).lower())
    remaining = iter(text.lower().translate(SYMBOLS))
    assert all(char in remaining for char in kept), "a tile is not in the text, or is out of order"

    lost = Counter(text.lower().translate(SYMBOLS)) - Counter("".join(board.tiles).lower())
    if "...'" not in notes and " more round" not in notes:  # or the note had no room for all
        for char in lost.keys() - set(NOTATION + SEPARATORS):
            quoted = (
                "".join(re.findall(r"(?m)^(?:skipped|read) ('.*')", notes))
                .lower()
                .translate(SYMBOLS)
            )
            is_bold_cell = char == "?" and "|" in text and "**" in text
            assert is_bold_cell or (char if char.isprintable() else "\\") in quoted, (
                f"{char!r} is lost"
            )

    rows = [row for row in re.split(r"[\r\n\v\f/]", text) if re.search("[A-Za-z]", row)]
    if (
        lost["-"]
        and not notes
        and len(rows) == board.size[0] > 1
        and not set(NOTATION + "|") & set(text)
    ):
        assert len({len(re.findall("-+", row)) for row in rows}) == 1, (
            "a dash is a separator in some rows only"
        )
