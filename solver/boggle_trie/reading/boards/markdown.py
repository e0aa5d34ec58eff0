"""Repairs for Markdown on every row, whose marks would be mistaken for wildcards and holes."""

import re

from .draft import Draft

BOLD_ROW = r" *+(?P<mark>\*\*|__)(?P<row>[^*_]++)(?P=mark) *+"
STARRED_ROW = r" *+(?P<mark>\*) (?P<row>[^*]++)"
STAR_AND_SINGLE_LETTERS = r" *+\*(?: ++\S)++ *+"  # * C A T


def drop_dash_bullets(draft: Draft) -> None:
    """Drop the dash that starts every row, as in "- CAT"."""
    if all(row.lstrip(" ").startswith("- ") for row in draft.rows):
        draft.rows = [row.replace("-", " ", 1) for row in draft.rows]


def drop_star_bullets(draft: Draft) -> None:
    """Drop the star that starts every row, as in "* CAT". In "* C A T" it may be a cell."""
    has_only_spaced_cells = all(re.fullmatch(STAR_AND_SINGLE_LETTERS, row) for row in draft.rows)
    if not has_only_spaced_cells:
        _drop_marks(draft, STARRED_ROW)


def drop_bold(draft: Draft) -> None:
    """Drop the marks around every row, as in "**CAT**", unless the stated size counts them."""
    if not (draft.attempt.size and draft.is_regular()):
        _drop_marks(draft, BOLD_ROW)


def _drop_marks(draft: Draft, pattern: str) -> None:
    """If every row matches `pattern`, keep only its group "row"."""
    if len(draft.rows) < 2 or not all(re.fullmatch(pattern, row) for row in draft.rows):
        return
    matches = [match for row in draft.rows if (match := re.fullmatch(pattern, row))]
    draft.rows = [match["row"] for match in matches]
    draft.attempt.skipped += dict.fromkeys(match["mark"][0] for match in matches)
