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
    """Return the JSON text of a solution: the board, the totals, any `more` keys, and the words.

    Each word has its points and its path. If a tile leaves a choice, it also has `letters`: what
    each cell of its path stood for. With swaps, it has `letters` and `swaps`. With a glossary, it
    has the keys of its meaning too.

    The text is joined by hand, so that each cell is encoded only once. That is several times faster
    than encoding lists of pairs.
    """
    encode = json.JSONEncoder(ensure_ascii=False).encode
    finds = finds_of(solution)
    has_choice = leaves_choice(finds)
    encode_cell = cache(lambda cell: encode(divmod(cell, finds.grid.columns)))
    encode_letters = cache(lambda letters: encode(finds.folding.capitals(letters)))
    encode_swap = cache(lambda swap: encode(*swap_records([swap])))

    def encode_members(members: dict[str, Any]) -> str:
        return encode(members).removeprefix("{").removesuffix("}")

    def encode_word(key: str) -> str:
        find = finds[key]
        spelling, path = encode_basestring(find.spelling), ", ".join(map(encode_cell, find.path))
        members = f'"word": {spelling}, "points": {find.points}, "path": [{path}]'
        if has_choice:
            members += f', "letters": [{", ".join(map(encode_letters, finds.pieces(key)))}]'
        if finds.grid.swaps:
            members += f', "swaps": [{", ".join(map(encode_swap, finds.swaps(key)))}]'
        if glossary:
            members += ", " + encode_members(glossary.json(find.spelling))
        return "{" + members + "}"

    summary = encode_members({**summary_json(solution), **more})
    words = ", ".join(map(encode_word, finds.ordered(order)))
    return f'{{{summary}, "words": [{words}]}}'


def move_json(move: Finds) -> dict[str, Any] | None:
    """Return the word of one of `best_moves`, with its letters and swaps; None if it has none."""
    if not move:
        return None
    (key,) = move
    (record,) = word_records(move)
    letters = list(map(move.folding.capitals, move.pieces(key)))
    return {**record, "letters": letters, "swaps": swap_records(move.swaps(key))}


def round_json(result: "Round", missed: int) -> dict[str, Any]:
    """Return the scorecards, the winners, and the best `missed` words that nobody found."""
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
