"""What the static site's worker calls. These tests run in Pyodide too."""

import json
import sys

import pytest

from boggle_trie import solve
from boggle_trie.dictionary import bundled, definitions
from boggle_trie.runtime.limits import MAX_REQUEST_BYTES
from boggle_trie.web.in_browser import BrowserApi

PERS = "pers/latg/sine/ters"


@pytest.fixture
def api():
    return BrowserApi(seconds=300)


def reply(api, route, own_list=None, **fields):
    outcome = api.handle(route, json.dumps(fields), json.dumps(own_list))
    return outcome["status"], json.loads(outcome["body"])


def answer(api, route, own_list=None, **fields):
    status, body = reply(api, route, own_list, **fields)
    assert status == 200, body
    return body


def words_of(body):
    return [each["word"] for each in body["words"]]


@pytest.fixture
def own_list(tmp_path_factory):
    """`own_list(content, name, **settings)` gives a list as the worker describes it."""

    def saved(content, name="mine.txt", **settings):
        folder = tmp_path_factory.mktemp("own")
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return {"folder": str(folder), "name": name, **settings}

    return saved


def test_it_solves_with_the_kernel(api):
    assert api.engine == "native"
    assert words_of(answer(api, "solve", board=PERS)) == list(solve(PERS).words)


def test_the_options_offer_no_pictures(api):
    assert answer(api, "options")["pictures"] is None
    assert reply(api, "picture")[0] == 503


@pytest.mark.parametrize(
    ("route", "fields", "status"),
    [
        ("nothing", {}, 404),
        ("solve", {"board": "a" * MAX_REQUEST_BYTES}, 413),
        ("solve", {"board": "a" * 33 * 33}, 400),
        ("solve", {"board": PERS, "dictionary": "custom"}, 400),
        ("solve", {"board": PERS, "game": "chess"}, 400),
        ("solve", {"board": PERS}, 504),
    ],
)
def test_no_error_speaks_of_a_server(route, fields, status):
    given, body = reply(BrowserApi(seconds=0), route, **fields)
    assert given == status
    assert "server" not in body["error"]


@pytest.mark.parametrize("opening", ["[", '{"a":', "{'a':", '["a",', "[ [", "("])
def test_deep_nesting_is_refused_before_it_fills_the_stack(api, own_list, opening):
    deep = opening * 8_000
    assert api.handle("solve", deep)["status"] == 400
    assert reply(api, "board", board=deep)[0] == 400
    assert reply(api, "own-list", own_list(deep))[0] == 400
    status, body = reply(api, "round", board=PERS, players=[{"name": "A", "words": deep}])
    assert status == 400 or body["players"][0]["score"] == 0


def test_a_missing_file_is_asked_for_and_then_used(api, monkeypatch, tmp_path):
    requests = {
        "de.packed": ("solve", {"board": "ba/re", "dictionary": "de"}),
        "enable.txt": ("roll", {"dictionary": "enable"}),
        "definitions.packed": ("define", {"word": "geese"}),
    }
    with monkeypatch.context() as without_files:
        for module in (bundled, definitions):
            without_files.setattr(module, "data_path", lambda name: str(tmp_path / name))
        for value in vars(definitions).values():
            getattr(value, "cache_clear", list)()
        for name, (route, fields) in requests.items():
            assert api.handle(route, json.dumps(fields)) == {"needs": name}
    for route, fields in requests.values():
        assert reply(api, route, **fields)[0] == 200


def test_a_missing_package_is_asked_for(api, own_list, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert api.handle("own-list", "", json.dumps(own_list("cat"))) == {"needs": "chardet.bundle"}


@pytest.mark.parametrize("game", ["boggle", "word-find"])
@pytest.mark.parametrize("words", ["żółw\nłąka\n", "नमस्ते\nकिताब\n"])
def test_the_page_never_needs_regex(api, own_list, monkeypatch, game, words):
    monkeypatch.setitem(sys.modules, "regex", None)
    mine, settings = own_list(words), {"dictionary": "custom", "game": game}
    board = answer(api, "roll", mine, best_of=2, **settings)["board"]
    assert answer(api, "solve", mine, board=board, details=True, **settings)["board"] == board
    assert answer(api, "word", mine, board=board, word=words.split()[0], **settings)["message"]


def test_an_interrupt_cancels_only_its_own_request(api, monkeypatch):
    def interrupted(*_):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("boggle_trie.web.api.solve_answer", interrupted)
        assert api.handle("solve", json.dumps({"board": PERS})) == {"cancelled": True}
    assert answer(api, "solve", board=PERS)["count"] == 1051


def test_a_users_list_is_read_with_its_settings(api, own_list):
    mine = own_list("Bär\r\nrabe\r\n".encode("cp1252"), language="de")
    read = answer(api, "own-list", mine)
    assert (read["words"], read["dictionary"]["title"]) == (2, "Your list: mine.txt")
    assert read["notes"][0].startswith("'mine.txt': not UTF-8")
    assert "=" not in read["notes"][0]  # no remedy names an argument of the library
    solved = answer(api, "solve", mine, board="ba/re", dictionary="custom")
    assert sorted(words_of(solved)) == ["Bär", "rabe"]


def test_a_new_list_of_the_same_name_replaces_the_old_one(api, own_list):
    for word in ("cat", "act"):
        mine = own_list(word, name="en")  # which is also the name of a bundled list
        assert words_of(answer(api, "solve", mine, board="ca/tx", dictionary="custom")) == [word]


def test_a_word_search_keeps_the_phrases_of_a_users_list(api, own_list):
    mine = own_list("cat\nhot dog\nemu\n")
    solved = answer(api, "solve", mine, board="hotdog/", dictionary="custom", game="word-find")
    assert words_of(solved) == ["hot dog"]
