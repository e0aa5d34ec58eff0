"""The work here never ends, so the machine's speed does not matter."""

import signal
from contextlib import suppress

import pytest

from boggle_trie.benchmarks.time_limit import TooSlow, stopped_after


def forever():
    while True:
        pass


def test_a_time_limit_leaves_ctrl_c_as_it_was():
    usual = signal.getsignal(signal.SIGINT)
    with pytest.raises(TooSlow), stopped_after(0.01):
        forever()
    with pytest.raises(KeyboardInterrupt), stopped_after(3_600):
        signal.raise_signal(signal.SIGINT)
    assert signal.getsignal(signal.SIGINT) is usual


def test_the_interrupt_is_repeated_if_the_first_is_lost():
    with pytest.raises(TooSlow), stopped_after(0.01):  # noqa: PT012
        with suppress(TooSlow):
            forever()
        forever()
