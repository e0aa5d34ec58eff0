import pickle
import random
import tracemalloc
from collections import Counter

import pygtrie
import pytest

from boggle_trie import Board, Dictionary, InputError, Rules, Solver, solve
from boggle_trie.search.native import KEPT_VALUE_TABLES

WORDS = ["cat", "cats", "act", "acts", "scat", "cast", "sat", "tact", "quit", "quits"]


def random_boards(count):
    rng = random.Random(count)
    return ["".join(rng.choices("catsqui", k=rng.choice([4, 9, 16]))) for _ in range(count)]


@pytest.mark.parametrize(
    "board", ["ca/ts", "CATS", ["ca", "ts"], [["c", "a"], ["T", "S"]], Board(["ca", "ts"])]
)
def test_every_form_of_a_board(engine, board):
    solver = Solver(WORDS, engine=engine)
    assert solver.solve(board).words == ("acts", "cast", "cats", "scat", "act", "cat", "sat")
    assert solver.score(board) == 7
    assert solver.score_many([board]) == [7]


@pytest.mark.parametrize(
    "kind", [list, set, iter, Dictionary, dict.fromkeys, pygtrie.CharTrie.fromkeys]
)
def test_every_form_of_a_dictionary(engine, kind):
    assert solve("ca/ts", kind(WORDS), engine=engine).score == 7


def test_the_defaults_are_english_and_boggle():
    assert solve("ema/xli").points("email") == 2


@pytest.mark.parametrize("workers", [1, 3, None])
def test_score_many_keeps_the_order_of_any_iterable(engine, workers):
    solver, boards = Solver(WORDS, engine=engine), random_boards(1300)
    boards[700:700] = [["c?", "ts"], "cats" * 25]
    assert solver.score_many(iter(boards), workers=workers) == [
        solver.solve(board).score for board in boards
    ]
    assert solver.score_many([], workers=workers) == []


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("bad", ["cat", "c4ts", "", "ca\ud800s", None, 7])
def test_score_many_names_the_bad_board(engine, workers, bad):
    with pytest.raises(InputError, match=r"^board 601: "):
        Solver(WORDS, engine=engine).score_many(["cats"] * 600 + [bad], workers=workers)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda solver: solver.score_many("cats"), "several boards"),
        (lambda solver: solver.score_many(Board(["ca"])), "several boards"),
        (lambda solver: solver.score_many([], workers=0), "workers"),
        (lambda solver: solver.solve("cats", timeout=-1), "timeout"),
        (lambda solver: solver.solve("cats", timeout=float("nan")), "timeout"),
        (lambda solver: solver.score("ca/t"), "row 2"),
        (lambda _: Solver(WORDS, "ruzzle"), "Rules.game"),
        (lambda _: Solver(WORDS, engine="fast"), "unknown engine 'fast'"),
        (lambda _: Solver(WORDS, engine=["native"]), "unknown engine"),
    ],
)
def test_bad_arguments(engine, call, cause):
    with pytest.raises(InputError, match=cause):
        call(Solver(WORDS, engine=engine))


def test_a_timeout_too_large_for_a_float(engine):
    assert solve("ca/ts", WORDS, engine=engine, timeout=10**400).score == 7


def test_solvers_and_solutions_survive_pickling(engine):
    solver = Solver(WORDS, Rules(min_length=4), engine=engine)
    solution = solver.solve("ca/ts")
    copy = pickle.loads(pickle.dumps(solver))
    assert (copy.engine, copy.rules) == (engine, solver.rules)
    assert copy.solve("ca/ts") == solution == pickle.loads(pickle.dumps(solution))
    with pytest.raises(AttributeError):
        solver.rules = Rules()


def test_the_value_of_an_accented_letter_does_not_replace_the_plain_ones(engine):
    rules = Rules(min_length=1, points={1: 0}, letter_values={"n": 2, "ñ": 8})
    assert solve("n/", ["n"], rules, engine=engine).score == 2
    assert solve("ñ/", Dictionary(["ñ"], language="es"), rules, engine=engine).score == 8


def test_a_counter_of_boards_is_its_keys():
    solver = Solver(["cat"])
    assert solver.score_many(Counter(["ca/ts", "do/gs", "ca/ts"])) == [1, 0]
    with pytest.raises(InputError, match="not a dict"):
        solver.score_many({"easy": "ca/ts"})


def test_solvers_of_one_game_share_their_letter_values(enable):
    def kept_bytes(games):
        tracemalloc.start()
        try:
            solutions = [Solver(enable, game, engine="native").solve("ca/ts") for game in games]
            assert len({solution.score for solution in solutions}) == len(set(games))
            held = tracemalloc.get_traced_memory()[0]
            del solutions
            return held, tracemalloc.get_traced_memory()[0]
        finally:
            tracemalloc.stop()

    Solver(enable, engine="native")  # which builds the trie
    table = 1_600_000
    with_solutions, _ = kept_bytes([Rules.game("ruzzle")] * 20)
    assert with_solutions < 2 * table
    _, without = kept_bytes([Rules(letter_values={"a": value}) for value in range(1, 13)])
    assert without < (KEPT_VALUE_TABLES + 1) * table
