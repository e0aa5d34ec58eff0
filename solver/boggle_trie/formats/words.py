"""A solution's words as text: in groups under headings, or one word with its path drawn."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import compress, groupby
from typing import TYPE_CHECKING

from ..board.paths import cells_text
from ..errors import counted, escape
from ..notation.tiles import WILDCARD
from ..search.finds import Finds
from ..search.swaps.changes import changes_text
from .boards import draw_path
from .terminal import GAP, flowed, heading, in_columns, indented, padded, width

if TYPE_CHECKING:
    from .definitions import Glossary


def defined_move_text(finds: Finds, word: str, glossary: "Glossary") -> str:
    """Return a word's `move_text`, and below it what the word means."""
    key = finds.folding.fold(word)
    return "\n".join([move_text(finds, key), *glossary.lines(finds[key].spelling)])


def move_text(finds: Finds, key: str) -> str:
    """Return a word's path, drawn if it fits on the screen, then as cells, with any swaps."""
    path = finds.grid.coordinates(finds[key].path)
    (label,) = word_labels(finds, [key], with_points=False)
    points = counted(finds[key].points, "point")
    lines = flowed([f"{label}:", f"{points},", *cells_text(path).split()])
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
    """Return the words in `order`, with a heading for each length, score or first letter.

    With swaps the paths are always given, because a player could not find them.
    """
    with_paths = paths or bool(finds.grid.swaps)
    group_of: dict[str, Callable[[str], object]] = {
        "length": len,
        "points": lambda key: finds[key].points,
        "alpha": lambda key: key[0],
    }
    paragraphs = []
    for _, group in groupby(finds.ordered(order), group_of[order]):
        keys = list(group)
        scores = {finds[key].points for key in keys}
        title = _group_title(finds, keys, order, scores)
        labels = word_labels(finds, keys, with_points=len(scores) > 1)
        if glossary:
            lines = _defined_lines(finds, keys, labels, glossary, with_paths)
        elif with_paths:  # one line for each word, however long, so that the lines can be searched
            pairs = zip(padded(labels), _how_to_play(finds, keys), strict=True)
            lines = [GAP + label + GAP + path for label, path in pairs]
        else:
            lines = in_columns(labels)
        paragraphs.append("\n".join([heading(title.split()), *lines]))
    return "\n\n".join(paragraphs)


def _group_title(finds: Finds, keys: Sequence[str], order: str, scores: set[int]) -> str:
    """Return a title such as "5 letters: 3 words, 2 points each".

    `scores` are the points of the group's words. They are shown only if all are equal.
    """
    any_score = next(iter(scores))
    words, points = counted(len(keys), "word"), counted(any_score, "point")
    if order == "points":
        return f"{points}: {words}"
    first_key = keys[0]
    if order == "alpha":
        title = f"{finds.folding.capitals(first_key[0])}: {words}"
    else:
        title = f"{counted(len(first_key), 'letter')}: {words}"
    if len(scores) > 1:
        return title
    return f"{title}, {points} each" if len(keys) > 1 else f"{title}, {points}"


def _defined_lines(
    finds: Finds, keys: Sequence[str], labels: Sequence[str], glossary: "Glossary", with_paths: bool
) -> list[str]:
    """Return each word's label, followed by its path if that is wanted, and by its meaning."""
    paths = _how_to_play(finds, keys) if with_paths else [""] * len(keys)
    lines = []
    for key, label, path in zip(keys, padded(labels), paths, strict=True):
        meaning = glossary.brief(finds[key].spelling)
        pieces = [f"{GAP}{label} ", *path.split(), *meaning.split()]
        lines += flowed(pieces, indent=" " * width(GAP + label + GAP))
    return lines


def word_labels(finds: Finds, keys: Sequence[str], with_points: bool) -> list[str]:
    """Return each word as it is listed, such as "cat", "cat (1)" or, with a wildcard, "cat ?=A"."""
    labels = [finds[key].spelling for key in keys]
    if not "".join(labels).isprintable():
        labels = list(map(escape, labels))
    if with_points:
        in_brackets = cache(" ({:,})".format)
        pairs = zip(labels, keys, strict=True)
        labels = [label + in_brackets(finds[key].points) for label, key in pairs]
    marks = _wildcard_marks(finds, keys)
    return [label + mark for label, mark in zip(labels, marks, strict=True)]


def _wildcard_marks(finds: Finds, keys: Sequence[str]) -> list[str]:
    """Return for each word " ?=AE" if its wildcards stood for A and E, or "" if it uses none."""
    wildcards = {code for code, tile in finds.grid.special.items() if WILDCARD in tile.options}
    if not wildcards or not keys:
        return [""] * len(keys)
    is_wildcard = cache(lambda cell: finds.grid.cells[cell] in wildcards)
    stood_for = [
        "".join(compress(finds.pieces(key), map(is_wildcard, finds[key].path))) for key in keys
    ]
    in_capitals = finds.folding.capitals("\n".join(stood_for)).split("\n")  # one call is faster
    return [f" {WILDCARD}={letters}" if letters else "" for letters in in_capitals]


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
