"""What a request to the JSON API may ask, and the checks that it must pass.

Nothing in a request is ever used as the name of a file.
"""

import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ..board.board import Board, as_board
from ..board.paths import Cell, Path
from ..errors import InputError, quote, whole_number
from ..notation.shapes import check_size
from ..notation.tiles import Size
from ..reading.json_text import is_too_deep_to_parse
from ..rules.rules import Rules
from ..runtime.limits import MAX_PLANTED_WORDS, MAX_REQUEST_CELLS, checked_size
from ..solver import Solver
from .dictionaries import DictionaryProvider
from .games import Game

RULE_KEYS = ("adjacency", "min_length", "wrap", "qu", "straight", "swaps")
BOARD_KEYS = ("board", "size")
PLAY_KEYS = ("dictionary", "family", "game", *RULE_KEYS)
# These go to `roll` as they are, and it checks them.
ROLL_ARGUMENTS = (
    "seed",
    "dice",
    "min_words",
    "max_words",
    "min_score",
    "longest",
    "every_tile_used",
    "with_words",
    "directions",
)
ROLL_KEYS = ("size", *ROLL_ARGUMENTS, "best_of")
MAX_BEST_OF = 1000
KEY_TYPES = {
    "word": str,
    "contains": str,
    "family": bool,
    "common": bool,
    "hints": bool,
    "details": bool,
}
TYPE_NAMES = {str: "text", bool: "true or false"}
# These go into a Question as they are. The library checks the last two when it uses them.
COPIED_KEYS = (*KEY_TYPES, "through", "path")
PLAYERS_EXAMPLE = '[{"name": "Ann", "words": "cat dog"}]'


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

    @property
    def wants_best_moves(self) -> bool:
        """Whether a solve also gives the best word for each number of swaps."""
        return bool(self.rules.swaps) and not self.hints and self.through is None

    def solver(self, dictionaries: DictionaryProvider) -> Solver:
        """Return the solver that plays as the question asks."""
        return dictionaries.solver(self.dictionary, self.rules, self.family)


class RollQuestion(NamedTuple):
    """A checked request for a new board."""

    dictionary: str
    rules: Rules
    family: bool
    size: Size | None
    best_of: int  # this many boards are rolled, and the one with the most words is kept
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

    Raise InputError if the body is not a JSON object, or has a key that is not among `keys`.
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
    fields: dict[str, Any], dictionaries: DictionaryProvider, games: Mapping[str, Game]
) -> Question:
    """Return what the fields ask, or raise InputError."""
    check_types(fields)
    dictionary = dictionary_of(fields, dictionaries)
    if fields.get("common") and not dictionaries.offered[dictionary].has_common_words:
        raise InputError(
            f"common words are known only for English, not for {quote(dictionary)}; "
            "leave out common"
        )
    copied = {key: fields[key] for key in COPIED_KEYS if key in fields}
    found = _strings_of(fields, "found", example="cat")
    return Question(board_of(fields), dictionary, _rules_of(fields, games), found=found, **copied)


def round_question_of(
    fields: dict[str, Any], dictionaries: DictionaryProvider, games: Mapping[str, Game]
) -> Question:
    """Return the question of a round, with its players, or raise InputError."""
    players = _words_by_player(fields.get("players"))
    return replace(question_of(fields, dictionaries, games), players=players)


def _words_by_player(players: object) -> dict[str, str]:
    """Return the typed words of each player in the field "players", or raise InputError."""

    def wrong_form() -> InputError:
        return InputError(f"players must be a list such as {PLAYERS_EXAMPLE}, not {quote(players)}")

    if not isinstance(players, list) or not players:
        raise wrong_form()
    words_by_player = {}
    for player in players:
        match player:
            case {"name": str(name), "words": str(words), **other_keys} if not other_keys:
                if name in words_by_player:
                    raise InputError(
                        f"two players are called {quote(name)}; give each a name of their own"
                    )
                words_by_player[name] = words
            case _:
                raise wrong_form()
    return words_by_player


def roll_question_of(
    fields: dict[str, Any], dictionaries: DictionaryProvider, games: Mapping[str, Game]
) -> RollQuestion:
    """Return what the fields ask of a new board, or raise InputError."""
    check_types(fields)
    _strings_of(fields, "directions", example="across")  # only to check its type
    if len(_strings_of(fields, "with_words", example="cat")) > MAX_PLANTED_WORDS:
        raise InputError(f"with_words has over {MAX_PLANTED_WORDS:,} words; use a shorter list")
    # The swaps of a game are for solving its boards, and have no part in rolling them.
    rules = _rules_of({"swaps": 0, **fields}, games)
    size = _size_of(fields)
    check_cells(size or rules.size)
    return RollQuestion(
        dictionary=dictionary_of(fields, dictionaries),
        rules=rules,
        family=fields.get("family", False),
        size=size,
        best_of=whole_number("best_of", fields.get("best_of", 1), 1, MAX_BEST_OF),
        arguments={key: fields[key] for key in ROLL_ARGUMENTS if key in fields},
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


def check_types(fields: dict[str, Any]) -> None:
    """Raise InputError if a field does not have the type that KEY_TYPES gives it."""
    for key, wanted in KEY_TYPES.items():
        if key in fields and not isinstance(fields[key], wanted):
            raise InputError(f"{key} must be {TYPE_NAMES[wanted]}, not {quote(fields[key])}")


def _strings_of(fields: dict[str, Any], key: str, example: str) -> tuple[str, ...]:
    """Return the strings in a field, if it is there. Raise InputError unless it lists strings."""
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
    # Rows are only checked against the size. `as_board(size=)` would also fold a flat list to it.
    check_size(board.size, size)
    check_cells(board.size)
    return board


def _size_of(fields: dict[str, Any]) -> Size | None:
    """Return the field "size", if it is there, or raise InputError."""
    if "size" not in fields:
        return None
    size = checked_size(fields["size"])
    check_cells(size)
    return size


def dictionary_of(fields: dict[str, Any], dictionaries: DictionaryProvider) -> str:
    """Return the name of the dictionary, or raise InputError if it is not offered."""
    name = fields.get("dictionary", dictionaries.default)
    return _checked_choice("dictionary", name, dictionaries.offered)


def _rules_of(fields: dict[str, Any], games: Mapping[str, Game]) -> Rules:
    """Return the rules of the game with the fields' changes, or raise InputError."""
    default_game = next(iter(games))
    name = _checked_choice("game", fields.get("game", default_game), games)
    rules = games[name].rules
    # The page sends every rule, and making new Rules would take as long as the solve. The test is
    # `is not` because 1 == True and 4.0 == 4, and Rules must get the chance to refuse those.
    changes = {
        key: fields[key]
        for key in RULE_KEYS
        if key in fields and fields[key] is not getattr(rules, key)
    }
    return replace(rules, **changes) if changes else rules


def _checked_choice(key: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"there is no {key} {quote(value)}; choose from {', '.join(choices)}")
    return value


def check_cells(size: Size) -> None:
    """Raise InputError if a board of this size is too large for a request."""
    rows, columns = size
    if rows * columns > MAX_REQUEST_CELLS:
        raise InputError(
            f"a {rows}x{columns} board is over the limit of {MAX_REQUEST_CELLS:,} cells; "
            "use a smaller one, or the command line"
        )
