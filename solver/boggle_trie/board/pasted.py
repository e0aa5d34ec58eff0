"""Taking away what copying and pasting put round a board.

That is the punctuation of editors and phones, a fence, a title, a name, quotes, a size header, the lines of a table,
and the brackets of a list in any usual programming language.
"""

import re
import unicodedata
from typing import Any

from ..errors import InputError, quote
from ..runtime.limits import MAX_NESTING
from ..text.tables import COLON_TITLE
from .rows import BRACKETED, SEVERAL_BOARDS
from .tiles import HOLE, Size, normalise

LOOKALIKES = {
    **dict.fromkeys("\r\v\f\x85\u2028\u2029", "\n"),
    **dict.fromkeys("“”„‟«»″", '"'),
    **dict.fromkeys("‘’‚‛‹›′´", "'"),
    **dict.fromkeys("│┃║┆┇┊┋╎╏¦", "|"),
    **dict.fromkeys("⁄∕", "/"),
    **dict.fromkeys("、،", ","),
    "−": "-",
    "…": "...",
}
ESCAPE = r"""\\(u[0-9a-fA-F]{4}|[nrt"'/|*_#])"""
CONTROLS = {"n": "\n", "r": "\r", "t": "\t"}

FENCE = r"(?m)^ *(?:```+|~~~+)[\w+#. -]*$"
KEY = r"""["'](?:board|grid)["']\s*:"""
NAME = r"""[^\W\d][^\n/"'=]{0,80}=|[^\W\d][\w #]{0,80}:(?=[ \t])"""
QUOTED_WHOLE = r"""(?s)("{3}|'{3}|`{3}|["'`])(.*?)\1"""
NEXT_SETTING = r"""["']\w+["']\s*:|\w+\s*=|\w+:\s"""
HEADER = r"([0-9]{1,9})(?:(?: *[xX×,;] *|(\s+))([0-9]{1,9})(?=[\s,;/]|$)|(?=[ \t,;]*\n))[ ,;/]*(?:[\t ]*\n)?"
RULE = r"(?m)^[ \t|:]*[-+=][-+=|: \t]*$\n?"
HEADING = r"\s*+[^\n\w]*+\w.*+\n[ |:]*+-[-|: ]*+\n"
QUOTED = r""""[^"\n]*"|'[^'\n]*'|`[^`\n]*`"""
CHOICE_OR_AFFIX = r"-?[^][\s,;/-]+-?(?::\w\w)?"

# A bracket, and what may name its type: np.array(  vec![  new char[][] {  [][]byte{
OPENING = r"(?:new\b ?)?(?:\[,?]){0,3}(?:[\w.:<>]{1,40}(?:\[,?]){0,3} ?(?=[({])|\w{1,9}!|(?<=]) |(?<=new ))?[\[({]"
# What tells a list from a bracketed tile: a quote, another list, or two items.
LIST_START = rf"""\s*(?://.*\n\s*){{0,9}}{OPENING}\s*(?:["']|{OPENING}|[^][\s|,]+(?:\s*,|\s+[^]\s|]))"""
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
        # JSON writes a character beyond U+FFFF as two escapes.
        text = unescaped.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass")
    if "\x1b" in text:
        text = re.sub(r"\x1b\[[0-9;]*m", "", text)
    text = normalise(text).replace("\r\n", "\n").rstrip(" \n").removesuffix("\x1a")
    if text.isascii() and not re.search(r"[\r\v\f]", text):
        return text
    changes = {ord(char): plain for char in set(text) if (plain := _plain(char)) != char}
    return text.translate(changes) if changes else text


def _unescape(match: re.Match[str]) -> str:
    code = match[1]
    return chr(int(code[1:], 16)) if len(code) > 1 else CONTROLS.get(code, code)


def _plain(char: str) -> str:
    if char in LOOKALIKES:
        return LOOKALIKES[char]
    category = unicodedata.category(char)
    if category == "Pd" or "\u2500" <= char <= "\u257f":  # dashes, and the rest of box drawing
        return "-"
    return " " if category == "Zs" else char


def unwrap(text: str, notes: list[str]) -> str:
    """Return what is inside a code fence, below a title, after a name and between quotes."""
    if "```" in text or "~~~" in text:
        text = _fenced(text, notes)
    if "=" in text:
        text = re.sub(r"""(?i)\A\s*"?sep=.[",;]*\n""", "", text)  # Excel's way to name the separator
    if ":" in text or "=" in text:
        text = _named(_untitled(text, notes), notes)
    if text.lstrip().startswith(('"', "'", "`")):
        whole = re.match(QUOTED_WHOLE, text.strip())
        if whole and _is_only_code(whole.string[whole.end() :], notes):
            return whole[2]
    return text


def _is_only_code(rest: str, notes: list[str]) -> bool:
    """Return whether what follows a board is closing punctuation or other settings, such as `word = "SEE"`."""
    if not (rest := rest.lstrip(" \t\n,;)]}")):
        return True
    if not re.match(NEXT_SETTING, rest):
        return False
    if re.search(r"""(?i)\b(?:board|grid)\w{0,9}\s*=|[\[{]\s*[\[{]\s*["']\w{1,2}["']\s*,""", rest):
        raise InputError(SEVERAL_BOARDS)
    if not rest.startswith('"'):  # the other keys of a JSON object are no surprise
        notes.append(f"skipped {quote(rest)} after the board")
    return True


def take_header(text: str) -> tuple[str, Size | None, bool]:
    """Return the text below a size header, the size, and whether the header is Princeton's `rows columns`."""
    header = re.match(HEADER, text.lstrip()) if text.lstrip()[:1].isdigit() else None
    if not header or header.string[header.end() :].lstrip()[:1].isdigit():
        return text, None, False
    return header.string[header.end() :], (int(header[1]), int(header[3] or header[1])), bool(header[2])


def untable(text: str, notes: list[str]) -> str:
    """Return the rows of a Markdown or boxed table without its rules and outer borders."""
    ruled = text
    if any(char in text for char in "-+="):
        text = re.sub(RULE, "", text)
    if "|" not in text:
        return text
    if re.match(HEADING, ruled) and len(re.findall(RULE, ruled)) == 1:
        notes.append("read the table's heading as row 1")
    text = re.sub(r"\*\*(\w{1,9})\*\*", r"\1", text)
    lines = [line.strip() for line in text.split("\n")]
    if all(line.startswith("|") for line in lines if line):
        return "\n".join(line[1:].removesuffix("|") for line in lines)
    return text


def unquote(text: str) -> str:
    """Return `text` without quotes round its cells. Where they kept `|` or `-` inside a tile, brackets do."""
    if '"' in text or "'" in text or "`" in text:
        text = re.sub(QUOTED, _unquoted, text)
    return re.sub(BRACKETED, _tightened, text) if "[" in text and " " in text else text


def _fenced(text: str, notes: list[str]) -> str:
    parts = re.split(FENCE, text, maxsplit=3)
    if len(parts) > 3:
        raise InputError(SEVERAL_BOARDS)
    if len(parts) < 3:
        return "".join(parts)
    if outside := (parts[0] + parts[2]).strip():
        notes.append(f"skipped {quote(outside)} outside the code fence")
    return parts[1]


def _untitled(text: str, notes: list[str]) -> str:
    title = COLON_TITLE.match(text)
    if not title:
        return text
    notes.append(f"skipped the title {quote(title[1])}")
    return text[title.end() :]


def _named(text: str, notes: list[str]) -> str:
    """Return what follows `board =`, `Board:` or the key of a JSON object."""
    start = text.lstrip()
    if re.match(r"""[\[\s]*\{\s*["']\w+["']\s*:""", start):
        _, *values = re.split(KEY, start, maxsplit=2)
        if len(values) != 1:
            raise InputError(SEVERAL_BOARDS if values else 'the JSON object has no key "board"; put the rows under it')
        return values[0]
    if name := re.match(NAME, start):
        notes.append(f"skipped {quote(name[0])} before the board")
        return start[name.end() :]
    return text


def _unquoted(match: re.Match[str]) -> str:
    inside = match[0][1:-1].strip()
    keeps_together = not inside or (("|" in inside or "-" in inside) and re.fullmatch(CHOICE_OR_AFFIX, inside))
    return f"[{inside}]" if keeps_together else inside


def _tightened(match: re.Match[str]) -> str:
    return "[" + "|".join(option.strip() for option in match[0][1:-1].split("|")) + "]"


def read_literal(text: str, notes: list[str]) -> list[Any] | None:
    """Return the strings, or the lists of strings, of a literal; None if `text` is none. Raise InputError if broken."""
    if not any(bracket in text for bracket in "[({") or not re.match(LIST_START, text):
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
            if _is_only_code(rest := text[token.start(kind) :], notes):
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
