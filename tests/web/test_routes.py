"""The server and the static site's worker give the same replies."""

import json

import pytest

from boggle_trie.web.in_browser import BrowserApi

BOARD = {"board": "cat/ore/dsn"}


@pytest.mark.parametrize(
    ("route", "fields"),
    [
        ("board", {"board": "C A\nT S"}),
        ("board", {"board": "cats!!x"}),
        ("solve", {**BOARD, "details": True, "common": True}),
        ("solve", {**BOARD, "dictionary": "de", "family": True}),
        ("solve", {**BOARD, "colour": "red"}),
        ("solve", {"board": "a" * 70_000}),
        ("word", {**BOARD, "word": "zebra"}),
        ("missed", {**BOARD, "found": ["cat"]}),
        ("round", {**BOARD, "players": [{"name": "A", "words": "cat, dog"}]}),
        ("roll", {"seed": 7, "dictionary": "nl", "size": [3, 5], "family": True}),
        ("roll", {"min_words": 10**9}),
        ("define", {"word": "geese"}),
    ],
)
def test_the_status_and_the_body_are_equal(client, route, fields):
    response = client.post(f"/api/{route}", data=json.dumps(fields))
    outcome = BrowserApi(seconds=300).handle(route, json.dumps(fields))
    assert outcome == {"status": response.status_code, "body": response.text}
