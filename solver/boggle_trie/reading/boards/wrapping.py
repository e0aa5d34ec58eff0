"""Removing what is around a whole board: a code fence, a title, a name and quotes."""

import re

from ..document import EXCEL_SEPARATOR_LINE, FENCE, colon_title
from .attempt import SEVERAL_BOARDS, Attempt

VARIABLE = r"""[^\W\d][^\n/"'=]{0,80}="""  # char[][] board =
LABEL = r"[^\W\d][\w #']{0,80}:(?=[ \t])"  # Board 2:
QUOTED = r"""(?s)(?P<mark>"{3}|'{3}|`{3}|["'`])(?P<inside>.*?)(?P=mark)"""
NEXT_SETTING = r"""["']\w++["']\s*+:|\w++\s*+=|\w++:\s"""  # "word":  or  word =  or  Output:
ANOTHER_BOARD = r"""(?ix)
    \b (?:board|grid) \w{0,9}+ \s*+ =                  # board2 =
  | [\[{] \s*+ [\[{] \s*+ ["'] \w{1,2} ["'] \s*+ ,     # [["a",
"""


def unwrap(text: str, attempt: Attempt) -> str:
    """Return `text` without its wrapping. Raise InputError if that holds a second board."""
    if "```" in text or "~~~" in text:
        text = _inside_fence(text, attempt)
    if ":" in text or "=" in text:
        text = _after_name(_below_title(text, attempt), attempt)
    return _inside_quotes(text, attempt)


def skip_other_code(rest: str, attempt: Attempt) -> bool:
    """Skip what follows a board, if it is closing punctuation or settings such as `word = "SEE"`.

    Return whether it is. Raise InputError if it holds another board.
    """
    rest = rest.lstrip(" \t\n,;)]}")
    if rest and not re.match(NEXT_SETTING, rest):
        return False
    if re.search(ANOTHER_BOARD, rest):
        raise SEVERAL_BOARDS.error(reason="")
    attempt.skipped.append(rest)
    return True


def _inside_fence(text: str, attempt: Attempt) -> str:
    parts = re.split(f"(?m)^{FENCE}$", text, maxsplit=3)
    fence_lines = len(parts) - 1
    if fence_lines > 2:
        raise SEVERAL_BOARDS.error(reason="")
    if fence_lines < 2:  # the fence was not closed, or not opened
        return "".join(parts)
    before, inside, after = parts
    attempt.skipped += [before, after]
    return inside


def _below_title(text: str, attempt: Attempt) -> str:
    if separator_line := re.match(EXCEL_SEPARATOR_LINE, text):
        text = text[separator_line.end() :]
    if title := colon_title(text.rstrip()):
        attempt.skipped.append(title.text)
        return text[title.end :]
    return text


def _after_name(text: str, attempt: Attempt) -> str:
    stripped = text.lstrip()
    name = re.match(VARIABLE, stripped) or re.match(LABEL, stripped)
    if not name:
        return text
    attempt.skipped.append(name[0])
    return stripped[name.end() :].lstrip(" ")


def _inside_quotes(text: str, attempt: Attempt) -> str:
    """Return what is between quotes around the whole board, as opposed to around its first row."""
    stripped = text.strip()
    quoted = re.match(QUOTED, stripped)
    if quoted and skip_other_code(stripped[quoted.end() :], attempt):
        return quoted["inside"]
    return text
