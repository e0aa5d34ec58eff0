"""With `family`, a banned word is named as such, and is neither traced nor repeated."""

import json

import pytest

from boggle_trie import Dictionary, Rules, Solver, score_round

BOARD = "shit/...s"
PATH = [(0, 0), (0, 1), (0, 2), (0, 3)]


@pytest.fixture(scope="module")
def words():
    return Dictionary.load(["hit", "hits", "shit"], family=True)


@pytest.mark.parametrize("swaps", [0, 1])
@pytest.mark.parametrize(
    "question", [{"word": "shit"}, {"word": "shit", "path": PATH}, {"path": PATH}]
)
def test_judging_gives_no_path(words, engine, question, swaps):
    judged = Solver(words, Rules(swaps=swaps), engine=engine).judge(BOARD, **question)
    assert (judged.reason, judged.path, judged.letters) == ("family-filter", None, ())
    assert str(judged) == "'s***' is not in the dictionary: the family filter excludes it"


def test_a_path_that_spells_it_is_masked_in_other_verdicts(words):
    solver = Solver(words)
    assert solver.judge(BOARD, "hits", path=PATH).message == "the path spells 'S***'"
    assert solver.judge("shti/", path=[(0, 0), (0, 1), (0, 3), (0, 2)]).word == "s***"


def test_without_the_filter_it_is_an_ordinary_word():
    assert Solver(["hit"]).judge(BOARD, "shit").path == tuple(PATH)


def test_a_round_does_not_repeat_it(words):
    (player,) = score_round(BOARD, {"Ann": "hit SHIT shit, fuck"}, words).players
    assert [entry.word for entry in player.entries] == ["hit", "S***", "s***", "f***"]
    assert player.score == 1
    assert player.notes == ("the family filter excludes 3 words of this list",)


@pytest.mark.parametrize("flags", [(), ("--trace",), ("--all-paths",), ("--swaps", 1)])
def test_exists_shows_no_path(boggle, flags):
    status, out, _ = boggle("exists", BOARD, "shit", "--family", *flags)
    assert (status, out) == (1, "S*** (not in the word list): no, the family filter excludes it\n")
    out = boggle("exists", BOARD, "shit", "--family", "--format", "json", *flags).out
    (word,) = json.loads(out)["words"]
    assert (word["word"], word["path"], word["reason"]) == ("s***", None, "family-filter")


def test_show_gives_no_path_and_no_link(boggle):
    status, out, err = boggle("solve", BOARD, "--family", "--show", "shit")
    assert (status, out) == (1, "")
    assert err == "note: 's***' is not in the dictionary: the family filter excludes it\n"
