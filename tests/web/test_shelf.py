import pickle
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from boggle_trie import Dictionary
from boggle_trie.web.shelf import SAMPLE_WORDS, Shelf


def test_a_slow_dictionary_loads_once_and_holds_up_no_other(monkeypatch):
    loads, started, finish = [], Event(), Event()

    def load(name):
        loads.append(name)
        if name == "pl":
            started.set()
            assert finish.wait(60)
        return Dictionary([name])

    monkeypatch.setattr(Dictionary, "load", load)
    shelf = Shelf()
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(shelf.__getitem__, "pl") for _ in range(4)]
        assert started.wait(60)
        assert "fr" in shelf["fr"]
        finish.set()
        assert all(future.result() is shelf["pl"] for future in waiting)
    assert loads == ["pl", "fr"]


def test_the_users_own_dictionary_comes_first_and_survives_pickling():
    shelf = pickle.loads(pickle.dumps(Shelf(Dictionary(["år"], language="sv"), "Mine")))
    assert next(iter(shelf.labels.values())) == ("custom", "Mine", "sv")
    assert list(shelf[shelf.default]) == ["år"]


def test_a_sample_is_small_and_spans_the_dictionary(lanes):
    sample = lanes.shelf.sample("en")
    assert SAMPLE_WORDS / 2 < len(sample) <= SAMPLE_WORDS
    assert len({word[0] for word in sample}) == 26
    assert sample.language == "en"
