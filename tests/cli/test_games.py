import json

import pytest

from boggle_trie import Rules
from boggle_trie.rules.games import NAMES, dice_sets


def test_the_list_names_every_game_and_dice_set(boggle):
    assert {*NAMES, *dice_sets()} <= set(boggle("games").out.split())


def test_the_two_word_searches_have_titles_that_tell_them_apart(boggle):
    lines = boggle("games").out.splitlines()
    assert "word-find - Word search puzzle (straight lines)" in lines
    assert "word-search - Coding puzzle (words turn, no diagonals)" in lines


def test_json(boggle):
    result = json.loads(boggle("games", "--format", "json").out)
    assert [game["name"] for game in result["games"]] == list(NAMES)
    assert [entry["name"] for entry in result["dice"]] == list(dice_sets())
    assert json.loads(boggle("games", "word-hunt", "--format", "json").out)["points"]["6"] == 1400


@pytest.mark.parametrize("name", NAMES)
def test_a_printed_game_loads_as_house_rules(boggle, tmp_path, name):
    path = tmp_path / f"{name}.toml"
    path.write_text(boggle("games", name).out, encoding="utf-8")
    assert Rules.game(path) == Rules.game(name)


def test_an_unknown_game(boggle):
    assert boggle("games", "ruzle") == (
        2,
        "",
        "boggle: unknown game 'ruzle'; did you mean ruzzle?\n",
    )
