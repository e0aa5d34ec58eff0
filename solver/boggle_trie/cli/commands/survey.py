"""`boggle survey`: the statistics of a dice set."""

from typing import Any

import click

from ...making.survey import DEFAULT_COUNT, Distribution, Survey, survey
from .. import options
from ..histogram import histogram
from ..made import announce, dice_option, scored_json, totals
from ..output import counted, paint, terminal_width, write_json
from ..progress import status_line

PERCENTS = (1, 5, 25, 50, 75, 95, 99)


@click.command("survey")
@click.option("--count", type=int, default=DEFAULT_COUNT, show_default=True, metavar="N", help="How many boards.")
@options.size_option
@dice_option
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
            progress=lambda done: show(f"{done:,} of {counted(count, 'board')} ({100 * done // count}%)"),
            engine=solver.engine,
            **request,
        )
    announce(result.notes, result.seed, settings["seed"])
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
    table = [
        ["", "mean", "min", *(f"{percent}%" for percent in PERCENTS), "max"],
        _figures("Score", result.scores),
        _figures("Words", result.words),
    ]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    empty = round(result.empty_share * result.count)
    return "\n".join(
        [
            paint(f"{counted(result.count, 'board')}, {rows}x{columns}, dice: {result.dice}", bold=True),
            "",
            *("  ".join(map(str.rjust, row, widths)) for row in table),
            "",
            paint("Boards by score", bold=True),
            *histogram(result.scores, terminal_width()),
            "",
            f"Without a word: {counted(empty, 'board')} ({100 * result.empty_share:.3g}%)",
            f"Best: {result.best.board.line()}  {totals(result.best)}",
        ]
    )


def _figures(title: str, values: Distribution) -> list[str]:
    ranked = (values.minimum, *map(values.percentile, PERCENTS), values.maximum)
    return [title, f"{values.mean:,.1f}", *(f"{value:,}" for value in ranked)]
