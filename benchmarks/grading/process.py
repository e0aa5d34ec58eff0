"""A user's solver as the grader sees it: a process that answers within a time limit, or fails."""

import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from operator import methodcaller
from typing import Any

from boggle_trie.errors import SearchTimeout
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.runtime.processes import ChildProcess

from .arguments import UserSolver
from .user_code import Rows, SolverError, UserCode


class SolverTimeout(SolverError):
    """A solver gave no answer within the time limit."""


class SolverProcess:
    """Runs one solver. After a crash, a timeout or `stop`, the next call starts a new process.

    The calls raise SolverError if the user's code fails.
    """

    def __init__(self, solver: UserSolver, time_limit: float) -> None:
        self._child = ChildProcess(UserCode(solver))
        self._time_limit = time_limit
        self._process_id: int | None = None
        self._words: Sequence[str] | None = None
        self._is_class = False
        self.setup_seconds: float | None = None  # for the latest word list, if it is a class

    def start(self) -> None:
        """Start the process and load the user's code, unless that has been done."""
        if self._process_id is None:
            self._process_id = self._call("isolate")
            self._is_class = self._call("load", doing="to load")

    def solve(self, boards: Sequence[Rows], words: Sequence[str]) -> tuple[list[list[str]], float]:
        """Return the solver's words for each board, and the seconds that it took for them all.

        A class is set up again only when the word list changes.
        """
        self.start()
        if words is not self._words and words != self._words:
            self._words = None
            self._call("take_words", words)
            if self._is_class:
                self.setup_seconds = self._call("set_up", doing="to set up")
            self._words = words
        answers: tuple[list[list[str]], float] = self._call("solve", boards, doing="on one board")
        return answers

    def peak_megabytes(self) -> float:
        """Return the most memory that the process has held."""
        return float(self._call("peak_megabytes"))

    def stop(self) -> None:
        """End the process, and any that the solver started."""
        self._child.stop()
        if self._process_id is not None and hasattr(os, "killpg"):
            with suppress(ProcessLookupError, PermissionError):  # it started none
                os.killpg(self._process_id, signal.SIGKILL)
        self._process_id = self._words = None

    def _call(self, method: str, *arguments: object, doing: str | None = None) -> Any:
        """Call a method of UserCode in the process, and return its result.

        A call that runs the user's code has the time limit, and `doing` ends its error message.
        """
        deadline = Deadline(self._time_limit if doing else None)
        try:
            return self._child.run(methodcaller(method, *arguments), deadline.check)
        except SearchTimeout:
            self.stop()
            raise SolverTimeout(f"it took over {self._time_limit:g} s {doing}") from None
        except ChildProcessError:
            self.stop()
            raise SolverError(_how_it_ended(self._child.exit_code)) from None


def _how_it_ended(exit_code: int | None) -> str:
    if exit_code is not None and exit_code < 0:
        return f"its process was ended by a signal: {signal.strsignal(-exit_code)}"
    return f"its process ended with exit status {exit_code}"
