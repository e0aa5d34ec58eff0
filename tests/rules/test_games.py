"""Every score here is worked out from the game's rules, not taken from a run."""

import math

import pytest

from boggle_trie import Board, InputError, Rules, solve
from boggle_trie.rules.games import NAMES, bundled_table, dice_sets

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
    "ruzzle": [
        None,
        5,
        9,
        11,
        12 + 5,
        16 + 10,
        19 + 15,
        23 + 20,
        24 + 25,
        34 + 30,
        39 + 35,
        40 + 40,
    ],
    # A to L are worth 1 4 4 2 1 4 3 3 1 10 5 2.
    "boggle-with-friends": [
        None,
        5,
        9,
        11,
        12 + 3,
        16 + 6,
        19 + 10,
        22 + 15,
        23 + 20,
        33 + 25,
        38 + 30,
        40 + 35,
    ],
    "squaredle": [None, None, None, *[1] * 9],
    # A to L are worth 1 4 5 3 1 5 3 4 1 7 6 3.
    "spellcast": [None, 5, 10, 13, 14, *(total + 10 for total in (19, 22, 26, 27, 34, 40, 43))],
    "word-search": [1] * 12,
    "word-find": [None, *[1] * 11],
}
HOUSE = """\
description = "Sunday rules"
base = "big-boggle"
min_length = 3
size = [1, 2]
dice = ["a e i", ["qu", "ñ"]]

[points]
3 = 1
"6+" = 4

[letter_values]
"ñ" = 8
qu = 10
"""


def scores(board, words, rules, engine):
    solution = solve(board, words, rules, engine=engine)
    return [solution.points(word) if word in solution else None for word in words]


@pytest.mark.parametrize("game", NAMES)
def test_points_at_every_length(game, engine):
    words = [LETTERS[:length] for length in range(1, 13)]
    assert scores([LETTERS], words, Rules.game(game), engine) == BY_LENGTH[game]


@pytest.mark.parametrize("game", NAMES)
def test_only_word_search_forbids_diagonals(game, engine):
    assert (
        "cast" in solve(["c...", ".a..", "..s.", "...t"], ["cast"], Rules.game(game), engine=engine)
    ) == (game != "word-search")


@pytest.mark.parametrize("game", NAMES)
def test_q_stays_q(game, engine):
    assert solve(["qats", "ite."], ["qats", "quite"], Rules.game(game), engine=engine).words == (
        "qats",
    )


def test_qu_is_two_letters_in_boggle(engine):
    assert scores([["qu", "i"], ["e", "t"]], ["quite", "quit"], Rules(), engine) == [2, 1]


def test_the_qu_tile_is_worth_ten_in_boggle_with_friends(engine):
    rules = Rules.game("boggle-with-friends")
    assert scores([["qu", "i"], ["e", "t"]], ["quite"], rules, engine) == [10 + 1 + 1 + 1 + 3]
    assert scores(["quite"], ["quite"], rules, engine) == [10 + 2 + 1 + 1 + 1 + 3]
    assert scores(["qite"], ["quite"], Rules.game("boggle-with-friends", qu=True), engine) == [
        10 + 1 + 1 + 1 + 3
    ]


def test_ruzzle_multiplies_letters_but_not_the_length_bonus(engine):
    board = [["z:tl", "e", "b:dl", "r:dw", "a:tw"]]
    assert scores(board, ["zebra"], Rules.game("ruzzle"), engine) == [
        (30 + 1 + 8 + 1 + 1) * 2 * 3 + 5
    ]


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
        assert bundled_table("dice-sets")[name]["sources"]
        assert bundled_table("dice-sets")[name]["confidence"] in ("high", "medium", "low")
    assert sum(die.count(".") for die in Rules.game("super-big-boggle").dice) == 3


@pytest.fixture
def load(tmp_path):
    def rules(text, encoding="utf-8", **overrides):
        path = tmp_path / "house.toml"
        path.write_bytes(text.encode(encoding))
        return Rules.game(path, **overrides)

    return rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_house_rules_as_editors_save_them(load, encoding, line_end):
    assert load(HOUSE.replace("\n", line_end), encoding) == Rules(
        name="house",
        size=(1, 2),
        dice=(("a", "e", "i"), ("qu", "ñ")),
        points={3: 1, 6: 4},
        letter_values={"ñ": 8, "qu": 10},
    )


def test_unset_keys_come_from_the_base_or_else_from_boggle(load):
    assert load('base = "ruzzle"\nwrap = true') == Rules.game("ruzzle", wrap=True, name="house")
    assert load('name = "ours"\ndice = "dutch-4x4"') == Rules(name="ours", dice="dutch-4x4")


def test_overrides_beat_the_file(load):
    assert load("min_length = 5", min_length=2).min_length == 2


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("min-length = 4", "did you mean min_length"),
        ('bse = "ruzzle"', "did you mean base"),
        ('base = "ruzle"', "did you mean ruzzle"),
        ("base = []", "bundled game"),
        ("description = 1", "description"),
        ('min_length = "4"', "whole number"),
        ("[points]\nthree = 1", "length in points"),
        ('[points]\n8 = 1\n"8+" = 2', "twice"),
        ("[points]\n3 = 1\nmin_length = 4", r"above the \[points\] line"),
        ("[letter_values]\na = 1\nadjacency = 4", r"above the \[letter_values\] line"),
        ("[letter_values]\na = 1\nqu = true", r"above the \[letter_values\] line"),
        ("wrap = true\nqu: yes", "line 2"),
        ("# nothing", "no settings"),
        pytest.param("dice = " + "[" * 5000, "not TOML", id="nested"),
        pytest.param("min_length = " + "9" * 5000, "not TOML", id="huge number"),
        pytest.param("#" * 200_000, "is it a rule file", id="huge file"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(load, text, named):
    with pytest.raises(InputError, match=rf"house\.toml.*{named}"):
        load(text)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="no file"):
        Rules.game(str(tmp_path / "gone.toml"))
