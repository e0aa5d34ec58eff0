"""The parts of an SVG drawing that the charts share."""

import html
from collections.abc import Iterable, Sequence
from textwrap import shorten

from boggle_trie.errors import escape

from ..results import RunReport
from .labels import title

WIDTH = 760
MARGIN = 16
BELOW_HEADING = 84  # where a chart starts
CENTRING = 4  # text that is put this far below a line has its middle on that line
INK, FAINT, GRID = "#1f2328", "#57606a", "#e1e5ea"
CAPTION_CHARACTERS = 120
NAME_CHARACTERS = 30


def drawing(heading: str, reports: Sequence[RunReport], parts: Iterable[str], height: float) -> str:
    """Return a whole chart: its heading, what was raced and where, and the parts."""
    size = f'width="{WIDTH}" height="{height:g}" viewBox="0 0 {WIDTH} {height:g}"'
    style = f'font-family="sans-serif" font-size="13" fill="{INK}"'
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} {style}>',
        f"<title>{html.escape(heading)}</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        text(MARGIN, 26, heading, 'font-size="16" font-weight="bold"'),
        caption(MARGIN, 46, title(reports)),
        caption(MARGIN, 62, str(reports[0].machine)),
        *parts,
        "</svg>\n",
    ]
    return "\n".join(lines)


def text(x: float, y: float, words: str, style: str = "") -> str:
    """Return a line of text, with any more attributes in `style`."""
    return f'<text x="{x:g}" y="{y:g}" {style}>{html.escape(escape(words))}</text>'


def caption(x: float, y: float, words: str, anchor: str = "start") -> str:
    """Return a line of small, faint text."""
    style = f'font-size="11" fill="{FAINT}" text-anchor="{anchor}"'
    return text(x, y, shorten(words, CAPTION_CHARACTERS), style)


def short_name(method: str) -> str:
    """Return a name that fits beside a chart. A long path keeps its end, where the file is."""
    if len(method) <= NAME_CHARACTERS:
        return method
    kept = NAME_CHARACTERS - len("…")
    return "…" + method[-kept:]
