import os
import subprocess
import sys
from dataclasses import dataclass

import pytest

from boggle_trie.runtime.lazy import lazy_property


@dataclass(frozen=True)
class Frozen:
    calls: list

    @lazy_property
    def value(self):
        """A new object."""
        self.calls.append("value")
        return object()


def test_the_value_is_computed_once_for_each_object():
    first, second = Frozen([]), Frozen([])
    assert first.calls == []
    assert first.value is first.value is not second.value
    assert first.calls == ["value"]


def test_the_class_shows_the_docstring():
    assert Frozen.value.__doc__ == "A new object."


FORK_WHILE_COMPUTING = """
import os, signal, threading
from boggle_trie.runtime.lazy import lazy_property

entered, may_leave = threading.Event(), threading.Event()

class Slow:
    @lazy_property
    def value(self):
        if threading.current_thread() is not threading.main_thread():
            entered.set()
            may_leave.wait()
        return 7

slow = Slow()
threading.Thread(target=lambda: slow.value).start()
entered.wait()
if os.fork() == 0:
    signal.alarm(60)  # only so that a child that hangs does not outlive the test
    os._exit(slow.value)
may_leave.set()
print(os.waitstatus_to_exitcode(os.wait()[1]))
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="this system cannot fork")
def test_a_child_that_is_forked_while_a_thread_computes_the_value_gets_it_too():
    command = [sys.executable, "-c", FORK_WHILE_COMPUTING]
    assert subprocess.run(command, capture_output=True, text=True).stdout == "7\n"
