"""`walk`, the nodes that it steps through, and its budget."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
import strategies
from boggle_trie import Board, SearchTimeout
from boggle_trie.board.grid import Grid
from boggle_trie.dictionary.lexicon import Lexicon
from boggle_trie.dictionary.trie import OneWordNode, TrieNode
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.budget import Budget, Stalled
from boggle_trie.search.dfs import walk
from boggle_trie.text.folding import Folding


def trie_of(*words):
    return Lexicon.of({word.lower(): word for word in words}).trie()


def paths_found(grid, root, steps=10**9):
    found = walk(grid, root, Budget(steps, Deadline()))
    return [(node.spelling, grid.coordinates(path)) for node, path in found]


@given(
    strategies.boards(strategies.any_tiles), strategies.word_lists, strategies.rules, st.booleans()
)
def test_walk_finds_every_path_of_every_word(rows, words, rules, straight):
    options = {"adjacency": rules.adjacency, "wrap": rules.wrap, "qu": rules.qu}
    grid = Grid(Board(rows), Folding(), **options, straight=straight)
    expected = {
        (word, path)
        for word in words
        for path in oracle.paths(rows, word, **options, straight=straight)
    }
    assert set(paths_found(grid, TrieNode(trie_of(*words)))) == expected
    assert {each for word in words for each in paths_found(grid, OneWordNode(word))} == expected


def test_the_paths_of_a_word_come_in_reading_order():
    found = paths_found(Grid(Board(["a?a", "aaa"]), Folding(), 8), OneWordNode("aaa"))
    assert len(found) > 50
    assert found == sorted(found)


def test_nodes_are_read_from_the_trie_once_and_only_when_reached(monkeypatch):
    trie, asked = trie_of("Cat", "cow", "dog"), []
    traverse = trie.traverse
    monkeypatch.setattr(
        trie, "traverse", lambda factory, prefix: asked.append(prefix) or traverse(factory, prefix)
    )
    root, grid = TrieNode(trie), Grid(Board(["cat"]), Folding(), 8)
    for _ in range(2):
        assert paths_found(grid, root) == [("Cat", ((0, 0), (0, 1), (0, 2)))]
    assert asked == ["", "c", "ca"]


def test_an_empty_trie_has_no_words():
    assert paths_found(Grid(Board(["a?"]), Folding(), 8), TrieNode(trie_of())) == []


def test_each_path_costs_a_step_for_each_of_its_cells():
    grid = Grid(Board(["b" + "a" * 99]), Folding(), 4)
    root, steps = OneWordNode("b" + "a" * 99), sum(range(101))
    assert paths_found(grid, root, steps)
    with pytest.raises(Stalled):
        paths_found(grid, root, steps - 1)


def test_a_search_that_finds_nothing_stops_at_its_deadline():
    deadline = Deadline()
    budget = Budget(10**18, deadline)
    budget.spend(1)
    deadline.cancel()
    with pytest.raises(SearchTimeout):
        next(walk(Grid(Board(["a" * 8] * 8), Folding(), 8), OneWordNode("a" * 40 + "b"), budget))
