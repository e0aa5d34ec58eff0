"""`boggle check`: score the players' lists at the end of a round."""

import os
from collections import Counter
from collections.abc import Sequence
from typing import Any

import click

from ...errors import InputError
from ...formats.json import round_json
from ...formats.rounds import round_rows, round_text
from ...formats.writers import write_csv, write_json
from ...notes import at
from ...play.round import MISSED_SHOWN, play_round
from ...solution import finds_of
from ...solver import searcher_of
from .. import options
from ..board_argument import board_from
from ..inputs import STDIN, text_of
from ..messages import note_each
from ..mismatches import mismatches
from ..settings import solver_from
from ..windows import file_names


@click.command("check", cls=options.GroupedHelp)
@click.argument("board")
@click.argument("files", metavar="LIST...", nargs=-1, required=True, callback=file_names)
@options.format_option("text", "json", "csv")
@click.option(
    "--missed",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"List the N best words that nobody found.  [default: {MISSED_SHOWN}]",
)
@options.size_option
@options.solver_options
@options.timeout_option()
def command(
    board: str, files: tuple[str, ...], form: str, missed: int | None, **settings: Any
) -> None:
    """Score the players' lists, and name the winner.

    BOARD is text, a file, a picture, or - for standard input.

    Each LIST is a file of one player's words, or - for standard input. The player is named after
    the file. The words may be in capitals or not, with any separator.

    A table with a "player" column may hold several players. If there is only one LIST, it may also
    name the players in lines such as "Ann: cat, dog".

    \b
    Example:
      boggle check pers/latg/sine/ters ann.txt bob.txt
    """
    if [board, *files].count(STDIN) > 1:
        raise InputError(
            "standard input can be read only once; give - once, and files for the rest"
        )
    if form == "csv" and missed:
        raise InputError(
            "--missed cannot be used with --format csv, which holds only the players' words"
        )
    parsed_board = board_from([board], settings["size"])
    texts = [text_of(file, "the words") for file in files]
    lists = dict(zip(_player_names(files), texts, strict=True))
    solver = solver_from(settings, finds_phrases=True)
    result = play_round(searcher_of(solver), parsed_board, lists, settings["timeout"], several=True)
    note_each(mismatches(solver, finds_of(result.solution).grid, settings["qu"] is not None))
    for player in result.players:
        note_each(at(player.name, message) for message in player.notes)

    most_missed = MISSED_SHOWN if missed is None else missed
    if form == "json":
        write_json(round_json(result, most_missed))
    elif form == "csv":
        write_csv(round_rows(result))
    else:
        click.echo(round_text(result, most_missed))


def _player_names(files: Sequence[str]) -> list[str]:
    """Return a different name for each file, such as "ann" for "lists/ann.txt".

    Files that share a name keep their whole paths. A file that is given twice also gets a number.
    """
    stems = list(map(_stem, files))
    uses = Counter(stems)
    names: dict[str, None] = {}  # an ordered set
    for stem, file in zip(stems, files, strict=True):
        unnumbered = stem if uses[stem] == 1 or file == STDIN else file
        name, number = unnumbered, 1
        while name in names:
            number += 1
            name = f"{unnumbered} ({number})"
        names[name] = None
    return list(names)


def _stem(file: str) -> str:
    if file == STDIN:
        return "stdin"
    stem, _ = os.path.splitext(os.path.basename(file))
    return stem
