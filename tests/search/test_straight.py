"""Straight paths: both engines and every lookup against the oracle."""

import base64
import itertools
import json
import pickle
import random
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import strategies
from boggle_trie import (
    InputError,
    Rules,
    SearchTimeout,
    Solver,
    best_boards,
    exists,
    explain,
    find_path,
    find_paths,
    roll,
    score_round,
    solve,
    survey,
    trace,
)
from boggle_trie.runtime import deadline
from boggle_trie.search import cells
from boggle_trie.search.engines import engine_named

# Hypothesis takes no fixtures.
both_engines = pytest.mark.parametrize("engine", ["native", "python"])
STRAIGHT = Rules(straight=True)
boards = strategies.boards(
    strategies.any_tiles, [(1, 1), (1, 5), (4, 1), (2, 2), (2, 3), (3, 2), (3, 4), (4, 4), (5, 3)]
)
rules = strategies.rules.map(lambda rules: replace(rules, straight=True))


def assert_right(rows, words, rules, engine):
    solver = Solver(words, rules, engine=engine)
    solution, expected = solver.solve(rows), oracle.solve(rows, words, rules)
    assert sorted(solution) == sorted(expected)
    for word, scores in expected.items():
        assert solution.points(word) == scores[solution.path(word)] == max(scores.values())
    assert [solver.score(rows)] == solver.score_many([rows], workers=1) == [solution.score]

    def crossing(cell):
        return sorted(
            word for word, paths in expected.items() if any(cell in path for path in paths)
        )

    counts = [[len(crossing((r, c))) for c in range(len(rows[0]))] for r in range(len(rows))]
    assert list(map(list, solution.cell_counts())) == counts
    cell = len(rows) // 2, len(rows[0]) // 2
    through = solution.through(cell)
    assert sorted(through) == crossing(cell)
    assert all(
        cell in through.path(word) and through.path(word) in expected[word] for word in through
    )


@settings(max_examples=200)
@both_engines
@given(boards, strategies.word_lists, rules)
def test_every_kind_of_tile(engine, rows, words, rules):
    assert_right(rows, words, rules, engine)


@settings(max_examples=80)
@both_engines
@given(boards, strategies.word_lists, rules, st.integers(0, 40))
def test_a_search_that_stalls_gives_the_same_answers(engine, rows, words, rules, steps):
    engine_class = engine_named(engine)
    search = engine_class.search
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            engine_class,
            "search",
            lambda self, grid, _, deadline: search(self, grid, steps, deadline),
        )
        patch.setattr(cells, "STEPS_PER_CELL", 0)
        assert_right(rows, words, rules, engine)


@settings(max_examples=200)
@both_engines
@given(boards, strategies.words, rules)
def test_lookups(engine, rows, word, rules):
    moves = {"adjacency": rules.adjacency, "wrap": rules.wrap, "qu": rules.qu, "straight": True}
    paths = oracle.paths(rows, word, **moves)
    assert exists(rows, word, engine=engine, **moves) == bool(paths)
    assert find_path(rows, word, engine=engine, **moves) in (paths or {None})
    assert sorted(find_paths(rows, word, **moves)) == sorted(paths)
    last = list(trace(rows, word, **moves))[-1]
    assert last.path in paths if paths else (last.action != "found" and not last.path)
    answer = explain(rows, word, engine=engine, **moves)
    assert answer.path in (paths or {None})
    assert answer.reason != "needs-bend" or oracle.paths(rows, word, **moves | {"straight": False})


@pytest.mark.parametrize(
    ("board", "word", "options", "reason"),
    [
        ("ca/xt", "cat", {}, "needs-bend"),
        ("cax/xat/xxt", "cat", {}, "needs-diagonals"),
        ("qit", "quit", {}, "needs-qu"),
        ("qi/xt", "quit", {}, "missing-letter"),
        ("abxy/zzzz/zazb/zzzz", "abxyab", {"wrap": True}, "needs-reuse"),
        ("caxt", "cat", {}, "dead-end"),
    ],
)
def test_reasons(board, word, options, reason):
    assert (
        explain(board + "/" * ("/" not in board), word, straight=True, **options).reason == reason
    )


def test_a_trace_keeps_its_first_cell_while_it_tries_each_direction():
    steps = [(step.action, step.cell) for step in trace("ax/bx", "ab", straight=True)]
    assert steps == [("add", (0, 0)), ("mismatch", (0, 1)), ("add", (1, 0)), ("found", (1, 0))]


def test_tiles_that_cut_a_word_in_countless_ways(engine):
    words, row = ["a" * 90, "a" * 90 + "b", "a" * 121], ["a|aa"] * 60
    assert solve([[*row, "x", "b"]], words, STRAIGHT, engine=engine).words == (words[0],)
    assert not exists([[*row, "x", "b"]], words[1], straight=True, engine=engine)


def test_points_too_large_for_64_bits(engine):
    word = "ab" * 30
    assert (
        solve([[f"{letter}:tw" for letter in word]], [word], STRAIGHT, engine=engine).score
        == 11 * 3**60
    )


def test_a_board_of_wildcards_has_every_word_that_fits_a_side(enable):
    assert len(solve(["?" * 7] * 6, enable, STRAIGHT)) == sum(
        3 <= len(word) <= 7 for word in enable
    )


def test_a_packed_list_read_in_part(engine):
    assert solve("haus/xbxx/xxex/xxxr", "de", STRAIGHT, engine=engine).path("haus") == tuple(
        (0, c) for c in range(4)
    )
    assert "haus" not in solve("ha/su", "de", STRAIGHT, engine=engine)


def solve_a_long_search(engine, timeout=None):
    """Runs a search that checks its deadline hundreds of times."""
    board = ["b" + "a" * 699, *["a" * 700] * 699]
    solver = Solver(["a" * 600 + "bb"], replace(STRAIGHT, wrap=True), engine=engine)
    solver.solve(board, timeout=timeout)


@pytest.mark.usefixtures("ticking_clock")
def test_a_timeout_stops_a_long_search(engine):
    with pytest.raises(SearchTimeout):
        solve_a_long_search(engine, timeout=20)


def test_ctrl_c_stops_a_long_search(engine, monkeypatch):
    checks = itertools.count()

    def clock():
        # Python runs a signal's handler when the search next calls it, to check the deadline.
        if next(checks) == 20:
            raise KeyboardInterrupt
        return 0

    monkeypatch.setattr(deadline, "monotonic", clock)
    with pytest.raises(KeyboardInterrupt):
        solve_a_long_search(engine)


def test_what_makes_and_judges_boards_counts_only_straight_words():
    rng = random.Random(1)
    words = ["".join(rng.choices("abc", k=3)) for _ in range(12)]

    def expected(board):
        return oracle.solve([[tile.lower() for tile in row] for row in board.rows], words, STRAIGHT)

    for scored in (
        survey(words, STRAIGHT, count=9, seed=1).best,
        *best_boards(words, STRAIGHT, runs=1, seed=1).boards,
    ):
        assert scored.count == len(expected(scored.board))
    for board in roll(
        words, STRAIGHT, size=(3, 3), seed=1, count=5, min_words=3, every_tile_used=True
    ):
        assert (
            len({cell for paths in expected(board).values() for path in paths for cell in path})
            == 9
        )
    card = score_round("cat/xrx", {"Ann": "cat car"}, ["cat", "car"], STRAIGHT).players[0]
    assert [entry.verdict for entry in card.entries] == ["scoring", "not on the board"]


def test_rules_pickled_without_the_field_let_words_bend():
    cases = map(
        json.loads,
        (Path(__file__).parents[1] / "release_1_0.jsonl").read_text(encoding="utf-8").splitlines(),
    )
    stored = {
        case["name"]: pickle.loads(base64.b64decode(case["pickle"]))
        for case in cases
        if "pickle" in case
    }
    old, solution = stored["a pickled Rules"], stored["a pickled Solution"]
    assert not old.straight
    assert len({old, replace(old), replace(old, straight=True)}) == 2
    assert repr(old) == repr(replace(old))
    assert sum(map(sum, solution.cell_counts())) >= sum(map(len, solution.paths()))


def test_a_pickled_solution_stays_straight():
    solution = pickle.loads(pickle.dumps(solve("cat/xxt", ["cat"], STRAIGHT)))
    assert solution.cell_counts() == ((1, 1, 1), (0, 0, 0))


def test_the_switch_must_be_true_or_false():
    with pytest.raises(InputError, match="straight must be"):
        Rules(straight="yes")
    with pytest.raises(InputError, match="straight must be"):
        exists("ab/cd", "ab", straight=1)


def test_the_command_line(boggle, tmp_path):
    (house := tmp_path / "house.toml").write_text("straight = true\n")
    for flags in (["--straight"], ["--game", "word-find"], ["--game", house]):
        assert boggle(
            "solve", "dog/xxs", "--format", "words", "--min-length", 3, *flags
        ).out.split() == ["dog", "god"]
    assert "dogs" in boggle("solve", "dog/xxs", "--game", "word-find", "--no-straight").out.lower()
    assert (
        boggle("exists", "dog/xxs", "dogs", "--straight").out
        == "DOGS: no, only if it bends: pass --no-straight\n"
    )
