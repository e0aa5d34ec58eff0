"""What runs in a solver's own process: it loads the user's code, calls it and times it."""

import importlib.machinery
import importlib.util
import os
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from multiprocessing import current_process
from pathlib import Path
from time import perf_counter
from types import ModuleType
from typing import Any, TypeAlias

from boggle_trie.errors import BoggleError, escape, quote

from ..machine import peak_megabytes
from .arguments import UserSolver

Rows: TypeAlias = tuple[tuple[str, ...], ...]  # a board

STANDARD_STREAMS = (0, 1, 2)
LONGEST_MESSAGE = 200  # characters, of the user's own exception


class SolverError(BoggleError):
    """A solver gave no answer. The message says what it did, as in "it raised KeyError"."""


class UserCode:
    """One user's solver, inside its process. Each method raises SolverError if that code fails."""

    def __init__(self, solver: UserSolver) -> None:
        self._solver = solver
        self._file = ""
        self._function_or_class: Callable[..., Any]
        self._instance: Any = None
        self._words: list[str] = []
        self._solver_words: list[str] = []  # a copy, because the solver may change it
        # Some solvers keep their trie under `id(words)`. A list that lives on keeps its id.
        self._earlier_lists: list[list[str]] = []

    def isolate(self) -> int:
        """Cut this process off from the terminal, and return its id."""
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in STANDARD_STREAMS:
            os.dup2(nowhere, stream)
        if hasattr(os, "setsid"):
            os.setsid()  # so that any processes which the solver starts can be ended with it
        current_process().daemon = False  # a daemon may not start processes
        sys.dont_write_bytecode = True
        sys.argv = [self._solver.source]
        return os.getpid()

    def load(self) -> bool:
        """Run the user's file or module. Return whether the solver is a class."""
        source, name = self._solver
        with self._errors_of_the_user():
            if self._solver.is_in_file:
                self._file = os.path.abspath(source)
                module = _import_file(Path(self._file))
            else:
                sys.path.insert(0, os.getcwd())
                module = importlib.import_module(source)
                self._file = getattr(module, "__file__", None) or ""
            found = getattr(module, name, None)
        if not callable(found):
            raise SolverError(f"it has no function or class named {name}")
        if isinstance(found, type) and not hasattr(found, "solve"):
            raise SolverError(
                f"the class {name} has no method solve(board); "
                "add one, or name a function f(board, words) that uses the class"
            )
        self._function_or_class = found
        return isinstance(found, type)

    def take_words(self, words: Sequence[str]) -> None:
        """Keep the word list for the calls that follow."""
        self._instance = None
        self._earlier_lists.append(self._solver_words)
        self._words, self._solver_words = list(words), list(words)

    def set_up(self) -> float:
        """Make an instance of the class from the word list, and return the seconds that it took."""
        with self._errors_of_the_user():
            start = perf_counter()
            self._instance = self._function_or_class(self._solver_words)
            return perf_counter() - start

    def solve(self, boards: Sequence[Rows]) -> tuple[list[list[str]], float]:
        """Return the words of each board, and the seconds that were spent in the user's code."""
        answers, seconds = [], 0.0
        for rows in boards:
            board = [list(row) for row in rows]
            is_function = self._instance is None
            if is_function and self._solver_words != self._words:  # its last call changed the list
                self._solver_words = list(self._words)
            with self._errors_of_the_user():
                start = perf_counter()
                answer = _as_list(self._call(board))  # a generator does its work only now
                seconds += perf_counter() - start
                answers.append(_as_words(answer))
        return answers, seconds

    def peak_megabytes(self) -> float:
        """Return the most memory that this process has held."""
        return peak_megabytes()

    def _call(self, board: list[list[str]]) -> object:
        if self._instance is None:
            return self._function_or_class(board, self._solver_words)
        return self._instance.solve(board)

    @contextmanager
    def _errors_of_the_user(self) -> Iterator[None]:
        try:
            yield
        except SolverError:
            raise
        except BaseException as error:  # SystemExit too: `exit()` is common in such code
            raise SolverError(self._described(error)) from None

    def _described(self, error: BaseException) -> str:
        """Return the exception, with the last line of the user's code that led to it."""
        message = " ".join(str(error).split())[:LONGEST_MESSAGE]
        described = f"it raised {type(error).__name__}"
        if message:
            described += f": {message}"
        own_file, place = Path(self._file), ""
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = Path(frame.f_code.co_filename)
            if file == own_file:
                place = f", at line {line}"
            elif self._file and file.parent == own_file.parent:
                place = f", at line {line} of {file.name}"
        return escape(described + place)


def _import_file(path: Path) -> ModuleType:
    """Run a file as a module, which can import the files beside it."""
    sys.path.insert(0, str(path.parent))
    # A file such as random.py must not replace a module that this process uses.
    name = f"{path.stem}_solver" if path.stem in sys.modules else path.stem
    loader = importlib.machinery.SourceFileLoader(name, str(path))
    specification = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert specification is not None  # as it was given a loader
    module = sys.modules[name] = importlib.util.module_from_spec(specification)
    loader.exec_module(module)
    return module


def _as_list(answer: object) -> list[object]:
    if isinstance(answer, str | bytes) or not isinstance(answer, Iterable):
        raise SolverError(f"it returned {quote(answer)}, and not a list or a set of words")
    return list(answer)


def _as_words(items: list[object]) -> list[str]:
    """Return the items as plain strings, because the parent must not import the user's classes."""
    for item in items:
        if not isinstance(item, str):
            raise SolverError(f"it returned {quote(item)} as a word; each word must be a str")
    return list(map(str, items))
