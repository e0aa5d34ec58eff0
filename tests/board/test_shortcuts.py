"""The checks for the plainest boards must agree with the general readers."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import Board, InputError
from boggle_trie.notation.rows import read_rows
from boggle_trie.reading.boards.reader import read_text


def outcome(reader, *arguments, **options):
    try:
        read = reader(*arguments, **options)
    except InputError as error:
        return str(error)
    return (read.size, read.tiles, read.notes) if isinstance(read, Board) else read


def test_every_short_text():
    for length in range(7):
        for written in map("".join, product("qu/", repeat=length)):
            assert outcome(Board.parse, written) == outcome(read_text, written, None, False)


@given(
    st.lists(st.text("quQU", min_size=3, max_size=4), max_size=4),
    st.sampled_from(["", "/"]),
    st.booleans(),
)
def test_text_in_either_case(rows, separator, case_sensitive):
    text = separator.join(rows)
    assert outcome(Board.parse, text, case_sensitive=case_sensitive) == outcome(
        read_text, text, None, case_sensitive
    )


@given(
    st.lists(
        st.text("aQu4", max_size=2) | st.lists(st.sampled_from(["a", "4", "qu", ""]), max_size=2),
        max_size=3,
    )
)
def test_lists(rows):
    assert outcome(Board, rows) == outcome(read_rows, rows)
