"""A solution as text: the board, the words in groups or as CSV, and the totals."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress, groupby

from ..errors import escape
from ..solution import Solution, finds_of
from ..tile import WILDCARD
from .drawing import cells_text, draw, draw_path, fits
from .layout import GAP, flowed, in_columns, padded, table
from .output import counted, csv_line, drawn_with, paint, terminal_width

LONGEST_NAMED = 5
BAR_COLUMNS = 30


def board_text(solution: Solution) -> str:
    """Return the board as it was read, or its size if it would not fit on the screen."""
    rows, columns = solution.board.size
    if fits(solution.board, finds_of(solution).folding):
        return draw(solution.board, finds_of(solution).folding)
    return "\n".join(flowed([f"A board of {rows:,} x {columns:,} cells,", "too large to draw."], ""))


def path_text(solution: Solution, word: str) -> str:
    """Return a word's path, drawn if it fits on the screen, and then as cells."""
    key, path = finds_of(solution).folding.fold(word), solution.path(word)
    spelling, points, _ = finds_of(solution)[key]
    (mark,) = _wildcards(solution, [key])
    lines = flowed([f"{escape(spelling)}{mark}:", f"{counted(points, 'point')},", *cells_text(path).split()])
    drawing = draw_path(solution.board, finds_of(solution).folding, path, list(finds_of(solution).pieces(key)))
    return "\n".join([drawing, "", *lines] if drawing else lines)


def words_text(solution: Solution, order: str, paths: bool = False) -> str:
    """Return the words under a heading for each length, number of points or first letter, as `order` has them."""
    finds, blocks = finds_of(solution), []
    grouping: dict[str, Callable[[str], object]] = {
        "length": len,
        "points": lambda key: finds[key][1],
        "alpha": lambda key: key[0],
    }
    for _, group in groupby(finds_of(solution).ordered(order), grouping[order]):
        keys = list(group)
        points = {finds[key][1] for key in keys}
        if order == "alpha":
            heading = f"{finds_of(solution).folding.capitals(keys[0][0])}: {counted(len(keys), 'word')}"
        elif order == "points":
            heading = f"{counted(min(points), 'point')}: {counted(len(keys), 'word')}"
        else:
            heading = f"{counted(len(keys[0]), 'letter')}: {counted(len(keys), 'word')}"
        if order != "points" and len(points) == 1:
            heading += f", {counted(min(points), 'point')}{' each' if len(keys) > 1 else ''}"
        labels = word_labels(solution, keys, with_points=len(points) > 1)
        lines = _with_paths(labels, _paths(solution, keys)) if paths else in_columns(labels)
        blocks.append("\n".join([paint("\n".join(flowed(heading.split())), bold=True), *lines]))
    return "\n\n".join(blocks)


def words_csv(solution: Solution, order: str) -> str:
    """Return the words as CSV. Only a word that is not all letters takes the slow way, through the CSV writer."""
    keys, lines = finds_of(solution).ordered(order), ["word,points,length,path"]
    for key, path in zip(keys, _paths(solution, keys), strict=True):
        spelling, points, _ = finds_of(solution)[key]
        lines.append(f'{spelling if spelling.isalnum() else csv_line([spelling])},{points},{len(key)},"{path}"')
    return "\n".join(lines)


def word_labels(solution: Solution, keys: Sequence[str], with_points: bool) -> list[str]:
    """Return each word as it is listed: its spelling, perhaps its points, and what wildcards stood for."""
    finds = finds_of(solution)
    labels = [finds[key][0] for key in keys]
    if not "".join(labels).isprintable():
        labels = list(map(escape, labels))
    if with_points:
        figure = cache(" ({:,})".format)
        labels = [label + figure(finds[key][1]) for label, key in zip(labels, keys, strict=True)]
    return [label + mark for label, mark in zip(labels, _wildcards(solution, keys), strict=True)]


def statistics_text(solution: Solution) -> str:
    """Return words and points by length, with bars, and the longest words."""
    by_length: dict[int, list[int]] = {}
    for key, (_, points, _) in finds_of(solution).items():
        by_length.setdefault(len(key), []).append(points)
    groups = sorted(by_length.items(), reverse=True)
    rows = [(f"{length:,}", f"{len(points):,}", f"{sum(points):,}") for length, points in groups]
    heading, *lines = table([("Letters", "Words", "Points"), *rows])
    room = min(BAR_COLUMNS, terminal_width() - len(heading + GAP))
    most = max(map(len, by_length.values()))
    block = drawn_with("■")
    bars = [block * -(-len(points) * room // most) for _, points in groups]  # rounded up, so that one word shows
    lines = [line + GAP + paint(bar, fg="cyan") if bar else line for line, bar in zip(lines, bars, strict=True)]

    most_letters = max(by_length)
    longest = Solution(finds_of(solution).only(key for key in finds_of(solution) if len(key) == most_letters)).words
    named = ", ".join(map(escape, longest[:LONGEST_NAMED])).split()
    more = [f"and {len(longest) - LONGEST_NAMED:,} more"] if len(longest) > LONGEST_NAMED else []
    return "\n".join([paint(heading, bold=True), *lines, "", *flowed(["Longest:", *named, *more])])


def totals_text(solution: Solution, whole: Solution) -> str:
    """Return the words and points of `solution`, and of the `whole` if it is a narrowed part of that."""
    words, points = counted(len(whole), "word"), counted(whole.score, "point")
    if solution is not whole:
        words, points = f"{len(solution):,} of {words}", f"{solution.score:,} of {points}"
    return paint("\n".join(flowed(["Total:", f"{words},", points])), bold=True)


def _with_paths(labels: Sequence[str], paths: Sequence[str]) -> list[str]:
    """Return one line a word, however long, so that the lines can be searched."""
    return [GAP + label + GAP + path for label, path in zip(padded(labels), paths, strict=True)]


def _paths(solution: Solution, keys: Sequence[str]) -> list[str]:
    grid, finds = finds_of(solution).grid, finds_of(solution)
    cell = cache(lambda number: cells_text(grid.path([number])))
    return [" ".join(map(cell, finds[key][2])) for key in keys]


def _wildcards(solution: Solution, keys: Sequence[str]) -> list[str]:
    """Return for each word " ?=AE" if the wildcards on its path stood for A and E, and "" if it has none."""
    grid, finds, capitals = finds_of(solution).grid, finds_of(solution), finds_of(solution).folding.capitals
    wild = {character for character, tile in grid.special.items() if WILDCARD in tile.options}
    if not wild:
        return [""] * len(keys)
    is_wild = cache(lambda cell: grid.cells[cell] in wild)
    stood_for = ["".join(compress(finds_of(solution).pieces(key), map(is_wild, finds[key][2]))) for key in keys]
    shown = capitals("\n".join(stood_for)).split("\n") if keys else []
    return [letters and f" {WILDCARD}={letters}" for letters in shown]
