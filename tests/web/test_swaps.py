import json

import pytest

from boggle_trie import Rules, solve
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.games import offered_games
from boggle_trie.web.questions import question_of, roll_question_of

BOARD = "h b o:tl g e/e r e w a/q i f x t/o t n e u:dw/i l d i o"
SPELLCAST = {"board": BOARD, "game": "spellcast"}


def test_solve_gives_what_the_command_line_prints(post, boggle):
    printed = boggle("solve", BOARD, "--game", "spellcast", "--swaps", 1, "--format", "json").out
    assert post("solve", **SPELLCAST, swaps=1) == json.loads(printed)


def test_the_best_moves_follow_the_filters(post):
    moves = post("solve", **SPELLCAST, swaps=1, contains="qu")["best_by_swaps"]
    assert ["qu" in move["word"] for move in moves if move] == [True]


def test_a_verdict_has_its_swaps(post):
    answer = post("word", **SPELLCAST, swaps=1, word="outworked")
    assert (answer["points"], answer["swaps"]) == (
        64,
        [{"cell": [2, 2], "tile": "F", "letter": "K"}],
    )


@pytest.mark.parametrize(
    ("route", "fields", "cause"),
    [
        ("solve", {"board": BOARD, "swaps": 4}, "swaps"),
        ("solve", {"board": ["abcdefghi"] * 9, "swaps": 1}, "too slow on a 9x9 board"),
        ("roll", {"swaps": 1}, "only without swaps; leave out swaps"),
    ],
)
def test_swaps_that_cannot_be_used_are_refused(client, route, fields, cause):
    response = client.post(f"/api/{route}", json=fields)
    assert response.status_code == 400
    assert cause in response.json["error"]


def test_a_rule_files_swaps_are_for_solving_and_not_for_rolling():
    games, dictionaries = offered_games(Rules(swaps=2)), ServerDictionaries()
    assert question_of({"board": BOARD}, dictionaries, games).rules.swaps == 2
    assert roll_question_of({}, dictionaries, games).rules.swaps == 0
    assert [name for name, game in games.items() if game.offers_swaps] == ["custom", "spellcast"]


def test_hints_have_start_counts(post):
    counts = post("solve", board="cat/ore/dsn", hints=True)["start_counts"]
    assert counts == list(map(list, solve("cat/ore/dsn").cell_counts(starts=True)))


def test_letter_bonuses_that_do_not_count_get_a_note(post):
    assert post("solve", board=BOARD, details=True)["notes"] == [
        "letter bonuses do not count, because boggle has no letter values; "
        "choose a game that has them: Ruzzle, Boggle With Friends, SpellCast"
    ]
    assert post("solve", **SPELLCAST, details=True)["notes"] == []
