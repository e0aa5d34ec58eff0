"""`boggle roll`: random boards."""

import sys
from typing import Any

import click

from ...board.drawing import check_drawable
from ...dictionary.dictionary import folding_of
from ...errors import InputError
from ...formats.output import write_boards
from ...formats.sheets import write_sheets
from ...generate.plant import SpellingList
from ...generate.roll import roll, roll_search_of
from ...generate.screen import screened_seed
from ...search.straight import DIRECTIONS
from .. import options
from ..messages import note
from ..windows import file_names

COUNT = click.IntRange(min=0)
REQUEST = (
    "size",
    "dice",
    "seed",
    "count",
    "min_words",
    "max_words",
    "min_score",
    "longest",
    "every_tile_used",
)


@click.command("roll")
@click.option("--count", type=COUNT, default=1, metavar="N", help="How many boards.  [default: 1]")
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
    help="Plant a word or phrase; may be repeated.",
)
@click.option(
    "--with-file", metavar="FILE", callback=file_names, help="Plant every word of this list."
)
@click.option(
    "--directions",
    metavar="NAMES",
    help=f"Where straight words may run, as in across,down.  [default: {', '.join(DIRECTIONS)}]",
)
@click.option("--title", metavar="TEXT", help="The heading of the sheets of --format html.")
@click.option("--lowercase", is_flag=True, help="Print the sheets' boards in small letters.")
@options.timeout_option()
@options.workers_option
@options.format_option("text", "json", "csv", "html")
@options.solver_options
def command(
    words: tuple[str, ...], timeout: float | None, workers: int | None, form: str, **settings: Any
) -> None:
    """Roll random boards from the game's dice.

    Piped, it prints one board a line, which 'solve' and 'score' read. Without --timeout, it looks
    for 10 seconds for each board that must meet constraints. --format html gives sheets to print,
    with their answer keys. Without --seed, sheets and straight-line puzzles are screened for slurs
    and obscenities.

    \b
    Examples:
      boggle roll
      boggle roll --size 5x5 --min-words 800 --longest 10
      boggle roll --with birthday --with cake | boggle solve -
      boggle roll --game word-find --with-file spelling.txt --format html > puzzle.html
    """
    if form != "html" and (settings["title"] is not None or settings["lowercase"]):
        option = "--lowercase" if settings["lowercase"] else "--title"
        raise InputError(f"{option} is for sheets; add --format html")
    solver = options.solver_from(settings)
    notes: list[str] = []
    if settings["with_file"] is not None:
        listed, notes = SpellingList.read(
            settings["with_file"], settings["encoding"], solver.dictionary.language
        )
        words = SpellingList(words + listed)
    request = {name: settings[name] for name in REQUEST}
    if form == "html":
        check_drawable(settings["size"] or solver.rules.size)
        if request["seed"] is None:
            request["seed"] = screened_seed()
    rolls = roll(
        solver.dictionary,
        solver.rules,
        with_words=words,
        directions=settings["directions"],
        timeout=timeout,
        workers=workers,
        engine=solver.engine,
        **request,
    )
    rolling = roll_search_of(rolls)
    options.announce([*notes, *rolling.notes], rolls.seed, settings["seed"])
    announced = len(rolling.notes)
    try:
        if form == "html":
            rolling.inspect()
            write_sheets(rolls, solver, settings["title"], settings["lowercase"])
        elif form == "text" and not sys.stdout.isatty():
            for lines in rolling.line_batches():
                print("\n".join(lines), flush=True)
        else:
            write_boards(rolling.scored_boards(), form, folding_of(solver.dictionary))
    finally:  # the boards that came before a timeout may have a note too
        for message in rolling.notes[announced:]:
            note(message)
