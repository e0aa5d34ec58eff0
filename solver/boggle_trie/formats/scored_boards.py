"""Boards with their totals, as `roll`, `best` and `survey` print them."""

from collections.abc import Iterable

import click

from ..errors import counted
from ..generate import ScoredBoard
from ..text.folding import Folding
from .boards import draw
from .writers import csv_line, write_json


def write_boards(boards: Iterable[ScoredBoard], form: str, folding: Folding) -> None:
    """Write each board as soon as it comes: as a drawing, a line of JSON or a row of CSV."""
    if form == "csv":
        click.echo("board,score,count")
    for index, scored in enumerate(boards):
        if form == "csv":
            click.echo(csv_line((scored.board.line(), scored.score, scored.count)))
        elif form == "json":
            write_json(scored_json(scored))
        else:
            if index > 0:
                click.echo()
            drawing = draw(scored.board, folding)
            click.echo(f"{drawing}\n\n{scored.board.line()}  {scored_text(scored)}")


def scored_text(scored: ScoredBoard) -> str:
    """Return the totals, such as "98 words, 140 points"."""
    return f"{counted(scored.count, 'word')}, {counted(scored.score, 'point')}"


def scored_json(scored: ScoredBoard) -> dict[str, object]:
    """Return a board with the keys that `solve --format json` gives it."""
    return {"board": scored.board.rows, "count": scored.count, "score": scored.score}
