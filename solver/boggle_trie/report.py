"""A solution as plain data, for JSON."""

from functools import cache
from typing import Any

from .solution import Solution
from .tile import WILDCARD


def board_json(solution: Solution) -> list[list[str]]:
    """Return the board's rows, with the tiles in capitals."""
    shown = {tile: solution._folding.capitals(tile) for tile in set(solution.board.tiles)}
    return [[shown[tile] for tile in row] for row in solution.board.rows]


def totals_json(solution: Solution) -> dict[str, Any]:
    """Return the number of words and their points."""
    return {"count": len(solution), "score": solution.score}


def words_json(solution: Solution, order: str = "points") -> list[dict[str, Any]]:
    """Return each word with its points and path. If a tile leaves a choice, `letters` says what each cell stood for."""
    grid, finds, keys = solution._grid, solution._finds, solution._keys(order)
    pair = cache(lambda cell: list(divmod(cell, grid.columns)))
    words = [
        {"word": spelling, "points": points, "path": list(map(pair, route))}
        for spelling, points, route in map(finds.__getitem__, keys)
    ]
    if any(len(tile.options) > 1 or WILDCARD in tile.options for tile in grid.special.values()):
        capitals = cache(solution._folding.capitals)
        for key, word in zip(keys, words, strict=True):
            word["letters"] = list(map(capitals, solution._pieces(key)))
    return words


def solution_json(solution: Solution, order: str = "points") -> dict[str, Any]:
    """Return what `boggle solve --format json` prints."""
    return {"board": board_json(solution), **totals_json(solution), "words": words_json(solution, order)}
