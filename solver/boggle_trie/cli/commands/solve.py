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
from ...formats.boards import picture_text
from ...formats.output import SOLUTION_FORMATS, CellCounts, Listing
from ...formats.words import defined_move_text
from ...runtime.deadline import Deadline
from ...search.finds import ORDERS, Finds, Order
from ...solution import Solution, drawing_of, finds_of
from ...solver import Solver, searcher_of
from .. import options
from ..board_argument import board_and_picture_from
from ..messages import Status, note, note_each
from ..mismatches import mismatches
from ..settings import Settings, solver_from

if TYPE_CHECKING:
    from ...formats.definitions import Glossary

LETTER_FILTERS = ("starts_with", "contains", "ends_with")
WORD_FILTERS = ("--top", "--max-length", "--starts-with", "--contains", "--ends-with", "--common")
# These choose or describe words, but --trace and --stats show the search and not its words.
ABOUT_WORDS = (
    *WORD_FILTERS,
    *("--through", "--show", "--paths", "--define", "--sort", "--hints", "--cell-counts"),
    *("--format words", "--format svg"),
)
# An option, and those that would have no effect beside it.
CONFLICTS = {
    "--show": (
        *WORD_FILTERS,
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
# Each of these prints a table of its own, and CSV can hold only one.
CSV_CONFLICTS = (("--hints", "--cell-counts"), ("--trace", "--stats"))
# Such as "2,1", "2 1" or "(2, 1)"
CELL = r"\s*[(\[]?\s*(?P<row>\d{1,9})\s*[, ]\s*(?P<column>\d{1,9})\s*[)\]]?\s*"


def _parse_cell(_: click.Context, __: click.Parameter, text: str | None) -> Cell | None:
    if text is None:
        return None
    match = re.fullmatch(CELL, text)
    if not match:
        raise click.BadParameter(
            f"{quote(text)} is not a cell; write row and column, counted from 0, as in 2,1."
        )
    return int(match["row"]), int(match["column"])


@click.command("solve", cls=options.GroupedHelp, short_help="Find all the words of a board.")
@click.argument("rows", metavar="BOARD...", nargs=-1, required=True)
@options.format_option(*SOLUTION_FORMATS)
@click.option("--paths", is_flag=True, help="List the cells of each word.")
@click.option("--define", is_flag=True, help="Say what each word means.")
@click.option(
    "--show",
    multiple=True,
    metavar="WORD",
    help="Show only this word, drawn on the board and with its meaning. May be repeated.",
)
@click.option(
    "--sort",
    type=click.Choice(ORDERS),
    help="The order of the words.  [default: points; but length for text, unless there are "
    "letter values or swaps]",
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    metavar="N",
    help="List only the N words with the most points.",
)
@click.option(
    "--max-length", type=click.IntRange(min=1), metavar="N", help="Only words of at most N letters."
)
@click.option("--starts-with", metavar="LETTERS", help="Only words that start with these letters.")
@click.option("--contains", metavar="LETTERS", help="Only words that have these letters in a row.")
@click.option("--ends-with", metavar="LETTERS", help="Only words that end with these letters.")
@click.option("--common", is_flag=True, help="Only everyday English words: the list en-common.")
@click.option(
    "--through",
    metavar="ROW,COL",
    callback=_parse_cell,
    help="Only words that can pass through this cell.",
)
@click.option(
    "--hints", is_flag=True, help="Hide the words, and count them by first letter and by length."
)
@click.option(
    "--cell-counts",
    is_flag=True,
    help="Hide the words, and count how many can use each cell and how many can start on it.",
)
@click.option("--trace", is_flag=True, help="Show each step of the plain trie search.")
@click.option(
    "--stats", is_flag=True, help="Count the paths that the plain trie search follows and skips."
)
@options.size_option
@options.solver_options
@options.timeout_option()
def command(rows: tuple[str, ...], form: str, **settings: Any) -> Status:
    """Find all the words of a board, with their points and paths.

    BOARD is text, a file, a picture, or - for standard input. Its rows may be separate arguments.
    A cell is written as (row,column), counted from 0.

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
    shows_search = settings["trace"] or settings["stats"]
    is_text_listing = form == "text" and not settings["show"] and not shows_search
    if picture and not is_text_listing:  # which itself says how the picture was read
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
        return _show_words(settings["show"], solver, solution, whole, form, deadline)
    if form == "words" and solver.rules.swaps:
        note("--format words has only the words; every other format shows the tiles to change")
    listing = Listing(
        solution,
        whole,
        order=settings["sort"] or _default_order(solver, form),
        paths=settings["paths"],
        hints=settings["hints"],
        cell_counts=counts,
        doubtful=picture.doubtful if picture else None,
        glossary=_glossary(solver) if settings["define"] else None,
        best_moves=moves,
    )
    SOLUTION_FORMATS[form](listing)
    return Status.DONE


def _default_order(solver: Solver, form: str) -> Order:
    """Return "points", except for text in a game where the longest words are the best."""
    rules = solver.rules
    return "points" if form != "text" or rules.swaps or rules.letter_values else "length"


def _cell_counts(solution: Solution, deadline: Deadline) -> CellCounts:
    return CellCounts(
        through=solution.cell_counts(timeout=max(0, deadline.left)),
        starting=solution.cell_counts(timeout=max(0, deadline.left), starts=True),
    )


def _best_moves(
    solver: Solver, whole: Solution, form: str, settings: Settings, deadline: Deadline
) -> list[Finds]:
    """Return the best word for each number of swaps, if there are swaps and a place to show it."""
    asks_something_else = any(map(settings.get, ("show", "hints", "cell_counts", "through")))
    if not solver.rules.swaps or form not in ("text", "json") or asks_something_else:
        return []
    from ...play.moves import best_moves

    return best_moves(searcher_of(solver), whole, partial(_filtered, settings=settings), deadline)


def _show_search(solver: Solver, board: Board, form: str, settings: Settings) -> Status:
    from ..tracing import ShownSearch

    search = ShownSearch(solver, board, settings["timeout"])
    _note_mismatches(solver, search.grid, settings)
    search.write(form, trace=settings["trace"], stats=settings["stats"])
    return Status.DONE


def _note_mismatches(solver: Solver, grid: Grid, settings: Settings) -> None:
    note_each(mismatches(solver, grid, qu_chosen=settings["qu"] is not None))


def _glossary(solver: Solver) -> "Glossary":
    from ...formats.definitions import Glossary

    return Glossary(solver.dictionary.language, solver.dictionary.family)


def _flag(name: str) -> str:
    """Return "--max-length" for the setting "max_length"."""
    return "--" + name.replace("_", "-")


def _refuse_conflicts(form: str, settings: Settings) -> None:
    given = {_flag(name) for name, value in settings.items() if value}
    given.add(f"--format {form}")
    for option, others in CONFLICTS.items():
        for other in others:
            if {option, other} <= given:
                raise InputError(f"{option} cannot be used with {other}; leave one out")
    for one, other in CSV_CONFLICTS:
        if {one, other, "--format csv"} <= given:
            raise InputError(
                f"CSV holds one table; leave out {one} or {other}, or use --format json"
            )


def _refuse_impossible_lengths(solver: Solver, settings: Settings) -> None:
    """Raise InputError if --max-length would leave no word."""
    longest, shortest = settings["max_length"], solver.rules.min_length
    if longest is None:
        return
    if longest < shortest:
        raise InputError(
            f"--max-length {longest} is below the minimum length, {shortest}; "
            "raise it or set --min-length"
        )
    for name in LETTER_FILTERS:
        letters = folding_of(solver.dictionary).fold(settings[name] or "")
        if len(letters) > longest:
            option = f"{_flag(name)} {quote(settings[name])}"
            raise InputError(f"{option} is longer than --max-length {longest}; change one of them")


def _narrowed(solution: Solution, settings: Settings, deadline: Deadline) -> Solution:
    """Apply the cheap filters first, and `--top` to what all the others leave."""
    solution = _filtered(solution, settings)
    if settings["through"]:
        solution = solution.through(settings["through"], timeout=max(0, deadline.left))
    return solution.narrow(top=settings["top"]) if settings["top"] else solution


def _filtered(solution: Solution, settings: Settings) -> Solution:
    """Apply the filters that look only at a word's letters."""
    filters = {name: settings[name] for name in (*LETTER_FILTERS, "max_length", "common")}
    is_filtered = any(value not in (None, False) for value in filters.values())
    return solution.narrow(**filters) if is_filtered else solution


def _show_words(
    words: Sequence[str],
    solver: Solver,
    solution: Solution,
    whole: Solution,
    form: str,
    deadline: Deadline,
) -> Status:
    """Draw the words of --show, and give a note on each that is not in `solution`."""
    found = [word for word in words if word in solution]
    if form == "svg":
        click.echo(drawing_of(solution, found))
    elif found:
        finds, glossary = finds_of(solution), _glossary(solver)
        click.echo("\n\n".join(defined_move_text(finds, word, glossary) for word in found))
    for word in words:
        if word not in whole:
            note(str(solver.judge(whole.board, word, timeout=max(0, deadline.left))))
        elif word not in solution:
            note(f"{quote(word)} is on the board, but not through that cell")
    return Status.DONE if len(found) == len(words) else Status.NOT_FOUND
