import _thread
import gc
import importlib
import io
import signal
import sys
import threading
from typing import NamedTuple

import pytest
from hypothesis import settings

from boggle_trie import Dictionary
from boggle_trie.cli import main
from platforms import skip_in_pyodide

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=100
)
settings.load_profile("seeded")


@pytest.fixture(params=["native", "python"])
def engine(request):
    """Runs a test on each engine. A missing kernel fails the test; it is never skipped."""
    return request.param


@pytest.fixture(scope="session")
def enable():
    return Dictionary.load("enable")


@pytest.fixture
def numpy():
    skip_in_pyodide("has no NumPy")
    return importlib.import_module("numpy")


@pytest.fixture(autouse=True)
def _no_collector_hooks():
    """Hypothesis leaves a hook in the garbage collector.

    That hook swallows any Ctrl-C that lands in it.
    """
    gc.callbacks[:] = [
        hook for hook in gc.callbacks if not hook.__module__.startswith("hypothesis")
    ]


@pytest.fixture
def ctrl_c_in():
    """Presses Ctrl-C after so many seconds, in a way that ends no wait, as on Windows.

    It presses again if nothing comes of it, as Python drops one that lands in a callback of the
    garbage collector. A background job ignores that signal, so this sets its handler too.
    """
    skip_in_pyodide("has no threads")
    previous, ended = signal.signal(signal.SIGINT, signal.default_int_handler), threading.Event()

    def press(seconds):
        while not ended.wait(seconds):
            _thread.interrupt_main()
            seconds = 5

    yield lambda seconds: threading.Thread(target=press, args=[seconds], daemon=True).start()
    ended.set()
    signal.signal(signal.SIGINT, previous)


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def boggle(capsys, monkeypatch):
    """Runs a command line in this process: `boggle("solve", "ab/cd", stdin=b"...")`."""
    monkeypatch.setenv("COLUMNS", "80")

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(
            sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data)), encoding="utf-8")
        )
        with pytest.raises(SystemExit) as stop:
            main([str(arg) for arg in args])
        return Run(stop.value.code, *capsys.readouterr())

    return run
