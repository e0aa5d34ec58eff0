"""`boggle survey`: the statistics of a dice set, or of several side by side."""

from collections.abc import Sequence
from typing import Any

import click

from ...errors import InputError, counted, quote
from ...formats.surveys import comparison_text, survey_json, survey_text
from ...formats.writers import write_json
from ...generate.dice import roller_for
from ...generate.seeds import chosen_seed
from ...generate.survey import DEFAULT_COUNT, Survey, survey
from ...solver import Solver
from .. import options
from ..messages import for_the_command_line, note, note_each, note_seed, status_line
from ..repeats import each_once
from ..settings import Settings, solver_from


@click.command(
    "survey", cls=options.GroupedHelp, short_help="Show the scores that a dice set gives."
)
@click.option(
    "--count",
    type=int,
    default=DEFAULT_COUNT,
    show_default=True,
    metavar="N",
    help="How many boards to roll.",
)
@options.size_option
@click.option(
    "--dice",
    multiple=True,
    metavar="NAME",
    help=f"{options.DICE_HELP} May be repeated, to compare sets.",
)
@options.seed_option
@options.workers_option
@options.format_option("text", "json")
@options.solver_options
def command(dice: tuple[str, ...], form: str, **settings: Any) -> None:
    """Roll and score many boards, and show statistics of their scores and words.

    \b
    Examples:
      boggle survey
      boggle survey --dice classic-4x4 --count 1000000 --format json
      boggle survey --dice classic-4x4 --dice new-4x4
    """
    solver, seed = solver_from(settings), chosen_seed(settings["seed"])
    is_comparison = len(dice) > 1
    if is_comparison:
        names = _usable_sets(solver, dice, settings["size"])
        surveys = [_survey_of(solver, name, seed, settings, label=f"{name}: ") for name in names]
    else:
        surveys = [_survey_of(solver, dice[0] if dice else None, seed, settings, label="")]
    note_each(dict.fromkeys(message for each in surveys for message in each.notes))
    if settings["seed"] is None:
        note_seed(seed)

    if form == "json":
        # A program that repeats --dice to override it finds the last set at the top level.
        result = survey_json(surveys[-1])
        if is_comparison:
            result["surveys"] = list(map(survey_json, surveys))
        write_json(result)
    else:
        click.echo(comparison_text(surveys) if len(surveys) > 1 else survey_text(surveys[0]))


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
    solver: Solver, dice: str | None, seed: int, settings: Settings, label: str
) -> Survey:
    """Return the survey of one set, and show its progress after `label`."""
    count = settings["count"]
    with status_line() as show:

        def show_progress(done: int) -> None:
            show(f"{label}{done:,} of {counted(count, 'board')} ({100 * done // count}%)")

        return survey(
            solver.dictionary,
            solver.rules,
            size=settings["size"],
            dice=dice,
            seed=seed,
            count=count,
            workers=settings["workers"],
            progress=show_progress,
            engine=solver.engine,
        )
