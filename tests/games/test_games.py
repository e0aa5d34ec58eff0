"""Every score here is worked out from the game's rules, not taken from a run."""

import math

import pytest

from boggle_trie import Board, Rules, solve
from boggle_trie.games import NAMES, bundled_table, dice_sets

LETTERS = "abcdefghijkl"
# The points for a, ab, abc and so on up to twelve letters; None is too short.
BOGGLE = [None, None, 1, 1, 2, 3, 5, 11, 11, 11, 11, 11]
BY_LENGTH = {
    "boggle": BOGGLE,
    "boggle-classic": BOGGLE,
    "big-boggle": [None, None, None, 1, 2, 3, 5, 11, 11, 11, 11, 11],
    "super-big-boggle": [None, None, None, 1, 2, 3, 5, 11, 18, 20, 22, 24],
    "word-hunt": [None, None, 100, 400, 800, 1400, 1800, 2200, 2600, 3000, 3400, 3800],
    # A to L are worth 1 4 4 2 1 4 3 4 1 10 5 1.
    "ruzzle": [None, 5, 9, 11, 12 + 5, 16 + 10, 19 + 15, 23 + 20, 24 + 25, 34 + 30, 39 + 35, 40 + 40],
    # A to L are worth 1 4 4 2 1 4 3 3 1 10 5 2.
    "boggle-with-friends": [None, 5, 9, 11, 12 + 3, 16 + 6, 19 + 10, 22 + 15, 23 + 20, 33 + 25, 38 + 30, 40 + 35],
    "squaredle": [None, None, None, *[1] * 9],
    "word-search": [1] * 12,
}


def scores(board, words, rules, engine):
    solution = solve(board, words, rules, engine=engine)
    return [solution.points(word) if word in solution else None for word in words]


@pytest.mark.parametrize("game", NAMES)
def test_points_at_every_length(game, engine):
    words = [LETTERS[:length] for length in range(1, 13)]
    assert scores(["abcd", "hgfe", "ijkl"], words, Rules.game(game), engine) == BY_LENGTH[game]


@pytest.mark.parametrize("game", NAMES)
def test_only_word_search_forbids_diagonals(game, engine):
    assert ("cast" in solve(["ca", "st"], ["cast"], Rules.game(game), engine=engine)) == (game != "word-search")


@pytest.mark.parametrize("game", NAMES)
def test_q_stays_q(game, engine):
    assert solve(["qats", "ite."], ["qats", "quite"], Rules.game(game), engine=engine).words == ("qats",)


def test_qu_is_two_letters_in_boggle(engine):
    assert scores([["qu", "i"], ["e", "t"]], ["quite", "quit"], Rules(), engine) == [2, 1]


def test_the_qu_tile_is_worth_ten_in_boggle_with_friends(engine):
    rules = Rules.game("boggle-with-friends")
    assert scores([["qu", "i"], ["e", "t"]], ["quite"], rules, engine) == [10 + 1 + 1 + 1 + 3]
    assert scores(["quite"], ["quite"], rules, engine) == [10 + 2 + 1 + 1 + 1 + 3]
    assert scores(["qite"], ["quite"], Rules.game("boggle-with-friends", qu=True), engine) == [10 + 1 + 1 + 1 + 3]


def test_ruzzle_multiplies_letters_but_not_the_length_bonus(engine):
    board = [["z:tl", "e", "b:dl", "r:dw", "a:tw"]]
    assert scores(board, ["zebra"], Rules.game("ruzzle"), engine) == [(30 + 1 + 8 + 1 + 1) * 2 * 3 + 5]


def test_a_word_gets_its_best_path(engine):
    solution = solve([["c", "a"], ["a:tl", "t"]], ["cat"], Rules.game("ruzzle"), engine=engine)
    assert (solution.score, solution.path("cat")) == (4 + 3 + 1, ((0, 0), (1, 0), (1, 1)))


@pytest.mark.parametrize("game", NAMES)
def test_a_games_dice_fill_its_board(game):
    rules = Rules.game(game)
    assert rules.name == game
    assert len(rules.dice) in (0, math.prod(rules.size))


def test_dice_sets_have_six_valid_faces_and_credit():
    counts = {name: len(dice) for name, dice in dice_sets().items()}
    assert sorted(counts.values()) == [1, 16, 16, 16, 16, 25, 25, 36]
    for name, dice in dice_sets().items():
        assert Board(dice).rows == dice
        assert Board(dice).size[1] == 6
        assert bundled_table("dice")[name]["sources"]
        assert bundled_table("dice")[name]["confidence"] in ("high", "medium", "low")
    assert sum(die.count(".") for die in Rules.game("super-big-boggle").dice) == 3
