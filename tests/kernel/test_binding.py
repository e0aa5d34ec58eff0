"""The kernel checks what Python hands it."""

import pytest

from boggle_trie import Board
from boggle_trie.kernel import compiled

GRID = (1, 2, True, False, "ab", ())
SEARCH = (GRID, 100, lambda: None, 1, b"", b"", False)
TILE = ((("a", 1),), False, False, False, 1, 1)


def replaced(values, index, value):
    return (*values[:index], value, *values[index + 1 :])


@pytest.fixture
def trie():
    return compiled.Trie("ab\n", "AB\n")


def contents(result):
    found, ended = result
    return found.keys(), found.words(), found.points(), found.numbered_paths(), found.paths(), ended


def test_good_arguments(trie):
    expected = (("ab",), ("AB",), (0,), ((0, 1),), (((0, 0), (0, 1)),), True)
    assert contents(trie.search(*SEARCH)) == expected
    with_a_tile = (1, 2, True, False, "\U000f0000b", (TILE,))
    assert contents(trie.search(with_a_tile, *SEARCH[1:])) == expected


@pytest.mark.parametrize("keys", ["", "\n", "\n\n", "\0\n", "\U0010ffff\n", "b\n\na\n"])
def test_odd_buffers(keys):
    assert sorted(compiled.Trie(keys, keys).search(*SEARCH)[0].keys()) == [
        key for key in "ab" if key in keys
    ]


@pytest.mark.parametrize(
    "buffers", [("ab", "ab"), ("a\nb\n", "a\n"), ("a\n", "a"), (b"a\n", "a\n"), ("\ud800\n", "a\n")]
)
def test_bad_buffers(buffers):
    with pytest.raises((TypeError, ValueError)):
        compiled.Trie(*buffers)


@pytest.mark.parametrize(
    ("index", "value"),
    [
        (0, None),
        (0, GRID[:3]),
        (0, replaced(GRID, 0, 2)),
        (0, (-1, -2, *GRID[2:])),
        (0, (2**16, 2**16, True, False, "", ())),
        (0, replaced(GRID, 4, b"ab")),
        (0, replaced(GRID, 5, (TILE, None))),
        (0, replaced(GRID, 5, (replaced(TILE, 0, (("a", 1), ("", 1))),))),
        (0, replaced(GRID, 5, (replaced(TILE, 0, ("a",)),))),
        (0, replaced(GRID, 5, (replaced(TILE, 5, 0),))),
        (0, replaced(GRID, 5, (replaced(TILE, 0, (("a" * 2**16, 1),)),))),
        (1, -1),
        (3, -1),
        (4, bytes(8)),
        (5, bytes(8)),
    ],
)
def test_bad_searches(trie, index, value):
    with pytest.raises((TypeError, ValueError)):
        trie.search(*replaced(SEARCH, index, value))


@pytest.mark.parametrize(
    ("index", "value"),
    [
        *[(0, None), (1, None), (2, {"": "a"}), (2, {1: "a"}), (3, {"A": 1})],
        *[(5, bytes(8)), (5, b""), (6, bytes(8)), (6, bytes(8 * 33 * 33)), (7, bytes(12))],
        *[(8, -1), (12, "mmx")],
    ],
)
def test_bad_sweepers(trie, index, value):
    arguments = (trie, Board, {"a": "a"}, {}, 0, bytes(24), b"", b"")
    arguments += (1, True, False, False, "portable")
    assert compiled.Sweeper(*arguments).score("aaaa") == 0
    with pytest.raises((TypeError, ValueError, IndexError)):
        compiled.Sweeper(*replaced(arguments, index, value))


@pytest.mark.parametrize("values", [None, b"", bytes(8)])
def test_bad_letter_values(trie, values):
    with pytest.raises(ValueError, match=r"values|table"):
        trie.letter_sums(values)


@pytest.mark.parametrize(
    "tables",
    [(bytes(8), bytes(8)), (bytes(512), b""), (bytes(512), bytes(9)), (bytes(512), bytes(520))],
)
def test_bad_covers(tables):
    with pytest.raises(ValueError, match=r"table|small board"):
        compiled.cover(*tables, 1, 100)


def test_an_exception_from_poll_stops_the_search():
    keys = "a" * 30 + "b\n"
    with pytest.raises(ZeroDivisionError):
        compiled.Trie(keys, keys).search(
            (8, 8, True, False, "a" * 64, ()), 2**62, lambda: 1 / 0, *SEARCH[3:]
        )


def test_it_polls_while_it_copies_a_few_long_paths():
    keys = "".join("a" * length + "\n" for length in range(1, 2001))
    with pytest.raises(ZeroDivisionError):
        compiled.Trie(keys, keys).search(
            (1, 2000, True, False, "a" * 2000, ()), 2**62, lambda: 1 / 0, *SEARCH[3:]
        )
