"""The kernel checks what Python hands it."""

from collections import namedtuple

import pytest

from boggle_trie import Board
from boggle_trie.kernel import compiled

Tile = namedtuple("Tile", "options wildcard only_first only_last letter_bonus word_bonus")
Grid = namedtuple("Grid", "rows columns diagonal wrap cells tiles")
Search = namedtuple("Search", "grid steps poll min_length length_points letter_values path_matters")

TILE = Tile((("a", 1),), False, False, False, 1, 1)
GRID = Grid(1, 2, True, False, "ab", ())
SEARCH = Search(GRID, 100, lambda: None, 1, b"", b"", False)
FIRST_TILE = "\U000f0000"  # stands for it among a grid's cells


def table(numbers):
    """Return a table of so many 64-bit zeros."""
    return bytes(8 * numbers)


@pytest.fixture
def trie():
    return compiled.Trie("ab\n", "AB\n")


def contents(result):
    found, ended = result
    return found.keys(), found.words(), found.points(), found.numbered_paths(), found.paths(), ended


def test_good_arguments(trie):
    expected = (("ab",), ("AB",), (0,), ((0, 1),), (((0, 0), (0, 1)),), True)
    assert contents(trie.search(*SEARCH)) == expected
    with_a_tile = GRID._replace(cells=FIRST_TILE + "b", tiles=(TILE,))
    assert contents(trie.search(*SEARCH._replace(grid=with_a_tile))) == expected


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


BAD_TILES = [
    None,
    TILE._replace(options=(("a", 1), ("", 1))),
    TILE._replace(options=("a",)),
    TILE._replace(options=(("a" * 2**16, 1),)),
    TILE._replace(word_bonus=0),
]
BAD_GRIDS = [
    None,
    GRID[:3],
    GRID._replace(rows=2),
    GRID._replace(rows=-1, columns=-2),
    GRID._replace(rows=2**16, columns=2**16, cells=""),
    GRID._replace(cells=b"ab"),
    *(GRID._replace(tiles=(TILE, tile)) for tile in BAD_TILES),
]


@pytest.mark.parametrize(
    "change",
    [
        *({"grid": grid} for grid in BAD_GRIDS),
        {"steps": -1},
        {"min_length": -1},
        {"length_points": table(1)},
        {"letter_values": table(1)},
    ],
)
def test_bad_searches(trie, change):
    with pytest.raises((TypeError, ValueError)):
        trie.search(*SEARCH._replace(**change))


@pytest.mark.parametrize(
    "change",
    [
        {"trie": None},
        {"board_type": None},
        {"small": {"": "a"}},
        {"small": {1: "a"}},
        {"capital": {"A": 1}},
        {"length_points": table(1)},
        {"length_points": b""},
        {"tile_values": table(1)},
        {"tile_values": table(33 * 33)},  # without the sums
        {"letter_sums": bytes(12)},  # without the values
        {"min_length": -1},
        {"instruction_set": "mmx"},
    ],
)
def test_bad_sweepers(trie, change):
    arguments = {
        "trie": trie,
        "board_type": Board,
        "small": {"a": "a"},
        "capital": {},
        "out_of_order": 0,
        "length_points": table(3),
        "tile_values": b"",
        "letter_sums": b"",
        "min_length": 1,
        "diagonal": True,
        "wrap": False,
        "qu": False,
        "instruction_set": "portable",
    }
    assert compiled.Sweeper(**arguments).score("aaaa") == 0
    with pytest.raises((TypeError, ValueError, IndexError)):
        compiled.Sweeper(**arguments | change)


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


def search_until_polled(keys, rows, columns):
    """Search a board of A's, with no limit and a poll that raises ZeroDivisionError."""
    grid = GRID._replace(rows=rows, columns=columns, cells="a" * (rows * columns))
    compiled.Trie(keys, keys).search(*SEARCH._replace(grid=grid, steps=2**62, poll=lambda: 1 / 0))


def test_an_exception_from_poll_stops_the_search():
    with pytest.raises(ZeroDivisionError):
        search_until_polled("a" * 30 + "b\n", 8, 8)


def test_it_polls_while_it_copies_a_few_long_paths():
    keys = "".join("a" * length + "\n" for length in range(1, 2001))
    with pytest.raises(ZeroDivisionError):
        search_until_polled(keys, 1, 2000)
