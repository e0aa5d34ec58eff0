"""`boggle survey`: the statistics of a dice set."""

import itertools
from collections import Counter
from typing import Any

import click

from ...errors import counted
from ...formats import scored_json, scored_text, write_json
from ...formats.terminal import drawn_with, paint, table, terminal_width
from ...generate.survey import DEFAULT_COUNT, Distribution, Survey, survey
from .. import options
from ..messages import status_line

PERCENTS = (1, 5, 25, 50, 75, 95, 99)
MOST_BINS = 16
LONGEST_BAR = 60


@click.command("survey")
@click.option(
    "--count",
    type=int,
    default=DEFAULT_COUNT,
    show_default=True,
    metavar="N",
    help="How many boards.",
)
@options.size_option
@options.dice_option
@options.seed_option
@options.workers_option
@options.format_option("text", "json")
@options.solver_options
def command(form: str, **settings: Any) -> None:
    """Roll and score many boards, and show what the dice give.

    \b
    Examples:
      boggle survey
      boggle survey --dice classic-4x4 --count 1000000 --format json
    """
    solver, count = options.solver_from(settings), settings["count"]
    request = {name: settings[name] for name in ("size", "dice", "seed", "count", "workers")}
    with status_line() as show:
        result = survey(
            solver.dictionary,
            solver.rules,
            progress=lambda done: show(
                f"{done:,} of {counted(count, 'board')} ({100 * done // count}%)"
            ),
            engine=solver.engine,
            **request,
        )
    options.announce(result.notes, result.seed, settings["seed"])
    if form == "json":
        write_json(_json(result))
    else:
        click.echo(_text(result))


def _json(result: Survey) -> dict[str, object]:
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


def _text(result: Survey) -> str:
    rows, columns = result.size
    titles = ["", "mean", "min", *(f"{percent}%" for percent in PERCENTS), "max"]
    empty = round(result.empty_share * result.count)
    return "\n".join(
        [
            paint(
                f"{counted(result.count, 'board')}, {rows}x{columns}, dice: {result.dice}",
                bold=True,
            ),
            "",
            *table([titles, _figures("Score", result.scores), _figures("Words", result.words)]),
            "",
            paint("Boards by score", bold=True),
            *histogram(result.scores, terminal_width()),
            "",
            f"Without a word: {counted(empty, 'board')} ({100 * result.empty_share:.3g}%)",
            f"Best: {result.best.board.line()}  {scored_text(result.best)}",
        ]
    )


def _figures(title: str, values: Distribution) -> list[str]:
    ranked = (values.minimum, *map(values.percentile, PERCENTS), values.maximum)
    return [title, f"{values.mean:,.1f}", *(f"{value:,}" for value in ranked)]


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
