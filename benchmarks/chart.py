"""A run's rates as an SVG chart."""

import math
from html import escape
from textwrap import shorten

from .methods import OURS
from .report import decades, title
from .run import Report
from .timing import figure

WIDTH, LEFT, RIGHT, TOP, ROW = 760, 210, 684, 84, 26
OUR_COLOUR, THEIR_COLOUR, FAINT = "#1f6feb", "#8c959f", "#57606a"
CAPTION_CHARACTERS = 120


def chart(report: Report) -> str:
    """Return each method's median as a bar, and its range as a line, on a logarithmic scale."""
    scale = decades(report.results)
    bottom = TOP + ROW * len(report.results)

    def x(rate: float) -> float:
        return round(
            LEFT + (RIGHT - LEFT) * (math.log10(rate) - scale[0]) / (scale[-1] - scale[0]), 1
        )

    parts = [
        "<title>Boards a second, by method</title>",
        '<rect width="100%" height="100%" fill="#fff"/>',
        _text(16, 26, "Boards a second on one core", 'font-size="16" font-weight="bold"'),
        _caption(16, 46, title(report)),
        _caption(16, 62, str(report.machine)),
    ]
    for rate in (10.0**power for power in scale):
        parts.append(f'<path d="M{x(rate)} {TOP - 4}V{bottom + 4}" stroke="#e1e5ea"/>')
        parts.append(_caption(x(rate), bottom + 20, figure(rate), "middle"))
    for row, result in enumerate(report.results):
        y, rate = TOP + ROW * row + ROW // 2, result.boards_per_second
        colour = OUR_COLOUR if result.method in OURS else THEIR_COLOUR
        parts += [
            _text(LEFT - 8, y + 4, result.method, 'text-anchor="end"'),
            f'<path d="M{LEFT} {y}H{x(rate)}" stroke="{colour}" stroke-width="16"/>',
            f'<path d="M{x(min(result.rates))} {y - 4}v8m0 -4H{x(max(result.rates))}m0 -4v8"'
            ' stroke="#1f2328"/>',
            _text(x(max(result.rates)) + 6, y + 4, figure(rate)),
        ]
    legend = "Logarithmic scale. Blue is boggle-trie. Lines span the rounds."
    parts.append(_caption((LEFT + RIGHT) / 2, bottom + 40, legend, "middle"))
    size = f'width="{WIDTH}" height="{bottom + 54}" viewBox="0 0 {WIDTH} {bottom + 54}"'
    style = 'font-family="sans-serif" font-size="13" fill="#1f2328"'
    return "\n".join(
        [f'<svg xmlns="http://www.w3.org/2000/svg" role="img" {size} {style}>', *parts, "</svg>\n"]
    )


def _text(x: float, y: float, text: str, style: str = "") -> str:
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(text)}</text>'


def _caption(x: float, y: float, text: str, anchor: str = "start") -> str:
    return _text(
        x,
        y,
        shorten(text, CAPTION_CHARACTERS),
        f'font-size="11" fill="{FAINT}" text-anchor="{anchor}"',
    )
