"""`boggle solve`: all the words of a board."""

from typing import Any

import click

from ...report import solution_json
from ..boards import board_from
from ..options import format_option, size_option, solver_from, solver_options, timeout_option
from ..output import write_json


@click.command("solve")
@click.argument("rows", metavar="BOARD", nargs=-1, required=True)
@solver_options
@size_option
@timeout_option()
@format_option("words", "json")
def command(
    rows: tuple[str, ...], size: tuple[int, int] | None, timeout: float | None, form: str, **settings: Any
) -> None:
    """Find all the words of a board."""
    board = board_from(rows, size)
    solution = solver_from(settings).solve(board, timeout=timeout)
    if form == "json":
        write_json(solution_json(solution))
    else:
        click.echo("\n".join(solution.words))
