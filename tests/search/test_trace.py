"""`Solver.trace`: it agrees with `walk`, with `solve`, and with the count of `boggle bench`."""

from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import strategies
from boggle_trie import Board, Dictionary, InputError, Rules, SearchTimeout, Solver, Step, roll
from boggle_trie.benchmarks import textbook
from boggle_trie.benchmarks.workload import Workload
from boggle_trie.dictionary.lexicon import Lexicon
from boggle_trie.dictionary.trie import TrieNode
from boggle_trie.runtime import deadline
from boggle_trie.search.budget import Budget
from boggle_trie.search.dfs import walk
from boggle_trie.solver import searcher_of

boards = strategies.boards(strategies.any_tiles)
rules = st.builds(replace, strategies.rules, straight=st.booleans())


def only(action, steps):
    return [step for step in steps if step.action == action]


def paths_that_bench_counts(solver, board):
    workload = Workload(solver, [board.line()], [])
    return sorted(textbook.pruned_paths(workload.prefixes, workload.graphs[0]))


def test_each_kind_of_step(engine):
    c, a, t = (0, 0), (0, 1), (0, 2)
    assert list(Solver(["Cat", "at"], engine=engine).trace("cat./")) == [
        Step("add", c, (c,), "c"),
        Step("add", a, (c, a), "ca"),
        Step("used", c, (c, a), "ca"),
        Step("add", t, (c, a, t), "cat"),
        Step("found", t, (c, a, t), "Cat"),
        Step("used", a, (c, a, t), "cat"),
        Step("remove", t, (c, a), "ca"),
        Step("remove", a, (c,), "c"),
        Step("remove", c, (), ""),
        Step("pruned", a, (), ""),
        Step("pruned", t, (), ""),
    ]


@given(boards, strategies.word_lists, rules)
def test_it_finds_each_word_of_solve_once_on_either_engine(rows, words, rules):
    native, python = (Solver(words, rules, engine=name) for name in ("native", "python"))
    steps = list(native.trace(rows))
    assert steps == list(python.trace(rows))
    assert sorted(step.spelled for step in only("found", steps)) == sorted(native.solve(rows).words)


@given(boards, strategies.word_lists, rules)
def test_it_adds_the_paths_that_walk_walks_in_the_same_order(rows, words, rules):
    solver = Solver(words, rules)
    grid = searcher_of(solver).scoring.grid(Board(rows))
    # `walk` yields only words, so here every prefix is made a word.
    long_words = [word for word in words if len(word) >= rules.min_length]
    prefixes = {word[:end]: "word" for word in long_words for end in range(1, len(word) + 1)}
    root = TrieNode(Lexicon.of(prefixes).trie())
    walked = walk(grid, root, Budget(10**9, deadline.Deadline()))
    added = [(step.spelled, step.path) for step in only("add", solver.trace(rows))]
    assert added == [(node.prefix, grid.coordinates(path)) for node, path in walked]


@given(boards, strategies.word_lists, rules)
def test_the_steps_can_be_replayed_on_a_stack(rows, words, rules):
    path = []
    for step in Solver(words, rules).trace(rows):
        assert (step.cell in path) == (step.action in ("used", "found", "remove"))
        if step.action == "add":
            path.append(step.cell)
        elif step.action == "remove":
            assert path.pop() == step.cell
        assert step.path == tuple(path)
    assert path == []


def test_the_board_of_the_benchmark_has_419_paths(enable):
    assert len(only("add", Solver(enable).trace("IEDR/ETHT/AOTN/UMFA"))) == 419


@given(
    strategies.boards(st.sampled_from(["a", "b"] * 3 + [".", "ab", "qu", "q"])),
    strategies.word_lists,
    strategies.rules,
)
def test_it_adds_the_paths_that_bench_counts(rows, words, rules):
    solver = Solver(words, rules)
    added = sorted(step.spelled for step in only("add", solver.trace(rows)))
    assert added == paths_that_bench_counts(solver, Board(rows))


@pytest.mark.parametrize(("name", "min_length"), [("enable", 3), ("en-common", 9), ("fr", 4)])
def test_it_agrees_with_bench_and_solve_on_real_lists(name, min_length):
    solver = Solver(name, Rules(min_length=min_length))
    (board,) = roll(solver.dictionary, seed=5)
    steps = list(solver.trace(board))
    assert {step.spelled for step in only("found", steps)} == set(solver.solve(board).words)
    added = sorted(step.spelled for step in only("add", steps))
    assert added == paths_that_bench_counts(solver, board)


@pytest.mark.parametrize(
    ("board", "words", "language"),
    [
        ("ко/ті", ["кіт", "Кот", "ток", "кот"], None),
        ("et/ex", ["tee", "été", "ete", "thé"], None),
        ("ba/re", ["Bär", "bar", "aber"], "de"),
        ("[कि][ता]ब/", ["किताब", "कि"], None),
    ],
)
def test_words_are_found_as_the_list_first_spells_them(board, words, language):
    solver = Solver(Dictionary.load(words, language=language))
    found = [step.spelled for step in only("found", solver.trace(board))]
    assert found
    assert sorted(found) == sorted(solver.solve(board).words)


def test_a_word_may_be_longer_than_the_recursion_limit():
    word = "b" + "a" * 1200
    assert [step.spelled for step in only("found", Solver([word]).trace([word]))] == [word]


def test_no_word_may_be_long_enough():
    assert {step.action for step in Solver(["cat"], Rules(min_length=999)).trace("ca/ts")} == {
        "pruned"
    }


def test_the_first_steps_need_no_whole_trie_and_no_whole_search(monkeypatch):
    monkeypatch.delattr(Lexicon, "trie")
    steps = Solver("enable", engine="python").trace(["?" * 300] * 300)
    assert [step.spelled for step in islice(steps, 3)] == ["a", "aa", "aa"]


def test_bad_input_is_reported_by_the_call():
    with pytest.raises(InputError, match="row 2"):
        Solver(["cat"]).trace("pers/lat/sine/ters")
    with pytest.raises(InputError, match="timeout"):
        Solver(["cat"]).trace("ca/ts", timeout=-1)


def test_the_iterator_stops_at_the_timeout(monkeypatch):
    steps = Solver(["cat"]).trace("ca/ts", timeout=1000)
    next(steps)
    later = deadline.monotonic() + 2000
    monkeypatch.setattr(deadline, "monotonic", lambda: later)
    with pytest.raises(SearchTimeout, match="1000 s"):
        next(steps)
