import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from boggle_trie import Dictionary
from boggle_trie.web.dictionaries import SAMPLE_WORDS, Dictionaries


def test_a_slow_dictionary_loads_once_and_holds_up_no_other(monkeypatch):
    loads, started, finish = [], Event(), Event()

    def load(name):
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
    dictionaries = pickle.loads(pickle.dumps(Dictionaries(Dictionary(["år"], language="sv"), "Mine")))
    assert next(iter(dictionaries.labels.values())) == ("custom", "Mine", "sv")
    assert list(dictionaries[dictionaries.default]) == ["år"]


def test_a_sample_is_small_and_spans_the_dictionary(scheduler):
    sample = scheduler.dictionaries.sample("en")
    assert SAMPLE_WORDS / 2 < len(sample) <= SAMPLE_WORDS
    assert len({word[0] for word in sample}) == 26
    assert sample.language == "en"
