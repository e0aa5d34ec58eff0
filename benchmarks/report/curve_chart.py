"""A series of runs as an SVG chart: a curve of time against size for each method."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

from ..results import RunReport
from . import svg
from .curves import Panel, panels
from .labels import decades, duration, share_of_scale

LEFT, RIGHT = 70, 500  # of the plot; the names are to its right
LEAST_HEIGHT = 340
ABOVE_PLOT, BELOW_PLOT = 28, 56
NAME_HEIGHT = 15
CHARACTER_WIDTH = 6.5  # in a label of the horizontal axis
COLOURS = (
    *("#1f6feb", "#cf222e", "#1a7f37", "#8250df", "#bc4c00"),
    *("#0e7490", "#bf3989", "#7d6608", "#424a53"),
)


class Axes(NamedTuple):
    """Where times and amounts go in one plot. Both scales are logarithmic."""

    top: float
    bottom: float
    powers: range  # of ten, that span the times
    least: int  # the smallest number of cells or of words
    most: int

    def x(self, amount: int) -> float:
        """Return the place of a number of cells or of words."""
        span = math.log(self.most / self.least)
        share = math.log(amount / self.least) / span if span else 0.5
        return round(LEFT + (RIGHT - LEFT) * share, 1)

    def y(self, seconds: float) -> float:
        """Return the place of a time."""
        share = share_of_scale(seconds, self.powers)
        return round(self.bottom - (self.bottom - self.top) * share, 1)


def curve_chart(reports: Sequence[RunReport]) -> str:
    """Return one plot for each panel, one below another, with the same scale and colours."""
    results = [result for report in reports for result in report.results]
    powers = decades([1 / result.boards_per_second for result in results])
    methods = dict.fromkeys(result.method for result in results)
    colours = dict(zip(methods, cycle(COLOURS)))
    height = max(LEAST_HEIGHT, NAME_HEIGHT * len(methods))
    parts: list[str] = []
    top: float = svg.BELOW_HEADING
    for panel in panels(reports):
        amounts = [point.amount for point in panel.points]
        plot_top = top + ABOVE_PLOT
        axes = Axes(plot_top, plot_top + height, powers, min(amounts), max(amounts))
        parts.append(svg.text(svg.MARGIN, top + 8, panel.heading, 'font-weight="bold"'))
        parts += [*_grid(panel, axes), *_curves(panel, axes, colours)]
        top = axes.bottom + BELOW_PLOT
    return svg.drawing("Time on one core; lower is faster", reports, parts, top)


def _grid(panel: Panel, axes: Axes) -> Iterator[str]:
    for seconds in (10.0**power for power in axes.powers):
        yield f'<path d="M{LEFT} {axes.y(seconds)}H{RIGHT}" stroke="{svg.GRID}"/>'
        yield svg.caption(LEFT - 8, axes.y(seconds) + svg.CENTRING, duration(seconds), "end")
    labels = defaultdict(list)  # 2x8 and 4x4 share a place
    for point in panel.points:
        labels[axes.x(point.amount)].append(point.label)
    free_from = -math.inf
    for x, shared in labels.items():
        yield f'<path d="M{x} {axes.top}V{axes.bottom + 4}" stroke="{svg.GRID}"/>'
        label = ", ".join(shared)
        half_width = CHARACTER_WIDTH * len(label) / 2
        if x - half_width > free_from:  # or it would cover the label before it
            yield svg.caption(x, axes.bottom + 18, label, "middle")
            free_from = x + half_width
    legend = f"{panel.axis}. Both scales are logarithmic."
    yield svg.caption((LEFT + RIGHT) / 2, axes.bottom + 36, legend, "middle")


def _curves(panel: Panel, axes: Axes, colours: Mapping[str, str]) -> Iterator[str]:
    """Yield each method's line, with a dot for each run, and its name at the right."""
    curves = defaultdict(list)
    end_heights: dict[str, float] = {}
    for point in panel.points:
        for result in point.report.results:
            y = axes.y(1 / result.boards_per_second)
            curves[result.method].append((axes.x(point.amount), y))
            end_heights[result.method] = y
    from_the_top = sorted(curves, key=end_heights.__getitem__)
    name_heights = _spaced(sorted(end_heights.values()), axes.bottom)
    for method, name_y in zip(from_the_top, name_heights, strict=True):
        colour, places = colours[method], curves[method]
        line = " ".join(f"{x},{y}" for x, y in places)
        yield f'<polyline points="{line}" fill="none" stroke="{colour}" stroke-width="2"/>'
        yield from (f'<circle cx="{x}" cy="{y}" r="3" fill="{colour}"/>' for x, y in places)
        last_x, last_y = places[-1]
        pointer = f"M{last_x} {last_y}H{RIGHT + 6}L{RIGHT + 26} {name_y:g}"
        yield f'<path d="{pointer}" fill="none" stroke="{colour}" stroke-dasharray="1 3"/>'
        name = svg.short_name(method)
        yield svg.text(RIGHT + 30, name_y + svg.CENTRING, name, f'fill="{colour}"')


def _spaced(heights: Sequence[float], bottom: float) -> list[float]:
    """Return sorted heights, moved apart so that names do not overlap or go below `bottom`."""
    spaced: list[float] = []
    for row, height in enumerate(heights):
        below_the_last = spaced[-1] + NAME_HEIGHT if spaced else height
        room_for_the_rest = bottom - NAME_HEIGHT * (len(heights) - 1 - row)
        spaced.append(min(max(height, below_the_last), room_for_the_rest))
    return spaced
