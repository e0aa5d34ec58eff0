"""The steps of a search as text, JSON and CSV, for `exists --trace` and `solve --trace`."""

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from ..board.board import Board
from ..board.paths import cells_text
from ..errors import InputError, escape
from ..search.reasons import Step
from ..text.folding import Folding

if TYPE_CHECKING:
    from ..search.step_reasons import ExplainedStep

Item = TypeVar("Item")

STEP_TEXTS = {
    "add": "add {cell} {tile}: {spelled}",
    "mismatch": "try {cell} {tile}: does not fit",
    "used": "try {cell} {tile}: already used",
    "pruned": "try {cell} {tile}: pruned",
    "remove": "remove {cell} {tile}",
    "found": "found {spelled}",
}
REASON_TEXTS = {
    "no-word": "no word starts with {tried}",
    "only-short-words": "the words that start with {tried} are too short",
    "must-start": "this tile must start a word",
    "must-end": "the tile before it must end a word",
    "too-short": "a word, but too short",
    "found-before": "a word that was found before",
}
CSV_HEADER = ("action", "row", "column", "depth", "letters", "reason")
MOST_INDENTS = 30
MOST_IN_JSON = 100_000  # paths or steps; JSON is written at the end, so they must all be kept


def step_line(step: Step, board: Board, folding: Folding) -> str:
    """Return a step as a line that is indented by its depth."""
    row, column = step.cell
    _, columns = board.size
    text = STEP_TEXTS[step.action].format(
        cell=cells_text([step.cell]),
        tile=folding.capitals(board.tiles[row * columns + column]),
        spelled=escape(folding.capitals(step.spelled)),
    )
    # A step's path is the one after it, so an added cell is not counted.
    depth = len(step.path) - 1 if step.action == "add" else len(step.path)
    return "  " * min(depth, MOST_INDENTS) + text


def step_json(step: Step) -> dict[str, object]:
    """Return the keys that the steps of both commands have."""
    return {"action": step.action, "cell": step.cell, "depth": len(step.path)}


def explained_line(explained: "ExplainedStep", board: Board, folding: Folding) -> str:
    """Return a step's line, followed by its reason if it has one."""
    line = step_line(explained.step, board, folding)
    if explained.reason is None:
        return line
    tried = " or ".join(map(folding.capitals, explained.tried))
    return f"{line}, {REASON_TEXTS[explained.reason].format(tried=tried)}"


def explained_json(explained: "ExplainedStep", folding: Folding) -> dict[str, object]:
    """Return a step with its letters and the code of its reason."""
    letters = _letters(explained, folding)
    return {**step_json(explained.step), "letters": letters, "reason": explained.reason}


def explained_row(explained: "ExplainedStep", folding: Folding) -> tuple[object, ...]:
    """Return the fields of CSV_HEADER."""
    step = explained.step
    return step.action, *step.cell, len(step.path), _letters(explained, folding), explained.reason


def _letters(explained: "ExplainedStep", folding: Folding) -> str:
    """Return the word that was found, the letters that were pruned, or else those of the path."""
    step = explained.step
    if step.action == "found":
        return step.spelled
    return folding.capitals("|".join(explained.tried) or step.spelled)


def kept_for_json(items: Iterator[Item], noun: str) -> list[Item]:
    """Return all the items. Raise InputError if there are too many to keep."""
    kept = list(islice(items, MOST_IN_JSON + 1))
    if len(kept) > MOST_IN_JSON:
        raise InputError(
            f"over {MOST_IN_JSON:,} {noun} are too many for JSON; "
            "--format text prints them as they come"
        )
    return kept
