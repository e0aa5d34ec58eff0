"""Each kind of board on which backtracking stalls, within a count of choices rather than a time."""

import random
from itertools import islice, pairwise

import pytest

from boggle_trie import Board, Rules, SearchTimeout
from boggle_trie.board.grid import Grid
from boggle_trie.rules.scoring import Scoring
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.pathfinder import deduction, one_path
from boggle_trie.search.pathfinder.pathfinder import Pathfinder
from boggle_trie.text.folding import folding_for


@pytest.fixture(autouse=True)
def _few_choices(monkeypatch):
    """Fails a test whose searches make over 1,500 choices."""
    left, propagate = iter(range(1_500)), one_path.propagate

    def counted(*args):
        assert next(left, None) is not None, "too many choices"
        return propagate(*args)

    monkeypatch.setattr(one_path, "propagate", counted)
    monkeypatch.setattr(deduction, "propagate", counted)


def grid_of(rows, adjacency, wrap=False):
    return Grid(
        Board(rows.split("/") if isinstance(rows, str) else rows), folding_for(), adjacency, wrap
    )


def plain(side, **marks):
    """A square of a, with other letters at the given cell numbers."""
    cells = ["a"] * side**2
    for letter, numbers in marks.items():
        for number in numbers:
            cells[number] = letter
    return [cells[start : start + side] for start in range(0, side**2, side)]


def tangled(side, adjacency, seed):
    """A square of a and b, and a word that covers it."""
    dice = random.Random(seed)
    rows = [dice.choices("ab", k=side) for _ in range(side)]
    grid = grid_of(rows, adjacency)
    path = [
        row * side + column
        for row in range(side)
        for column in range(side)[:: -1 if row % 2 else 1]
    ]
    for _ in range(1_000):  # tangle the zigzag
        joint = path.index(dice.choice(grid.neighbours(path[-1]))) + 1
        path = path[joint:] + path[:joint][::-1]
    return rows, "".join(grid.cells[cell] for cell in path), adjacency


def assert_spells(grid, word, path):
    assert "".join(grid.cells[cell] for cell in path) == word
    assert len(set(path)) == len(path)
    assert all(after in grid.neighbours(before) for before, after in pairwise(path))


THREE_ROOMS = ["aaaaxxxaaaa"] * 3 + ["a" * 11] + ["xxxxxaxxxxx"] * 2 + ["xxxaaaaaxxx"] * 3
IMPOSSIBLE = {
    "a letter is missing": (plain(6), "a" * 14 + "b", 8),
    "neighbours in the word are apart": (plain(6, b=[0, 35]), "a" * 7 + "bb" + "a" * 6, 8),
    "the far end needs one cell twice": (plain(6, b=[0, 34], c=[35]), "a" * 12 + "bcb", 8),
    "the room is too small": ("aaaaxa/aaaaxa/aaaaxa/aaxxxa/xxxxaa/aaaaaa", "a" * 15, 8),
    "two corners of one colour are gone": (plain(12, x=[0, 143]), "a" * 142, 4),
    "the ends have the same colour": (plain(10, b=[0], c=[99]), "b" + "a" * 98 + "c", 4),
    "three dead ends": (plain(8, x=[8, 9, 14, 15, 48, 49]), "a" * 58, 8),
    "three rooms on one corridor": (THREE_ROOMS, "a" * 40, 8),
    "two runs share a room": (
        "aaaaxa/aaaaab/bbaaba/abbbbc/aabaaa/aacaab",
        "a" * 6 + "bb" + "a" * 7,
        8,
    ),
    "a side room has no way on": (
        "xaaaxa/xxaxxx/baacba/caaaba/aaaaaa/xcacba",
        "ac" + "a" * 12 + "c",
        8,
    ),
    "a long line is cut in two": (["a" * 400 + "b" + "a" * 599], "a" * 800, 4),
}
POSSIBLE = {
    "corner to corner": (plain(20, b=[0], c=[399]), "b" + "a" * 398 + "c", 8),
    "between two inner cells": (plain(20, b=[85], c=[250]), "b" + "a" * 398 + "c", 4),
    "through one cell halfway": (plain(8, b=[19]), "a" * 32 + "b" + "a" * 31, 8),
    "two of three rooms": (THREE_ROOMS, "a" * 36, 8),
    "a line, backwards": (["ab" * 500], "ba" * 500, 4),
}
# For each trick, a question and an effort that is enough with the trick and too little without it.
TRICKS = {
    "cuts": (([["a", "aa"] * 2] * 2 + [["x"] * 4, ["a", "aa"] * 2], "a" * 16, 8), 800),
    "table": (IMPOSSIBLE["the ends have the same colour"], 8),
    "guided search": (tangled(6, 8, 7), 6),
    "far end": (POSSIBLE["a line, backwards"], 200),
    "settling": (("aaacxx/acaaab/xacbac/aaxaaa/bbbaaa/aabbca", "caaaaabaac" + "a" * 12, 4), 15),
    "dead ends": (tangled(9, 4, 2), 500),
    "matching": (tangled(9, 4, 0), 500),
    "rooms": (IMPOSSIBLE["three rooms on one corridor"], 30),
    "colours": (IMPOSSIBLE["two corners of one colour are gone"], 120),
    "winding": (POSSIBLE["corner to corner"], 400),
    "deduction": (IMPOSSIBLE["a side room has no way on"], 30),
    "short dives": (("aaaxca/aabbaa/aaaaaa/aabbxa/bacbaa/bcabab", "a" * 9 + "b" + "a" * 12, 8), 60),
    "failed states": (IMPOSSIBLE["two runs share a room"], 900),
    "restarts": (tangled(5, 8, 464), 1_400),
}


@pytest.mark.parametrize("trick", TRICKS)
def test_a_trick_saves_effort(trick):
    (rows, word, adjacency), enough = TRICKS[trick]

    class Budget(Deadline):
        def check(self):
            assert finder is None or finder.effort <= enough, "too much effort"

    finder, budget = None, Budget()
    finder = Pathfinder(grid_of(rows, adjacency), budget)
    finder.path(word)
    budget.check()


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("case", IMPOSSIBLE)
def test_a_hard_no(case, way):
    rows, word, adjacency = IMPOSSIBLE[case]
    finder = Pathfinder(grid_of(rows, adjacency), Deadline())
    assert finder.path(word[::way]) is None
    assert next(finder.paths(word[::way]), None) is None


@pytest.mark.parametrize("way", [1, -1])
@pytest.mark.parametrize("case", POSSIBLE)
def test_a_hard_yes(case, way):
    rows, word, adjacency = POSSIBLE[case]
    grid = grid_of(rows, adjacency)
    assert_spells(grid, word[::way], Pathfinder(grid, Deadline()).path(word[::way]))


@pytest.mark.parametrize("seed", range(4))
def test_a_word_planted_on_every_cell_is_found(seed):
    rows, word, adjacency = tangled(9, 4, seed)
    grid = grid_of(rows, adjacency)
    assert_spells(grid, word, Pathfinder(grid, Deadline()).path(word))


def test_colours_prove_nothing_once_an_odd_side_wraps():
    word = "b" + "a" * 48
    assert Pathfinder(grid_of(plain(7, b=[1]), 4), Deadline()).path(word) is None
    wrapped = grid_of(plain(7, b=[1]), 4, wrap=True)
    assert_spells(wrapped, word, Pathfinder(wrapped, Deadline()).path(word))


def test_cells_and_through_do_not_list_the_paths_of_a_repeated_letter():
    grid = grid_of(plain(10, b=[0]), 4)
    finder, word = Pathfinder(grid, Deadline()), "b" + "a" * 15
    assert finder.cells(word) == sum(
        1 << cell for cell in range(100) if sum(divmod(cell, 10)) <= 15
    )
    assert finder.path(word, through=99) is None
    assert 69 in finder.path(word, through=69)


def test_paths_keep_coming_where_most_branches_have_none():
    grid = grid_of(plain(7, b=[0], c=[48]), 4)
    word = "b" + "a" * 47 + "c"
    paths = list(islice(Pathfinder(grid, Deadline()).paths(word), 30))
    assert len(set(paths)) == 30
    for path in paths:
        assert_spells(grid, word, path)


def test_the_best_path_on_wildcards_puts_the_best_letters_on_the_bonuses():
    grid = grid_of("?:tw???/??:dl??/???:tl?/????:dw", 8)
    scoring = Scoring(Rules(letter_values={"z": 10, "k": 5}, points={1: 0}), folding_for())
    path = Pathfinder(grid, Deadline()).best_path("kibitzer", scoring)
    assert scoring.points(grid, "kibitzer", path) == (3 * 10 + 2 * 5 + 6) * 3 * 2


def test_a_search_stops_at_its_deadline():
    deadline = Deadline()
    finder = Pathfinder(grid_of(plain(6), 8), deadline)
    paths = finder.paths("a" * 30)
    next(paths)
    deadline.cancel()
    with pytest.raises(SearchTimeout):
        next(paths)
