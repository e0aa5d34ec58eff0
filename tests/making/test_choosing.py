import pytest

from boggle_trie import Dictionary, InputError, Rules, roll, solve

WORDS = ["cat", "dog"]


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
