"""The checks for the plainest boards must agree with the general readers."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import InputError
from boggle_trie.notation import lists, read_rows, read_text, text


def outcome(reader, *arguments):
    try:
        return reader(*arguments)
    except InputError as error:
        return str(error)


def test_every_short_text():
    for length in range(7):
        for written in map("".join, product("qu/", repeat=length)):
            assert outcome(read_text, written, None, False) == outcome(text.read, written, None, False)


@given(st.lists(st.text("quQU", min_size=3, max_size=4), max_size=4), st.sampled_from(["", "/"]), st.booleans())
def test_text_in_either_case(rows, separator, case_sensitive):
    arguments = separator.join(rows), None, case_sensitive
    assert outcome(read_text, *arguments) == outcome(text.read, *arguments)


@given(st.lists(st.text("aQu4", max_size=2) | st.lists(st.sampled_from(["a", "4", "qu", ""]), max_size=2), max_size=3))
def test_lists(rows):
    assert outcome(read_rows, rows) == outcome(lists.read, rows)
