from contextlib import closing

import pytest

from boggle_trie import Board, Dictionary, Rules, roll, solve
from boggle_trie.web.app import create_app
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.scheduler import Scheduler


@pytest.mark.parametrize(
    "arguments",
    [
        {},
        {"size": (3, 7)},  # no dice fit, so the letters come from the dictionary
        {"dice": "master-deluxe-5x5"},
        {"min_words": 300, "max_words": 320},
        {"min_score": 600},
        {"longest": 9, "every_tile_used": True},
        {"with_words": ["birthday"]},
    ],
    ids=str,
)
def test_a_seed_gives_the_board_that_the_library_gives(post, arguments):
    answer = post("roll", seed=7, **arguments)
    assert (Board(answer["board"]), answer["seed"]) == (next(roll(seed=7, **arguments)), 7)


def test_constraints_are_met_under_the_rules_and_the_list_that_were_asked_for(post):
    answer = post("roll", seed=1, min_words=20, min_length=6, dictionary="en-common", family=True)
    family = Dictionary.load("en-common", family=True)
    assert Board(answer["board"]) == next(roll(family, Rules(min_length=6), seed=1, min_words=20))


def test_the_seed_of_an_answer_repeats_its_board(post):
    first = post("roll", game="ruzzle", size=[4, 5], best_of=3)
    assert post("roll", game="ruzzle", size=[4, 5], best_of=3, seed=first["seed"]) == first


def test_the_answer_names_the_dice(post):
    assert post("roll")["dice"] == "new-4x4"
    assert [post("roll", size=[3, 3])[key] for key in ("dice", "notes")] == ["letters", []]


def test_best_of_keeps_the_roll_with_the_most_words(post):
    counts = [len(solve(board)) for board in roll(seed=3, count=12)]
    assert len(solve(post("roll", seed=3, best_of=12)["board"])) == max(counts) > counts[0]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"seed": "7"}, "seed must be a whole number"),
        ({"min_words": 9, "max_words": 8}, "is above max_words"),
        ({"longest": 40}, "no word of 40 letters fits on 4x4"),
        ({"every_tile_used": 1}, "every_tile_used must be"),
        ({"best_of": 0}, "best_of must be"),
        ({"dice": "dice.toml"}, "there are no dice named"),
        ({"with_words": "words.txt"}, "with_words must be a list"),
        ({"with_words": ["cat"] * 501}, "over 500 words"),
        ({"directions": ["down"]}, "turn straight on"),
        ({"count": 2}, "unknown key 'count'"),
    ],
)
def test_a_roll_that_cannot_be_made_is_explained(client, fields, cause):
    response = client.post("/api/roll", json=fields)
    assert response.status_code == 400
    assert cause in response.json["error"]


def test_a_roll_that_finds_no_board_ends_at_the_time_limit():
    with closing(Scheduler(ServerDictionaries(Dictionary(["cat"])), seconds=0)) as scheduler:
        client = create_app(scheduler, "127.0.0.1").test_client()
        response = client.post("/api/roll", json={"min_score": 99})
    assert response.status_code == 504
    assert "limit of 0 s; ask for less" in response.json["error"]
