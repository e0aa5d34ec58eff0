"""One run's rates as an SVG chart of bars."""

from ..methods import is_ours
from ..results import MethodResult, RunReport
from ..timing import figure
from . import svg
from .labels import rate_decades, share_of_scale

LEFT, RIGHT = 226, 684  # of the bars; the names are to their left
ROW_HEIGHT = 26
OUR_COLOUR, USER_COLOUR, OTHER_COLOUR = "#1f6feb", "#d97706", "#8c959f"


def bar_chart(report: RunReport) -> str:
    """Return each method's median as a bar, and its range as a line, on a logarithmic scale.

    A solver that is not right has its verdict in place of a bar.
    """
    powers, top = rate_decades(report), svg.BELOW_HEADING
    names = [*(result.method for result in report.results), *report.failures]
    middles = {name: top + ROW_HEIGHT * row + ROW_HEIGHT // 2 for row, name in enumerate(names)}
    bottom = top + ROW_HEIGHT * len(names)

    parts = _grid(powers, top, bottom)
    for name, y in middles.items():
        parts.append(
            svg.text(LEFT - 8, y + svg.CENTRING, svg.short_name(name), 'text-anchor="end"')
        )
    for result in report.results:
        parts += _bar(result, powers, middles[result.method])
    for name, failure in report.failures.items():
        y = middles[name] + svg.CENTRING
        parts.append(svg.text(LEFT + 6, y, failure.verdict, 'font-style="italic"'))
    yours = " Orange is yours." if report.has_user_solvers else ""
    legend = f"Logarithmic scale. Blue is boggle-trie.{yours} Lines span the rounds."
    parts.append(svg.caption((LEFT + RIGHT) / 2, bottom + 40, legend, "middle"))
    return svg.drawing("Boards a second on one core", [report], parts, height=bottom + 54)


def _x(rate: float, powers: range) -> float:
    return round(LEFT + (RIGHT - LEFT) * share_of_scale(rate, powers), 1)


def _grid(powers: range, top: int, bottom: int) -> list[str]:
    """Return a vertical line and its label for each power of ten."""
    parts = []
    for power in powers:
        rate = 10.0**power
        x = _x(rate, powers)
        parts.append(f'<path d="M{x} {top - 4}V{bottom + 4}" stroke="{svg.GRID}"/>')
        parts.append(svg.caption(x, bottom + 20, figure(rate), "middle"))
    return parts


def _bar(result: MethodResult, powers: range, y: int) -> list[str]:
    """Return the bar, a line from the slowest round to the fastest, and the rate as text."""
    median = _x(result.boards_per_second, powers)
    slowest, fastest = _x(min(result.rates), powers), _x(max(result.rates), powers)
    return [
        f'<path d="M{LEFT} {y}H{median}" stroke="{_colour(result)}" stroke-width="16"/>',
        f'<path d="M{slowest} {y - 4}v8m0 -4H{fastest}m0 -4v8" stroke="{svg.INK}"/>',
        svg.text(fastest + 6, y + svg.CENTRING, figure(result.boards_per_second)),
    ]


def _colour(result: MethodResult) -> str:
    if result.verdict:
        return USER_COLOUR
    return OUR_COLOUR if is_ours(result.method) else OTHER_COLOUR
