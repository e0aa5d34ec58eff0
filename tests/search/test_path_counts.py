"""The count of paths without pruning, and the work of a search at each depth."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
import strategies
from boggle_trie import Board, SearchTimeout, Solver
from boggle_trie.board.grid import Grid
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.path_counts import PathCount, count_paths
from boggle_trie.search.work import StepCounter
from boggle_trie.text.folding import Folding


def grid_of(rows, adjacency=8, **rules):
    return Grid(Board(rows), Folding(), adjacency, **rules)


@given(
    st.data(),
    st.fixed_dictionaries(
        {"adjacency": st.sampled_from([4, 8]), "wrap": st.booleans(), "straight": st.booleans()}
    ),
)
def test_counts_are_those_of_the_oracle(data, rules):
    shapes = [(1, 1), (1, 2), (1, 5), (2, 2), (3, 2), *[(3, 4), (2, 5)] * rules["straight"]]
    rows = data.draw(strategies.boards(st.sampled_from("aaa."), shapes))
    cells = sum(row.count("a") for row in rows)
    expected = [len(oracle.paths(rows, "a" * depth, **rules)) for depth in range(1, cells + 1)]
    counts = count_paths(grid_of(rows, **rules), 1, Deadline())
    assert counts == ([(paths, True) for paths in expected if paths], True)


def test_a_larger_board_has_exact_depths_and_then_estimates():
    counts, complete = count_paths(grid_of(["a" * 5] * 5), 1, Deadline())
    assert complete
    assert counts[:3] == [(25, True), (144, True), (768, True)]
    assert not counts[10].exact
    assert PathCount.total(counts) == (pytest.approx(115_066_382_913, rel=0.2), False)


def test_a_huge_board_is_counted_only_as_deep_as_asked():
    counts, complete = count_paths(grid_of(["a" * 100] * 100, 4, wrap=True), 10, Deadline())
    assert (len(counts), complete, counts[0]) == (10, False, (10_000, True))
    # 16,268 self-avoiding walks of nine steps start from each cell of a square lattice.
    assert counts[9] == (pytest.approx(16_268 * 10_000, rel=0.1), False)


def test_straight_lines_are_exact_on_any_board():
    counts, complete = count_paths(grid_of(["a" * 70] * 70, straight=True), 1, Deadline())
    assert (len(counts), complete, counts[-1]) == (70, True, (4 * 70 + 4, True))


@pytest.mark.parametrize("straight", [False, True])
def test_counting_stops_at_the_deadline(straight):
    with pytest.raises(SearchTimeout):
        count_paths(grid_of(["ab", "cd"], straight=straight), 1, Deadline(0))


def test_each_path_is_walked_or_pruned_or_lies_beyond_a_pruned_one():
    rows, words = ["aaa", "aaa"], ["aaa", "aab"]
    tally = StepCounter()
    for step in Solver(words).trace(rows):
        tally.add(step)
    work = tally.statistics(grid_of(rows), Deadline())
    paths = Counter({depth: len(oracle.paths(rows, "a" * depth)) for depth in range(1, 7)})
    assert [row.unpruned.paths for row in work.by_depth] == list(paths.values())
    assert [row.walked for row in work.by_depth] == [paths[1], paths[2], paths[3], 0, 0, 0]
    assert [row.pruned for row in work.by_depth] == [0, 0, 0, paths[4], 0, 0]
    assert [row.words for row in work.by_depth] == [0, 0, 1, 0, 0, 0]
    assert work.total == ((paths.total(), True), paths[1] + paths[2] + paths[3], paths[4], 1)
