"""Fuzz the board reader. Needs atheris.

Any text is refused in one line, or gives a board that accounts for all of the text and can be
written and read again. Run `python tests/fuzz/fuzz_board.py -max_total_time=60`.
"""

import sys
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))
from accounting import check_accounts

with atheris.instrument_imports(include=["boggle_trie"]):
    # The readers import some modules only when they need them. Here, those are instrumented too.
    from boggle_trie import Board, InputError
    from boggle_trie.reading.boards import json_boards, literals, reader  # noqa: F401
    from boggle_trie.reading.boards.prose import search  # noqa: F401

# Coverage does not guide the fuzzer through regular expressions. To help it, each byte above ASCII
# may stand for a piece of notation.
PIECES = (
    *("qu", "Qu", "Th", "[qu]", "[a|b]", "[re-]", ":dl", ":tw"),
    *("ab", "cd", "a b", "a,b", '"a"', "'b'", '""'),
    *("[[", "]]", "], [", "board = ", '{"board": ', "array(", "null"),
    *("2 2\n", "2x2", "Title:\n", "sep=;\n"),
    *("cat\ndog\nhen", "c a t\n", "CAT\n", "cat/dog/hen", "try this one\n"),
    *("> ", "* ", "**", "1. ", "dw", "😀"),
    *("```\n", "|---|\n", "\r\n", "\\n", "\\ud800", "a) ", '{"letter": "a"}', "T1DW", "<br>", "2W"),
    *"éßİЖᄀ\u1161\u0301\u200bＡ│“",
)


def check(data):
    """Check one input. Its first byte holds the settings, and the rest is the text."""
    if not data:
        return
    settings, body = data[0], data[1:]
    is_utf_8, has_size, case_sensitive = (bool(settings >> bit & 1) for bit in range(3))
    rows, columns = settings >> 3 & 0b11, settings >> 5  # the other five bits
    if is_utf_8:
        written = body.decode(errors="surrogateescape")
    else:
        written = "".join(chr(byte) if byte < 128 else PIECES[byte % len(PIECES)] for byte in body)
    size = (rows, columns) if has_size else None
    try:
        board = Board.parse(written, size=size, case_sensitive=case_sensitive)
    except InputError as error:
        messages = [str(error)]
    else:
        messages = board.notes
        check_accounts(written, board)
        assert size in (None, board.size)
        for other in (
            Board.parse(str(board)),
            Board.parse(board.line()),
            Board(board.rows),
            eval(repr(board)),
        ):
            assert other.rows == board.rows
    assert all(message.isprintable() and len(message) < 5000 for message in messages)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
