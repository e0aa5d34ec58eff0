"""Other people's solvers as contenders.

Each gets the boards in its own form, and the words that are all a to z.
"""

import re
import tempfile
from collections.abc import Iterable
from functools import lru_cache
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from .timing import Contender, each
from .workload import SCORING_RULES, Skipped, Workload, rows_of


def hybrid_score(load: Workload) -> Contender:
    """Return hybrid-boggle's `score`."""
    load.require_rules(["qu"])
    if any(tile.word_bonus > 1 for grid in load.grids for tile in grid.special.values()):
        raise Skipped("cannot play bonuses")
    boggler, boards = _hybrid(load)
    return load.contender(each(boggler.score), attrgetter("score"), boards)


def hybrid_find_words(load: Workload) -> Contender:
    """Return hybrid-boggle's `find_words`, which gives a path for each word."""
    load.require_rules(["qu", *SCORING_RULES])
    boggler, boards = _hybrid(load)
    return load.contender(
        lambda cases: [len(boggler.find_words(board, False)) for board in cases], len, boards
    )


def _hybrid(load: Workload) -> tuple[Any, list[str]]:
    _require_tiles(load, "qu|[a-pr-z]", "a to z, with Q as Qu")
    name, *others = {f"Boggler{grid.rows}{grid.columns}" for grid in load.grids}
    if others or not hasattr(_module("cpp_boggle"), name):
        raise Skipped("has no solver for boards of this size")
    trie = _hybrid_trie("\n".join(_plain(load.words)))
    boards = ["".join(graph.tiles).replace("qu", "q") for graph in load.graphs]
    return getattr(_module("cpp_boggle"), name)(trie), boards


@lru_cache(maxsize=1)  # which also keeps it alive, as its solvers do not
def _hybrid_trie(words: str) -> Any:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text(words + "\n", encoding="ascii")
        return _module("cpp_boggle").Trie.create_from_file(str(path))


def pyggle(load: Workload) -> Contender:
    """Return pyggle's `solve`, which gives words and paths."""
    load.require_rules(["qu", "min_length", *SCORING_RULES])
    _require_tiles(load, "[a-z]", "a to z")
    game = _module("pyggle").Boggle([["a"]], _plain(load.words))

    def solve(rows: list[list[str]]) -> set[str]:
        game.board = rows
        return set(game.solve())

    boards = [
        rows_of(graph.tiles, grid.columns)
        for graph, grid in zip(load.graphs, load.grids, strict=True)
    ]
    return load.contender(each(solve), load.keys, boards)


def boggled(load: Workload) -> Contender:
    """Return boggled's `solve`, which gives words and paths."""
    load.require_rules(["qu", *SCORING_RULES])
    _require_tiles(load, "[a-pr-z]", "a to z, without Q")
    if not all(grid.rows == grid.columns > 1 for grid in load.grids):
        raise Skipped("plays only square boards, from 2x2 up")
    module = _module("boggled")
    dictionary = module.BoggleWords()
    dictionary.iteratorPopulateTrie(_plain(load.words))

    def solve(letters: str) -> set[str]:
        solver = module.BoggleSolver(module.BoggleBoard(letters), dictionary)
        solver.solve()
        return set(map(str.lower, solver.found))

    return load.contender(each(solve), load.keys, ["".join(graph.tiles) for graph in load.graphs])


def _module(name: str) -> Any:
    try:
        return import_module(name)
    except ImportError as error:
        raise Skipped(f"cannot be imported: {error}") from None


def _require_tiles(load: Workload, pattern: str, described: str) -> None:
    if not all(
        re.fullmatch(pattern, tile) for tile in set().union(*(graph.tiles for graph in load.graphs))
    ):
        raise Skipped(f"plays only the tiles {described}")


def _plain(words: Iterable[str]) -> list[str]:
    if plain := [word for word in words if word.isascii() and word.isalpha()]:
        return plain
    raise Skipped("needs words of the letters a to z")
