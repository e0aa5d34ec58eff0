"""Lists pasted from a program, in the syntax of any usual language."""

import re
from typing import Any

from ..errors import InputError, quote
from ..limits import MAX_NESTING
from ..tile import HOLE
from .checks import SEVERAL_BOARDS
from .unwrapping import is_only_code

# A bracket, and what may name its type: np.array(  vec![  new char[][] {  [][]byte{
OPENING = r"(?:new\b ?)?(?:\[,?]){0,3}(?:[\w.:<>]{1,40}(?:\[,?]){0,3} ?(?=[({])|\w{1,9}!|(?<=]) |(?<=new ))?[\[({]"
# What tells a list from a bracketed tile: a quote, another list, or two items.
START = rf"""\s*(?://.*\n\s*){{0,9}}{OPENING}\s*(?:["']|{OPENING}|[^][\s|,]+(?:\s*,|\s+[^]\s|]))"""
TOKEN = rf"""(?x) [\s,]* (?:
    (?P<quoted> "[^"\n]*" | '[^'\n]*' )
  | (?P<opening> (?-x:{OPENING}) )
  | (?P<closing> [])}}] )
  | (?P<ignored> //.* | dtype=[^\s,)]+ )
  | (?P<bare> [^][(){{}}\s,"']+ )
  | (?P<stray> . | \Z ) )"""
CLOSING = {"[": "]", "(": ")", "{": "}"}
NOTHING = ("None", "null", "nil")


def read_literal(text: str, notes: list[str]) -> list[Any] | None:
    """Return the strings, or the lists of strings, of a literal; None if `text` is none. Raise InputError if broken."""
    if not re.match(START, text):
        return None
    values = _values(text, notes)
    value = values[0] if len(values) == 1 else values  # rows printed one by one have no brackets round them all
    while len(value) == 1 and _depth(value) > 2:
        value = value[0]
    if _depth(value) > 2:
        raise InputError(SEVERAL_BOARDS)
    return value


def _values(text: str, notes: list[str]) -> list[list[Any]]:
    """Return the outermost lists."""
    has_quotes = '"' in text or "'" in text
    lists: list[list[Any]] = [[]]
    openings: list[str] = []
    shared: dict[str, str] = {}
    for token in re.finditer(TOKEN, text):
        kind = token.lastgroup or ""
        piece = token[kind]
        if kind == "ignored":
            continue
        if kind == "opening":
            if len(openings) == MAX_NESTING:
                raise InputError(f"brackets are nested over {MAX_NESTING} deep; a board is a list of rows")
            openings.append(piece)
            lists.append([])
        elif not openings:
            if is_only_code(rest := text[token.start(kind) :], notes):
                break
            raise InputError(f"{quote(rest)} follows the list; remove it, or move it inside the brackets")
        elif piece == CLOSING[openings[-1][-1]]:
            items, is_call = lists.pop(), openings.pop()[1:].endswith("(")
            lists[-1].append(items[0] if is_call and len(items) == 1 and isinstance(items[0], list) else items)
        elif kind == "quoted" or (kind == "bare" and (not has_quotes or piece in NOTHING)):
            if piece not in shared:
                shared[piece] = _item(piece, notes)
            lists[-1].append(shared[piece])
        elif not piece:
            raise InputError(f"a {quote(openings[-1][-1])} is never closed; add {quote(CLOSING[openings[-1][-1]])}")
        else:
            where = quote(text[token.start(kind) :], 20)
            raise InputError(f"cannot read the list at {where}; pair its brackets and put quotes round each tile")
    return lists[0]


def _item(piece: str, notes: list[str]) -> str:
    item = piece[1:-1].strip() if piece[0] in "\"'" else piece
    if item and piece not in NOTHING:
        return item
    notes.append(f"read {quote(piece)} as a hole")
    return HOLE


def _depth(value: object) -> int:
    """Return how deeply the first item is nested."""
    return 1 + _depth(value[0] if value else None) if isinstance(value, list) else 0
