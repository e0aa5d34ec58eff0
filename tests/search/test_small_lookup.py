"""The kernel's shortcut for one word, against the oracle and the full lookup."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import strategies
from boggle_trie import Board, explain, find_path
from boggle_trie.search.small_lookup import small_lookup

SHAPES = [(1, 1), (1, 5), (2, 2), (3, 4), (4, 4), (8, 8), (64, 1)]


def short_cut(engine="native", adjacency=4, wrap=False, qu=False, language=None):
    return small_lookup(engine, adjacency, wrap, qu, language, False)


@settings(max_examples=300)
@given(strategies.boards(strategies.swept_tiles, SHAPES), strategies.words, strategies.rules)
def test_it_gives_the_first_path_in_reading_order(rows, word, rules):
    options = {"adjacency": rules.adjacency, "wrap": rules.wrap, "qu": rules.qu}
    first = min(oracle.paths(rows, word, **options), default=())
    assert short_cut(**options)(rows, word) == first
    assert (
        find_path(rows, word, **options) == explain(rows, word, **options).path == (first or None)
    )


@pytest.mark.parametrize(
    "board",
    [
        "ca/xt",
        "CA/XT",
        "ca\nxt",
        "caxt",
        ["ca", "xt"],
        (("c", "Á"), ("x", "t")),
        Board(["ca", "xt"]),
    ],
    ids=repr,
)
def test_it_takes_the_usual_forms_of_a_board(board):
    assert short_cut()(board, "Cät") == ((0, 0), (0, 1), (1, 1))
    assert short_cut()(board, "act") == ()


@pytest.mark.parametrize(
    ("board", "word"),
    [
        ([["c", "a|b"], ["x", "t"]], "cat"),
        (["a" * 65], "aa"),
        (["a" * 8] * 8, "a" * 65),
        ("12/34", "12"),
        ("ss/ss", "ß"),
        ("ca/xt", "c."),
        ("ca/xt", "\U0010ffff"),
        ("ca/xt", ""),
        ("ca/xt", None),
        (None, "cat"),
        (["ca", "x"], "ca"),
        pytest.param(["a" * 8] * 8, "a" * 20 + "b", id="a search that stalls"),
    ],
)
def test_it_declines_what_it_cannot_settle(board, word):
    assert short_cut()(board, word) is None


def test_a_path_may_cover_the_largest_board():
    assert short_cut()(["a" * 64], "a" * 64) == tuple((0, column) for column in range(64))


@given(
    st.lists(st.text("aAiIıİnñÑsßäée", min_size=3, max_size=3), min_size=2, max_size=2),
    st.text("aAiInñsäée", min_size=1, max_size=3),
    st.sampled_from([None, "de", "es", "tr"]),
    st.booleans(),
)
def test_letters_match_as_in_the_python_engine(rows, word, language, keep_accents):
    options = {"language": language, "keep_accents": keep_accents}
    native, python = (
        find_path(rows, word, engine=name, **options) for name in ("native", "python")
    )
    assert native == python


def test_the_python_engine_has_no_short_cut():
    assert short_cut("python")("ca/xt", "cat") is None
