import json
import sys

import pytest

import oracle
from boggle_trie import Board, InputError, Rules, define, solve
from boggle_trie.rules.games import NAMES
from boggle_trie.runtime.limits import MAX_ANSWER_WORDS, MAX_UPLOAD_BYTES
from boggle_trie.web.api import picture_answer
from boggle_trie.web.app import create_app
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.questions import Upload
from boggle_trie.web.remedies import for_the_page
from boggle_trie.web.scheduler import Scheduler

BOARD = "pers/latg/sine/ters"
ROWS = [list(row) for row in BOARD.split("/")]


def words_of(answer):
    return [word["word"] for word in answer["words"]]


@pytest.mark.parametrize(
    ("fields", "options"),
    [
        ({"board": BOARD}, []),
        ({"board": "QuEST/ANSI/XWEO/YRSN", "dictionary": "enable"}, ["-d", "enable"]),
        ({"board": "ca?/te.", "game": "ruzzle", "wrap": True}, ["--game", "ruzzle", "--wrap"]),
        ({"board": BOARD, "adjacency": 4, "min_length": 5}, ["--adjacency", 4, "--min-length", 5]),
        ({"board": BOARD, "straight": True}, ["--straight"]),
        ({"board": "sh/it", "family": True}, ["--family"]),
        ({"board": "qitesa", "size": [2, 3], "qu": True, "game": None}, ["--size", "2x3", "--qu"]),
    ],
)
def test_solve_answers_as_the_command_line_does(post, boggle, fields, options):
    answer = post("solve", **fields)
    assert answer["count"] > 0
    assert answer == json.loads(boggle("solve", fields["board"], "--format", "json", *options).out)


@pytest.mark.parametrize("board", [ROWS, BOARD.split("/"), BOARD.replace("/", "\r\n")])
def test_every_form_of_board_gives_the_published_figures(post, board):
    answer = post("solve", board=board, dictionary="enable")
    assert (answer["count"], answer["score"]) == (1044, 3623)


def test_a_body_needs_no_content_type(client):
    assert client.post("/api/solve", data='{"board": "ca/tx"}').json["count"] == len(solve("ca/tx"))


def test_very_many_words_are_all_counted_and_the_best_are_listed(post):
    solution = solve("???/???")
    answer = post("solve", board="???/???", details=True)
    assert (answer["count"], answer["score"], answer["truncated"]) == (
        len(solution),
        solution.score,
        True,
    )
    assert words_of(answer) == list(solution.words[:MAX_ANSWER_WORDS])
    assert sum(length["count"] for length in answer["lengths"]) == len(solution)
    assert post("solve", board="???/???", hints=True)["cell_counts"] is None


def test_the_filter_reaches_words_that_were_not_listed(post):
    assert words_of(post("solve", board="???/???", contains="ZZZ")) == []
    assert "zoo" in words_of(post("solve", board="???/???", contains="ZOO"))


def test_details_count_letters_as_the_board_does(post):
    answer = post("solve", board="ba/re", dictionary="de", contains="bä", details=True)
    assert dict(zip(words_of(answer), answer["word_lengths"], strict=True))["Bär"] == 4
    assert answer["lengths"] == [{"length": 4, "count": answer["count"], "score": answer["score"]}]


def test_through_keeps_the_words_with_any_path_through_the_cell(post):
    rows = [list("tea"), list("set")]
    answer = post("solve", board=rows, through=[1, 2])
    expected = [
        word for word in solve(rows) if any((1, 2) in path for path in oracle.paths(rows, word))
    ]
    assert words_of(answer) == expected
    assert all([1, 2] in word["path"] for word in answer["words"])


def test_common_keeps_the_words_that_are_in_both_lists(post):
    both = set(solve(BOARD, "enable")) & set(solve(BOARD, "en-common"))
    assert set(words_of(post("solve", board=BOARD, dictionary="enable", common=True))) == both


def test_hints_give_no_word_away(post):
    assert post("solve", board="ca/t.", dictionary="en-common", hints=True) == {
        "board": [["C", "A"], ["T", "."]],
        "count": 2,
        "score": 2,
        "hints": {"A": {"3": 1}, "C": {"3": 1}},
        "cell_counts": [[2, 2], [2, 0]],
        "start_counts": [[1, 1], [0, 0]],
        "words": [],
    }


@pytest.mark.parametrize(
    ("fields", "reason", "points", "traced"),
    [
        ({"word": "Plaster"}, "found", 5, True),
        ({"word": "at"}, "too-short", 0, True),
        ({"word": "plrs"}, "dead-end", 0, False),
        ({"word": "latg"}, "not-in-dictionary", 0, True),
        ({"word": "pl"}, "not-in-dictionary", 0, True),  # and too short
        ({"word": "zebra"}, "missing-letter", 0, False),
        ({"word": "plaster", "adjacency": 4}, "needs-diagonals", 0, False),
    ],
)
def test_a_word_gets_a_verdict(post, fields, reason, points, traced):
    answer = post("word", board=BOARD, **fields)
    assert (answer["valid"], answer["reason"], answer["points"]) == (
        reason == "found",
        reason,
        points,
    )
    assert "".join(ROWS[r][c] for r, c in answer["path"] or []) == (
        fields["word"].lower() if traced else ""
    )


def test_a_checked_word_gets_its_best_path(post):
    answer = post("word", board="cat/.t:tw.", word="cat")
    assert (answer["points"], answer["path"]) == (3, [[0, 0], [0, 1], [1, 1]])


def test_a_word_is_matched_by_the_rules_of_its_language(post):
    assert post("word", board="ba/re", word="Bär", dictionary="de")["letters"] == [
        "B",
        "A",
        "E",
        "R",
    ]


def test_a_board_is_read_without_solving_it(post):
    answer = post("board", board="2 2\nq i\nt e")
    assert [[tile.lower() for tile in row] for row in answer["board"]] == [["qu", "i"], ["t", "e"]]
    assert Board.parse(answer["line"]) == Board(answer["board"])
    assert len(answer["notes"]) == 1


def test_rolls_differ_and_take_the_size_of_the_game_or_the_one_given(post):
    assert post("roll")["line"] != post("roll")["line"]
    assert Board(post("roll", game="big-boggle")["board"]).size == (5, 5)
    assert Board(post("roll", dictionary="de", size=[3, 7])["board"]).size == (3, 7)


def test_options_list_the_defaults_first():
    client = create_app(
        Scheduler(ServerDictionaries()), "127.0.0.1"
    ).test_client()  # with its own limits
    options = client.get("/api/options").json
    assert options["dictionaries"][0]["name"] == "en"
    assert [(game["name"], game["min_length"]) for game in options["games"]] == [
        (name, Rules.game(name).min_length) for name in NAMES
    ]
    assert options["limits"] == {"bytes": 65_536, "cells": 1024, "seconds": 15, "words": 10_000}


@pytest.mark.parametrize(
    ("route", "fields", "cause"),
    [
        ("solve", {}, "there is no board"),
        ("solve", {"board": "abcdefghijklmno"}, "15 tiles"),
        ("solve", {"board": "a" * 33 * 33}, "limit of 1,024 cells"),
        ("solve", {"board": {"a": 1}}, "text or a list"),
        ("solve", {"board": ROWS, "size": [2, 8]}, "the size given is 2x8"),
        ("solve", {"board": list("cats"), "size": [2, 2]}, "but the board is 4x1"),
        ("solve", {"board": BOARD, "minlength": 4}, "unknown key 'minlength'"),
        ("solve", {"board": BOARD, "adjacency": 6}, "4 or 8"),
        ("solve", {"board": BOARD, "hints": "no"}, "true or false"),
        ("solve", {"board": BOARD, "through": [4, 0]}, "from 0 to 3"),
        ("solve", {"board": "??/??", "through": [4, 0]}, "from 0 to 1"),
        ("solve", {"board": BOARD, "dictionary": "fr", "common": True}, "only for English"),
        ("word", {"board": BOARD}, "empty"),
        ("round", {"board": BOARD}, "players must be a list"),
        ("round", {"board": BOARD, "players": [{"name": "Ann"}]}, "players must be a list"),
        (
            "round",
            {"board": BOARD, "players": [{"name": "A", "words": ""}] * 2},
            "two players are called 'A'",
        ),
        ("missed", {"board": BOARD, "found": "cat"}, "found must be a list"),
        ("define", {}, "there is no word"),
        ("roll", {"size": [1000, 1000]}, "limit of 1,024 cells"),
    ],
)
def test_bad_input_is_explained(client, route, fields, cause):
    response = client.post(f"/api/{route}", json=fields)
    assert response.status_code == 400
    assert cause in response.json["error"]


@pytest.mark.parametrize("route", ["solve", "word", "board", "roll", "round", "define", "missed"])
def test_no_value_of_any_key_breaks_the_server(client, route):
    usual = {
        "roll": {},
        "word": {"board": "ca/te", "word": "cat"},
        "round": {"board": "ca/te", "players": [{"name": "Ann", "words": "cat"}]},
        "define": {"word": "cat"},
    }.get(route, {"board": "ca/te"})
    keys = (
        client.post(f"/api/{route}", json={"?": 1}).json["error"].partition("; use ")[2].split(", ")
    )
    assert ("word" if route == "define" else "size") in keys
    for key in keys:
        for value in (
            True,
            -1,
            4.0,
            10**30,
            float("nan"),
            "",
            "\ud800",
            "a\n\0",
            [],
            [[]],
            [1, "a"],
            [[None]],
            {},
        ):
            if (key, value) == ("min_score", 10**30):
                continue  # a fair request, which is searched for until the time limit
            response = client.post(f"/api/{route}", json={**usual, key: value})
            assert response.status_code in (200, 400), (key, value)
            assert ("error" in response.json) == (response.status_code == 400)


@pytest.mark.parametrize(
    "body", [b"", b"board=abcd", b"[1]", b"\xff\xfe\xfd", b"[" * 50_000], ids=range(5)
)
def test_a_body_that_is_not_an_object_is_refused(client, body):
    response = client.post("/api/solve", data=body)
    assert response.status_code == 400
    assert "not a JSON object" in response.json["error"]


def test_a_request_never_names_a_file(client, tmp_path):
    files = {
        "dictionary": ("words.txt", "cat"),
        "game": ("house.toml", "wrap = true"),
        "board": ("b.txt", "ca/te"),
    }
    for key, (name, text) in files.items():
        (tmp_path / name).write_text(text)
        assert (
            client.post(
                "/api/solve", json={"board": "ca/te", key: str(tmp_path / name)}
            ).status_code
            == 400
        )


def test_a_swiped_path_scores_as_swiped(post):
    answer = post("word", board="cat/.t:tw.", path=[[0, 0], [0, 1], [0, 2]])
    assert (answer["word"], answer["valid"], answer["verdict"], answer["points"]) == (
        "cat",
        True,
        "scoring",
        1,
    )
    answer = post("word", board="cat/.t:tw.", word="cat", path=[[0, 0], [0, 2]])
    assert (answer["valid"], answer["reason"], answer["path"]) == (False, "not-adjacent", None)


def test_a_filter_that_is_not_letters_keeps_no_word(post):
    assert post("solve", board=BOARD, contains="a'")["count"] == 0


def test_a_round_is_scored_as_the_command_line_does(post, boggle, tmp_path):
    lists = {"ann": "plaster, plate 17 zebra", "bob": "PLATE\nstring\nat"}
    for name, words in lists.items():
        (tmp_path / name).write_text(words)
    answer = post(
        "round",
        board=BOARD,
        players=[{"name": name, "words": words} for name, words in lists.items()],
    )
    assert [player.pop("notes") for player in answer["players"]] == [
        ["skipped the number '17'"],
        [],
    ]
    assert answer == json.loads(
        boggle("check", BOARD, *(tmp_path / name for name in lists), "--format", "json").out
    )


def test_missed_words_are_split_into_common_ones_and_others(post):
    answer = post("missed", board=BOARD, found=["PLASTER", "latg", "plaster"])
    solution, common = solve(BOARD), set(solve(BOARD).narrow(common=True))
    assert (answer["count"], answer["score"]) == (len(solution), solution.score)
    assert answer["spellings"] == ["plaster", None, "plaster"]
    missed = [word for word in solution.words if word != "plaster"]
    assert words_of(answer["common"]) == [word for word in missed if word in common]
    assert words_of(answer["others"]) == [word for word in missed if word not in common]
    assert answer["common"]["score"] + answer["others"]["score"] == solution.score - 5


def test_a_found_word_is_not_missed_under_another_spelling(post):
    answer = post("missed", board="ba/re", dictionary="de", found=["baer"])
    assert (answer["spellings"], answer["common"]) == (["Bär"], None)
    assert set(words_of(answer["others"])) == set(solve("ba/re", "de")) - {"Bär"}


def test_a_word_is_defined_in_english_and_has_an_address_in_other_languages(post):
    assert post("define", word="cats")["senses"] == [sense._asdict() for sense in define("cats")]
    assert (
        len(post("define", word="ass", family=True)["senses"])
        == len(define("ass", family=True))
        < len(define("ass"))
    )
    french = post("define", word="chat", dictionary="fr")
    assert (french["senses"], "chat" in french["wiktionary"]) == ([], True)


def test_a_picture_is_read_with_or_without_its_size(client, screenshot):
    for query in ("", "?size=4x4"):
        answer = client.post(f"/api/picture{query}", data=screenshot).json
        assert (answer["line"], answer["doubtful"]) == (BOARD.upper(), [])


@pytest.mark.parametrize(
    ("query", "length", "status", "cause"),
    [
        ("", 100_000, 400, "not a PNG"),
        ("", MAX_UPLOAD_BYTES + 1, 413, "20 MiB for a picture"),
        ("?size=four", 1, 400, "such as 4x5"),
        ("?size=4x4&path=x", 1, 400, "only a size"),
        ("?size=99x99", 1, 400, "1,024 cells"),
    ],
)
def test_a_bad_upload_is_explained(client, query, length, status, cause):
    response = client.post(f"/api/picture{query}", data=bytes(length))
    assert (response.status_code, cause in response.json["error"]) == (status, True)


def test_without_the_extra_a_picture_gets_the_way_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "boggle_trie.picture.layout", None)
    with pytest.raises(InputError) as refusal:
        picture_answer(Upload(b"\x89PNG\r\n\x1a\n" + bytes(100), None), None, 1)
    assert 'pip install ".[pictures]"' in for_the_page(refusal.value)


@pytest.mark.parametrize(
    "board",
    [
        "abcdefghijklmno",
        "ab/cd\nef/gh",
        "\n".join("abcdefghi"),
        "abcdefghi\njklmnopqr",
        "a,b,catalogue/c,d,e",
    ],
)
def test_no_message_sends_the_user_to_a_flag_or_a_command(client, board):
    answer = client.post("/api/board", json={"board": board}).json
    [message] = answer.get("notes") or [answer["error"]]
    assert not any(sign in message for sign in ("--", "=", "boggle ", "score"))


def test_the_users_text_in_a_message_is_never_reworded(client):
    error = client.post("/api/board", json={"board": [["a", "size=3; --b"]]}).json["error"]
    assert "'size=3; --b' is not a tile" in error
