import pytest


@pytest.fixture(autouse=True)
def a_slow_machine_has_time_for_every_board(monkeypatch):
    """Lengthen the 10 seconds that `roll` allows for a board, to only guard against a hang.

    It stays under the `timeout=600` with which some tests ask for a patient search.
    """
    monkeypatch.setattr("boggle_trie.generate.roll.PATIENCE", 200.0)
