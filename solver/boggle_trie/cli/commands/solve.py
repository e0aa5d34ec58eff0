"""`boggle solve`: all the words of a board."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from ...board.board import Board
from ...board.grid import Grid
from ...board.paths import Cell
from ...dictionary.dictionary import folding_of
from ...errors import InputError, SearchTimeout, quote
from ...formats.output import SOLUTION_FORMATS, CellCounts, Listing
from ...formats.text import path_text, picture_text
from ...runtime.deadline import Deadline
from ...search.finds import ORDERS, Finds, Order
from ...solution import Solution, drawing_of, finds_of
from ...solver import Solver, searcher_of
from ..inputs import board_and_picture_from
from ..messages import Status, note
from ..mismatches import mismatches
from ..options import format_option, size_option, solver_from, solver_options, timeout_option

if TYPE_CHECKING:
    from ...formats.definitions import Glossary

LETTER_FILTERS = ("starts_with", "contains", "ends_with")
# These choose or describe words, and --trace and --stats show the whole search instead.
ABOUT_WORDS = (
    *("--top", "--max-length", "--starts-with", "--contains", "--ends-with", "--common"),
    *("--through", "--show", "--paths", "--define", "--sort", "--hints", "--cell-counts"),
    *("--format words", "--format svg"),
)
# An option, and those that would have no effect beside it.
CONFLICTS = {
    "--show": (
        *("--top", "--max-length", "--starts-with", "--contains", "--ends-with", "--common"),
        *("--sort", "--hints", "--cell-counts"),
        *("--format words", "--format json", "--format csv"),
    ),
    "--hints": ("--paths", "--sort", "--format words"),
    "--cell-counts": ("--paths", "--sort", "--format words"),
    "--paths": ("--format words",),
    "--define": ("--hints", "--cell-counts", "--format words"),
    "--format svg": ("--hints", "--cell-counts", "--sort", "--define"),
    "--trace": ABOUT_WORDS,
    "--stats": ABOUT_WORDS,
}
TABLE_PAIRS = (("--hints", "--cell-counts"), ("--trace", "--stats"))  # CSV cannot hold both


def _cell(_: click.Context, __: click.Parameter, text: str | None) -> Cell | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*[(\[]?\s*(\d{1,9})\s*[, ]\s*(\d{1,9})\s*[)\]]?\s*", text)
    if not match:
        raise click.BadParameter(
            f"{quote(text)} is not a cell; write row and column, counted from 0, as in 2,1."
        )
    return int(match[1]), int(match[2])


@click.command("solve")
@click.argument("rows", metavar="BOARD...", nargs=-1, required=True)
@format_option(*SOLUTION_FORMATS)
@click.option("--paths", is_flag=True, help="List each word's cells.")
@click.option("--define", is_flag=True, help="Say what each word means.")
@click.option(
    "--show", multiple=True, metavar="WORD", help="Only draw and define this word; may be repeated."
)
@click.option(
    "--sort",
    type=click.Choice(ORDERS),
    help="The order.  [default: length for text with no swaps, else points]",
)
@click.option(
    "--top", type=click.IntRange(min=1), metavar="N", help="Keep the N words with the most points."
)
@click.option(
    "--max-length", type=click.IntRange(min=1), metavar="N", help="Keep words of at most N letters."
)
@click.option("--starts-with", metavar="LETTERS", help="Keep words that start so.")
@click.option("--contains", metavar="LETTERS", help="Keep words that have these letters in a row.")
@click.option("--ends-with", metavar="LETTERS", help="Keep words that end so.")
@click.option("--common", is_flag=True, help="Keep everyday English words: those of en-common.")
@click.option(
    "--through",
    metavar="ROW,COL",
    callback=_cell,
    help="Keep words that can pass through this cell.",
)
@click.option("--hints", is_flag=True, help="Name no word; count them by first letter and length.")
@click.option(
    "--cell-counts",
    is_flag=True,
    help="Name no word; count those that can pass through each cell, and start on it.",
)
@click.option("--trace", is_flag=True, help="Show the plain trie search, step by step.")
@click.option("--stats", is_flag=True, help="Count the paths that it walks and prunes, by depth.")
@size_option
@solver_options
@timeout_option()
def command(rows: tuple[str, ...], form: str, **settings: Any) -> Status:
    """Find all the words of a board, with their points and paths.

    BOARD is text, a file, a picture, or - for standard input. Rows may be separate arguments.
    Cells count from 0.

    \b
    Examples:
      boggle solve pers/latg/sine/ters
      boggle solve pers latg sine ters --game word-hunt --top 10
      boggle solve pers/latg/sine/ters --show plaster
      boggle solve pers/latg/sine/ters --stats
      boggle solve screenshot.png --game spellcast --swaps 2 --top 3
    """
    _refuse_conflicts(form, settings)
    board, picture = board_and_picture_from(rows, settings["size"])
    doubtful = picture.doubtful if picture else None
    shows_search = settings["trace"] or settings["stats"]
    if picture and (form != "text" or settings["show"] or shows_search):
        note(picture_text(board, picture.doubtful))
    solver = solver_from(settings, finds_phrases=True)
    _refuse_impossible_lengths(solver, settings)
    if shows_search:
        return _show_search(solver, board, form, settings)

    deadline = Deadline(settings["timeout"])  # one for all the searches
    whole = solver.solve(board, timeout=settings["timeout"])
    _note_mismatches(solver, finds_of(whole).grid, settings)
    try:
        solution = _narrowed(whole, settings, deadline)
        counts = _cell_counts(solution, deadline) if settings["cell_counts"] else None
        moves = _best_moves(solver, whole, form, settings, deadline)
    except SearchTimeout:
        # The library's message would give only the time that was left.
        raise deadline.error() from None

    if settings["show"]:
        return _show(settings["show"], solver, solution, whole, form, deadline)
    if form == "words" and solver.rules.swaps:
        note("--format words has only the words; every other format shows the tiles to change")
    by_length = form == "text" and not solver.rules.swaps
    order: Order = settings["sort"] or ("length" if by_length else "points")
    listing = Listing(
        solution,
        whole,
        order,
        paths=settings["paths"],
        hints=settings["hints"],
        cell_counts=counts,
        doubtful=doubtful,
        glossary=_glossary(solver) if settings["define"] else None,
        best_moves=moves,
    )
    SOLUTION_FORMATS[form](listing)
    return Status.DONE


def _cell_counts(solution: Solution, deadline: Deadline) -> CellCounts:
    return CellCounts(
        through=solution.cell_counts(timeout=max(0, deadline.left)),
        starting=solution.cell_counts(timeout=max(0, deadline.left), starts=True),
    )


def _best_moves(
    solver: Solver, whole: Solution, form: str, settings: dict[str, Any], deadline: Deadline
) -> list[Finds]:
    """Return the best word for each number of swaps, if there are swaps and a place to show it."""
    asks_something_else = any(map(settings.get, ("show", "hints", "cell_counts", "through")))
    if not solver.rules.swaps or form not in ("text", "json") or asks_something_else:
        return []
    from ...play.moves import best_moves

    return best_moves(searcher_of(solver), whole, partial(_filtered, settings=settings), deadline)


def _show_search(solver: Solver, board: Board, form: str, settings: dict[str, Any]) -> Status:
    from ..tracing import ShownSearch

    search = ShownSearch(solver, board, settings["timeout"])
    _note_mismatches(solver, search.grid, settings)
    search.write(form, trace=settings["trace"], stats=settings["stats"])
    return Status.DONE


def _note_mismatches(solver: Solver, grid: Grid, settings: dict[str, Any]) -> None:
    for message in mismatches(solver, grid, settings["qu"] is not None):
        note(message)


def _glossary(solver: Solver) -> "Glossary":
    from ...formats.definitions import Glossary

    return Glossary(solver.dictionary.language, solver.dictionary.family)


def _refuse_conflicts(form: str, settings: dict[str, Any]) -> None:
    given = {f"--{name.replace('_', '-')}" for name, value in settings.items() if value} | {
        f"--format {form}"
    }
    for option, others in CONFLICTS.items():
        for other in others:
            if {option, other} <= given:
                raise InputError(f"{option} cannot be used with {other}; leave one out")
    for one, other in TABLE_PAIRS:
        if {one, other, "--format csv"} <= given:
            raise InputError(
                f"CSV holds one table; leave out {one} or {other}, or use --format json"
            )


def _refuse_impossible_lengths(solver: Solver, settings: dict[str, Any]) -> None:
    longest, shortest = settings["max_length"], solver.rules.min_length
    if longest and longest < shortest:
        raise InputError(
            f"--max-length {longest} is below the minimum length, {shortest}; "
            "raise it or set --min-length"
        )
    for name in LETTER_FILTERS:
        if longest and longest < len(folding_of(solver.dictionary).fold(settings[name] or "")):
            option = f"--{name.replace('_', '-')} {quote(settings[name])}"
            raise InputError(f"{option} is longer than --max-length {longest}; change one of them")


def _narrowed(solution: Solution, settings: dict[str, Any], deadline: Deadline) -> Solution:
    """Apply the cheap filters first, and `--top` to what all the others leave."""
    solution = _filtered(solution, settings)
    if settings["through"]:
        solution = solution.through(settings["through"], timeout=max(0, deadline.left))
    return solution.narrow(top=settings["top"]) if settings["top"] else solution


def _filtered(solution: Solution, settings: dict[str, Any]) -> Solution:
    """Apply the filters that look only at a word's letters."""
    filters = {name: settings[name] for name in (*LETTER_FILTERS, "max_length", "common")}
    is_filtered = any(value not in (None, False) for value in filters.values())
    return solution.narrow(**filters) if is_filtered else solution


def _show(
    words: Sequence[str],
    solver: Solver,
    solution: Solution,
    whole: Solution,
    form: str,
    deadline: Deadline,
) -> Status:
    found = [word for word in words if word in solution]
    if form == "svg":
        click.echo(drawing_of(solution, found))
    elif found:
        click.echo(
            "\n\n".join(path_text(finds_of(solution), word, _glossary(solver)) for word in found)
        )
    for word in words:
        if word not in whole:
            note(str(solver.judge(whole.board, word, timeout=max(0, deadline.left))))
        elif word not in solution:
            note(f"{quote(word)} is on the board, but not through that cell")
    return Status.DONE if len(found) == len(words) else Status.NOT_FOUND
