"""Taking away what surrounds a board: a fence, a title, a name, quotes, a size header, the lines of a table."""

import re

from ..errors import InputError, quote
from . import Size
from .checks import SEVERAL_BOARDS
from .legend import BRACKETED

FENCE = r"(?m)^ *(?:```+|~~~+)[\w+#. -]*$"
TITLE = r""""?(.*):["']?[ \t,;]*\n"""
KEY = r"""["'](?:board|grid)["']\s*:"""
NAME = r"""[^\W\d][^\n/"'=]{0,80}=|[^\W\d][\w #]{0,80}:(?=[ \t])"""
QUOTED_WHOLE = r"""(?s)("{3}|'{3}|`{3}|["'`])(.*?)\1"""
NEXT_SETTING = r"""["']\w+["']\s*:|\w+\s*=|\w+:\s"""
HEADER = r"([0-9]{1,9})(?:(?: *[xX×,;] *|(\s+))([0-9]{1,9})(?=[\s,;/]|$)|(?=[ \t,;]*\n))[ ,;/]*(?:[\t ]*\n)?"
RULE = r"(?m)^[ \t|:]*[-+=][-+=|: \t]*$\n?"
HEADING = r"\s*+[^\n\w]*+\w.*+\n[ |:]*+-[-|: ]*+\n"
QUOTED = r""""[^"\n]*"|'[^'\n]*'|`[^`\n]*`"""
CHOICE_OR_AFFIX = r"-?[^][\s,;/-]+-?(?::\w\w)?"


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
        if whole and is_only_code(whole.string[whole.end() :], notes):
            return whole[2]
    return text


def is_only_code(rest: str, notes: list[str]) -> bool:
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
    title = re.match(TITLE, text.lstrip(" \t\n,;"))
    if not title:
        return text
    notes.append(f"skipped the title {quote(title[1])}")
    return title.string[title.end() :]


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
