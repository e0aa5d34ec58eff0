"""Other people's solvers, where they can be imported, each as a function from a board to its score."""

import tempfile
from collections.abc import Callable, Collection
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from . import classic
from .workloads import rows_of

Scorer = Callable[[str], int]


def hybrid_boggle(words: Collection[str]) -> dict[int, Scorer]:
    """Return hybrid-boggle's scorer for each side of board that it has one for. It plays q as Qu."""
    if not find_spec("cpp_boggle"):
        return {}
    module = import_module("cpp_boggle")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(words) + "\n")
        trie = module.Trie.create_from_file(str(path))
    module.__dict__["kept_trie"] = trie  # its solvers do not keep their trie alive
    classes = {side: getattr(module, f"Boggler{side}{side}", None) for side in range(3, 7)}
    return {side: boggler(trie).score for side, boggler in classes.items() if boggler}


def pypi_solvers(words: Collection[str]) -> dict[str, Scorer]:
    """Return the installed solvers from PyPI, with their dictionaries built."""
    makers = {"pyggle": _pyggle, "boggled": _boggled}
    return {name: make(import_module(name), words) for name, make in makers.items() if find_spec(name)}


def _pyggle(module: Any, words: Collection[str]) -> Scorer:
    game = module.Boggle([["a"]], list(words))

    def score(board: str) -> int:
        game.board = rows_of(board)
        return classic.score(game.solve())

    return score


def _boggled(module: Any, words: Collection[str]) -> Scorer:
    dictionary = module.BoggleWords()
    dictionary.iteratorPopulateTrie(words)

    def score(board: str) -> int:
        solver = module.BoggleSolver(module.BoggleBoard(board), dictionary)
        solver.solve()
        return classic.score(solver.foundWords)

    return score
