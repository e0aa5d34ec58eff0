import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_trie import Board, InputError, Rules, Solver, best_boards
from boggle_trie.generate.annealing import Annealer, Leaderboard
from boggle_trie.generate.dice import roller_for
from boggle_trie.generate.symmetry import canonical
from boggle_trie.runtime.deadline import Deadline

WORDS = ["aab", "abc", "cab", "baa", "cca", "abba", "cabb", "bacca", "abacab"]


def equivalents(rows, wrap):
    """Every board that mirroring, transposing and, with wrap, shifting lead to."""
    seen, todo = set(), [tuple(map(tuple, rows))]
    while todo:
        if (board := todo.pop()) not in seen:
            seen.add(board)
            todo += [board[::-1], tuple(row[::-1] for row in board)]
            todo += [tuple(zip(*board, strict=True))] if len(board) == len(board[0]) else []
            todo += (
                [board[1:] + board[:1], tuple(row[1:] + row[:1] for row in board)] if wrap else []
            )
    return frozenset(seen)


@settings(max_examples=50)
@given(st.integers(1, 4), st.integers(1, 4), st.booleans(), st.data())
def test_equivalent_boards_share_one_of_them_as_their_form(height, width, wrap, data):
    row = st.lists(st.sampled_from("ab"), min_size=width, max_size=width)
    flat = {sum(rows, ()) for rows in equivalents([data.draw(row) for _ in range(height)], wrap)}
    (form,) = {tuple(canonical(tiles, width, wrap)) for tiles in flat}
    assert form in flat


@pytest.mark.parametrize(
    ("rules", "goal"),
    [
        (Rules(), "score"),
        (Rules(), "words"),
        (Rules(adjacency=4, wrap=True), "score"),
        (Rules.game("ruzzle"), "score"),
    ],
)
def test_the_top_boards_are_those_of_an_exhaustive_search(engine, rules, goal):
    solver, measure = (
        Solver(WORDS, rules),
        {"score": lambda solution: solution.score, "words": len}[goal],
    )
    kinds = {
        equivalents([tiles[:3], tiles[3:]], rules.wrap)
        for tiles in itertools.product("ABC", repeat=6)
    }
    truth = sorted((measure(solver.solve(Board(min(kind)))) for kind in kinds), reverse=True)

    found = best_boards(WORDS, rules, size=(2, 3), goal=goal, top=4, runs=4, seed=1, engine=engine)
    solutions = [solver.solve(scored.board) for scored in found.boards]
    assert list(map(measure, solutions)) == truth[:4]
    assert [(scored.score, scored.count) for scored in found.boards] == [
        (s.score, len(s)) for s in solutions
    ]
    assert len({equivalents(scored.board.rows, rules.wrap) for scored in found.boards}) == 4


def test_the_proven_best_3x3_score_is_found(enable):
    assert best_boards(enable, size=(3, 3), runs=14, seed=1).boards[0].score == 545


def test_seed_and_runs_decide_the_result():
    found = best_boards(WORDS, size=(3, 3), top=5, runs=3, seed=4, workers=3)
    assert found == best_boards(WORDS, size=(3, 3), top=5, runs=3, seed=4, workers=1)
    assert (found.runs, found.boards[0].board.line()) == (3, "BAB/BAC/BAC")


def test_it_counts_the_runs_that_reached_the_top_score(enable, monkeypatch):
    peaks, run = [], Annealer.run

    def watched(*args):
        result = run(*args)
        peaks.append(result.boards[0].value)
        return result

    monkeypatch.setattr(Annealer, "run", watched)
    found = best_boards(enable, size=(3, 3), seed=1, runs=6, top=3)
    assert 0 < found.runs_at_best == peaks.count(found.boards[0].score) < found.runs


def test_a_timed_search_gives_the_best_that_it_reported(engine, monkeypatch):
    seen = []
    # Time is up at the first report.
    monkeypatch.setattr("boggle_trie.runtime.deadline.monotonic", lambda: 1 if seen else 0)
    found = best_boards(WORDS, size=(5, 5), seconds=0.5, engine=engine, progress=seen.append)
    assert found.boards[0].score == Solver(WORDS).score(found.boards[0].board) > 0
    assert seen[-1].boards == found.boards


def test_a_run_that_is_cut_short_keeps_its_best():
    solver, deadline = Solver(WORDS), Deadline()

    class Impatient(Leaderboard):
        def add(self, entry):
            super().add(entry)
            deadline.cancel()

    shared = Impatient(1)
    annealer = Annealer(lambda: solver, roller_for(solver, (4, 4), "letters"), 1, by_words=False)
    (entry,), complete = annealer.run(0, shared, deadline)
    assert (entry.value, [entry], complete) == (solver.score(entry.line), shared.boards(), False)


def test_a_large_wrapped_board_of_one_letter_is_its_own_form():
    assert canonical(["A"] * 40_000, 200, wrap=True) == ["A"] * 40_000


def test_fewer_boards_come_back_if_no_more_exist():
    assert [
        scored.board.line() for scored in best_boards(["aaa"], size=(1, 3), top=5, runs=2).boards
    ] == ["AAA/"]


@pytest.mark.parametrize(
    "options",
    [
        {"goal": "fun"},
        {"top": 0},
        {"seconds": 0},
        {"seconds": float("nan")},
        {"seconds": "1"},
        {"runs": 0},
        {"progress": 1},
    ],
)
def test_bad_settings_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        best_boards(WORDS, **options)
