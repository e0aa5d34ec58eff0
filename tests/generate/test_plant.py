"""Planting whole lists, bent and straight."""

import random
import re

import pytest

import oracle
from boggle_trie import Board, InputError, Rules, exists, find_path, find_paths, roll, solve

WORD_FIND = Rules.game("word-find")
FRUIT = [
    "apple",
    "banana",
    "cherry",
    "grape",
    "lemon",
    "mango",
    "orange",
    "peach",
    "pear",
    "plum",
    "melon",
    "apricot",
]


def places(board, word, **moves):
    """The sets of cells that spell a word in a line, so that a palindrome counts once."""
    return {
        frozenset(path)
        for path in find_paths(board, word, **{"adjacency": 8, **moves}, straight=True)
    }


@pytest.fixture
def plant(boggle, tmp_path):
    def run(text, *options):
        (path := tmp_path / "list.txt").write_text(text, encoding="utf-8")
        return boggle("roll", "--with-file", path, "--seed", 1, *options)

    return run


def test_twenty_words_go_into_15x15_once_each_and_cross(enable):
    pool = [word for word in enable if 4 <= len(word) <= 10]
    for seed in range(20):
        words = random.Random(seed).sample(pool, 20)
        (board,) = roll(words, WORD_FIND, seed=seed, with_words=words)
        found = [places(board, word) for word in words]
        assert list(map(len, found)) == [1] * 20
        assert (
            len(set().union(*(cells for each in found for cells in each)))
            <= sum(map(len, words)) - 10
        )


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("adjacency", [4, 8])
def test_neither_filler_nor_neighbours_copy_a_word_in_a_tiny_alphabet(adjacency, wrap):
    words, rules = (
        ["abc", "aab", "cbc", "dd"],
        Rules.game("word-find", adjacency=adjacency, wrap=wrap),
    )
    for board in roll([*words, "e"], rules, size=(5, 6), seed=1, count=15, with_words=words):
        rows = [[tile.lower() for tile in row] for row in board.rows]
        for word in words:
            assert (
                len(set(map(frozenset, oracle.paths(rows, word, adjacency, wrap, straight=True))))
                == 1
            )


def test_a_word_inside_another_lies_there_and_one_inside_two_gets_a_note():
    words = ["category", "cat", "star", "rats", "level", "Cat", "party", "cart", "art"]
    rolls = roll(words, WORD_FIND, seed=1, count=5, with_words=words)
    assert rolls.notes == (
        "'art' may appear more than once, because it is inside 'party' and 'cart'",
    )
    for board in rolls:
        assert [len(places(board, word)) for word in words] == [1] * 8 + [2]


@pytest.mark.parametrize("directions", [["across", "down"], "Right, down"])
def test_words_run_only_in_the_chosen_directions(directions):
    words = [*FRUIT, "star", "rat"]
    for board in roll(
        words, WORD_FIND, size=(10, 10), seed=1, count=5, with_words=words, directions=directions
    ):
        lines = " ".join(map("".join, [*board.rows, *zip(*board.rows, strict=True)])).lower()
        assert [lines.count(word) for word in words] == [1] * len(words)


@pytest.mark.parametrize("qu", [False, True])
def test_a_straight_puzzle_on_dice_has_no_long_tile_but_a_q_played_as_qu(qu):
    for board in roll(
        ["queen"], Rules(straight=True, qu=qu), size=(6, 6), seed=1, count=20, with_words="queen"
    ):
        assert [tile for tile in board.tiles if len(tile) > 1] == ["QU"] * qu
        assert len(places(board, "queen", qu=qu)) == 1


def test_a_word_as_long_as_the_side_of_a_large_board():
    word = "".join(random.Random(1).choices("abcdef", k=60))
    (board,) = roll(
        [word], WORD_FIND, size=(60, 60), seed=1, with_words=word, directions=["up-left"]
    )
    assert "".join(board.rows[n][n] for n in range(60)).lower() == word[::-1]


@pytest.mark.parametrize(
    "rules", [[], ["--adjacency", 4], ["--straight"], ["--straight", "--directions", "down"]]
)
def test_words_that_do_not_fit_are_told_a_size_that_does(plant, rules):
    refused = plant("\n".join(FRUIT), "--size", "5x5", *rules)
    assert (refused.status, refused.out) == (2, "")
    board = plant(
        "\n".join(FRUIT), "--size", re.search(r"(\d+x\d+) would do", refused.err)[1], *rules
    ).out
    moves = {"adjacency": 4 if 4 in rules else 8, "straight": "--straight" in rules}
    assert all(exists(board, word, **moves) for word in FRUIT)


def test_words_that_are_too_many_for_the_search_by_letters_are_packed():
    (board,) = roll(FRUIT, size=(6, 6), seed=1, with_words=FRUIT)
    assert all(exists(board, word, adjacency=8) for word in FRUIT)


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        (
            "Spelling:\r\nWednesday\r\nice cream \r\ncafé\r\nx-ray\r\ndon’t\r\n",
            "wednesday icecream cafe xray dont",
        ),
        ("1. ice cream\n2. hot dog\n3. apple pie\n", "icecream hotdog applepie"),
        ("word,meaning\nice cream,cold\nStraße,road\n", "icecream strasse"),
        ("cat, hot dog, hen\n", "cat hotdog hen"),
        ("hot dog, ice cream, jam\n", "hotdog icecream jam"),
        ("ג׳ירפה\nבית־ספר\n", "גירפה ביתספר"),
    ],
)
def test_a_list_as_a_teacher_types_it(plant, text, keys):
    run = plant(text, "--game", "word-find")
    assert [len(places(run.out, key)) for key in keys.split()] == [1] * len(keys.split())
    assert "dictionary" not in run.err
    assert "non-letters" not in run.err


def test_phrases_are_planted_alike_from_a_file_from_options_and_from_python(plant, boggle):
    phrases = ["hot  dog", "x-ray", "don’t", "St. Louis"]
    (board,) = roll(rules=WORD_FIND, seed=1, with_words=phrases)
    assert [len(places(board, key)) for key in ["hotdog", "xray", "dont", "stlouis"]] == [1] * 4
    options = [f"--with={phrase}" for phrase in phrases]
    assert Board.parse(boggle("roll", "--game", "word-find", "--seed", 1, *options).out) == board
    assert Board.parse(plant("\n".join(phrases), "--game", "word-find").out) == board


@pytest.mark.parametrize(
    ("word", "directions", "step"),
    [
        ("ספר", "across", -1),
        ("كتاب", "across", -1),
        ("ספר", "left", -1),
        ("ספר", "right", 1),
        ("book", "across", 1),
    ],
)
def test_across_is_the_way_that_the_script_is_read(word, directions, step):
    (board,) = roll([word], WORD_FIND, size=(5, 5), seed=1, with_words=word, directions=directions)
    (row, column), second, *_ = find_path(board, word, straight=True)
    assert second == (row, column + step)


@pytest.mark.parametrize("rules", [WORD_FIND, Rules()], ids=["straight", "bent"])
@pytest.mark.parametrize(
    ("word", "tiles"), [("नमस्ते", "न म स्ते"), ("বিদ্যালয", "বি দ্যা ল য"), ("ಕನ್ನಡ", "ಕ ನ್ನ ಡ")]
)
def test_a_conjunct_is_one_tile_and_the_board_reads_back(word, tiles, rules, engine):
    (board,) = roll([word], rules, size=(4, 4), seed=1, with_words=word)
    assert Board.parse(board.line()) == Board.parse(str(board)) == board
    assert list(solve(board, [word], rules, engine=engine)) == [word]
    assert set(tiles.split()) <= set(board.tiles)
    if rules.straight:  # no half of a conjunct is in the filler
        assert set(board.tiles) <= {*tiles.split(), "."}


def test_a_list_in_another_alphabet_is_hidden_among_its_own_letters(plant):
    assert set(Board.parse(plant("кошка\nсобака\nлиса\n", "--game", "word-find").out).tiles) <= set(
        "КОШАСБЛИ"
    )


def test_an_entry_that_cannot_be_planted_is_named(plant):
    assert "'R2D2'" in plant("cat\nR2D2\ndog\n").err


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("", [], "is empty"),
        ("cat\n" * 501, [], "over 500 words"),
        ("cat\n", ["--directions", "down"], "add --straight"),
        ("cat\n", ["--straight", "--directions", "acros"], "did you mean across"),
        ("cat\n", ["--straight", "--directions", ","], "such as across and down"),
        ("cat\n", ["--straight", "--adjacency", 4, "--directions", "up-left"], "--adjacency 8"),
        ("category\n", ["--straight"], "no room for 'category'; 8x8 would do"),
    ],
)
def test_bad_requests(plant, text, options, message):
    run = plant(text, *options)
    assert (run.status, run.out) == (2, "")
    assert message in run.err


def test_directions_need_words():
    with pytest.raises(InputError, match="for planted words"):
        roll(FRUIT, WORD_FIND, directions=["down"])
