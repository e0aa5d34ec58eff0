"""What `--solver` names: FILE.py:NAME, a pattern such as *.py:NAME, or module:NAME."""

import glob
import os
from collections.abc import Iterable
from typing import NamedTuple

from boggle_trie.errors import InputError, quote_path


class UserSolver(NamedTuple):
    """A function or a class, and the file or the module that holds it."""

    source: str
    name: str

    @property
    def is_in_file(self) -> bool:
        """Whether the source is a file, and not the name of a module."""
        return self.source.lower().endswith(".py")

    def __str__(self) -> str:
        return f"{self.source}:{self.name}"


def user_solvers(arguments: Iterable[str]) -> list[UserSolver]:
    """Return the solvers that the arguments name, each once. None of their code is run.

    Raise InputError for an argument of the wrong form, and for one that matches no file.
    """
    return list(dict.fromkeys(solver for argument in arguments for solver in _named(argument)))


def _named(argument: str) -> list[UserSolver]:
    source, _, name = argument.rpartition(":")  # a path on Windows has a colon too
    solver = UserSolver(source, name)
    is_module = all(part.isidentifier() for part in source.split("."))
    if not name.isidentifier() or not (solver.is_in_file or is_module):
        raise InputError(
            f"{quote_path(argument)} does not name a solver; "
            "write FILE.py:NAME, 'FOLDER/*.py:NAME' or module:NAME, for a function or a class NAME"
        )
    if not solver.is_in_file:
        return [solver]
    return [UserSolver(file, name) for file in _files(source)]


def _files(pattern: str) -> list[str]:
    """Return the files that match. No shell expands the pattern, because ":NAME" follows it."""
    if os.path.isfile(pattern):
        return [pattern]
    matches = glob.glob(os.path.expanduser(pattern), recursive=True)
    if files := sorted(filter(os.path.isfile, matches)):
        return files
    raise InputError(f"there is no file {quote_path(pattern)}; check the path of the solver")
