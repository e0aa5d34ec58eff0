import pickle
from itertools import repeat

import pytest

from boggle_trie import InputError, Rules, score_round

BOARD = ["cat", "rse"]
WORDS = ["at", "cat", "cats", "cast", "caste", "crate", "sat", "dog", "éta"]


def verdicts(player):
    return [(entry.word, entry.verdict, entry.points) for entry in player.entries]


def test_every_verdict(engine):
    result = score_round(
        BOARD,
        {"Ann": "Caste cat CASTE at dog tac cat's", "Bob": ["CAT", "sat"]},
        WORDS,
        engine=engine,
    )
    assert verdicts(result.players[0]) == [
        ("Caste", "scoring", 2),
        ("cat", "cancelled", 0),
        ("CASTE", "repeated", 0),
        ("at", "too short", 0),
        ("dog", "not on the board", 0),
        ("tac", "not in the dictionary", 0),
        ("cat's", "not in the dictionary", 0),
    ]
    assert [(player.name, player.score) for player in result.players] == [("Ann", 2), ("Bob", 1)]
    assert result.winners == ("Ann",)
    assert result.missed.words == ("crate", "cast", "cats", "éta")
    assert len(result.solution) == 7


def test_spellings_that_match_cancel_each_other():
    result = score_round(BOARD, {"Ann": "éta", "Bob": "ETA"}, WORDS)
    assert [player.entries[0].verdict for player in result.players] == ["cancelled", "cancelled"]
    assert result.winners == ()


def test_repeating_a_word_does_not_cancel_it():
    assert score_round(BOARD, {"Ann": "cat cat"}, WORDS).players[0].score == 1


def test_a_tie_and_an_empty_list():
    assert score_round(BOARD, {"Ann": "cat", "Bob": "", "Cy": iter(["sat"])}, WORDS).winners == (
        "Ann",
        "Cy",
    )


def test_a_game_without_cancelling():
    result = score_round(BOARD, {"Ann": "cat", "Bob": "cat cats"}, WORDS, Rules.game("word-hunt"))
    assert [player.score for player in result.players] == [100, 500]


def test_a_collection_is_taken_as_it_is():
    assert verdicts(score_round(BOARD, {"Ann": ["1. cat"]}, WORDS).players[0]) == [
        ("1. cat", "not in the dictionary", 0)
    ]


def test_a_round_is_a_value():
    result = score_round(BOARD, {"Ann": "Mine: cat"}, WORDS)
    assert pickle.loads(pickle.dumps(result)) == result
    assert result.players[0].notes == ("skipped the heading 'Mine:'",)
    with pytest.raises(AttributeError):
        result.players = ()


@pytest.mark.parametrize(
    "lists", [{}, "cat", [["cat"]], {1: "cat"}, {"Ann": None}, {"Ann": b"cat"}, {"Ann": [1]}]
)
def test_bad_lists(lists):
    with pytest.raises(InputError):
        score_round(BOARD, lists, WORDS)


@pytest.mark.parametrize("words", ["cat " * 600_000, repeat("cat")], ids=["text", "endless"])
def test_a_list_over_the_limit_is_refused(words):
    with pytest.raises(InputError, match="over 2,000,000 characters"):
        score_round("ca/ts", {"Ann": words}, ["cat"])


def test_an_unknown_word_that_is_also_too_short_is_called_too_short():
    (player,) = score_round("ca/ts", {"Ann": "ct"}, ["cat"]).players
    assert [entry.verdict for entry in player.entries] == ["too short"]
