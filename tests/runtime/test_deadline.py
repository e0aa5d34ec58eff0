import pickle

import pytest

from boggle_trie import SearchTimeout
from boggle_trie.runtime.deadline import Deadline, PausedDeadline


def test_a_deadline_that_travels_keeps_to_the_time_of_day(monkeypatch):
    monkeypatch.setattr("boggle_trie.runtime.deadline.monotonic", lambda: 5.0)
    monkeypatch.setattr("boggle_trie.runtime.deadline.time", lambda: 1000.0)
    sent = pickle.dumps(Deadline(60))
    monkeypatch.setattr("boggle_trie.runtime.deadline.time", lambda: 1045.0)
    assert pickle.loads(sent).left == 15


@pytest.mark.parametrize(("renewed", "uses"), [(False, 2), (True, 10)])
def test_a_paused_deadline_counts_only_the_time_inside_it(monkeypatch, renewed, uses):
    now = [0]
    monkeypatch.setattr("boggle_trie.runtime.deadline.monotonic", lambda: now[0])
    deadline, done = PausedDeadline(5, renewed=renewed), 0
    try:
        while done < 10:
            now[0] += 100
            with deadline:
                now[0] += 2
                deadline.check()
            done += 1
    except SearchTimeout:
        pass
    assert done == uses
