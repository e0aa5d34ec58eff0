"""Parsing a list as Python, NumPy, JavaScript, Java, C, C#, Go or Rust write it."""

import re
import sys
from typing import Any, NamedTuple

from ...notes import Wording
from ...runtime.limits import MAX_NESTING
from ..tokens import Tokenizer
from .attempt import Attempt
from .wrapping import skip_other_code

# An opening bracket, with the words before it that name a type or a function.
OPENING = r"""(?x:
    (?: new\b [ ]? )?
    (?: \[,?] ){0,3}                                          # Go: [][]byte{
    (?:
        [\w.:<>]{1,40}+ (?: \[,?] ){0,3} [ ]? (?= [({] )      # np.array(  or  char[][] {
      | \w{1,9}+ !                                            # Rust: vec![
      | (?<= ] ) [ ]                                          # C#: new[] {
    )?
    [\[({]
)"""
# What tells a list from a tile in brackets, such as [qu].
LIST_START = rf"""(?x)
    \s*+ (?: //.*+ \n \s*+ ){{0,9}}                           # comments
    {OPENING} \s*+
    (?: ["'] | {OPENING}                                      # a string, or another list
      | [^][\s|,)}}]++ (?: \s*+ , | \s++ [^]\s|] )            # or two items with no quotes
    )
"""
COMMENT = r"//.*+"
TOKENIZER = Tokenizer(
    gap=r"[\s,]",
    string=r""""[^"\n]*+"|'[^'\n]*+'""",
    opening=OPENING,
    closing=r"[])}]",
    comment=COMMENT,
    numpy_type=r"dtype=[^\s,)]++",
    bare=r"""[^][(){}\s,"']++""",
)
CLOSING = {"[": "]", "(": ")", "{": "}"}
NULL_WORDS = ("None", "null", "nil")
SHOWN_CHARACTERS = 20  # of a broken list, in its error

NESTED_TOO_DEEP = Wording(
    "list-too-deep", "brackets are nested over {limit} deep", "a board is a list of rows"
)
TEXT_AFTER_LIST = Wording(
    "text-after-list", "{text!q} follows the list", "remove it, or move it inside the brackets"
)
NEVER_CLOSED = Wording("never-closed", "a {opening!q} is never closed", "add {closing!q}")
BROKEN_LIST = Wording(
    "broken-list",
    "cannot read the list at {text!q}",
    "pair its brackets and put quotes around each tile",
)


class OpenList(NamedTuple):
    """A list whose closing bracket has not come yet."""

    opening: str  # such as "[" or "np.array("
    items: list[Any]

    @property
    def bracket(self) -> str:
        """The opening bracket, without the words before it."""
        return self.opening[-1]

    def closed(self) -> list[Any]:
        """Return the finished list. A call such as `np.array([...])` gives its one argument."""
        is_call = len(self.opening) > 1 and self.bracket == "("
        if is_call and len(self.items) == 1 and isinstance(self.items[0], list):
            return self.items[0]
        return self.items


def parse_list(text: str, attempt: Attempt) -> list[Any] | None:
    """Parse `text` as a list. Return None if it is not one, and raise InputError if it is broken.

    Several lists, as when a program prints its rows one by one, are returned in one list.
    """
    if not re.match(LIST_START, text):
        return None
    lists = _outermost_lists(text, attempt)
    return lists[0] if len(lists) == 1 else lists


def _outermost_lists(text: str, attempt: Attempt) -> list[list[Any]]:
    """Return each list in `text` that is inside no other. Raise InputError if one is broken."""
    has_quotes = re.search("[\"']", re.sub(COMMENT, "", text)) is not None
    outermost: list[list[Any]] = []
    open_lists: list[OpenList] = []
    for token in TOKENIZER.tokens(text):
        if token.kind == "string" and open_lists:
            open_lists[-1].items.append(sys.intern(token.text[1:-1]))  # equal tiles share a string
        elif token.kind == "numpy_type":
            pass
        elif token.kind == "comment":
            attempt.skipped.append(token.text)
        elif token.kind == "opening":
            if len(open_lists) == MAX_NESTING:
                raise NESTED_TOO_DEEP.error(limit=MAX_NESTING)
            open_lists.append(OpenList(token.text, []))
        elif not open_lists:
            if not skip_other_code(text[token.start :], attempt):
                raise TEXT_AFTER_LIST.error(text=text[token.start :])
            break
        elif token.text == CLOSING[open_lists[-1].bracket]:
            finished = open_lists.pop().closed()
            parent = open_lists[-1].items if open_lists else outermost
            parent.append(finished)
        elif token.text in NULL_WORDS:
            open_lists[-1].items.append("")
        elif token.kind == "bare" and not has_quotes:  # as in [a, b]
            open_lists[-1].items.append(sys.intern(token.text))
        else:
            raise BROKEN_LIST.error(text=text[token.start : token.start + SHOWN_CHARACTERS])
    if open_lists:
        bracket = open_lists[-1].bracket
        raise NEVER_CLOSED.error(opening=bracket, closing=CLOSING[bracket])
    return outermost
