"""Other people's solvers as contenders.

Each gets the boards in its own form, and only the words whose letters are all from a to z.
"""

import re
import tempfile
from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from .timing import Contender, one_by_one
from .workload import SCORING_RULES, CannotTakePart, Workload, rows_of


def hybrid_score(workload: Workload) -> Contender:
    """Return hybrid-boggle's `score`."""
    workload.require_rules(["qu"])
    if any(tile.word_bonus > 1 for grid in workload.grids for tile in grid.special.values()):
        raise CannotTakePart("cannot play bonuses")
    boggler, boards = _hybrid(workload)
    return workload.contender(one_by_one(boggler.score), attrgetter("score"), boards)


def hybrid_find_words(workload: Workload) -> Contender:
    """Return hybrid-boggle's `find_words`, which gives a path for each word."""
    workload.require_rules(["qu", *SCORING_RULES])
    boggler, boards = _hybrid(workload)
    return workload.contender(
        lambda cases: [len(boggler.find_words(board, False)) for board in cases], len, boards
    )


def _hybrid(workload: Workload) -> tuple[Any, list[str]]:
    """Return hybrid-boggle's solver for the size of the boards, and the boards in its form."""
    _require_tiles(workload, "qu|[a-pr-z]", "a to z, with Q as Qu")
    class_name, *other_sizes = {f"Boggler{grid.rows}{grid.columns}" for grid in workload.grids}
    if other_sizes or not hasattr(_module("cpp_boggle"), class_name):
        raise CannotTakePart("has no solver for boards of this size")
    trie = _hybrid_trie("\n".join(_ascii_words(workload.words)))
    boards = ["".join(graph.tiles).replace("qu", "q") for graph in workload.graphs]
    return getattr(_module("cpp_boggle"), class_name)(trie), boards


@lru_cache(maxsize=1)  # the cache also keeps the trie alive, which its solvers do not
def _hybrid_trie(words: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text(words + "\n", encoding="ascii")
        return _module("cpp_boggle").Trie.create_from_file(str(path))


def pyggle(workload: Workload) -> Contender:
    """Return pyggle's `solve`, which gives words and paths."""
    workload.require_rules(["qu", "min_length", *SCORING_RULES])
    _require_tiles(workload, "[a-z]", "a to z")
    game = _module("pyggle").Boggle([["a"]], _ascii_words(workload.words))

    def solve(rows: list[list[str]]) -> set[str]:
        game.board = rows
        return set(game.solve())

    boards = [
        rows_of(graph.tiles, grid.columns)
        for graph, grid in zip(workload.graphs, workload.grids, strict=True)
    ]
    return workload.contender(one_by_one(solve), workload.folded_words, boards)


def boggled(workload: Workload) -> Contender:
    """Return boggled's `solve`, which gives words and paths."""
    workload.require_rules(["qu", *SCORING_RULES])
    _require_tiles(workload, "[a-pr-z]", "a to z, without Q")
    if not all(grid.rows == grid.columns > 1 for grid in workload.grids):
        raise CannotTakePart("plays only square boards, from 2x2 up")
    module = _module("boggled")
    dictionary = module.BoggleWords()
    dictionary.iteratorPopulateTrie(_ascii_words(workload.words))

    def solve(letters: str) -> set[str]:
        solver = module.BoggleSolver(module.BoggleBoard(letters), dictionary)
        solver.solve()
        return set(map(str.lower, solver.found))

    return workload.contender(
        one_by_one(solve),
        workload.folded_words,
        ["".join(graph.tiles) for graph in workload.graphs],
    )


def _module(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError as error:
        raise CannotTakePart(f"cannot be imported: {error}") from None


def _require_tiles(workload: Workload, pattern: str, described: str) -> None:
    tiles = {tile for graph in workload.graphs for tile in graph.tiles}
    if not all(re.fullmatch(pattern, tile) for tile in tiles):
        raise CannotTakePart(f"plays only the tiles {described}")


def _ascii_words(words: Iterable[str]) -> list[str]:
    if plain := [word for word in words if word.isascii() and word.isalpha()]:
        return plain
    raise CannotTakePart("needs words of the letters a to z")
