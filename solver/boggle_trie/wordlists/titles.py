"""Telling a list's title from its first word."""

import re

from ..errors import quote

MARKED = re.compile(r"\s*+(?:.{1,200}:[ \t]*+\n|.{1,200}+\n[=-]{3,}+[ \t]*+\n)")  # before a colon, or underlined
BARE = re.compile(r"\s*+([^\W\d_][\w '’]{0,80}+)\n([ \t]*+\n)?")
TITLE_WORDS = frozenset(("word", "words", "wordlist", "list", "dictionary"))
SAMPLE = 20_000  # characters


def title_end(text: str) -> int:
    """Return where the title at the top of a file's text ends, or 0 if it has none."""
    if marked := MARKED.match(text):
        return marked.end() if not MARKED.match(text, marked.end()) and text[marked.end() :].strip() else 0
    bare = BARE.match(text)
    if not bare or not _stands_out(bare[1], rest := text[bare.end() : bare.end() + SAMPLE].strip()):
        return 0
    names_the_list = not TITLE_WORDS.isdisjoint(bare[1].lower().split()) and not bare[1].endswith(tuple("0123456789"))
    above_one_run = "\n" not in rest and len(re.findall(r"[^\W\d_]+", rest)) > 2
    return bare.end() if bare[2] or names_the_list or above_one_run else 0


def doubts(words: str) -> list[str]:
    """Return a remark if the first of a buffer of words may be a title. A name looks the same, so it stays."""
    first, _, rest = words[:SAMPLE].partition("\n")
    return [f"took {quote(first)} for a word; if it is a title, end it with ':'"] if _stands_out(first, rest) else []


def _stands_out(first: str, rest: str) -> bool:
    """Return whether the first line has a capital, and a letter case that the lines below do not have."""
    return first[:1].isupper() and (rest.islower() or (rest.isupper() and not first.isupper()))
