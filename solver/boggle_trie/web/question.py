"""Reading the body of a request. Nothing in one is ever taken as a path."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ..board import Board, Cell, as_board
from ..errors import InputError, quote
from ..games import NAMES
from ..limits import MAX_REQUEST_CELLS
from ..rules import Rules, checked_size
from .shelf import Shelf

RULE_KEYS = ("adjacency", "min_length", "wrap", "qu")
BOARD_KEYS = ("board", "size")
PLAY_KEYS = ("dictionary", "game", *RULE_KEYS)
KINDS = {str: "text", bool: "true or false"}


@dataclass(frozen=True)
class Question:
    """A checked request about one board."""

    board: Board
    dictionary: str
    rules: Rules
    word: str = ""
    contains: str = ""
    through: Cell | None = None
    common: bool = False
    hints: bool = False
    details: bool = False


def fields_of(body: bytes, keys: Collection[str]) -> dict[str, Any]:
    """Return the JSON object in `body` without its nulls. Raise InputError if it is none, or has other keys."""
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        sent = quote(body.decode(errors="replace"))
        raise InputError(f"the body {sent} is not a JSON object; send one with keys among {', '.join(keys)}")
    for key in fields:
        if key not in keys:
            raise InputError(f"unknown key {quote(key)}; use {', '.join(keys)}")
    return {key: value for key, value in fields.items() if value is not None}


def question_of(fields: dict[str, Any], shelf: Shelf) -> Question:
    """Return what the fields ask, or raise InputError."""
    kinds = {"word": str, "contains": str, "common": bool, "hints": bool, "details": bool}
    for key, kind in kinds.items():
        if key in fields and not isinstance(fields[key], kind):
            raise InputError(f"{key} must be {KINDS[kind]}, not {quote(fields[key])}")
    dictionary = dictionary_of(fields, shelf)
    if fields.get("common") and shelf.labels[dictionary].language not in ("en", None):
        raise InputError(f"common words are known only for English, not for {quote(dictionary)}; leave out common")
    plain = {key: fields[key] for key in (*kinds, "through") if key in fields}
    return Question(board_of(fields), dictionary, rules_of(fields), **plain)


def board_of(fields: dict[str, Any]) -> Board:
    """Return the board of the fields "board" and "size", or raise InputError."""
    if "board" not in fields:
        raise InputError('there is no board; send one as in {"board": "pers/latg/sine/ters"}')
    given, size = fields["board"], size_of(fields)
    if not isinstance(given, str | list):
        raise InputError(f"board must be text or a list of rows, not {quote(given)}")
    board = Board.parse(given, size=size) if isinstance(given, str) else as_board(given)
    if size not in (None, board.size):
        raise InputError("the board is {}x{}, which is not the size given; leave out size".format(*board.size))
    _check_cells(board.size)
    return board


def size_of(fields: dict[str, Any]) -> tuple[int, int] | None:
    """Return the field "size", if it is there, or raise InputError."""
    if "size" not in fields:
        return None
    size = checked_size(fields["size"])
    _check_cells(size)
    return size


def dictionary_of(fields: dict[str, Any], shelf: Shelf) -> str:
    """Return the name of the dictionary, or raise InputError if it is not on the shelf."""
    return _choice("dictionary", fields.get("dictionary", shelf.default), shelf.labels)


def rules_of(fields: dict[str, Any]) -> Rules:
    """Return the rules of the game with the fields' changes, or raise InputError."""
    game = bundled_game(_choice("game", fields.get("game", NAMES[0]), NAMES))
    changes = {key: fields[key] for key in RULE_KEYS if key in fields}
    return replace(game, **changes) if changes else game


@cache
def bundled_game(name: str) -> Rules:
    """Return the rules of one of the NAMES, reading its file only once."""
    return Rules.game(name)


def _choice(key: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"this server has no {key} {quote(value)}; choose from {', '.join(choices)}")
    return value


def _check_cells(size: tuple[int, int]) -> None:
    rows, columns = size
    if rows * columns > MAX_REQUEST_CELLS:
        raise InputError(
            f"a {rows}x{columns} board is over this server's limit of {MAX_REQUEST_CELLS:,} cells; "
            "use a smaller one, or the command line"
        )
