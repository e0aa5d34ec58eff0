import _thread
import gc
import importlib
import io
import signal
import sys
import threading
import traceback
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
    """Remove the hook that Hypothesis leaves in the garbage collector: it can swallow a Ctrl-C."""
    gc.callbacks[:] = [
        hook for hook in gc.callbacks if not hook.__module__.startswith("hypothesis")
    ]


class CtrlC:
    """Raises one KeyboardInterrupt in the main thread, at a moment when it is inside the library.

    The signal is simulated, and so does not wake a thread that waits. The same is true of a real
    Ctrl-C on Windows.
    """

    REPEAT_SECONDS = 0.05

    def __init__(self):
        self._raised = False
        self._test_ended = threading.Event()
        self._thread = None
        self._usual_unraisable_hook = sys.unraisablehook

    def press_in(self, seconds):
        self._thread = threading.Thread(target=self._keep_pressing, args=[seconds], daemon=True)
        self._thread.start()

    def stop(self):
        self._test_ended.set()
        if self._thread:
            self._thread.join()

    def on_signal(self, _number, frame):
        if not self._raised and is_inside_the_library(frame):
            self._raised = True
            raise KeyboardInterrupt

    def on_unraisable(self, unraisable):
        """Try again if Python drops the interrupt, as it does inside `__del__` or a callback."""
        if unraisable.exc_type is KeyboardInterrupt:
            self._raised = False
        else:
            self._usual_unraisable_hook(unraisable)

    def _keep_pressing(self, seconds):
        while not self._test_ended.wait(seconds):
            _thread.interrupt_main()
            seconds = self.REPEAT_SECONDS


def is_inside_the_library(frame):
    """Return whether `frame` or one of its callers is in the package, outside the command line."""
    modules = (caller.f_globals.get("__name__", "") for caller, _ in traceback.walk_stack(frame))
    return any(
        module.startswith("boggle_trie.") and not module.startswith("boggle_trie.cli")
        for module in modules
    )


@pytest.fixture
def ctrl_c_in(monkeypatch):
    """`ctrl_c_in(0.3)` interrupts the library once, after at least 0.3 seconds.

    On a slow machine the interrupt waits until the test has called the library. That call must be
    one that does not end by itself.
    """
    skip_in_pyodide("has no threads")
    ctrl_c = CtrlC()
    monkeypatch.setattr(sys, "unraisablehook", ctrl_c.on_unraisable)
    usual_handler = signal.signal(signal.SIGINT, ctrl_c.on_signal)
    yield ctrl_c.press_in
    ctrl_c.stop()
    signal.signal(signal.SIGINT, usual_handler)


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
