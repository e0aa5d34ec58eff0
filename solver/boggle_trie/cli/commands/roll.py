"""`boggle roll`: random boards."""

import sys
from typing import Any

import click

from ...board.drawing import check_drawable
from ...dictionary.dictionary import folding_of
from ...errors import InputError
from ...formats.scored_boards import write_boards
from ...formats.sheets import write_sheets
from ...generate.plant import SpellingList
from ...generate.roll import Rolls, roll, roll_search_of
from ...generate.screen import screened_seed
from ...search.straight import DIRECTIONS
from ...solver import Solver
from .. import options
from ..messages import note_each, note_seed
from ..settings import Settings, solver_from
from ..windows import file_names

COUNT = click.IntRange(min=0)
# `roll` takes these options as they are, under the same names.
PASSED_TO_ROLL = (
    "size",
    "dice",
    "count",
    "min_words",
    "max_words",
    "min_score",
    "longest",
    "every_tile_used",
    "directions",
    "timeout",
    "workers",
)


@click.command("roll", cls=options.GroupedHelp)
@click.option(
    "--count",
    type=COUNT,
    default=1,
    show_default=True,
    metavar="N",
    help="How many boards to roll.",
)
@options.size_option
@options.dice_option
@options.seed_option
@click.option(
    "--min-words", type=COUNT, default=0, metavar="N", help="Only boards with at least N words."
)
@click.option("--max-words", type=COUNT, metavar="N", help="Only boards with at most N words.")
@click.option(
    "--min-score", type=COUNT, default=0, metavar="N", help="Only boards worth at least N points."
)
@click.option(
    "--longest",
    type=COUNT,
    default=0,
    metavar="N",
    help="Only boards with a word of N letters or more.",
)
@click.option(
    "--every-tile-used", is_flag=True, help="Only boards on which every tile is part of a word."
)
@click.option(
    "--with",
    "words",
    multiple=True,
    metavar="WORD",
    help="Hide this word or phrase in each board. May be repeated.",
)
@click.option(
    "--with-file",
    metavar="FILE",
    callback=file_names,
    help="Hide every word of this file in each board.",
)
@click.option(
    "--directions",
    metavar="NAMES",
    help="The directions of the hidden words in a word search, such as across,down.  "
    f"[default: {', '.join(DIRECTIONS)}]",
)
@click.option("--title", metavar="TEXT", help="With --format html, the title of each sheet.")
@click.option(
    "--lowercase", is_flag=True, help="With --format html, print the boards in small letters."
)
@options.timeout_option(
    help_text="Give up after this long, with exit status 3.  "
    "[default: 10 for each board that must meet requirements]"
)
@options.workers_option
@options.format_option("text", "json", "csv", "html")
@options.solver_options
def command(words: tuple[str, ...], seed: int | None, form: str, **settings: Any) -> None:
    """Roll random boards from the game's dice.

    To a pipe or a file, it prints one board on each line, which 'solve' and 'score' can read.
    --format html makes puzzle sheets to print, with their answer keys.

    Without --seed, sheets and word searches are checked for slurs and obscenities.

    \b
    Examples:
      boggle roll
      boggle roll --size 5x5 --min-words 800 --longest 10
      boggle roll --with birthday --with cake | boggle solve -
      boggle roll --game word-find --with-file list.txt --format html > a.html
    """
    if form != "html" and (settings["title"] is not None or settings["lowercase"]):
        option = "--lowercase" if settings["lowercase"] else "--title"
        raise InputError(f"{option} is for sheets; add --format html")
    solver = solver_from(settings)
    file_notes: list[str] = []
    if settings["with_file"] is not None:
        listed, file_notes = SpellingList.read(
            settings["with_file"], settings["encoding"], solver.dictionary.language
        )
        words = SpellingList(words + listed)
    if form == "html":
        check_drawable(settings["size"] or solver.rules.size)
    rolls = roll(
        solver.dictionary,
        solver.rules,
        seed=screened_seed() if form == "html" and seed is None else seed,
        with_words=words,
        engine=solver.engine,
        **{name: settings[name] for name in PASSED_TO_ROLL},
    )
    search = roll_search_of(rolls)
    note_each([*file_notes, *search.notes])
    if seed is None:
        note_seed(rolls.seed)
    notes_shown = len(search.notes)
    try:
        _write(rolls, solver, form, settings)
    finally:  # the boards that came before a timeout may have a note too
        note_each(search.notes[notes_shown:])


def _write(rolls: Rolls, solver: Solver, form: str, settings: Settings) -> None:
    search = roll_search_of(rolls)
    if form == "html":
        search.report_offences()
        write_sheets(rolls, solver, settings["title"], settings["lowercase"])
    elif form == "text" and not sys.stdout.isatty():
        for lines in search.line_batches():
            print("\n".join(lines), flush=True)
    else:
        write_boards(search.scored_boards(), form, folding_of(solver.dictionary))
