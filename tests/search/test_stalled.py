"""Boards on which the plain trie search would never end, and ways to stop a search."""

import itertools

import pytest

import oracle
from boggle_trie import Board, Rules, SearchTimeout, Solver, solve
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search import stalled
from boggle_trie.search.engines import engine_named
from boggle_trie.search.pathfinder.pathfinder import Pathfinder
from boggle_trie.search.searcher import NoSweeper
from boggle_trie.solver import searcher_of


@pytest.mark.parametrize("adjacency", [4, 8])
def test_one_unfindable_word_does_not_hold_up_the_rest(engine, adjacency):
    rows = ["b" + "a" * 9, *["a" * 10] * 8, "a" * 9 + "b"]
    words = ["a" * 30, "a" * 30 + "b", "a" * 30 + "bb", "a" * 101]
    solver = Solver(words, Rules(adjacency=adjacency), engine=engine)
    assert sorted(solver.solve(rows, timeout=60)) == words[:2]


def test_scoring_a_board_with_too_many_paths(engine):
    solver = Solver(["a" * length for length in range(3, 40)], engine=engine)
    assert solver.score("a" * 36) == 1 + 1 + 2 + 3 + 5 + 11 * 29


def test_a_board_of_wildcards_holds_every_word_that_fits(engine, enable):
    words = list(enable)[:: 1 if engine == "native" else 50]
    assert set(solve("????/????/????/????", words, engine=engine)) == {
        word for word in words if 3 <= len(word) <= 16
    }


@pytest.mark.parametrize("values", [{}, {"a": 2, "x": 5, "y": 5, "z": 8}])
@pytest.mark.parametrize("bonus", ["", ":tl"])
@pytest.mark.parametrize("steps", [0, 100, 10**6], ids=["lookups win", "both", "tries win"])
def test_words_of_one_pattern_are_searched_for_once(engine, monkeypatch, values, bonus, steps):
    rows, rules = [["?" + bonus, "a", "?"], ["qu", "?", "."]], Rules(letter_values=values)
    words = ["".join(letters) for letters in itertools.product("aquxyz", repeat=3)]
    engine_class, searched = engine_named(engine), set()
    search, solver = engine_class.search, Solver(words, rules, engine=engine)

    searcher_of(solver).sweeper = NoSweeper()

    def limited(self, grid, _, deadline):
        return search(self, grid, 0 if self is searcher_of(solver).engine() else steps, deadline)

    run = stalled.AlternatingSearch.run
    monkeypatch.setattr(
        stalled.AlternatingSearch,
        "run",
        lambda self, keys: searched.update(keys) or run(self, keys),
    )
    monkeypatch.setattr(stalled, "BATCH", 8)
    monkeypatch.setattr(engine_class, "search", limited)
    solution, expected = solver.solve(rows), oracle.solve(rows, words, rules)
    assert sorted(solution) == sorted(expected)
    for word, scores in expected.items():
        assert solution.points(word) == scores[solution.path(word)] == max(scores.values())
    assert len(searched) == (5 if values else 4) ** 3


def run_by_turns(engine, rows, words):
    """Returns the words found, the pathfinder's effort, and that allowed to each trie search."""
    engine_class, scoring, turns = (
        engine_named(engine),
        searcher_of(Solver([], engine=engine)).scoring,
        [],
    )

    class Counted(engine_class):
        def search(self, grid, steps, deadline):
            turns.append(steps // self.steps_per_lookup)
            assert len(turns) < 100
            assert sum(turns) < 20_000
            return super().search(grid, steps, deadline)

    grid = scoring.grid(Board(rows))
    pathfinder = Pathfinder(grid, Deadline())
    return (
        set(stalled.AlternatingSearch(Counted, pathfinder, scoring, grid, Deadline()).run(words)),
        pathfinder.effort,
        turns,
    )


def test_the_tries_turn_settles_many_easy_words(engine, enable):
    rows = ["pers", "latg", "sine", "ters"]
    words = solve(rows, enable).words
    found, effort, _ = run_by_turns(engine, rows, words)
    assert found == set(words)
    assert effort < len(words) // 10


def test_the_lookups_turn_settles_what_no_trie_search_can(engine):
    found, _, turns = run_by_turns(
        engine, ["b" + "a" * 7, *["a" * 8] * 6, "a" * 7 + "b"], ["a" * 20 + "bb"]
    )
    assert (found, len(turns)) == (set(), 1)


def test_the_effort_of_a_turn_doubles(engine):
    words = ["a" * length + ending for length in range(15, 55) for ending in ("bb", "bab", "baab")]
    found, _, turns = run_by_turns(engine, ["b" + "a" * 7, *["a" * 8] * 6, "a" * 7 + "b"], words)
    assert not found
    assert 1 < len(turns) < 8
    assert all(later >= 2 * earlier for earlier, later in itertools.pairwise(turns))


def test_words_that_lack_their_letters_get_no_turn(engine):
    assert run_by_turns(engine, ["ab", "cd"], ["abba", "abz"]) == (set(), 0, [])


@pytest.mark.usefixtures("ticking_clock")
@pytest.mark.parametrize("checks", [3, 2_000])
def test_running_out_of_time_is_an_error_and_never_a_short_list(engine, enable, checks):
    # With bonuses every path must be scored, so the search checks its deadline many more times.
    board = [["e:dw", "?", "s:tl", "?", "t", "?"] * 5] * 30
    with pytest.raises(SearchTimeout, match=f"{checks} s"):
        Solver(enable, engine=engine).solve(board, timeout=checks)


@pytest.mark.parametrize("workers", [1, 2])
def test_ctrl_c_stops_a_search_that_would_take_hours(engine, enable, workers, ctrl_c_in):
    board = ["e?s?t?a?r?" * 30] * 300
    solver = Solver(enable, engine=engine)
    ctrl_c_in(0.3)
    with pytest.raises(KeyboardInterrupt):
        solver.score_many([board] * 2000, workers=workers)


def test_bonuses_on_a_board_of_one_letter(engine):
    rows = ["bbbb", "bbbb", "bbb:twb:tw"]
    assert solve(rows, ["bbbb", "bbbbbbb"], engine=engine).score == (1 + 5) * 9
