"""Finding the board in JSON: an array is the board, and an object has it in one member."""

from contextlib import suppress
from math import prod
from typing import Any

from ...errors import InputError
from ...notation.shapes import check_size, is_square_number
from ...notation.tiles import Size
from ...notes import Wording
from ..json_text import ANSWER_NAMES, BOARD_NAMES, Container, keys_ending_in, number_under
from .attempt import SEVERAL_BOARDS, SHORTEST_USUAL_SIDE, Attempt, ParsedBoard
from .characters import plain_characters
from .json_cells import is_cell, with_plain_cells
from .lists import BOARD_DEPTH, depth_of, is_run_of_tiles, read_list
from .size_line import read_typed_board

HEIGHT_KEYS = ("rows", "height")
WIDTH_KEYS = ("columns", "cols", "width")
SEVERAL_BOARDS_NAMES = frozenset(("boards", "grids", "puzzles"))

UNDER_KEY = Wording("board-under-key", "skipped all of the JSON but {key!q}")
NO_BOARD_KEY = Wording(
    "no-board-key",
    "the JSON has {what}",
    'put the one board under the key "board"',
)


def read_json(value: object, attempt: Attempt) -> ParsedBoard:
    """Return the one board in a JSON value, or raise InputError."""
    if isinstance(value, dict):
        board = _read_object(value, attempt)
    elif not isinstance(value, list):
        board = read_typed_board(plain_characters(str(value)), attempt)
    elif not _holds_records(value):
        board = read_list(with_plain_cells(value), attempt)
    elif len(value) == 1:
        board = read_json(value[0], attempt)
    else:
        raise SEVERAL_BOARDS.error(reason="")
    check_size(board.size, attempt.size)
    return board


def boards_in(value: Container, size: Size | None) -> list[Any]:
    """Return the parts of a JSON value that are each one board: just the value, if it is one."""
    if isinstance(value, dict):
        plural = keys_ending_in(value, SEVERAL_BOARDS_NAMES)
        inner = value[plural[0]] if len(plural) == 1 else None
        return inner if isinstance(inner, list) else [value]
    if _holds_records(value) or depth_of(value) > BOARD_DEPTH:
        return value
    if value and all(_is_whole_board(item, size) for item in value):
        return value
    return [value]


def _holds_records(items: list[Any]) -> bool:
    """Return whether an array holds objects that are not cells, such as whole puzzles."""
    return bool(items) and isinstance(items[0], dict) and not is_cell(items[0])


def _is_whole_board(item: object, size: Size | None) -> bool:
    """Return whether an item of an array is a board, as opposed to a row or a tile of one."""
    if isinstance(item, list):
        return bool(item) and all(map(_is_row_string, item))
    if not isinstance(item, str):
        return False
    if "/" in item or "\n" in item:
        return True
    with_qu_as_one = sum(map(str.isalpha, item.lower().replace("qu", "q")))
    with_qu_as_two = sum(map(str.isalpha, item))
    counts = with_qu_as_one, with_qu_as_two
    if size:
        return prod(size) in counts
    return with_qu_as_one >= SHORTEST_USUAL_SIDE**2 and any(map(is_square_number, counts))


def _is_row_string(item: object) -> bool:
    return isinstance(item, str) and len(item) >= SHORTEST_USUAL_SIDE


def _read_object(members: dict[str, Any], attempt: Attempt) -> ParsedBoard:
    """Read the member that is named as the board, or else the one member that makes a board."""
    keys, size = _board_keys(members), _stated_size(members)
    if len(keys) == 1:
        [key] = keys
        board = _read_member(members[key], size, attempt)
    else:
        answers = set(keys_ending_in(members, ANSWER_NAMES))
        possible = keys or [key for key in members if key not in answers]
        key, only_board = _only_board({key: members[key] for key in possible}, size, attempt)
        board = attempt.adopt(only_board)
    if key.lower() not in BOARD_NAMES:
        attempt.notes.insert(0, UNDER_KEY.note(key=key))
    return board


def _board_keys(members: dict[str, Any]) -> list[str]:
    """Return the keys "board" and "grid"; if there are none, those such as "startingBoard".

    The only key of an object counts too, unless it is one such as "words".
    """
    if len(members) == 1 and not keys_ending_in(members, ANSWER_NAMES):
        return list(members)
    similar = [
        key
        for key in keys_ending_in(members, BOARD_NAMES)
        if isinstance(members[key], str | list | dict)
    ]
    exact = [key for key in similar if key.lower() in BOARD_NAMES]
    return exact or similar


def _only_board(
    members: dict[str, Any], size: Size | None, attempt: Attempt
) -> tuple[str, ParsedBoard]:
    """Return the key and the board of the one member that makes a board.

    Raise InputError if there is none, or if several make different boards.
    """
    boards: dict[str, ParsedBoard] = {}
    for key, member in members.items():
        if not isinstance(member, str | list | dict):
            continue
        with suppress(InputError):
            board = _read_member(member, size, attempt.fresh())
            if min(board.size) > 1 and any(map(str.isalpha, board.tiles)):
                boards[key] = board
    sure = {key: board for key, board in boards.items() if _is_sure(members[key], board)}
    best = sure or boards
    if not best:
        raise NO_BOARD_KEY.error(what="no member that makes a board")
    if len({(board.size, board.tiles) for board in best.values()}) > 1:
        raise NO_BOARD_KEY.error(what="several boards, or members that could be boards")
    return next(iter(best.items()))


def _is_sure(member: object, board: ParsedBoard) -> bool:
    """Return whether a member cannot make its board by chance, as the clue "beautiful" does."""
    may_be_words = isinstance(member, str) and "/" not in member and "\n" not in member
    if may_be_words:
        return board.height == board.width > SHORTEST_USUAL_SIDE
    return min(board.size) >= SHORTEST_USUAL_SIDE


def _read_member(member: object, size: Size | None, attempt: Attempt) -> ParsedBoard:
    """Read one member. If it is a flat run, the `size` in the other members gives its shape."""
    if size and not attempt.size and _is_flat(member):
        attempt = attempt.with_size(size)
    return read_json(member, attempt)


def _stated_size(members: dict[str, Any]) -> Size | None:
    """Return the size in members such as "rows" and "columns", or in "size": [4, 5]."""
    height = number_under(members, HEIGHT_KEYS) or 0
    width = number_under(members, WIDTH_KEYS) or 0
    match members.get("size"):
        case [int(rows), int(columns)]:
            height, width = rows, columns
    return (height, width) if height > 0 and width > 0 else None


def _is_flat(member: object) -> bool:
    """Return whether a member is a run of tiles, which does not show where its rows end."""
    if isinstance(member, str):
        return member.isalpha()
    if not isinstance(member, list) or not member:
        return False
    if all(isinstance(item, str) for item in member):
        return is_run_of_tiles(member)
    return all(map(is_cell, member))
