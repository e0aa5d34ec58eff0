"""A solution as text for people: the board, the words in groups, and the totals."""

import sys
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby

from ..board import Board
from ..errors import escape
from ..folding import Folding
from ..solution import Solution
from ..tile import WILDCARD
from .drawing import cells_text, draw
from .layout import GAP, flowed, in_columns, table
from .output import counted, paint, terminal_width, width

MAX_DRAWN_ROWS = 60
LONGEST_NAMED = 5
BAR_COLUMNS = 30


def board_text(solution: Solution) -> str:
    """Return the board as it was read, or its size if it would not fit on the screen."""
    rows, columns = solution.board.size
    if _drawable(solution.board, solution._folding):
        return draw(solution.board, solution._folding)
    return "\n".join(flowed([f"A board of {rows:,} x {columns:,} cells,", "too large to draw."], ""))


def path_text(solution: Solution, word: str) -> str:
    """Return a word's path drawn on the board, or on the part of a large board that it crosses, then as cells."""
    key, board, folding = solution._key(word), solution.board, solution._folding
    spelling, points, _ = solution._finds[key]
    path = drawn = solution.path(word)
    (mark,) = _wildcards(solution, [key])
    lines = flowed([f"{escape(spelling)}{mark}:", f"{counted(points, 'point')},", *cells_text(path).split()])
    steps = len(str(len(path))) + (len("=A") if mark else 0)
    if not _drawable(board, folding, steps):
        (top, *_, bottom), (left, *_, right) = (sorted(numbers * 2) for numbers in zip(*path, strict=True))
        board = Board([row[left : right + 1] for row in board.rows[top : bottom + 1]])
        if not _drawable(board, folding, steps):
            return "\n".join(lines)
        drawn = tuple((row - top, column - left) for row, column in path)
        lines += flowed(f"Only the cells from ({top},{left}) to ({bottom},{right}) are drawn.".split(), "")
    return "\n".join([draw(board, folding, drawn, list(solution._pieces(key))), "", *lines])


def words_text(solution: Solution, order: str, paths: bool = False) -> str:
    """Return the words under a heading for each length, number of points or first letter, as `order` has them."""
    finds, blocks = solution._finds, []
    grouping: dict[str, Callable[[str], object]] = {
        "length": len,
        "points": lambda key: finds[key][1],
        "alpha": lambda key: key[0],
    }
    for _, group in groupby(solution._keys(order), grouping[order]):
        keys = list(group)
        points = {finds[key][1] for key in keys}
        if order == "alpha":
            heading = f"{solution._folding.capitals(keys[0][0])}: {counted(len(keys), 'word')}"
        elif order == "points":
            heading = f"{counted(min(points), 'point')}: {counted(len(keys), 'word')}"
        else:
            heading = f"{counted(len(keys[0]), 'letter')}: {counted(len(keys), 'word')}"
        if order != "points" and len(points) == 1:
            heading += f", {counted(min(points), 'point')}{' each' if len(keys) > 1 else ''}"
        labels = word_labels(solution, keys, with_points=len(points) > 1)
        lines = _with_paths(solution, keys, labels) if paths else in_columns(labels)
        blocks.append("\n".join([paint("\n".join(flowed(heading.split())), bold=True), *lines]))
    return "\n\n".join(blocks)


def word_labels(solution: Solution, keys: Sequence[str], with_points: bool) -> list[str]:
    """Return each word as it is listed: perhaps its points, its spelling, and what wildcards stood for."""
    finds = solution._finds
    labels = [escape(finds[key][0]) for key in keys]
    if with_points:
        figure = cache("{:,}".format)
        figures = [figure(finds[key][1]) for key in keys]
        digits = max(map(len, figures), default=0)
        labels = [f"{points.rjust(digits)} {label}" for points, label in zip(figures, labels, strict=True)]
    return [label + mark for label, mark in zip(labels, _wildcards(solution, keys), strict=True)]


def statistics_text(solution: Solution) -> str:
    """Return words and points by length, with bars, and the longest words."""
    by_length: dict[int, list[int]] = {}
    for key, (_, points, _) in solution._finds.items():
        by_length.setdefault(len(key), []).append(points)
    groups = sorted(by_length.items(), reverse=True)
    rows = [(f"{length:,}", f"{len(points):,}", f"{sum(points):,}") for length, points in groups]
    heading, *lines = table([("Letters", "Words", "Points"), *rows])
    room = min(BAR_COLUMNS, terminal_width() - len(heading + GAP))
    most = max(map(len, by_length.values()))
    block = "■" if "utf" in (sys.stdout.encoding or "").lower() else "#"
    bars = [block * -(-len(points) * room // most) for _, points in groups]  # rounded up, so that one word shows
    lines = [line + GAP + paint(bar, fg="cyan") if bar else line for line, bar in zip(lines, bars, strict=True)]

    longest = solution._only([key for key in solution._finds if len(key) == groups[0][0]]).words
    named = ", ".join(map(escape, longest[:LONGEST_NAMED])).split()
    more = [f"and {len(longest) - LONGEST_NAMED:,} more"] if len(longest) > LONGEST_NAMED else []
    return "\n".join([paint(heading, bold=True), *lines, "", *flowed(["Longest:", *named, *more])])


def totals_text(solution: Solution, whole: Solution) -> str:
    """Return the words and points of `solution`, and of the `whole` if it is a narrowed part of that."""
    words, points = counted(len(whole), "word"), counted(whole.score, "point")
    if solution is not whole:
        words, points = f"{len(solution):,} of {words}", f"{solution.score:,} of {points}"
    return paint("\n".join(flowed(["Total:", f"{words},", points])), bold=True)


def _drawable(board: Board, folding: Folding, marks: int = 0) -> bool:
    """Return whether the board fits on the screen with so many more columns for each cell."""
    rows, columns = board.size
    room = terminal_width() - marks * columns
    return rows <= MAX_DRAWN_ROWS and columns < room and max(map(width, draw(board, folding).split("\n"))) <= room


def _with_paths(solution: Solution, keys: Sequence[str], labels: Sequence[str]) -> list[str]:
    """Return one line a word, however long, so that the lines can be searched."""
    grid, finds = solution._grid, solution._finds
    cell = cache(lambda number: cells_text(grid.path([number])))
    widths = list(map(width, labels))
    widest = max(widths)
    return [
        f"{GAP}{label}{' ' * (widest - used)}{GAP}{' '.join(map(cell, finds[key][2]))}"
        for key, label, used in zip(keys, labels, widths, strict=True)
    ]


def _wildcards(solution: Solution, keys: Sequence[str]) -> list[str]:
    """Return for each word " ?=AE" if the wildcards on its path stood for A and E, and "" if it has none."""
    grid, finds, capitals = solution._grid, solution._finds, solution._folding.capitals
    cells, wild = grid.cells, {character for character, tile in grid.special.items() if WILDCARD in tile.options}
    if not wild:
        return [""] * len(keys)

    def mark(key: str) -> str:
        steps = zip(finds[key][2], solution._pieces(key), strict=True)
        letters = "".join([piece for cell, piece in steps if cells[cell] in wild])
        return f" {WILDCARD}={capitals(letters)}" if letters else ""

    return list(map(mark, keys))
