"""Surveys of dice as text and JSON."""

import itertools
from collections import Counter
from collections.abc import Sequence

from ..errors import counted
from ..generate.survey import Distribution, Survey
from .output import scored_json, scored_text
from .terminal import GAP, drawn_with, flowed, folded_table, padded, paint, table, terminal_width

PERCENTS = (1, 5, 25, 50, 75, 95, 99)
COMPARED_PERCENTS = (5, 25, 50, 75, 95)  # fewer, to leave room for the names of the dice
MOST_BINS = 16
LONGEST_BAR = 60


def survey_json(result: Survey) -> dict[str, object]:
    """Return the object of one survey."""
    return {
        "count": result.count,
        "seed": result.seed,
        "size": result.size,
        "dice": result.dice,
        "scores": _distribution_json(result.scores),
        "words": _distribution_json(result.words),
        "empty_share": result.empty_share,
        "best": scored_json(result.best),
    }


def _distribution_json(values: Distribution) -> dict[str, object]:
    return {
        **{name: getattr(values, name) for name in ("mean", "stdev", "minimum", "maximum")},
        "percentiles": {percent: values.percentile(percent) for percent in PERCENTS},
        "counts": values.counts,
    }


def survey_text(result: Survey) -> str:
    """Return the figures of one survey, a histogram of its scores, and its best board."""
    rows, columns = result.size
    empty = round(result.empty_share * result.count)
    return "\n".join(
        [
            paint(
                f"{counted(result.count, 'board')}, {rows}x{columns}, dice: {result.dice}",
                bold=True,
            ),
            "",
            *table(_figures("", {"Score": result.scores, "Words": result.words}, PERCENTS)),
            "",
            paint("Boards by score", bold=True),
            *histogram(result.scores, terminal_width()),
            "",
            f"Without a word: {counted(empty, 'board')} ({_empty_percent(result)})",
            f"Best: {result.best.board.line()}  {scored_text(result.best)}",
        ]
    )


def comparison_text(results: Sequence[Survey]) -> str:
    """Return surveys of the same seed and count side by side, with a row for each set of dice."""
    summary = [
        ["Dice", "Size", "Mean score", "Mean words", "Without a word"],
        *map(_summary, results),
    ]
    scores = _figures("Score", {each.dice: each.scores for each in results}, COMPARED_PERCENTS)
    words = _figures("Words", {each.dice: each.words for each in results}, COMPARED_PERCENTS)
    best = ["Best board"]
    for name, result in zip(padded([each.dice for each in results]), results, strict=True):
        pieces = [f"{name} ", f"{result.best.board.line()} ", scored_text(result.best)]
        best += map(str.rstrip, flowed(pieces, " " * len(name + GAP)))
    tables = [table(summary, left=1), folded_table(scores), folded_table(words), best]
    return "\n\n".join(
        [
            paint(f"{counted(results[0].count, 'board')} from each set of dice", bold=True),
            *("\n".join([paint(titles, bold=True), *lines]) for titles, *lines in tables),
        ]
    )


def _summary(result: Survey) -> list[str]:
    rows, columns = result.size
    means = (f"{values.mean:,.1f}" for values in (result.scores, result.words))
    return [result.dice, f"{rows}x{columns}", *means, _empty_percent(result)]


def _empty_percent(result: Survey) -> str:
    return f"{100 * result.empty_share:.3g}%"


def _figures(
    title: str, distributions: dict[str, Distribution], percents: Sequence[int]
) -> list[list[str]]:
    """Return a row of titles, and a row of figures for each named distribution."""
    rows = [[title, "mean", "min", *(f"{percent}%" for percent in percents), "max"]]
    for name, values in distributions.items():
        ranked = (values.minimum, *map(values.percentile, percents), values.maximum)
        rows.append([name, f"{values.mean:,.1f}", *(f"{value:,}" for value in ranked)])
    return rows


def histogram(values: Distribution, columns: int) -> list[str]:
    """Return bars that fit so many columns.

    Bins have a round width, and the last takes the top hundredth too.
    """
    low, high = values.minimum, values.percentile(99)
    steps = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    step = next(step for step in steps if high // step - low // step < MOST_BINS)
    bins = range(low // step, high // step + 1)
    boards: Counter[int] = Counter()
    for value, number in values.counts:
        boards[min(value // step, bins[-1])] += number

    labels = [
        f"{n * step:,}" if step == 1 else f"{n * step:,}-{n * step + step - 1:,}" for n in bins
    ]
    if values.maximum // step > bins[-1]:
        labels[-1] = f"{bins[-1] * step:,}+"
    label_width = max(map(len, labels))
    room = max(1, min(LONGEST_BAR, columns - label_width - len("  100.0%  ")))
    block = drawn_with("█")
    tallest, lines = max(boards.values()), []
    for n, label in zip(bins, labels, strict=True):
        bar = block * round(room * boards[n] / tallest)
        figures = f"{label:>{label_width}}  {boards[n] / boards.total():6.1%}"
        lines.append(f"{figures}  {paint(bar, fg='cyan')}" if bar else figures)
    return lines
