"""Where Python has no threads, work that would use them runs inline."""

import pytest

from boggle_trie import Solver, best_boards, roll, survey
from boggle_trie.runtime.inline import InlineExecutor


def results(workers):
    boards = list(roll("en-common", seed=1, count=5_000))
    return (
        Solver("en-common").score_many(boards, workers=workers),
        survey("en-common", count=500, seed=1, workers=workers),
        best_boards("en-common", size=(2, 2), runs=2, seed=1, workers=workers).boards,
    )


def test_the_results_are_the_same(monkeypatch):
    expected = results(workers=1)
    monkeypatch.setattr("boggle_trie.runtime.threads.HAS_THREADS", False)
    monkeypatch.setattr("threading.Thread.start", lambda _: pytest.fail("a thread was started"))
    assert results(workers=2) == expected


def test_a_jobs_error_waits_in_its_future():
    future = InlineExecutor().submit(int, "x")
    with pytest.raises(ValueError, match="invalid literal"):
        future.result()
