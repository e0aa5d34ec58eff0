"""Fake time for the benchmarks, so that no test of them depends on the machine's speed."""

import os
from contextlib import nullcontext
from itertools import accumulate, cycle

from boggle_trie.benchmarks import run, timing, workload
from boggle_trie.runtime import deadline

CALL_SECONDS = (0.004, 0.007, 0.003, 0.009, 0.005, 0.008, 0.006)  # uneven, so that rates differ
TICK_SECONDS = 0.001
DAY_SECONDS = 86_400
STUCK_MARKER = "stuck"
# A line for a user's solver. It never ends, and makes the fake clock pass any time limit.
GET_STUCK = f"import os, threading; os.mkdir({STUCK_MARKER!r}); threading.Event().wait()"


class DeadlineClock:
    """Goes on by a tick each time it is read, and by a day when a solver has got stuck."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        self.now += TICK_SECONDS
        if os.path.isdir(STUCK_MARKER):
            os.rmdir(STUCK_MARKER)
            self.now += DAY_SECONDS
        return self.now


def use_fake_time(monkeypatch):
    """Make every timed call take a few milliseconds, and let no limit stop a method."""
    monkeypatch.setattr(timing, "perf_counter", accumulate(cycle(CALL_SECONDS)).__next__)
    monkeypatch.setattr(deadline, "monotonic", DeadlineClock())
    for module in (run, timing, workload):
        monkeypatch.setattr(module, "stopped_after", lambda seconds: nullcontext())
