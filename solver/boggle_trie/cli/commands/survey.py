"""`boggle survey`: the statistics of a dice set, or of several side by side."""

from collections.abc import Sequence
from typing import Any

import click

from ...errors import InputError, counted, quote
from ...formats.output import write_json
from ...formats.surveys import comparison_text, survey_json, survey_text
from ...generate.dice import chosen_seed, roller_for
from ...generate.survey import DEFAULT_COUNT, Survey, survey
from ...solver import Solver
from .. import options
from ..messages import for_the_command_line, note, status_line
from ..repeats import each_once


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
@click.option(
    "--dice",
    multiple=True,
    metavar="NAME",
    help="A dice set from 'boggle games', or 'letters' to draw letters by their frequency; "
    "repeat it to compare sets.",
)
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
      boggle survey --dice classic-4x4 --dice new-4x4
    """
    solver, seed = options.solver_from(settings), chosen_seed(settings["seed"])
    is_comparison = len(settings["dice"]) > 1
    names = (
        _usable_sets(solver, settings["dice"], settings["size"])
        if is_comparison
        else settings["dice"] or [None]
    )
    results = [
        _survey_of(solver, name, seed, settings, label=f"{name}: " if is_comparison else "")
        for name in names
    ]
    notes = dict.fromkeys(message for result in results for message in result.notes)
    options.announce(notes, seed, settings["seed"])
    if form == "json":
        surveys = list(map(survey_json, results))
        write_json({**surveys[-1], "surveys": surveys} if is_comparison else surveys[-1])
    else:
        click.echo(comparison_text(results) if len(results) > 1 else survey_text(results[0]))


def _usable_sets(solver: Solver, names: Sequence[str], size: tuple[int, int] | None) -> list[str]:
    """Return each name once, with the last one last. Raise InputError if that one cannot be rolled.

    Any other set that cannot be rolled is left out with a note, because it may come from an alias
    that the last set overrides.
    """
    *others, last = each_once(names)
    roller_for(solver, size, last)
    usable = []
    for name in others:
        try:
            roller_for(solver, size, name)
        except InputError as error:
            note(f"--dice {quote(name)} is left out: {for_the_command_line(error)}")
        else:
            usable.append(name)
    return [*usable, last]


def _survey_of(
    solver: Solver, dice: str | None, seed: int, settings: dict[str, Any], label: str
) -> Survey:
    """Return the survey of one set, and show its progress after `label`."""
    count = settings["count"]
    with status_line() as show:
        return survey(
            solver.dictionary,
            solver.rules,
            size=settings["size"],
            dice=dice,
            seed=seed,
            count=count,
            workers=settings["workers"],
            progress=lambda done: show(
                f"{label}{done:,} of {counted(count, 'board')} ({100 * done // count}%)"
            ),
            engine=solver.engine,
        )
