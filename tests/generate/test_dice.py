import math
import pickle
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import Board, Dictionary, InputError, Rules, roll, solve
from boggle_trie.generate import dice as dice_module
from boggle_trie.generate import letter_counts as counts_module
from boggle_trie.generate.dice import DiceRoller
from boggle_trie.generate.letter_counts import letter_counts
from boggle_trie.generate.seeds import GAMMA, RandomStream, key_of, mix
from boggle_trie.kernel import compiled

FACES = st.sampled_from(["A", "B", "QU", "Ñ", ".", "語", "E:dw", "A|B", "?", "7"])
SIZES = st.tuples(st.integers(1, 4), st.integers(1, 4))

WORDS = ["cat", "dog"]


@pytest.fixture(params=["compiled", "python"])
def either_roller(request, monkeypatch):
    assert dice_module.kernel_roll is compiled.roll
    if request.param == "python":
        monkeypatch.setattr(dice_module, "kernel_roll", None)


@st.composite
def rollers(draw):
    size = draw(SIZES)
    if draw(st.booleans()):
        return DiceRoller.of_letters(
            size, draw(st.dictionaries(FACES, st.integers(1, 2**28), min_size=1))
        )
    dice = st.lists(
        st.lists(FACES, min_size=1, max_size=7), min_size=math.prod(size), max_size=math.prod(size)
    )
    return DiceRoller.of_dice("house", size, draw(dice))


def assert_fits(observed, expected):
    """A chi-squared test from both sides, at about five standard deviations.

    Too even a spread is a fault too.
    """
    assert set(observed) == set(expected)
    statistic = sum((observed[key] - mean) ** 2 / mean for key, mean in expected.items())
    assert abs(statistic - len(expected)) < 5 * math.sqrt(2 * len(expected))


def test_the_generator_is_splitmix64():
    assert [mix(1234567 + n * GAMMA) for n in (1, 2)] == [6457827717110365317, 3203168211198807973]


def test_every_int_is_a_seed_of_its_own():
    seeds = [*range(-300, 300), 2**63, 2**64, -(2**64), 2**64 + 1, 2**128, 10**5000]
    assert len(set(map(key_of, seeds))) == len(seeds)


def test_shuffles_are_uniform():
    orders = Counter(tuple(RandomStream(1, number).shuffled("abcd")) for number in range(4800))
    assert len(orders) == 24
    assert_fits(orders, dict.fromkeys(orders, 200))


@given(rollers(), st.integers(0, 2**64 - 1), st.integers(0, 2**64 - 3))
def test_the_compiled_roller_follows_its_specification(roller, key, first):
    numbers = range(first, first + 3)
    faces = [roller.roll_in_python(key, number) for number in numbers]
    lines = roller.lines(key, numbers)
    assert lines == [roller.line_of(board) for board in faces]
    assert roller.roll(key, first) == faces[0]
    assert Board.parse(lines[0]).size == roller.size
    assert Board.parse(lines[0]).line() == lines[0]


@pytest.mark.usefixtures("either_roller")
def test_seeded_boards_never_change(engine):
    def lines(**options):
        return [board.line() for board in roll(["cat", "dog"], engine=engine, **options)]

    assert lines(seed=1, count=2) == ["IEDR/ETHT/AOTN/UMFA", "JENE/WRMG/ITSV/IPAT"]
    assert lines(seed=-(10**30), size=(5, 5)) == ["RRRNF/IHNSA/EKEED/LNEOA/POLNU"]
    assert lines(seed=1, size=(2, 3)) == ["DCA/GAO"]
    assert lines(seed=1, with_words=["cat", "dog"]) == ["IEGR/ETOA/ADTC/UMFA"]


@pytest.mark.usefixtures("either_roller")
def test_each_die_is_used_once_and_faces_and_positions_are_uniform():
    # Every face has a character of its own, so each tile tells its die.
    dice = [[chr(0x4E00 + 6 * die + face) for face in range(6)] for die in range(16)]
    boards = 9600
    thrown = roll(["cat"], Rules(dice=dice), seed=7, count=boards)
    rolled = [[ord(tile) - 0x4E00 for tile in board.tiles] for board in thrown]
    assert all(sorted(face // 6 for face in board) == list(range(16)) for board in rolled)

    placed = Counter(pair for board in rolled for pair in enumerate(board))
    assert_fits(placed, {(cell, face): boards / 96 for cell in range(16) for face in range(96)})
    assert_fits(
        Counter(face for board in rolled for face in board), dict.fromkeys(range(96), boards / 6)
    )
    neighbours = Counter((board[0] // 6, board[1] // 6) for board in rolled)
    assert_fits(neighbours, {(a, b): boards / 240 for a in range(16) for b in range(16) if a != b})


@pytest.mark.usefixtures("either_roller")
def test_letters_follow_their_weights():
    weights = {chr(0x4E00 + n): 1 + n % 7 for n in range(100)}
    (line,) = DiceRoller.of_letters((100, 200), weights).lines(5, range(1))
    total = sum(weights.values())
    assert_fits(
        Counter(line.replace("/", "")),
        {letter: 20_000 * n / total for letter, n in weights.items()},
    )


@given(st.text(st.characters()))
def test_the_census_is_a_counter(text):
    assert compiled.census(text) == Counter(text)


@pytest.mark.parametrize(
    ("faces", "ends", "weighted", "size", "count", "error"),
    [
        (("a",), (2,), False, (1, 1), 1, ValueError),
        (("a",), (1,), False, (1, 2), 1, ValueError),
        (("a",), (1, 2), True, (1, 1), 1, ValueError),
        (("a", "b"), (2, 2), False, (1, 2), 1, ValueError),
        (("a",), (2**32,), True, (1, 1), 1, ValueError),
        ((), (), True, (1, 1), 1, ValueError),
        (("a",), (1,), True, (0, 1), 1, ValueError),
        (("a",), (1,), True, (2**16, 2**16), 1, ValueError),
        (("a",), (1,), True, (1, 1), -1, ValueError),
        (("a",), (1,), True, (4, 4), 2**62, MemoryError),
        ((b"a",), (1,), True, (1, 1), 1, TypeError),
        (("a",), ("1",), True, (1, 1), 1, TypeError),
        (["a"], (1,), True, (1, 1), 1, TypeError),
    ],
)
def test_the_compiled_roller_checks_its_arguments(faces, ends, weighted, size, count, error):
    with pytest.raises(error):
        compiled.roll(faces, ends, weighted, size, 0, 0, count)


def test_the_census_takes_only_text():
    with pytest.raises(TypeError):
        compiled.census(b"abc")


@pytest.mark.parametrize(
    ("game", "size", "language", "dice", "shape"),
    [
        ("boggle", None, None, "new-4x4", (4, 4)),
        ("boggle", (2, 8), "en", "new-4x4", (2, 8)),
        ("boggle-classic", None, None, "classic-4x4", (4, 4)),
        ("boggle", (5, 5), None, "master-deluxe-5x5", (5, 5)),
        ("super-big-boggle", None, None, "super-big-6x6", (6, 6)),
        ("big-boggle", (4, 4), None, "new-4x4", (4, 4)),
        ("boggle", None, "fr", "french-international-4x4", (4, 4)),
        ("boggle", None, "nl", "dutch-4x4", (4, 4)),
        ("boggle", (5, 5), "es", "spanish-5x5", (5, 5)),
        ("boggle", None, "es", "letters", (4, 4)),
        ("boggle", (3, 7), None, "letters", (3, 7)),
        ("boggle", (1, 1), None, "letters", (1, 1)),
    ],
)
def test_dice_fit_the_size_and_the_language(game, size, language, dice, shape):
    rolls = roll(Dictionary(WORDS, language=language), Rules.game(game), size=size)
    assert (rolls.dice, next(rolls).size, bool(rolls.notes)) == (dice, shape, dice == "letters")


def test_a_list_in_another_alphabet_gets_its_own_letters():
    assert set(next(roll(["кот", "ток"], seed=1)).tiles) == set("КОТ")


@pytest.mark.parametrize("word", ["किताब", "λόγος", "한국어", "123", "straße"])
def test_any_script_can_be_rolled_and_planted(word):
    assert word in solve(next(roll([word], size=(3, 3), seed=1, with_words=word)), [word])


def test_house_dice_serve_any_language():
    rolls = roll(Dictionary(WORDS, language="fr"), Rules(size=(1, 2), dice=[["qu"], ["e:dw"]]))
    assert (rolls.dice, sorted(next(rolls).tiles)) == ("house", ["E:dw", "QU"])


def test_named_dice_bring_their_size():
    assert next(roll(WORDS, dice="spanish-5x5")).size == (5, 5)
    assert set(next(roll(WORDS, dice="letters")).tiles) <= set("CATDOG")


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        (WORDS, {"dice": "fuzzy"}, "no dice named 'fuzzy'; choose from .*new-4x4"),
        (WORDS, {"dice": ["a"]}, "no dice named"),
        (WORDS, {"dice": "new-4x4", "size": (5, 5)}, "do not fill 5x5"),
        (WORDS, {"size": "4x4"}, "size"),
        (WORDS, {"size": (0, 4)}, "size"),
        (WORDS, {"size": (10_000, 10_000)}, "cells"),
        ([], {"size": (3, 3)}, "empty"),
    ],
)
def test_bad_choices_are_refused(words, options, message):
    with pytest.raises(InputError, match=message):
        roll(words, **options)


def test_own_dice_bring_their_size_unless_one_is_stated():
    rolls = roll(WORDS, Rules(dice=["x y z"] * 25), seed=1)
    board = next(rolls)
    assert (rolls.dice, rolls.notes, board.size, set(board.tiles)) == (
        "house",
        (),
        (5, 5),
        set("XYZ"),
    )
    assert roll(WORDS, Rules(dice="spanish-5x5")).dice == "spanish-5x5"
    assert next(roll(WORDS, Rules.game("big-boggle", dice=["x"] * 9))).size == (3, 3)
    for rolls, size, unused in [
        (roll(WORDS, Rules(dice=["x"] * 9, size=(5, 5))), (5, 5), "the 9 house dice"),
        (roll(WORDS, Rules(dice=["x"] * 25, size=(4, 4))), (4, 4), "the 25 house dice"),
        (roll(WORDS, Rules(dice=["x"] * 25), size=(4, 4)), (4, 4), "the 25 house dice"),
        (
            roll(WORDS, Rules(dice="classic-4x4", size=(5, 5), name="mine")),
            (5, 5),
            "the 16 classic-4x4 dice",
        ),
        (roll(WORDS, Rules(dice=["x"] * 6)), (4, 4), "the 6 house dice"),
    ]:
        assert next(rolls).size == size
        assert rolls.notes[0].startswith(
            f"{unused} do not fill {size[0]}x{size[1]}, so they are not"
        )


def test_pickled_rules_keep_the_size_that_their_release_rolled():
    stated = Rules(dice=["x"] * 25, size=(4, 4))
    assert pickle.loads(pickle.dumps(stated)) == stated
    from_1_1, from_1_0 = Rules.__new__(Rules), Rules.__new__(Rules)
    from_1_1.__setstate__(vars(stated))
    from_1_0.__setstate__({name: x for name, x in vars(stated).items() if name != "straight"})
    assert (from_1_0.size, from_1_1.size) == ((4, 4), (5, 5))


@pytest.mark.parametrize(
    ("name", "board_of_1_1"),
    [("en-common", "CEAEEAEE/EIVLEEDR/RUNFEACD"), ("nl", "IEANARET/DNSIZJGD/ESEHKSLB")],
)
def test_a_seed_keeps_its_letters_when_more_words_are_banned(name, board_of_1_1):
    family = Dictionary.load(name, family=True)
    assert "incest" not in family
    for same in (family, pickle.loads(pickle.dumps(family)), Dictionary.load(family)):
        assert next(roll(same, dice="letters", size=(3, 8), seed=1)).line() == board_of_1_1


def test_letters_count_unless_release_1_1_banned_their_word_or_the_user_does():
    words = ["cat", "incest", "shit", "porniest"]
    family = Dictionary(words, exclude=["porniest"], family=True)
    assert list(family) == ["cat"]
    for same in (family, pickle.loads(pickle.dumps(family)), Dictionary.load(family)):
        assert letter_counts(same) == Counter("CAT" + "INCEST")


def test_a_dictionarys_letters_are_counted_once_however_often_it_is_rolled(monkeypatch):
    counted = []

    def count_characters(keys):
        counted.append(keys)
        return Counter(keys)

    monkeypatch.setattr(counts_module, "count_characters", count_characters)
    dictionary = Dictionary(WORDS)
    for seed in range(3):
        next(roll(dictionary, dice="letters", seed=seed))
    assert len(counted) == 1
