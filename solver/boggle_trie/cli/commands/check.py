"""`boggle check`: score the players' lists at the end of a round."""

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, get_args

import click

from ...errors import InputError, counted, escape
from ...formats.json import round_json
from ...formats.output import write_csv, write_json
from ...formats.terminal import GAP, flowed, heading, in_columns, paint, table
from ...formats.text import board_text, changes_of, word_labels
from ...notes import at
from ...play.judge import Verdict
from ...play.round import MISSED_SHOWN, Entry, Round, Scorecard, play_round, swaps_for
from ...search.swaps.changes import changes_text
from ...solution import finds_of
from ...solver import searcher_of
from ..inputs import STDIN, board_from, text_of
from ..messages import note
from ..mismatches import mismatches
from ..options import format_option, size_option, solver_from, solver_options, timeout_option
from ..windows import file_names


@click.command("check")
@click.argument("board")
@click.argument("files", metavar="LIST...", nargs=-1, required=True, callback=file_names)
@format_option("text", "json", "csv")
@click.option(
    "--missed",
    type=click.IntRange(min=0),
    metavar="N",
    help=f"How many of the best words that everyone missed to give.  [default: {MISSED_SHOWN}]",
)
@size_option
@solver_options
@timeout_option()
def command(
    board: str, files: tuple[str, ...], form: str, missed: int | None, **settings: Any
) -> None:
    """Score the players' lists, and name the winner.

    BOARD is text, a file, a picture, or - for standard input.
    Each LIST is a file of one player's words, in any case and with any separator, or - for standard
    input. The player is named after the file. A table with a "player" column may hold several
    players, and so may a single LIST that has their names, as in "Ann: cat, dog".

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
    grid = board_from([board], settings["size"])
    lists = {
        name: text_of(file, "the words") for name, file in zip(_names(files), files, strict=True)
    }
    solver = solver_from(settings, finds_phrases=True)
    result = play_round(searcher_of(solver), grid, lists, settings["timeout"], several=True)
    for message in mismatches(solver, finds_of(result.solution).grid, settings["qu"] is not None):
        note(message)
    for player in result.players:
        for message in player.notes:
            note(at(player.name, message))

    missed = MISSED_SHOWN if missed is None else missed
    if form == "json":
        write_json(round_json(result, missed))
    elif form == "csv":
        write_csv(_csv(result))
    else:
        click.echo("\n\n".join(_text(result, missed)))


def _names(files: Sequence[str]) -> list[str]:
    """Return each file's bare name.

    Where that is not enough, give its path; and where neither is, add a number too.
    """
    stems = [
        "stdin" if file == STDIN else os.path.splitext(os.path.basename(file))[0] for file in files
    ]
    uses = Counter(stems)
    names: dict[str, None] = {}
    for stem, file in zip(stems, files, strict=True):
        name = base = stem if uses[stem] == 1 or file == STDIN else file
        number = 1
        while name in names:
            number += 1
            name = f"{base} ({number})"
        names[name] = None
    return list(names)


def _text(result: Round, missed: int) -> Iterator[str]:
    """Yield the paragraphs of the text format."""
    yield board_text(result.solution.board, finds_of(result.solution).folding)
    yield from (_scorecard_text(player, result) for player in result.players)
    if len(result.players) > 1:
        yield _standings_text(result)
    if missed and result.missed:
        finds = finds_of(result.missed)
        keys = finds.ordered("points")[:missed]
        words = (
            f"{counted(len(result.missed), 'word')} "
            f"{'that everyone ' if len(result.players) > 1 else ''}missed"
        )
        title = f"The best {len(keys):,} of {words}" if len(keys) < len(result.missed) else words
        labels = word_labels(finds, keys, with_points=True)
        if finds.grid.swaps:
            pairs = zip(labels, keys, strict=True)
            labels = [f"{label} {changes_of(finds, key)}" for label, key in pairs]
        yield "\n".join([heading(title.split(" ")), *in_columns(labels)])
    elif missed:
        yield "No word was missed." if result.solution else "The board has no words."


def _scorecard_text(player: Scorecard, result: Round) -> str:
    lines = [heading(f"{escape(player.name)}: {counted(player.score, 'point')}".split(" "))]
    for verdict in get_args(Verdict):
        if labels := [
            _label(entry, result) for entry in player.entries if entry.verdict == verdict
        ]:
            pieces = [f"{GAP}{verdict}:", *(f"{label}," for label in labels[:-1]), labels[-1]]
            lines += (
                paint(line, fg="green") if verdict == "scoring" else line
                for line in flowed(pieces, GAP * 2)
            )
    return "\n".join(lines if player.entries else [*lines, f"{GAP}no words"])


def _label(entry: Entry, result: Round) -> str:
    if entry.verdict != "scoring":
        return escape(entry.word)
    changes = changes_text(swaps_for(entry, result))
    details = f"{entry.points:,}; {changes}" if changes else f"{entry.points:,}"
    return f"{escape(entry.word)} ({details})"


def _standings_text(result: Round) -> str:
    rows = [
        (
            escape(player.name),
            f"{sum(entry.verdict == 'scoring' for entry in player.entries):,}",
            f"{player.score:,}",
        )
        for player in sorted(result.players, key=lambda player: -player.score)
    ]
    titles, *lines = table([("Player", "Words", "Points"), *rows], left=1)
    winners = list(map(escape, result.winners))
    if len(winners) > 1:
        outcome = f"A tie between {', '.join(winners[:-1])} and {winners[-1]}."
    else:
        outcome = f"Winner: {winners[0]}" if winners else "Nobody scored."
    return "\n".join([paint(titles, bold=True), *lines, "", heading(outcome.split(" "))])


def _csv(result: Round) -> Iterator[Sequence[object]]:
    titles = ["player", "word", "verdict", "points"]
    if finds_of(result.solution).grid.swaps:
        titles.append("swaps")
    yield titles
    for player in result.players:
        for entry in player.entries:
            changes = changes_text(swaps_for(entry, result))
            yield (player.name, entry.word, entry.verdict, entry.points, changes)[: len(titles)]
        if not player.entries:
            yield (player.name, "", "", 0, "")[: len(titles)]
