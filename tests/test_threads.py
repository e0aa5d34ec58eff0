"""Threads share solvers and solutions from the start. Run these on free-threaded Python too."""

import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from boggle_trie import Dictionary, Rules, Solver, define, exists, roll

THREADS = 8
BOARDS = [board.line() for board in roll(seed=1, count=40)]
ODD_BOARDS = ["pe?s/latg/sine/ters", "p:twers/la:dltg/sine/ters", "perslatgsineters" * 9]


def at_once(work):
    """Return what `work` gives in each of several threads that start together."""
    barrier = threading.Barrier(THREADS)

    def run(_):
        barrier.wait()
        return work()

    with ThreadPoolExecutor(THREADS) as pool:
        return list(pool.map(run, range(THREADS)))


def everything(solution):
    return (
        solution.words,
        solution.paths(),
        solution.score,
        list(map(solution.points, solution.words[:5])),
    )


@pytest.fixture(scope="module")
def words():
    return sorted({word for board in BOARDS for word in Solver("en-common").solve(board)})


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules.game("ruzzle"), Rules(straight=True)],
    ids=["plain", "ruzzle", "straight"],
)
def test_threads_share_a_new_solver(engine, words, rules):
    boards = BOARDS + ODD_BOARDS if engine == "native" else BOARDS[:5]

    def answers(solver):
        solved = [everything(solver.solve(board))[::2] for board in boards]
        return solved, list(map(solver.score, boards)), solver.score_many(boards)

    expected = answers(Solver(words, rules, engine=engine))
    for _ in range(5 if engine == "native" else 1):
        solver = Solver(words, rules, engine=engine)
        assert at_once(lambda solver=solver: answers(solver)) == [expected] * THREADS


def test_threads_share_the_kernels_scratch_space(enable):
    solver = Solver(enable, engine="native")
    expected = solver.score_many(BOARDS * 50)
    assert at_once(lambda: list(map(solver.score, BOARDS * 50))) == [expected] * THREADS
    assert solver.score_many(BOARDS * 500, workers=THREADS) == expected * 10


def test_threads_ask_new_solutions_at_once(words):
    expected = [everything(Solver(words).solve(board)) for board in BOARDS]
    for _ in range(10):
        solutions = list(map(Solver(words).solve, BOARDS))
        assert (
            at_once(lambda solutions=solutions: list(map(everything, solutions)))
            == [expected] * THREADS
        )


def test_threads_share_a_list_that_is_read_as_it_is_needed():
    expected = [Solver(Dictionary.load("en-common")).solve(board).words for board in BOARDS]
    solver = Solver(Dictionary.load("en-common", exclude=[["zzz"]]))
    assert at_once(lambda: [solver.solve(board).words for board in BOARDS]) == [expected] * THREADS


def test_threads_look_up_and_define(engine):
    def answers():
        found = [
            exists(board, word, adjacency=8, engine=engine)
            for board in BOARDS
            for word in ("the", "tea")
        ]
        return found, define("geese")

    assert at_once(answers) == [answers()] * THREADS


def test_the_kernel_does_not_turn_the_gil_on():
    script = """
import sys
gil = getattr(sys, "_is_gil_enabled", bool)
before = gil()
import boggle_trie.kernel.compiled
assert gil() == before
"""
    assert subprocess.run([sys.executable, "-W", "error", "-c", script]).returncode == 0
