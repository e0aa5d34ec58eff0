"""One run's rates as an SVG chart of bars."""

import math

from ..methods import is_ours
from ..results import Report, Result
from ..timing import figure
from . import svg
from .labels import rate_decades

LEFT, RIGHT, ROW = 226, 684, 26
OUR_COLOUR, USER_COLOUR, OTHER_COLOUR = "#1f6feb", "#d97706", "#8c959f"


def bar_chart(report: Report) -> str:
    """Return each method's median as a bar, and its range as a line, on a logarithmic scale.

    A solver that is not right has its verdict in place of a bar.
    """
    scale, top = rate_decades(report), svg.BELOW_HEADING
    names = [*(result.method for result in report.results), *report.failures]
    middles = {name: top + ROW * row + ROW // 2 for row, name in enumerate(names)}
    bottom = top + ROW * len(names)

    def x(rate: float) -> float:
        share = (math.log10(rate) - scale[0]) / (scale[-1] - scale[0])
        return round(LEFT + (RIGHT - LEFT) * share, 1)

    parts = []
    for rate in (10.0**power for power in scale):
        parts.append(f'<path d="M{x(rate)} {top - 4}V{bottom + 4}" stroke="{svg.GRID}"/>')
        parts.append(svg.caption(x(rate), bottom + 20, figure(rate), "middle"))
    for name, y in middles.items():
        parts.append(svg.text(LEFT - 8, y + 4, svg.short_name(name), 'text-anchor="end"'))
    for result in report.results:
        y, rate = middles[result.method], result.boards_per_second
        slowest, fastest = x(min(result.rates)), x(max(result.rates))
        parts += [
            f'<path d="M{LEFT} {y}H{x(rate)}" stroke="{_colour(result)}" stroke-width="16"/>',
            f'<path d="M{slowest} {y - 4}v8m0 -4H{fastest}m0 -4v8" stroke="{svg.INK}"/>',
            svg.text(fastest + 6, y + 4, figure(rate)),
        ]
    for name, failure in report.failures.items():
        parts.append(svg.text(LEFT + 6, middles[name] + 4, failure.verdict, 'font-style="italic"'))
    yours = " Orange is yours." if report.has_user_solvers else ""
    legend = f"Logarithmic scale. Blue is boggle-trie.{yours} Lines span the rounds."
    parts.append(svg.caption((LEFT + RIGHT) / 2, bottom + 40, legend, "middle"))
    return svg.drawing("Boards a second on one core", [report], parts, bottom + 54)


def _colour(result: Result) -> str:
    if result.verdict:
        return USER_COLOUR
    return OUR_COLOUR if is_ours(result.method) else OTHER_COLOUR
