"""What a request to the JSON API may ask, and the checks that it must pass.

Nothing in a request is ever taken as a path.
"""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..board.board import Board, as_board
from ..board.paths import Cell, Path
from ..errors import InputError, quote, whole_number
from ..notation.tiles import Size
from ..reading.json_text import is_too_deep_to_parse
from ..rules.rules import Rules
from ..runtime.limits import MAX_PLANTED_WORDS, MAX_REQUEST_CELLS, checked_size
from ..solver import Solver
from .dictionaries import OfferedDictionaries
from .games import Game

RULE_KEYS = ("adjacency", "min_length", "wrap", "qu", "straight", "swaps")
BOARD_KEYS = ("board", "size")
PLAY_KEYS = ("dictionary", "family", "game", *RULE_KEYS)
# These go to `roll` as they are, and it checks them.
ROLL_ARGUMENTS = (
    *("seed", "dice", "min_words", "max_words", "min_score", "longest", "every_tile_used"),
    *("with_words", "directions"),
)
ROLL_KEYS = ("size", *ROLL_ARGUMENTS, "best_of")
MAX_BEST_OF = 1000
PLAIN_KEYS = {
    "word": str,
    "contains": str,
    "family": bool,
    "common": bool,
    "hints": bool,
    "details": bool,
}
KINDS = {str: "text", bool: "true or false"}


@dataclass(frozen=True)
class Question:
    """A checked request about one board."""

    board: Board
    dictionary: str
    rules: Rules
    word: str = ""
    path: Path | None = None
    contains: str = ""
    through: Cell | None = None
    common: bool = False
    hints: bool = False
    details: bool = False
    family: bool = False
    players: dict[str, str] | None = None  # from each name to the words as they were typed
    found: tuple[str, ...] = ()  # the words that one player has found

    def solver(self, dictionaries: OfferedDictionaries) -> Solver:
        """Return the solver that plays as the question asks."""
        return dictionaries.solver(self.dictionary, self.rules, self.family)


class RollOrder(NamedTuple):
    """A checked request for a new board."""

    dictionary: str
    rules: Rules
    family: bool
    size: Size | None
    best_of: int  # so many boards are rolled, and the one with the most words is kept
    arguments: dict[str, Any]  # any of the ROLL_ARGUMENTS

    @property
    def plants_words(self) -> bool:
        """Whether the board must have some given words."""
        return bool(self.arguments.get("with_words"))


class Upload(NamedTuple):
    """A picture of a board, and the board's size if it is known."""

    data: bytes
    size: Size | None


def fields_of(body: bytes, keys: Collection[str]) -> dict[str, Any]:
    """Return the JSON object in `body` without its nulls.

    Raise InputError if it is none, or has other keys.
    """
    try:
        text = body.decode(json.detect_encoding(body), "surrogatepass")  # as `json.loads` does
        fields = None if is_too_deep_to_parse(text) else json.loads(text)
    except ValueError:
        fields = None
    if not isinstance(fields, dict):
        sent = quote(body.decode(errors="replace"))
        raise InputError(
            f"the body {sent} is not a JSON object; send one with keys among {', '.join(keys)}"
        )
    for key in fields:
        if key not in keys:
            raise InputError(f"unknown key {quote(key)}; use {', '.join(keys)}")
    return {key: value for key, value in fields.items() if value is not None}


def question_of(
    fields: dict[str, Any], dictionaries: OfferedDictionaries, games: Mapping[str, Game]
) -> Question:
    """Return what the fields ask, or raise InputError."""
    check_kinds(fields)
    dictionary = dictionary_of(fields, dictionaries)
    if fields.get("common") and not dictionaries.labels[dictionary].has_common_words:
        raise InputError(
            f"common words are known only for English, not for {quote(dictionary)}; "
            "leave out common"
        )
    plain = {key: fields[key] for key in (*PLAIN_KEYS, "through", "path") if key in fields}
    found = _texts_of(fields, "found", "cat")
    return Question(board_of(fields), dictionary, _rules_of(fields, games), found=found, **plain)


def round_of(
    fields: dict[str, Any], dictionaries: OfferedDictionaries, games: Mapping[str, Game]
) -> Question:
    """Return the question of a round, with its players, or raise InputError."""
    players, lists = fields.get("players"), {}
    for player in players if isinstance(players, list) and players else [None]:
        match player:
            case {"name": str(name), "words": str(words), **others} if not others:
                if name in lists:
                    raise InputError(
                        f"two players are called {quote(name)}; give each a name of their own"
                    )
                lists[name] = words
            case _:
                example = '[{"name": "Ann", "words": "cat dog"}]'
                raise InputError(f"players must be a list such as {example}, not {quote(players)}")
    return replace(question_of(fields, dictionaries, games), players=lists)


def roll_order_of(
    fields: dict[str, Any], dictionaries: OfferedDictionaries, games: Mapping[str, Game]
) -> RollOrder:
    """Return the board that the fields ask for, or raise InputError."""
    check_kinds(fields)
    _texts_of(fields, "directions", "across")
    if len(_texts_of(fields, "with_words", "cat")) > MAX_PLANTED_WORDS:
        raise InputError(f"with_words has over {MAX_PLANTED_WORDS:,} words; use a shorter list")
    # The swaps of a game are for solving its boards, and have no part in rolling them.
    rules, size = _rules_of({"swaps": 0, **fields}, games), _size_of(fields)
    check_cells(size or rules.size)
    return RollOrder(
        dictionary_of(fields, dictionaries),
        rules,
        fields.get("family", False),
        size,
        whole_number("best_of", fields.get("best_of", 1), 1, MAX_BEST_OF),
        {key: fields[key] for key in ROLL_ARGUMENTS if key in fields},
    )


def upload_of(body: bytes, parameters: dict[str, str]) -> Upload:
    """Return the picture in a request's body, with the size in its address, or raise InputError."""
    if not parameters:
        return Upload(body, None)
    size = re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", parameters.get("size", ""))
    if not size or len(parameters) > 1:
        raise InputError(
            f"a picture takes only a size such as 4x5 in its address, not {quote(parameters)}"
        )
    return Upload(body, _size_of({"size": list(map(int, size.groups()))}))


def check_kinds(fields: dict[str, Any]) -> None:
    """Raise InputError if one of the PLAIN_KEYS has a value of another kind."""
    for key, kind in PLAIN_KEYS.items():
        if key in fields and not isinstance(fields[key], kind):
            raise InputError(f"{key} must be {KINDS[kind]}, not {quote(fields[key])}")


def _texts_of(fields: dict[str, Any], key: str, example: str) -> tuple[str, ...]:
    """Return the strings of a field, or none if it is left out. Raise InputError for others."""
    texts = fields.get(key, [])
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise InputError(f'{key} must be a list such as ["{example}"], not {quote(texts)}')
    return tuple(texts)


def board_of(fields: dict[str, Any]) -> Board:
    """Return the board of the fields "board" and "size", or raise InputError."""
    if "board" not in fields:
        raise InputError('there is no board; send one as in {"board": "pers/latg/sine/ters"}')
    given, size = fields["board"], _size_of(fields)
    if not isinstance(given, str | list):
        raise InputError(f"board must be text or a list of rows, not {quote(given)}")
    board = Board.parse(given, size=size) if isinstance(given, str) else as_board(given)
    if size not in (None, board.size):
        raise InputError(
            "the board is {}x{}, which is not the size given; leave out size".format(*board.size)
        )
    check_cells(board.size)
    return board


def _size_of(fields: dict[str, Any]) -> tuple[int, int] | None:
    """Return the field "size", if it is there, or raise InputError."""
    if "size" not in fields:
        return None
    size = checked_size(fields["size"])
    check_cells(size)
    return size


def dictionary_of(fields: dict[str, Any], dictionaries: OfferedDictionaries) -> str:
    """Return the name of the dictionary, or raise InputError if it is not offered."""
    return _choice(
        "dictionary", fields.get("dictionary", dictionaries.default), dictionaries.labels
    )


def _rules_of(fields: dict[str, Any], games: Mapping[str, Game]) -> Rules:
    """Return the rules of the game with the fields' changes, or raise InputError."""
    game = games[_choice("game", fields.get("game", next(iter(games))), games)].rules
    # The page sends every rule, and checking them again would take as long as the solve.
    changes = {
        key: fields[key]
        for key in RULE_KEYS
        if key in fields and fields[key] is not getattr(game, key)
    }
    return replace(game, **changes) if changes else game


def _choice(key: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"there is no {key} {quote(value)}; choose from {', '.join(choices)}")
    return value


def check_cells(size: tuple[int, int]) -> None:
    """Raise InputError if a board of this size is too large for a request."""
    rows, columns = size
    if rows * columns > MAX_REQUEST_CELLS:
        raise InputError(
            f"a {rows}x{columns} board is over the limit of {MAX_REQUEST_CELLS:,} cells; "
            "use a smaller one, or the command line"
        )
