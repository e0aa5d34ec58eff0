"""A list that is too long to hold in a browser gives the same answers from its parts."""

import json

import pytest

from boggle_trie import Rules
from boggle_trie.dictionary.dictionary import lexicon_of
from boggle_trie.web import device_dictionaries
from boggle_trie.web.device_dictionaries import DeviceDictionaries
from boggle_trie.web.games import offered_games
from boggle_trie.web.in_browser import InlineRunner
from boggle_trie.web.routes import Request, Service, respond

# French is quick to read, and has words that differ only in their accents.
FRENCH = {"board": "pete/race/slin/ecot"}
REQUESTS = [
    ("solve", {**FRENCH, "details": True, "through": [1, 1]}),
    ("solve", {**FRENCH, "hints": True, "family": True}),
    ("solve", {"board": "p?t/?a?"}),
    ("solve", {"board": "petracesl/" * 9, "game": "word-find"}),
    ("solve", {"board": "pe:dwt/rac", "game": "spellcast", "swaps": 1}),
    ("word", {**FRENCH, "word": "écrasé"}),
    ("word", {"board": "p?/tx", "path": [[0, 0], [0, 1], [1, 0]]}),
    ("missed", {**FRENCH, "found": ["race"]}),
    ("round", {**FRENCH, "players": [{"name": "A", "words": "race zèbre " + "qx " * 200}]}),
    ("roll", {"seed": 1, "size": [3, 3], "best_of": 5}),
    ("roll", {"seed": 1, "size": [3, 3], "family": True}),
]


def answered(route, fields):
    """Return the reply, and the lexicon that gave it."""
    dictionaries = DeviceDictionaries()
    service = Service(InlineRunner(dictionaries, 300), offered_games())
    reply = respond(Request(route, json.dumps({**fields, "dictionary": "fr"}).encode()), service)
    solver = dictionaries.solver("fr", Rules(), fields.get("family", False))
    return reply, lexicon_of(solver.dictionary)


@pytest.mark.parametrize(("route", "fields"), REQUESTS)
def test_parts_give_the_answer_of_the_whole(route, fields, monkeypatch):
    expected, whole = answered(route, fields)
    monkeypatch.setattr(device_dictionaries, "MAX_WORDS_IN_MEMORY", 0)
    monkeypatch.setattr("boggle_trie.dictionary.bundled.CHARACTERS_PER_PART", 500_000)
    reply, in_parts = answered(route, fields)
    assert reply.status == 200
    assert reply == expected
    assert (whole.loaded, in_parts.loaded) == (True, False)


def test_polish_is_never_held_whole():
    solver = DeviceDictionaries().solver("pl", Rules(), family=False)
    for _ in range(5):
        assert "koty" in solver.solve("ko/ty")
    assert not any("qx" * length in solver.dictionary for length in range(1, 500))
    assert not lexicon_of(solver.dictionary).loaded
