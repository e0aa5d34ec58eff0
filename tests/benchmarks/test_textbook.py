import pytest

from boggle_trie import Board, Rules, Solver
from boggle_trie.benchmarks import textbook
from boggle_trie.benchmarks.workload import Workload


def graph(board, **rules):
    return Workload(Solver(["cat"], Rules(**rules)), [Board.parse(board).line()], []).graphs[0]


@pytest.mark.parametrize(
    ("board", "paths"), [("ab/cd", 64), ("ab/c.", 15), ("abc/def/ghi", 10_305)]
)
def test_paths_are_counted_exactly_on_small_boards(board, paths):
    assert textbook.count_paths(graph(board)) == (paths, True)


def test_paths_are_estimated_on_larger_ones():
    paths, exact = textbook.count_paths(graph("a" * 25))
    assert not exact
    assert paths == pytest.approx(115_066_382_913, rel=0.2)  # the known count for 5x5


def test_pruning_walks_only_prefixes():
    walked = textbook.pruned_paths(textbook.prefixes_of(["cat", "cut"]), graph("ca/tt"))
    assert sorted(walked) == ["c", "ca", "cat", "cat"]


@pytest.mark.parametrize("search", [textbook.backtracking, textbook.dynamic_programming])
def test_per_word_searches_use_whole_tiles_once(search):
    words = ["quit", "qit", "q", "tit", "tie", "quie", "te"]
    assert search(words, graph("[qu]i/et", adjacency=4)) == {"quit", "te"}
