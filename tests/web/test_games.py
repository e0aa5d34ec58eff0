import json
from urllib.request import urlopen

import pytest

from boggle_trie import Rules, solve
from boggle_trie.rules.games import NAMES
from boggle_trie.web.games import SECONDS_BY_GAME, offered_games

HOUSE_RULES = """
name = "ruzzle"
min_length = 2
size = [1, 3]
dice = ["c", "a", "t"]
points = { 2 = 0 }
letter_values = { c = 100, a = 20, t = 3 }
"""


def test_a_rule_file_is_the_default_game_and_hides_no_bundled_one(serving, tmp_path):
    (tmp_path / "ruzzle.toml").write_text(HOUSE_RULES)
    with serving("--game", tmp_path / "ruzzle.toml", "-d", "en-common") as (url, _):

        def ask(route, **fields):
            body = json.dumps(fields).encode() if fields else None
            with urlopen(f"{url}api/{route}", body) as response:
                return json.load(response)

        own, *others = ask("options")["games"]
        assert (own["name"], own["title"]) == ("custom", "Your rules: ruzzle.toml")
        assert (own["size"], own["min_length"]) == ([1, 3], 2)
        assert tuple(game["name"] for game in others) == NAMES
        assert sorted(ask("roll", seed=1)["board"][0]) == ["A", "C", "T"]
        assert ask("word", board="cat/", word="cat")["points"] == 123
        # This board is solved in the second process.
        heavy = ask("solve", board="c??/", game="custom", min_length=3, contains="cat")
        assert heavy["score"] == 123
        bundled = solve("cat/", "en-common", Rules.game("ruzzle"))
        assert ask("solve", board="cat/", game="ruzzle")["score"] == bundled.score


def test_a_bundled_game_can_come_first():
    games = offered_games("ruzzle")
    assert (next(iter(games)), sorted(games)) == ("ruzzle", sorted(NAMES))


def test_games_have_their_titles():
    games = offered_games(Rules(), "Mine")
    assert (games["custom"].title, games["spellcast"].title) == ("Mine", "SpellCast")


def test_every_clock_belongs_to_a_game():
    assert set(SECONDS_BY_GAME) <= set(NAMES)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("min_lenght = 4", "did you mean min_length?"), ("size = [40, 40]", "limit of 1,024 cells")],
)
def test_a_rule_file_that_cannot_be_served_is_refused_at_the_start(boggle, tmp_path, text, cause):
    (tmp_path / "house.toml").write_text(text)
    assert cause in boggle("serve", "--port", 0, "--game", tmp_path / "house.toml").err
