"""Surveys of dice as text and JSON."""

import itertools
from collections.abc import Sequence

from ..errors import counted
from ..generate.survey import Distribution, Survey
from .scored_boards import scored_json, scored_text
from .terminal import GAP, bar_symbol, flowed, padded, paint, split_table, table, terminal_width

PERCENTS = (1, 5, 25, 50, 75, 95, 99)
COMPARED_PERCENTS = (5, 25, 50, 75, 95)  # fewer, to leave room for the names of the dice
MOST_BINS = 16
LAST_BIN_PERCENTILE = 99  # the few boards above it would stretch the histogram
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
    title = f"{counted(result.count, 'board')}, {rows}x{columns}, dice: {result.dice}"
    distributions = {"Score": result.scores, "Words": result.words}
    empty_boards = round(result.empty_share * result.count)
    lines = [
        paint(title, bold=True),
        "",
        *table(_percentile_rows("", distributions, PERCENTS)),
        "",
        paint("Boards by score", bold=True),
        *histogram(result.scores, terminal_width()),
        "",
        f"Without a word: {counted(empty_boards, 'board')} ({_empty_percent(result)})",
        f"Best: {result.best.board.line()}  {scored_text(result.best)}",
    ]
    return "\n".join(lines)


def comparison_text(results: Sequence[Survey]) -> str:
    """Return surveys of the same seed and count side by side, with a row for each set of dice."""
    summary_titles = ["Dice", "Size", "Mean score", "Mean words", "Without a word"]
    scores = {result.dice: result.scores for result in results}
    words = {result.dice: result.words for result in results}
    tables = [
        table([summary_titles, *map(_summary, results)], left=1),
        split_table(_percentile_rows("Score", scores, COMPARED_PERCENTS)),
        split_table(_percentile_rows("Words", words, COMPARED_PERCENTS)),
        ["Best board", *_best_board_lines(results)],
    ]
    paragraphs = [paint(f"{counted(results[0].count, 'board')} from each set of dice", bold=True)]
    paragraphs += ["\n".join([paint(titles, bold=True), *lines]) for titles, *lines in tables]
    return "\n\n".join(paragraphs)


def _best_board_lines(results: Sequence[Survey]) -> list[str]:
    lines: list[str] = []
    for name, result in zip(padded([result.dice for result in results]), results, strict=True):
        pieces = [f"{name} ", f"{result.best.board.line()} ", scored_text(result.best)]
        lines += map(str.rstrip, flowed(pieces, indent=" " * len(name + GAP)))
    return lines


def _summary(result: Survey) -> list[str]:
    rows, columns = result.size
    means = (f"{values.mean:,.1f}" for values in (result.scores, result.words))
    return [result.dice, f"{rows}x{columns}", *means, _empty_percent(result)]


def _empty_percent(result: Survey) -> str:
    return f"{100 * result.empty_share:.3g}%"


def _percentile_rows(
    title: str, distributions: dict[str, Distribution], percents: Sequence[int]
) -> list[list[str]]:
    """Return a row of titles, and a row of figures for each named distribution."""
    rows = [[title, "mean", "min", *(f"{percent}%" for percent in percents), "max"]]
    for name, values in distributions.items():
        ranked = (values.minimum, *map(values.percentile, percents), values.maximum)
        rows.append([name, f"{values.mean:,.1f}", *(f"{value:,}" for value in ranked)])
    return rows


def histogram(values: Distribution, columns: int) -> list[str]:
    """Return a line with a bar for each bin of values. No line is wider than `columns`."""
    bins = _bins(values)
    label_width = max(map(len, bins))
    room = max(1, min(LONGEST_BAR, columns - label_width - len("  100.0%  ")))
    most, total = max(bins.values()), sum(bins.values())
    symbol = bar_symbol("█")
    lines = []
    for label, boards in bins.items():
        figures = f"{label:>{label_width}}  {boards / total:6.1%}"
        bar = symbol * round(room * boards / most)
        lines.append(f"{figures}  {paint(bar, fg='cyan')}" if bar else figures)
    return lines


def _bins(values: Distribution) -> dict[str, int]:
    """Return the number of boards in each bin, by labels such as "0-49", "50-99" and "100+"."""
    low, high = values.minimum, values.percentile(LAST_BIN_PERCENTILE)
    round_sizes = (digit * 10**power for power in itertools.count() for digit in (1, 2, 5))
    size = next(size for size in round_sizes if high // size - low // size < MOST_BINS)
    first_start, last_start = low - low % size, high - high % size

    boards_from = dict.fromkeys(range(first_start, last_start + 1, size), 0)
    for value, boards in values.counts:
        boards_from[min(value - value % size, last_start)] += boards

    def label(start: int) -> str:
        end = start + size - 1
        if start == last_start and values.maximum > end:
            return f"{start:,}+"
        return f"{start:,}" if size == 1 else f"{start:,}-{end:,}"

    return {label(start): boards for start, boards in boards_from.items()}
