"""Why the search of a whole board pruned a path, or did not count a word."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..board.grid import Grid
from ..board.paths import Cell
from ..dictionary.lazy_trie import lazy_root
from ..dictionary.lexicon import Lexicon
from ..dictionary.trie import Node
from ..notation.tiles import WILDCARD, Tile
from .reasons import Step


class ExplainedStep(NamedTuple):
    """A step, with the code of its reason.

    A "pruned" step has the reason "no-word", "only-short-words", "must-start" or "must-end". An
    "add" that spells a word which is not then found has "too-short" or "found-before".
    """

    step: Step
    reason: str | None = None
    tried: tuple[str, ...] = ()  # for "pruned", each text that the longer path would have spelled


def short_word_root(lexicon: Lexicon, min_length: int) -> Node:
    """Return the root of a trie of the words that are too short, which the search's own lacks."""
    return lazy_root(Lexicon.of(lexicon.narrowed(None, 1, min_length - 1, lambda: None)), 1)


def explained(steps: Iterable[Step], grid: Grid, short_words: Node) -> Iterator[ExplainedStep]:
    """Yield each step of a trace with its reason."""
    found: set[str] = set()
    added = ""  # the letters of the latest path
    for step in steps:
        if step.action == "pruned":
            yield _explain_pruned(step, grid, short_words)
        elif step.action == "add":
            added = step.spelled
            yield ExplainedStep(step, _why_not_counted(added, found, short_words))
        else:
            if step.action == "found":
                found.add(added)
            yield ExplainedStep(step)


def _why_not_counted(letters: str, found: set[str], short_words: Node) -> str | None:
    if letters in found:
        return "found-before"
    node = short_words.after(letters)
    return "too-short" if node and node.spelling else None


def _explain_pruned(step: Step, grid: Grid, short_words: Node) -> ExplainedStep:
    """Return a pruned step with its reason. `short_words` is the trie from `short_word_root`."""
    tile = _tile_at(grid, step.cell)
    tried = tuple(step.spelled + option for option in tile.options)
    if step.path and _tile_at(grid, step.path[-1]).only_last:
        reason = "must-end"
    elif step.path and tile.only_first:
        reason = "must-start"
    elif any(_starts_a_word(letters, short_words) for letters in tried):
        reason = "only-short-words"
    else:
        reason = "no-word"
    return ExplainedStep(step, reason, tried)


def _starts_a_word(letters: str, root: Node) -> bool:
    """Return whether a word of a trie starts with these letters. The last may be a wildcard."""
    node = root.after(letters.removesuffix(WILDCARD))
    return node is not None and (not letters.endswith(WILDCARD) or bool(node.children()))


def _tile_at(grid: Grid, cell: Cell) -> Tile:
    row, column = cell
    return grid.tile(row * grid.columns + column)
