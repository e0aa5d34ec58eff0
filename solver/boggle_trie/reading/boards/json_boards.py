"""Finding the board in JSON: an array is the board, and an object has it in one member."""

from contextlib import suppress
from typing import Any

from ...errors import InputError
from ...notation.shapes import check_size, is_square_number
from ...notation.tiles import Size
from ...notes import Wording
from ..json_text import ANSWER_NAMES, BOARD_NAMES, Container, keys_ending_in
from .attempt import SEVERAL_BOARDS, Attempt, Found
from .characters import plain_characters
from .json_cells import is_cell, with_plain_cells
from .lists import depth_of, is_run_of_tiles, read_list
from .size_line import read_typed_rows

HEIGHT_KEYS = ("rows", "height")
WIDTH_KEYS = ("columns", "cols", "width")
SHORTEST_ONE_LINE_BOARD = 9

UNDER_KEY = Wording("board-under-key", "skipped all of the JSON but {key!q}")
NO_BOARD_KEY = Wording(
    "no-board-key",
    "the JSON has {what}",
    'put the one board under the key "board"',
)


def read_json(value: object, attempt: Attempt) -> Found:
    """Return the one board in a JSON value, or raise InputError."""
    if isinstance(value, dict):
        found = _read_object(value, attempt)
    elif not isinstance(value, list):
        found = read_typed_rows(plain_characters(str(value)), attempt)
    elif not _holds_records(value):
        found = read_list(with_plain_cells(value), attempt)
    elif len(value) == 1:
        found = read_json(value[0], attempt)
    else:
        raise SEVERAL_BOARDS.error(reason="")
    check_size(found.size, attempt.size)
    return found


def boards_in(value: Container, size: Size | None) -> list[Any]:
    """Return the parts of a JSON value that are each one board: just the value, if it is one."""
    if isinstance(value, dict):
        plural = keys_ending_in(value, frozenset(("boards", "grids", "puzzles")))
        inner = value[plural[0]] if len(plural) == 1 else None
        return inner if isinstance(inner, list) else [value]
    if _holds_records(value) or depth_of(value) > 2:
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
        return bool(item) and all(isinstance(row, str) and len(row) > 2 for row in item)
    if not isinstance(item, str):
        return False
    if "/" in item or "\n" in item:
        return True
    letters = sum(map(str.isalpha, item.lower().replace("qu", "q")))
    counts = (letters, sum(map(str.isalpha, item)))  # with Qu as one tile, and as two
    if size:
        return size[0] * size[1] in counts
    return letters >= SHORTEST_ONE_LINE_BOARD and any(map(is_square_number, counts))


def _read_object(members: dict[str, Any], attempt: Attempt) -> Found:
    """Read the member that is named as the board, or else the one member that makes a grid."""
    keys, size = _board_keys(members), _stated_size(members)
    if len(keys) == 1:
        [key] = keys
        found = _read_member(members[key], size, attempt)
    else:
        answers = set(keys_ending_in(members, ANSWER_NAMES))
        possible = keys or [key for key in members if key not in answers]
        key, grid = _only_grid({key: members[key] for key in possible}, size, attempt)
        found = attempt.adopt(grid)
    if key.lower() not in BOARD_NAMES:
        attempt.notes.insert(0, UNDER_KEY.note(key=key))
    return found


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


def _only_grid(members: dict[str, Any], size: Size | None, attempt: Attempt) -> tuple[str, Found]:
    """Return the one member that makes a grid: its key and the grid. Or raise InputError."""
    grids: dict[str, Found] = {}
    for key, member in members.items():
        with suppress(InputError):
            if isinstance(member, str | list | dict):
                found = _read_member(member, size, attempt.fresh())
                if min(found.size) > 1 and any(map(str.isalpha, found.tiles)):
                    grids[key] = found
    best = {key: found for key, found in grids.items() if _is_sure(members[key], found)} or grids
    if not best:
        raise NO_BOARD_KEY.error(what="no member that makes a board")
    if len({(found.size, found.tiles) for found in best.values()}) > 1:
        raise NO_BOARD_KEY.error(what="several boards, or members that could be boards")
    return next(iter(best.items()))


def _is_sure(member: object, found: Found) -> bool:
    """Return whether a grid is no accident, as the 3x3 of the clue "beautiful" would be."""
    is_words = isinstance(member, str) and "/" not in member and "\n" not in member
    if is_words:
        return found.is_square and found.size[0] > 3
    return min(found.size) > 2


def _read_member(member: object, size: Size | None, attempt: Attempt) -> Found:
    """Read one member. If it is a flat run, the `size` in the other members gives its shape."""
    if size and not attempt.size and _is_flat(member):
        attempt = attempt.with_size(size)
    return read_json(member, attempt)


def _stated_size(members: dict[str, Any]) -> Size | None:
    numbers = {key.lower(): value for key, value in members.items() if type(value) is int}
    height = next((numbers[key] for key in HEIGHT_KEYS if key in numbers), 0)
    width = next((numbers[key] for key in WIDTH_KEYS if key in numbers), 0)
    match members.get("size"):
        case [int(rows), int(columns)]:
            height, width = rows, columns
    return (height, width) if height > 0 and width > 0 else None


def _is_flat(member: object) -> bool:
    if isinstance(member, str):
        return member.isalpha()
    if not isinstance(member, list) or not member:
        return False
    if all(isinstance(item, str) for item in member):
        return is_run_of_tiles(member)
    return all(map(is_cell, member))
