"""Taking away what copying and pasting put round a board.

That is the punctuation of editors and phones, a fence, a title, a name, quotes, a size header, the lines of a table,
and the brackets of a list in any usual programming language.
"""

import re
import sys
import unicodedata
from typing import Any

from ..errors import InputError, quote
from ..notation.rows import BRACKETED, SEVERAL_BOARDS, Notes
from ..notation.tiles import HOLE, Size, normalise
from ..runtime.limits import MAX_NESTING
from ..text.tables import COLON_TITLE

LOOKALIKES = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‘’‚‛‹›′´", "'"),
    **dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|"),
    **{"⁄": "/", "∕": "/", "、": ",", "،": ",", "−": "-", "…": "..."},
}
ESCAPE = r"""\\(u[0-9a-fA-F]{4}|[nrt"'/|*_#])"""
CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}

FENCE = r"(?m)^ *(?:```+|~~~+)[\w+#. -]*$"
KEY, ANY_KEY = r"""["'](?:board|grid)["']\s*:""", r"""["']\w+["']\s*:"""
NAME = r"""[^\W\d][^\n/"'=]{0,80}=|[^\W\d][\w #']{0,80}:(?=[ \t])"""
QUOTED_WHOLE = r"""(?s)("{3}|'{3}|`{3}|["'`])(.*?)\1"""
NEXT_SETTING = rf"{ANY_KEY}|\w+\s*=|\w+:\s"
HEADER = r"([0-9]{1,9})(?:(?: *[xX×,;] *|(\s+))([0-9]{1,9})(?=[\s,;/]|$)|(?=[ \t,;]*\n))[ ,;/]*(?:[\t ]*\n)?"
RULE = r"(?m)^(?=.*(?:[+=]|[-|:]-)| *- *$)[ \t|:]*[-+=][-+=|: \t]*$\n?"  # lone dashes are a row of holes
HEADING = r"\s*+[^\n\w]*+\w.*+\n[ |:]*+-[-|: ]*+\n"
QUOTED = r""""[^"\n]*"|'[^'\n]*'|`[^`\n]*`"""
CHOICE_OR_AFFIX = r"-?[^][\s,;/-]+-?(?::\w\w)?"
# Other solvers' tiles: Cdw, C2W, (A|E) and {th}.
BARE_BONUS = r"([Qq][Uu]|[^\W\d_])[-_(]?([dt23][lw])\)?"
ENCLOSED = r"[({]([^\W\d_]{1,3}(?:[|/][^\W\d_]{1,3})*)[)}]()"

# A bracket, and what may name its type: np.array(  vec![  new char[][] {  [][]byte{
OPENING = r"(?:new\b ?)?(?:\[,?]){0,3}(?:[\w.:<>]{1,40}(?:\[,?]){0,3} ?(?=[({])|\w{1,9}!|(?<=]) |(?<=new ))?[\[({]"
# What tells a list from a bracketed tile: a quote, another list, or two items.
LIST_START = (
    rf"""\s*(?://.*\n\s*){{0,9}}{OPENING}\s*(?:["']|{OPENING}|[^][\s|,)}}]+(?:\s*,|\s+[^]\s|]))"""
)
TOKEN = rf"""(?x) [\s,]* (?:
    (?P<quoted> "[^"\n]*" | '[^'\n]*' )
  | (?P<opening> (?-x:{OPENING}) )
  | (?P<closing> [])}}] )
  | (?P<ignored> //.* | dtype=[^\s,)]+ )
  | (?P<bare> [^][(){{}}\s,"']+ )
  | (?P<stray> . | \Z ) )"""
CLOSING = {"[": "]", "(": ")", "{": "}"}
NOTHING = ("None", "null", "nil")


def clean(text: str) -> str:
    """Return `text` in NFC, with ASCII punctuation and spaces, and with every line ended by a line feed."""
    if "\\" in text and "\\" not in (unescaped := re.sub(ESCAPE, _unescape, text)):
        text = unescaped.encode("utf-16", "surrogatepass").decode(
            "utf-16", "surrogatepass"
        )  # JSON splits some in two
    if "\x1b" in text or "\x1a" in text:  # a terminal's colours, and DOS's end of file
        text = re.sub(r"\x1b\[[0-9;]*m|\x1a\s*+\Z", "", text)
    text = normalise(text).replace("\r\n", "\n")
    if text.isascii() and not re.search(r"[\r\v\f]", text):
        return text
    return text.translate({ord(char): LOOKALIKES.get(char) or _plain(char) for char in set(text)})


def _unescape(match: re.Match[str]) -> str:
    return chr(int(match[1][1:], 16)) if len(match[1]) > 1 else CONTROLS.get(match[1], match[1])


def _plain(char: str) -> str:
    category = (
        "Pd" if "\u2500" <= char <= "\u257f" else unicodedata.category(char)
    )  # box drawing counts as dashes
    return {"Pd": "-", "Zs": " "}.get(category, char)


def unwrap(text: str, notes: Notes) -> str:
    """Return what is inside a code fence, below a title, after a name or a JSON key, and between quotes."""
    if "```" in text or "~~~" in text:
        if len(parts := re.split(FENCE, text, maxsplit=3)) > 3:
            raise InputError(SEVERAL_BOARDS)
        text = parts[1] if len(parts) == 3 else "".join(parts)
        notes.skipped += parts[::2] if len(parts) == 3 else []
    if ":" in text or "=" in text:
        text = re.sub(
            r"""(?i)\A\s*"?sep=.[",;]*\n""", "", text
        )  # Excel's way to name the separator
        if title := COLON_TITLE.match(text.rstrip()):
            notes.skipped.append(title[1])
            text = text[title.end() :]
        if re.match(r"""[\[\s]*\{\s*["']\w+["']\s*:""", text):
            keys = re.finditer(KEY if re.search(KEY, text) else ANY_KEY, text)
            if (key := next(keys)) and any(keys):
                raise InputError(
                    f'{SEVERAL_BOARDS}; in JSON, put the one board under the key "board"'
                )
            notes.skipped += [] if re.match(KEY, key[0]) else [key[0]]
            text = text[key.end() :]
        elif name := re.match(NAME, text.lstrip()):
            notes.skipped.append(name[0])
            text = name.string[name.end() :].lstrip(" ")
    whole = text.lstrip().startswith(('"', "'", "`")) and re.match(QUOTED_WHOLE, text.strip())
    return whole[2] if whole and _is_only_code(whole.string[whole.end() :], notes) else text


def _is_only_code(rest: str, notes: Notes) -> bool:
    """Return whether what follows a board is closing punctuation or other settings, such as `word = "SEE"`."""
    if (rest := rest.lstrip(" \t\n,;)]}")) and not re.match(NEXT_SETTING, rest):
        return False
    if re.search(r"""(?i)\b(?:board|grid)\w{0,9}\s*=|[\[{]\s*[\[{]\s*["']\w{1,2}["']\s*,""", rest):
        raise InputError(SEVERAL_BOARDS)
    notes.skipped += (
        [rest] if rest[:1] not in '"' else []
    )  # the other keys of a JSON object are no surprise
    return True


def take_header(text: str) -> tuple[str, Size | None, bool]:
    """Return the text below a size header, the size, and whether the header is Princeton's `rows columns`."""
    header = re.match(HEADER, text.lstrip()) if text.lstrip()[:1].isdigit() else None
    if not header or header.string[header.end() :].lstrip()[:1].isdigit():
        return text, None, False
    return (
        header.string[header.end() :],
        (int(header[1]), int(header[3] or header[1])),
        bool(header[2]),
    )


def untable(text: str, notes: Notes) -> str:
    """Return the rows of a Markdown or boxed table without its rules and outer borders."""
    ruled = (
        re.sub(r"\A(\s*+\|.*+\n)(?=[ |:]*+-[ |:-]*+\n)", r"\1--", text) if "| -" in text else text
    )
    rules = re.findall(RULE, ruled) if any(char in text for char in "-+=") else []
    text = re.sub(RULE, "\n", ruled) if rules else text
    if "|" not in text:
        notes.skipped += rules
        return text
    if len(rules) == 1 and re.match(HEADING, ruled):
        notes.append("read the table's heading as row 1")
    text = re.sub(r"\*\*(\w{1,9})\*\*", r"\1", text)
    lines = [line.strip() for line in text.split("\n")]
    is_boxed = all(line.startswith("|") for line in lines if line)
    return "\n".join(line[1:].removesuffix("|") for line in lines) if is_boxed else text


def unquote(text: str) -> str:
    """Return `text` without quotes round its cells. Where they kept `|` or `-` inside a tile, brackets do."""
    if '"' in text or "'" in text or "`" in text:
        text = re.sub(QUOTED, _unquoted, text)
    if "[" in text and " " in text:
        text = re.sub(
            BRACKETED, lambda tile: f"[{'|'.join(map(str.strip, tile[0][1:-1].split('|')))}]", text
        )
    return text


def _unquoted(match: re.Match[str]) -> str:
    inside = match[0][1:-1]
    if not (tile := inside.strip()) or (
        ("|" in tile or "-" in tile) and re.fullmatch(CHOICE_OR_AFFIX, tile)
    ):
        return f"[{tile}]"
    return inside


def read_literal(text: str, notes: Notes) -> list[Any] | str:
    """Return a nested literal as lists, a flat one as text, and other text as it is. Raise InputError if broken."""
    if not any(bracket in text for bracket in "[({") or not re.match(LIST_START, text):
        return text
    items = _values(text, notes)
    while len(items) == 1 and _depth(items) > 2:
        items = items[0]
    if _depth(items) > 2:
        raise InputError(SEVERAL_BOARDS)
    if not all(isinstance(item, str) for item in items):
        return [
            [_tile(item, notes) for item in row] if isinstance(row, list) else row for row in items
        ]
    if min(map(len, items), default=2) < 2 or (
        len(set(map(len, items))) > 1 and 1 in map(len, map(str.strip, items))
    ):
        tiles = (_tile(item, notes) for item in items)
        return ",".join(f"[{tile}]" if tile.isdigit() else f'"{tile}"' for tile in tiles)
    rows = (item if item.strip() else HOLE * len(item) for item in items)
    text = "\n".join(row if "[" in row else re.sub(r"\d", r"[\g<0>]", row) for row in rows)
    return text if "/" in text else text + "/"


def _values(text: str, notes: Notes) -> list[Any]:
    """Return the outermost list; or a list of them all, as rows printed one by one have no brackets round them."""
    has_quotes, openings = '"' in text or "'" in text, list[str]()
    lists: list[list[Any]] = [[]]
    for token in re.finditer(TOKEN, text):
        piece = token[kind := token.lastgroup or ""]
        if kind == "opening":
            if len(openings) == MAX_NESTING:
                raise InputError(
                    f"brackets are nested over {MAX_NESTING} deep; a board is a list of rows"
                )
            openings.append(piece)
            lists.append([])
        elif kind == "ignored":
            notes.skipped += [piece] if piece.startswith("//") else []
        elif not openings:
            if _is_only_code(rest := text[token.start(kind) :], notes):
                break
            raise InputError(
                f"{quote(rest)} follows the list; remove it, or move it inside the brackets"
            )
        elif piece == CLOSING[openings[-1][-1]]:
            items, is_call = lists.pop(), openings.pop()[1:].endswith("(")
            lists[-1].append(
                items[0] if is_call and len(items) == 1 and isinstance(items[0], list) else items
            )
        elif kind == "quoted" or (kind == "bare" and (not has_quotes or piece in NOTHING)):
            lists[-1].append(
                sys.intern(piece[1:-1] if kind == "quoted" else "" if piece in NOTHING else piece)
            )
        elif not piece:
            raise InputError(
                f"a {quote(openings[-1][-1])} is never closed; add {quote(CLOSING[openings[-1][-1]])}"
            )
        else:
            where = quote(text[token.start(kind) :], 20)
            raise InputError(
                f"cannot read the list at {where}; pair its brackets and put quotes round each tile"
            )
    return list(lists[0][0]) if len(lists[0]) == 1 else lists[0]


def respelled(match: re.Match[str], notes: Notes) -> str:
    """Return our spelling of another solver's tile, and note it."""
    face, bonus = match[1].replace("/", "|"), match[2].lower().replace("2", "d").replace("3", "t")
    ours = (face if len(face) == 1 else f"[{face}]") + (bonus and f":{bonus}")
    notes.append(f"read {quote(match[0])} as {ours}")
    return ours


def _tile(item: Any, notes: Notes) -> Any:
    if (
        isinstance(item, str)
        and len(item) > 2
        and (match := re.fullmatch(BARE_BONUS, item, re.IGNORECASE))
    ):
        return respelled(match, notes)
    if not isinstance(item, str) or (item := item.strip()) not in ("", "-"):
        return item
    notes.append("read '-' as a hole" if item else "read the empty cells as holes")
    return HOLE


def _depth(value: object) -> int:
    """Return how deeply the first item is nested."""
    return 1 + _depth(value[0] if value else None) if isinstance(value, list) else 0
