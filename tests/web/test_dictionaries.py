import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from boggle_trie import Dictionary, Rules
from boggle_trie.web.api import options_answer
from boggle_trie.web.dictionaries import ServerDictionaries


def test_a_slow_dictionary_loads_once_and_holds_up_no_other(monkeypatch):
    loads, started, finish = [], Event(), Event()

    def load(name, family):
        loads.append(name)
        if name == "pl":
            started.set()
            assert finish.wait(60)
        return Dictionary([name])

    monkeypatch.setattr(Dictionary, "load", load)
    dictionaries = ServerDictionaries()
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(dictionaries.__getitem__, "pl") for _ in range(4)]
        assert started.wait(60)
        assert "fr" in dictionaries["fr"]
        finish.set()
        assert all(future.result() is dictionaries["pl"] for future in waiting)
    assert loads == ["pl", "fr"]


def test_the_users_own_dictionary_comes_first_and_survives_pickling():
    dictionaries = pickle.loads(
        pickle.dumps(ServerDictionaries(Dictionary(["år"], language="sv"), "Mine"))
    )
    assert next(iter(dictionaries.offered.values())) == ("custom", "Mine", "sv")
    assert list(dictionaries[dictionaries.default]) == ["år"]


def test_a_solver_is_kept_for_equal_rules(scheduler):
    solver = scheduler.dictionaries.solver
    assert solver("en", Rules.game("ruzzle"), False) is solver("en", Rules.game("ruzzle"), False)


def test_a_family_server_has_no_other_lists_even_in_its_second_process():
    dictionaries = pickle.loads(pickle.dumps(ServerDictionaries("en-common", family=True)))
    assert "shit" not in dictionaries.solver("enable", Rules(), False).solve("sh/it")
    assert dictionaries["en-common"].family


@pytest.mark.parametrize(("language", "filtered"), [("sv", False), ("de", True), (None, True)])
def test_the_options_say_which_lists_have_a_family_filter(language, filtered):
    dictionaries = ServerDictionaries(Dictionary(["ort"], language=language))
    own, *bundled = options_answer(dictionaries, {})["dictionaries"]
    assert own["family_filter"] == filtered
    assert all(entry["family_filter"] for entry in bundled)
