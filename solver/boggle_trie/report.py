"""A solution as JSON."""

import json
from functools import cache
from typing import Any

from .solution import Solution, finds_of
from .tile import WILDCARD


def board_json(solution: Solution) -> list[list[str]]:
    """Return the board's rows, with the tiles in capitals."""
    shown = {tile: finds_of(solution).folding.capitals(tile) for tile in set(solution.board.tiles)}
    return [[shown[tile] for tile in row] for row in solution.board.rows]


def totals_json(solution: Solution) -> dict[str, Any]:
    """Return the number of words and their points."""
    return {"count": len(solution), "score": solution.score}


def solution_json(solution: Solution) -> dict[str, Any]:
    """Return what `boggle solve --format json` prints, as plain data."""
    data: dict[str, Any] = json.loads(encoded(solution))
    return data


def encoded(solution: Solution, order: str = "points", **more: object) -> str:
    """Return the JSON text of the board, the totals, any more keys, and the words with their points and paths.

    If a tile leaves a choice, each word also has `letters`: what each cell of its path stood for.
    The words are joined from text that is encoded once a cell, several times faster than encoding lists of pairs.
    """
    encode = json.JSONEncoder(ensure_ascii=False).encode
    grid, finds = finds_of(solution).grid, finds_of(solution)
    pair = cache(lambda cell: encode(divmod(cell, grid.columns)))
    piece = cache(lambda letters: encode(finds_of(solution).folding.capitals(letters)))
    has_choice = any(len(tile.options) > 1 or WILDCARD in tile.options for tile in grid.special.values())

    def word(key: str) -> str:
        spelling, points, route = finds[key]
        letters = f', "letters": [{", ".join(map(piece, finds_of(solution).pieces(key)))}]' if has_choice else ""
        return f'{{"word": {encode(spelling)}, "points": {points}, "path": [{", ".join(map(pair, route))}]{letters}}}'

    head = encode({"board": board_json(solution), **totals_json(solution), **more}).removesuffix("}")
    return f'{head}, "words": [{", ".join(map(word, finds_of(solution).ordered(order)))}]}}'
