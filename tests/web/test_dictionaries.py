import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from boggle_trie import Dictionary, Rules
from boggle_trie.web.dictionaries import SAMPLE_WORDS, Dictionaries


def test_a_slow_dictionary_loads_once_and_holds_up_no_other(monkeypatch):
    loads, started, finish = [], Event(), Event()

    def load(name, family):
        loads.append(name)
        if name == "pl":
            started.set()
            assert finish.wait(60)
        return Dictionary([name])

    monkeypatch.setattr(Dictionary, "load", load)
    dictionaries = Dictionaries()
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(dictionaries.__getitem__, "pl") for _ in range(4)]
        assert started.wait(60)
        assert "fr" in dictionaries["fr"]
        finish.set()
        assert all(future.result() is dictionaries["pl"] for future in waiting)
    assert loads == ["pl", "fr"]


def test_the_users_own_dictionary_comes_first_and_survives_pickling():
    dictionaries = pickle.loads(
        pickle.dumps(Dictionaries(Dictionary(["år"], language="sv"), "Mine"))
    )
    assert next(iter(dictionaries.labels.values())) == ("custom", "Mine", "sv")
    assert list(dictionaries[dictionaries.default]) == ["år"]


def test_a_sample_is_small_and_spans_the_dictionary(scheduler):
    sample = scheduler.dictionaries.sample("en")
    assert SAMPLE_WORDS / 2 < len(sample) <= SAMPLE_WORDS
    assert len({word[0] for word in sample}) == 26
    assert sample.language == "en"


def test_a_solver_is_kept_for_equal_rules(scheduler):
    solver = scheduler.dictionaries.solver
    assert solver("en", Rules.game("ruzzle"), False) is solver("en", Rules.game("ruzzle"), False)


def test_a_family_server_has_no_other_lists_even_in_its_second_process():
    dictionaries = pickle.loads(pickle.dumps(Dictionaries("en-common", family=True)))
    assert "shit" not in dictionaries.solver("enable", Rules(), False).solve("sh/it")
    assert dictionaries.sample("en-common").family
