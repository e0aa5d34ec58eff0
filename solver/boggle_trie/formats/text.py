"""The parts of `--format text`: boards and paths drawn, words in groups, counts and totals."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress, groupby
from typing import TYPE_CHECKING

from ..board.board import Board
from ..board.grid import rows_in_capitals, with_face
from ..board.paths import Cell, cells_text
from ..errors import counted, escape
from ..notation.tiles import WILDCARD
from ..search.finds import Finds
from ..search.swaps.changes import Swap, changes_text
from ..solution import Solution
from ..text.folding import Folding
from .terminal import (
    GAP,
    drawn_with,
    flowed,
    folded_table,
    heading,
    in_columns,
    indented,
    pad,
    padded,
    paint,
    table,
    terminal_width,
    width,
)

if TYPE_CHECKING:
    from .definitions import Glossary

MAX_DRAWN_ROWS = 60
LONGEST_NAMED = 5
DOUBTS_NAMED = 12
BAR_COLUMNS = 30


def draw(
    board: Board,
    folding: Folding,
    path: Sequence[Cell] = (),
    pieces: Sequence[str] = (),
    doubtful: Sequence[Cell] = (),
    swaps: Sequence[Swap] = (),
) -> str:
    """Return the board in capitals, with the steps of `path` numbered from 1.

    Each `doubtful` cell has `?` after it.

    `pieces` are the letters that each step supplies; a wildcard is shown with its letter, as `?=E`.
    A tile in `swaps` is shown with its new letter in the same way, as `T=E`.
    """
    labels = rows_in_capitals(board, folding)
    for (row, column), piece in zip(path, pieces, strict=False):
        if labels[row][column].startswith(WILDCARD):
            labels[row][column] = f"?={folding.capitals(piece)}{labels[row][column][1:]}"
    for (row, column), tile, letter in swaps:
        labels[row][column] = with_face(labels[row][column], f"{tile}={letter}")
    for row, column in doubtful:
        labels[row][column] += "?"
    steps = {cell: str(number) for number, cell in enumerate(path, 1)}
    digits = len(str(len(path))) if path else 0
    widths = [max(map(width, set(column))) for column in zip(*labels, strict=True)]

    def cell(row: int, column: int) -> str:
        text = steps.get((row, column), "").rjust(digits) + pad(labels[row][column], widths[column])
        if not path:
            return text
        return (
            paint(text, fg="green", bold=True) if (row, column) in steps else paint(text, dim=True)
        )

    rows, columns = board.size
    lines = (
        "  " + "  ".join(cell(row, column) for column in range(columns)) for row in range(rows)
    )
    return "\n".join(line.rstrip() for line in lines)


def _fits(board: Board, folding: Folding, marks: int = 0) -> bool:
    """Return whether the board's drawing fits on the screen.

    Each cell is given so many more columns.
    """
    rows, columns = board.size
    room = terminal_width() - marks * columns
    return (
        rows <= MAX_DRAWN_ROWS
        and columns < room
        and max(map(width, draw(board, folding).split("\n"))) <= room
    )


def draw_path(
    board: Board,
    folding: Folding,
    path: Sequence[Cell],
    pieces: Sequence[str],
    swaps: Sequence[Swap] = (),
) -> str:
    """Return a path drawn on the board.

    If only the part that the path crosses fits, draw that part. If nothing fits, return "".
    """
    tiles, columns = board.tiles, board.size[1]
    is_wild = any(tiles[row * columns + column].startswith(WILDCARD) for row, column in path)
    marks = len(str(len(path))) + (len("=A") if is_wild or swaps else 0)
    if _fits(board, folding, marks):
        return draw(board, folding, path, pieces, swaps=swaps)
    (top, bottom), (left, right) = (
        (min(numbers), max(numbers)) for numbers in zip(*path, strict=True)
    )
    part = Board(
        [tiles[row * columns + left : row * columns + right + 1] for row in range(top, bottom + 1)]
    )
    if not _fits(part, folding, marks):
        return ""
    moved = {(row, column): (row - top, column - left) for row, column in path}
    moved_swaps = [swap._replace(cell=moved[swap.cell]) for swap in swaps]
    drawing = draw(part, folding, list(moved.values()), pieces, swaps=moved_swaps)
    caption = f"Only the cells from ({top},{left}) to ({bottom},{right}) are drawn."
    return "\n".join([*flowed(caption.split(), ""), drawing])


def picture_text(board: Board, doubtful: Sequence[Cell]) -> str:
    """Return the cells of a picture that need a look, and the board on one line.

    The user can correct that line and paste it back.
    """
    from shlex import quote as shell_quoted

    line = f"read as {shell_quoted(board.line())}"
    if not doubtful:
        return f"the picture was {line}"
    cells = (
        cells_text(doubtful) if len(doubtful) <= DOUBTS_NAMED else counted(len(doubtful), "cell")
    )
    return f"check {cells} against the picture, which was {line}"


def board_text(board: Board, folding: Folding, doubtful: Sequence[Cell] = ()) -> str:
    """Return the board as it was read, or its size if it would not fit on the screen."""
    if _fits(board, folding, bool(doubtful)):
        return draw(board, folding, doubtful=doubtful)
    rows, columns = board.size
    return "\n".join(
        flowed([f"A board of {rows:,} x {columns:,} cells,", "too large to draw."], "")
    )


def path_text(finds: Finds, word: str, glossary: "Glossary") -> str:
    """Return `move_text`, above what the word means."""
    key = finds.folding.fold(word)
    return "\n".join([move_text(finds, key), *glossary.lines(finds[key].spelling)])


def move_text(finds: Finds, key: str) -> str:
    """Return a word's path, drawn if it fits on the screen, then as cells, with any swaps."""
    path = finds.grid.coordinates(finds[key].path)
    (label,) = word_labels(finds, [key], with_points=False)
    lines = flowed(
        [f"{label}:", f"{counted(finds[key].points, 'point')},", *cells_text(path).split()]
    )
    if changes := changes_of(finds, key):
        lines += indented(changes)
    pieces = list(finds.pieces(key))
    drawing = draw_path(finds.board, finds.folding, path, pieces, finds.swaps(key))
    return "\n".join([drawing, "", *lines] if drawing else lines)


def changes_of(finds: Finds, key: str) -> str:
    """Return which tiles a word changes and to what, or "" if it changes none."""
    return changes_text(finds.swaps(key))


def words_text(
    finds: Finds, order: str, paths: bool = False, glossary: "Glossary | None" = None
) -> str:
    """Return the words under headings, as `order` has them.

    There is a heading for each length, number of points or first letter. With swaps the paths are
    always given, because a player could not find them.
    """
    paths = paths or bool(finds.grid.swaps)
    blocks = []
    grouping: dict[str, Callable[[str], object]] = {
        "length": len,
        "points": lambda key: finds[key].points,
        "alpha": lambda key: key[0],
    }
    for _, group in groupby(finds.ordered(order), grouping[order]):
        keys = list(group)
        points = {finds[key].points for key in keys}
        if order == "alpha":
            title = f"{finds.folding.capitals(keys[0][0])}: {counted(len(keys), 'word')}"
        elif order == "points":
            title = f"{counted(min(points), 'point')}: {counted(len(keys), 'word')}"
        else:
            title = f"{counted(len(keys[0]), 'letter')}: {counted(len(keys), 'word')}"
        if order != "points" and len(points) == 1:
            title += f", {counted(min(points), 'point')}{' each' if len(keys) > 1 else ''}"
        labels = word_labels(finds, keys, with_points=len(points) > 1)
        if glossary:
            cells = _how_to_play(finds, keys) if paths else [""] * len(keys)
            lines = []
            for key, label, path in zip(keys, padded(labels), cells, strict=True):
                pieces = [
                    f"{GAP}{label} ",
                    *path.split(),
                    *glossary.brief(finds[key].spelling).split(),
                ]
                lines += flowed(pieces, " " * width(GAP + label + GAP))
        elif paths:  # one line a word, however long, so that the lines can be searched
            pairs = zip(padded(labels), _how_to_play(finds, keys), strict=True)
            lines = [GAP + label + GAP + path for label, path in pairs]
        else:
            lines = in_columns(labels)
        blocks.append("\n".join([heading(title.split()), *lines]))
    return "\n\n".join(blocks)


def word_labels(finds: Finds, keys: Sequence[str], with_points: bool) -> list[str]:
    """Return each word as it is listed.

    That is its spelling, perhaps its points, and what wildcards stood for.
    """
    labels = [finds[key].spelling for key in keys]
    if not "".join(labels).isprintable():
        labels = list(map(escape, labels))
    if with_points:
        figure = cache(" ({:,})".format)
        labels = [
            label + figure(finds[key].points) for label, key in zip(labels, keys, strict=True)
        ]
    return [label + mark for label, mark in zip(labels, _wildcards(finds, keys), strict=True)]


def _wildcards(finds: Finds, keys: Sequence[str]) -> list[str]:
    """Return for each word what the wildcards on its path stood for.

    That is " ?=AE" if they stood for A and E, and "" if there are none.
    """
    wild = {character for character, tile in finds.grid.special.items() if WILDCARD in tile.options}
    if not wild:
        return [""] * len(keys)
    is_wild = cache(lambda cell: finds.grid.cells[cell] in wild)
    stood_for = [
        "".join(compress(finds.pieces(key), map(is_wild, finds[key].path))) for key in keys
    ]
    shown = finds.folding.capitals("\n".join(stood_for)).split("\n") if keys else []
    return [letters and f" {WILDCARD}={letters}" for letters in shown]


def path_labels(finds: Finds, keys: Sequence[str]) -> list[str]:
    """Return each word's path as `cells_text` has it, but with each cell formatted only once."""
    cell = cache(lambda number: cells_text(finds.grid.coordinates([number])))
    return [" ".join(map(cell, finds[key].path)) for key in keys]


def _how_to_play(finds: Finds, keys: Sequence[str]) -> list[str]:
    """Return how to play each word: its path, and any tiles to change."""
    paths = path_labels(finds, keys)
    if not finds.grid.swaps:
        return paths
    pairs = zip(paths, keys, strict=True)
    return [f"{path}{GAP}{changes_of(finds, key)}".rstrip() for path, key in pairs]


def statistics_text(finds: Finds) -> str:
    """Return words and points by length, with bars, and the longest words."""
    totals = finds.by_length()
    rows = [(f"{total.length:,}", f"{total.words:,}", f"{total.points:,}") for total in totals]
    titles, *lines = table([("Letters", "Words", "Points"), *rows])
    room = min(BAR_COLUMNS, terminal_width() - len(titles + GAP))
    most = max(total.words for total in totals)
    block = drawn_with("■")
    # Rounded up, so that one word shows.
    bars = [block * -(-total.words * room // most) for total in totals]
    lines = [
        line + GAP + paint(bar, fg="cyan") if bar else line
        for line, bar in zip(lines, bars, strict=True)
    ]

    longest = Solution(finds.only(key for key in finds if len(key) == totals[0].length)).words
    named = ", ".join(map(escape, longest[:LONGEST_NAMED])).split()
    more = [f"and {len(longest) - LONGEST_NAMED:,} more"] if len(longest) > LONGEST_NAMED else []
    return "\n".join([paint(titles, bold=True), *lines, "", *flowed(["Longest:", *named, *more])])


def hints_text(solution: Solution) -> str:
    """Return a table of word counts: a row for each first letter, a column for each length."""
    hints = solution.hints()
    lengths = sorted({length for counts in hints.values() for length in counts})
    sums = {length: sum(counts.get(length, 0) for counts in hints.values()) for length in lengths}
    rows = [
        [
            label,
            *(f"{counts[length]:,}" if length in counts else "-" for length in lengths),
            f"{sum(counts.values()):,}",
        ]
        for label, counts in [*hints.items(), ("All", sums)]
    ]
    lines = folded_table([["", *map(str, lengths), "All"], *rows])
    return "\n".join([paint("Words by first letter and length", bold=True), *lines])


def cell_counts_text(title: str, finds: Finds, counts: Sequence[Sequence[int]]) -> str:
    """Return the board with each cell's count beside its tile."""
    digits = len(f"{max(map(max, counts)):,}")
    rows = [
        [f"{GAP}{tile} {count:>{digits},}" for tile, count in zip(tiles, row, strict=True)]
        for tiles, row in zip(rows_in_capitals(finds.board, finds.folding), counts, strict=True)
    ]
    return "\n".join([paint(title, bold=True), *table(rows)])


def totals_text(solution: Solution, whole: Solution) -> str:
    """Return the words and points of `solution`.

    If it is a narrowed part of `whole`, give those of `whole` too.
    """
    words, points = counted(len(whole), "word"), counted(whole.score, "point")
    if solution is not whole:
        words, points = f"{len(solution):,} of {words}", f"{solution.score:,} of {points}"
    return heading(["Total:", f"{words},", points])
