"""Removing the lines of a Markdown or boxed table, and the quotes around its cells."""

import re

from ...notation.stand_ins import BRACKETED
from ...notes import Wording
from .attempt import Attempt
from .spellings import WITH_BAR_AND_BONUS

HORIZONTAL_LINE_CHARACTERS = "-+=|: \t"
QUOTED = r""""[^"\n]*+"|'[^'\n]*+'|`[^`\n]*+`"""
CHOICE_OR_AFFIX = r"-?[^][\s,;/-]+-?(?::\w\w)?"  # a|b, re- or -ing
BOLD_CELL = r"\*\*(\w{1,9})\*\*"

HEADING_IS_ROW = Wording("heading-is-row", "read the table's heading as row 1")


def without_borders(text: str, attempt: Attempt) -> str:
    """Return a table's rows without its horizontal lines and its outer vertical ones."""
    if not any(char in text for char in "-+=|"):
        return text
    lines = text.split("\n")
    filled = [number for number, line in enumerate(lines) if line.strip()]
    horizontal = {number for number in filled if _is_horizontal_line(lines[number])}
    has_heading = len(filled) > 1 and _is_line_below_heading(lines[filled[0]], lines[filled[1]])
    if has_heading:
        horizontal.add(filled[1])
    rows = ["" if number in horizontal else line for number, line in enumerate(lines)]
    if not any("|" in row for row in rows):
        attempt.skipped += [lines[number] for number in sorted(horizontal)]
        return "\n".join(rows)
    is_markdown_table = has_heading and len(horizontal) == 1
    if is_markdown_table and any(map(str.isalnum, lines[filled[0]])):
        attempt.notes.append(HEADING_IS_ROW.note())
    return re.sub(BOLD_CELL, r"\1", "\n".join(_without_outer_bars(rows)))


def _without_outer_bars(rows: list[str]) -> list[str]:
    """Return "a | b" for each row like "|a | b|", if every row starts with a bar."""
    stripped = [row.strip() for row in rows]
    if not all(row.startswith("|") for row in stripped if row):
        return rows
    return [row.removeprefix("|").removesuffix("|") for row in stripped]


def without_cell_quotes(text: str) -> str:
    """Return `text` without quotes around its cells, and without spaces inside brackets."""
    if '"' in text or "'" in text or "`" in text:
        text = re.sub(QUOTED, lambda match: _replacement_for_quoted(match[0][1:-1]), text)
    if "[" in text and " " in text:
        text = re.sub(BRACKETED, lambda match: _bracketed_without_spaces(match[0][1:-1]), text)
    return text


def _is_horizontal_line(line: str) -> bool:
    """Return whether a line is like "+--+--+" or "|:-:|". Lone dashes, "- - -", are holes."""
    if line.strip(HORIZONTAL_LINE_CHARACTERS):
        return False
    has_joined_dash = any(pair in line for pair in ("--", "|-", ":-"))
    return has_joined_dash or "+" in line or "=" in line or line.strip(" ") == "-"


def _is_line_below_heading(heading: str, line: str) -> bool:
    """Return whether `line` is the one below a Markdown heading. There, even "| - |" is a line."""
    if "-" not in line or line.strip("-|: "):
        return False
    return heading.lstrip().startswith("|") or ("|" in heading and _is_horizontal_line(line))


def _replacement_for_quoted(inside: str) -> str:
    """Return what replaces a quoted piece of text, given what is inside its quotes.

    An empty cell, a choice such as a|b and an affix such as re- get brackets, which keep each of
    them one tile when the row is split. Anything else needs none.
    """
    tile = inside.strip()
    has_separator = "|" in tile or "-" in tile
    is_choice_or_affix = has_separator and re.fullmatch(CHOICE_OR_AFFIX, tile)
    is_bonus = re.fullmatch(WITH_BAR_AND_BONUS, tile, re.IGNORECASE)  # e|dl, which a repair reads
    needs_brackets = not tile or (is_choice_or_affix and not is_bonus)
    return f"[{tile}]" if needs_brackets else inside


def _bracketed_without_spaces(inside: str) -> str:
    """Return "[a|b]" for " a | b "."""
    return "[" + "|".join(option.strip() for option in inside.split("|")) + "]"
