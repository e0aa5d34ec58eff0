"""A solution or a round as JSON, the same for the command line and the web server."""

import json
from functools import cache
from json.encoder import encode_basestring
from typing import TYPE_CHECKING, Any

from ..board.grid import rows_in_capitals
from ..search.finds import Finds
from ..search.records import leaves_choice, swap_records, word_records
from ..solution import Solution, finds_of

if TYPE_CHECKING:
    from ..play.round import Entry, Round
    from .definitions import Glossary


def totals_json(solution: Solution) -> dict[str, Any]:
    """Return the number of words and their points."""
    return {"count": len(solution), "score": solution.score}


def summary_json(solution: Solution) -> dict[str, Any]:
    """Return the board in capitals, and the totals."""
    return {
        "board": rows_in_capitals(solution.board, finds_of(solution).folding),
        **totals_json(solution),
    }


def encoded(
    solution: Solution, order: str = "points", glossary: "Glossary | None" = None, /, **more: object
) -> str:
    """Return the JSON text of a solution.

    It has the board, the totals, any more keys, and the words with their points and paths.

    If a tile leaves a choice, each word also has `letters`: what each cell of its path stood for.
    With swaps, it has `letters` and `swaps`. With a glossary, it has the keys of its meaning too.
    The words are joined from text that is encoded once a cell, several times faster than
    encoding lists of pairs.
    """
    encode = json.JSONEncoder(ensure_ascii=False).encode
    finds = finds_of(solution)
    pair = cache(lambda cell: encode(divmod(cell, finds.grid.columns)))
    piece = cache(lambda letters: encode(finds.folding.capitals(letters)))
    has_choice = leaves_choice(finds)
    swap = cache(lambda swap: encode(*swap_records([swap])))

    def word(key: str) -> str:
        find = finds[key]
        letters = f', "letters": [{", ".join(map(piece, finds.pieces(key)))}]' if has_choice else ""
        if finds.grid.swaps:
            letters += f', "swaps": [{", ".join(map(swap, finds.swaps(key)))}]'
        path = ", ".join(map(pair, find.path))
        meaning = f", {encode(glossary.json(find.spelling))[1:-1]}" if glossary else ""
        spelling = encode_basestring(find.spelling)
        return (
            f'{{"word": {spelling}, "points": {find.points}, "path": [{path}]{letters}{meaning}}}'
        )

    head = encode({**summary_json(solution), **more}).removesuffix("}")
    return f'{head}, "words": [{", ".join(map(word, finds.ordered(order)))}]}}'


def move_json(move: Finds) -> dict[str, Any] | None:
    """Return the word in one of `best_moves`, always with its letters and swaps, or None."""
    if not move:
        return None
    (key,), (record,) = move, word_records(move)
    letters = list(map(move.folding.capitals, move.pieces(key)))
    return {**record, "letters": letters, "swaps": swap_records(move.swaps(key))}


def round_json(result: "Round", missed: int) -> dict[str, Any]:
    """Return the scorecards, the winners, and so many of the best words that everyone missed."""
    from ..play.round import swaps_for

    def entry_json(entry: "Entry") -> dict[str, Any]:
        if not finds_of(result.solution).grid.swaps:
            return vars(entry)
        return {**vars(entry), "swaps": swap_records(swaps_for(entry, result))}

    players = [
        {
            "name": player.name,
            "score": player.score,
            "entries": list(map(entry_json, player.entries)),
        }
        for player in result.players
    ]
    best = result.missed.narrow(top=missed).records() if missed else []
    return {
        **summary_json(result.solution),
        "players": players,
        "winners": result.winners,
        "missed": {**totals_json(result.missed), "words": best},
    }
