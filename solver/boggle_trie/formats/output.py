"""What each `--format` prints.

A new format for `solve` is one function and one entry in SOLUTION_FORMATS.
"""

import io
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from ..board.grid import rows_in_capitals
from ..board.paths import Cell
from ..errors import counted, escape
from ..search.finds import Finds, Order
from ..solution import Solution, drawing_of, finds_of
from ..text.folding import Folding
from . import text

if TYPE_CHECKING:
    from ..generate import ScoredBoard
    from .definitions import Glossary

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


class CellCounts(NamedTuple):
    """Row by row, how many words can pass through each cell, and how many can start on it."""

    through: Sequence[Sequence[int]]
    starting: Sequence[Sequence[int]]


class Listing(NamedTuple):
    """What `solve` is to print. With hints or cell counts, no word is named."""

    solution: Solution
    whole: Solution  # before any narrowing
    order: Order
    paths: bool
    hints: bool
    cell_counts: CellCounts | None
    doubtful: Sequence[Cell] | None = None  # given if the board comes from a picture
    glossary: "Glossary | None" = None  # given if the words are to be defined
    best_moves: Sequence[Finds] = ()  # for each number of swaps from 0, if there are swaps


def _as_text(listing: Listing) -> None:
    solution, finds = listing.solution, finds_of(listing.solution)
    paragraphs, totals = (
        [text.board_text(finds.board, finds.folding, listing.doubtful or ())],
        text.totals_text(solution, listing.whole),
    )
    if listing.doubtful is not None:
        sentence = text.picture_text(finds.board, listing.doubtful)
        paragraphs.append(sentence[0].upper() + sentence[1:])
    if listing.hints or listing.cell_counts:
        if listing.hints and solution:
            paragraphs.append(text.hints_text(solution))
        if listing.cell_counts:
            through, starting = listing.cell_counts
            paragraphs.append(text.cell_counts_text("Words through each cell", finds, through))
            paragraphs.append(
                text.cell_counts_text("Words that start on each cell", finds, starting)
            )
        paragraphs.append(totals)
    elif solution:
        paragraphs.append(text.words_text(finds, listing.order, listing.paths, listing.glossary))
        paragraphs.append(f"{text.statistics_text(finds)}\n{totals}")
        if listing.best_moves:
            from .swaps import best_moves_text

            paragraphs.append(best_moves_text(listing.best_moves))
    else:
        paragraphs.append(f"No words{' are left' if listing.whole else ''}.\n{totals}")
    click.echo("\n\n".join(paragraphs))


def _as_words(listing: Listing) -> None:
    if listing.solution:
        click.echo("\n".join(map(escape, listing.solution.words_by(listing.order))))


def _as_json(listing: Listing) -> None:
    from .json import encoded, move_json, summary_json, totals_json

    solution = listing.solution
    more: dict[str, Any] = (
        {} if solution is listing.whole else {"whole": totals_json(listing.whole)}
    )
    if listing.doubtful is not None:
        more["doubtful"] = listing.doubtful
    if listing.hints:
        more["hints"] = solution.hints()
    if listing.cell_counts:
        more["cell_counts"], more["start_counts"] = listing.cell_counts
    if listing.best_moves:
        more["best_by_swaps"] = list(map(move_json, listing.best_moves))
    if listing.hints or listing.cell_counts:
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
        rows = zip(_word_lines(finds, listing.order), meanings, strict=True)
        print("\n".join(f"{row},{csv_line([meaning])}" for row, meaning in rows))
    else:
        print("\n".join(_word_lines(finds, listing.order)))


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


def _word_lines(finds: Finds, order: str) -> Iterator[str]:
    """Yield the words as CSV.

    Only a word that is not all letters takes the slow way, through the CSV writer.
    """
    yield "word,points,length,path" + (",swaps" if finds.grid.swaps else "")
    keys = finds.ordered(order)
    for key, path in zip(keys, text.path_labels(finds, keys), strict=True):
        find = finds[key]
        word = find.spelling if find.spelling.isalnum() else csv_line([find.spelling])
        line = f'{word},{find.points},{len(key)},"{path}"'
        yield f'{line},"{text.changes_of(finds, key)}"' if finds.grid.swaps else line


SOLUTION_FORMATS: dict[str, Callable[[Listing], None]] = {
    "text": _as_text,
    "words": _as_words,
    "json": _as_json,
    "csv": _as_csv,
    "svg": _as_svg,
}


def write_boards(boards: Iterable["ScoredBoard"], form: str, folding: Folding) -> None:
    """Write each board as soon as it comes.

    It is drawn above its line and totals, or written as a JSON line or a CSV row.
    """
    if form == "csv":
        click.echo("board,score,count")
    for number, scored in enumerate(boards):
        if form == "csv":
            click.echo(csv_line((scored.board.line(), scored.score, scored.count)))
        elif form == "json":
            write_json(scored_json(scored))
        else:
            gap, drawing = "\n" if number else "", text.draw(scored.board, folding)
            click.echo(f"{gap}{drawing}\n\n{scored.board.line()}  {scored_text(scored)}")


def scored_text(scored: "ScoredBoard") -> str:
    """Return "98 words, 140 points"."""
    return f"{counted(scored.count, 'word')}, {counted(scored.score, 'point')}"


def scored_json(scored: "ScoredBoard") -> dict[str, object]:
    """Return a board with the keys that `solve --format json` gives it."""
    return {"board": scored.board.rows, "count": scored.count, "score": scored.score}


def write_json(value: object) -> None:
    """Write one JSON value on one line."""
    from json import dumps

    line = dumps(value, ensure_ascii=False)
    if not line.isprintable():  # JSON itself escapes only some of what a terminal could act on
        line = line.translate(
            {ord(char): dumps(char)[1:-1] for char in set(line) if not char.isprintable()}
        )
    click.echo(line)


def write_csv(rows: Iterable[Sequence[object]]) -> None:
    """Write CSV rows.

    Text that a spreadsheet would run as a formula gets an apostrophe in front.
    """
    import csv

    csv.writer(sys.stdout, lineterminator="\n").writerows(map(_inert, row) for row in rows)


def csv_line(row: Sequence[object]) -> str:
    """Return one row as `write_csv` would write it, without its line feed."""
    import csv

    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(map(_inert, row))
    return line.getvalue()


def _inert(field: object) -> object:
    if not isinstance(field, str):
        return field
    return "'" + escape(field) if field.lstrip(" ").startswith(FORMULA_STARTS) else escape(field)
