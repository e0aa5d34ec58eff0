"""What `roll`, `best` and `survey` share: an option, and ways to print the boards they make."""

from collections.abc import Iterable

import click

from ..folding import Folding
from ..making import ScoredBoard
from .drawing import draw
from .output import counted, csv_line, note, write_json

dice_option = click.option(
    "--dice", metavar="NAME", help="A dice set from 'boggle games', or 'letters' to draw letters by their frequency."
)


def announce(notes: Iterable[str], seed: int, given_seed: int | None) -> None:
    """Pass notes on to the user, and the seed if it was picked for them."""
    for message in notes:
        note(message)
    if given_seed is None:
        note(f"to repeat this, pass --seed {seed}")


def totals(scored: ScoredBoard) -> str:
    """Return "98 words, 140 points"."""
    return f"{counted(scored.count, 'word')}, {counted(scored.score, 'point')}"


def scored_json(scored: ScoredBoard) -> dict[str, object]:
    """Return a board with the keys that `solve --format json` gives it."""
    return {"board": scored.board.rows, "count": scored.count, "score": scored.score}


def write_boards(boards: Iterable[ScoredBoard], form: str, folding: Folding) -> None:
    """Write each board as soon as it comes: drawn above its line and totals, as a JSON line, or as a CSV row."""
    if form == "csv":
        click.echo("board,score,count")
    for number, scored in enumerate(boards):
        if form == "csv":
            click.echo(csv_line((scored.board.line(), scored.score, scored.count)))
        elif form == "json":
            write_json(scored_json(scored))
        else:
            gap = "\n" if number else ""
            click.echo(f"{gap}{draw(scored.board, folding)}\n\n{scored.board.line()}  {totals(scored)}")
