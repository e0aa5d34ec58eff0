import itertools

import pytest

from boggle_trie.runtime import deadline


@pytest.fixture
def ticking_clock(monkeypatch):
    """Moves the clock on a second whenever it is read, so that a timeout is a number of checks."""
    monkeypatch.setattr(deadline, "monotonic", itertools.count().__next__)
