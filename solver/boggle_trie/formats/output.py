"""What `boggle solve` prints in each `--format`.

A new format is one function and one entry in SOLUTION_FORMATS.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ..board.grid import rows_in_capitals
from ..board.paths import Cell
from ..errors import escape
from ..search.finds import Finds, Order
from ..solution import Solution, drawing_of, finds_of
from .boards import board_text, picture_text
from .counts import cell_counts_text, hints_text, statistics_text, totals_text
from .words import changes_of, path_labels, words_text
from .writers import csv_line, write_csv, write_json

if TYPE_CHECKING:
    from .definitions import Glossary


class CellCounts(NamedTuple):
    """Row by row, how many words can pass through each cell, and how many can start on it."""

    through: Sequence[Sequence[int]]
    starting: Sequence[Sequence[int]]


class Listing(NamedTuple):
    """What `solve` is to print."""

    solution: Solution
    whole: Solution  # before any narrowing
    order: Order
    paths: bool
    hints: bool
    cell_counts: CellCounts | None
    doubtful: Sequence[Cell] | None = None  # given if the board comes from a picture
    glossary: "Glossary | None" = None  # given if the words are to be defined
    best_moves: Sequence[Finds] = ()  # for each number of swaps from 0, if there are swaps

    @property
    def hides_words(self) -> bool:
        """Whether counts are printed in place of the words."""
        return self.hints or self.cell_counts is not None


def _as_text(listing: Listing) -> None:
    finds = finds_of(listing.solution)
    paragraphs = [board_text(finds.board, finds.folding, listing.doubtful or ())]
    if listing.doubtful is not None:
        sentence = picture_text(finds.board, listing.doubtful)
        paragraphs.append(sentence[0].upper() + sentence[1:])
    if listing.hides_words:
        paragraphs += _paragraphs_of_counts(listing)
    else:
        paragraphs += _paragraphs_of_words(listing)
    click.echo("\n\n".join(paragraphs))


def _paragraphs_of_counts(listing: Listing) -> Iterator[str]:
    solution, finds = listing.solution, finds_of(listing.solution)
    if listing.hints and solution:
        yield hints_text(solution)
    if listing.cell_counts:
        yield cell_counts_text("Words through each cell", finds, listing.cell_counts.through)
        yield cell_counts_text("Words that start on each cell", finds, listing.cell_counts.starting)
    yield totals_text(solution, listing.whole)


def _paragraphs_of_words(listing: Listing) -> Iterator[str]:
    finds, totals = finds_of(listing.solution), totals_text(listing.solution, listing.whole)
    if not listing.solution:
        yield f"No words are left.\n{totals}" if listing.whole else f"No words.\n{totals}"
        return
    yield words_text(finds, listing.order, listing.paths, listing.glossary)
    yield f"{statistics_text(finds)}\n{totals}"
    if listing.best_moves:
        from .swaps import best_moves_text

        yield best_moves_text(listing.best_moves)


def _as_words(listing: Listing) -> None:
    if listing.solution:
        click.echo("\n".join(map(escape, listing.solution.words_by(listing.order))))


def _as_json(listing: Listing) -> None:
    from .json import encoded, move_json, summary_json, totals_json

    solution = listing.solution
    more: dict[str, Any] = {}
    if solution is not listing.whole:
        more["whole"] = totals_json(listing.whole)
    if listing.doubtful is not None:
        more["doubtful"] = listing.doubtful
    if listing.hints:
        more["hints"] = solution.hints()
    if listing.cell_counts:
        more["cell_counts"], more["start_counts"] = listing.cell_counts
    if listing.best_moves:
        more["best_by_swaps"] = list(map(move_json, listing.best_moves))
    if listing.hides_words:
        write_json({**summary_json(solution), **more})
    else:
        print(encoded(solution, listing.order, listing.glossary, **more))


def _as_csv(listing: Listing) -> None:
    finds = finds_of(listing.solution)
    if listing.cell_counts:
        write_csv(_cell_count_rows(finds, listing.cell_counts.through))
    elif listing.hints:
        write_csv(_hint_rows(listing.solution))
    elif glossary := listing.glossary:
        meanings = ["definition", *map(glossary.brief, listing.solution.words_by(listing.order))]
        rows = zip(_word_csv_lines(finds, listing.order), meanings, strict=True)
        print("\n".join(f"{row},{csv_line([meaning])}" for row, meaning in rows))
    else:
        print("\n".join(_word_csv_lines(finds, listing.order)))


def _as_svg(listing: Listing) -> None:
    click.echo(drawing_of(listing.solution))


def _cell_count_rows(finds: Finds, counts: Sequence[Sequence[int]]) -> Iterator[Sequence[object]]:
    yield "row", "column", "tile", "count"
    for row, tiles in enumerate(rows_in_capitals(finds.board, finds.folding)):
        yield from ((row, column, tile, counts[row][column]) for column, tile in enumerate(tiles))


def _hint_rows(solution: Solution) -> Iterator[Sequence[object]]:
    yield "letter", "length", "count"
    for letter, counts in solution.hints().items():
        yield from ((letter, length, count) for length, count in counts.items())


def _word_csv_lines(finds: Finds, order: str) -> Iterator[str]:
    """Yield the lines of the CSV. For speed, only a word that may need quotes uses `csv_line`."""
    yield "word,points,length,path" + (",swaps" if finds.grid.swaps else "")
    keys = finds.ordered(order)
    for key, path in zip(keys, path_labels(finds, keys), strict=True):
        find = finds[key]
        word = find.spelling if find.spelling.isalnum() else csv_line([find.spelling])
        line = f'{word},{find.points},{len(key)},"{path}"'
        yield f'{line},"{changes_of(finds, key)}"' if finds.grid.swaps else line


SOLUTION_FORMATS: dict[str, Callable[[Listing], None]] = {
    "text": _as_text,
    "words": _as_words,
    "json": _as_json,
    "csv": _as_csv,
    "svg": _as_svg,
}
