"""What a notebook shows for a solution: the board beside a table of its best words."""

from collections.abc import Iterable
from html import escape as as_markup

from .board.paths import cells_text
from .errors import counted, escape
from .search.finds import Finds
from .search.swaps.changes import changes_text

WORDS_SHOWN = 10


def solution_html(finds: Finds, drawing: str | None) -> str:
    """Return the HTML of a board's words. `drawing` is the board as SVG, if it can be drawn."""
    return (
        '<div style="display: flex; flex-wrap: wrap; gap: 1.5em; align-items: flex-start">'
        f"{drawing or ''}{_table(finds) if finds else '<p>No words.</p>'}</div>"
    )


def _table(finds: Finds) -> str:
    keys = finds.ordered("points")[:WORDS_SHOWN]
    words = counted(len(finds), "word")
    caption = f"The best {len(keys)} of {words}" if len(keys) < len(finds) else words
    titles = ["Word", "Points", "Path", *(["Swaps"] if finds.grid.swaps else [])]
    body = "".join(_row("td", _fields(finds, key)) for key in keys)
    return (
        f"<table><caption>{caption}</caption>"
        f"<thead>{_row('th', titles)}</thead><tbody>{body}</tbody></table>"
    )


def _fields(finds: Finds, key: str) -> list[str]:
    spelling, points, path = finds[key]
    fields = [escape(spelling), f"{points:,}", cells_text(finds.grid.coordinates(path))]
    return [*fields, changes_text(finds.swaps(key))] if finds.grid.swaps else fields


def _row(tag: str, fields: Iterable[str]) -> str:
    cells = (f'<{tag} style="text-align: left">{as_markup(field)}</{tag}>' for field in fields)
    return f"<tr>{''.join(cells)}</tr>"
