"""What the API says of its options, of a board and of its words."""

from collections import Counter
from typing import Any

from ..board import Board
from ..games import NAMES
from ..limits import MAX_ANSWER_WORDS, MAX_REQUEST_BYTES, MAX_REQUEST_CELLS, MAX_REQUEST_SECONDS
from ..report import encoded, totals_json
from ..solution import Solution, finds_of
from ..solver import Solver
from .question import Question, bundled_game
from .shelf import Shelf

COMMON = "en-common"


def options_answer(shelf: Shelf) -> dict[str, Any]:
    """Return what a request may choose from, defaults first, and its limits."""
    settings = ("name", "size", "adjacency", "min_length", "wrap")
    return {
        "dictionaries": [label._asdict() for label in shelf.labels.values()],
        "games": [{key: getattr(bundled_game(name), key) for key in settings} for name in NAMES],
        "limits": {
            "bytes": MAX_REQUEST_BYTES,
            "cells": MAX_REQUEST_CELLS,
            "seconds": MAX_REQUEST_SECONDS,
            "words": MAX_ANSWER_WORDS,
        },
    }


def board_answer(board: Board) -> dict[str, Any]:
    """Return a board as rows and on one line, with the notes on how it was read."""
    return {"board": board.rows, "line": board.line(), "notes": board.notes}


def solve_answer(question: Question, shelf: Shelf, seconds: float) -> str:
    """Return the JSON that `boggle solve --format json` prints, with only the best words if there are very many.

    Raise InputError for a cell that is not on the board, and SearchTimeout if a search takes over `seconds`.
    """
    solution = listed = _narrowed(question, shelf, seconds)
    too_many = len(solution) > MAX_ANSWER_WORDS
    more = totals_json(solution)
    if question.hints:
        listed = Solution(finds_of(solution).only(()))
        more["hints"] = solution.hints()
        more["cell_counts"] = None if too_many else solution.cell_counts(timeout=seconds)
    elif too_many:
        listed = solution.narrow(top=MAX_ANSWER_WORDS)
        more["truncated"] = True
    if question.details:
        more["lengths"] = _lengths(solution)
        more["word_lengths"] = list(map(len, finds_of(listed).ordered("points")))
    return encoded(listed, **more)


def _narrowed(question: Question, shelf: Shelf, seconds: float) -> Solution:
    solution = Solver(shelf[question.dictionary], question.rules).solve(question.board, timeout=seconds)
    if question.contains:
        letters = finds_of(solution).folding.fold(question.contains)
        solution = Solution(finds_of(solution).only(key for key in finds_of(solution) if letters in key))
    if question.common:
        common = Solver(shelf[COMMON], question.rules).solve(question.board, timeout=seconds)
        solution = Solution(finds_of(solution).only(key for key in finds_of(solution) if key in common))
    return solution if question.through is None else solution.through(question.through, timeout=seconds)


def _lengths(solution: Solution) -> list[dict[str, int]]:
    """Return the number of words and their points for each length, longest first."""
    counts, scores = Counter(map(len, finds_of(solution))), Counter[int]()
    for key, (_, points, _) in finds_of(solution).items():
        scores[len(key)] += points
    return [{"length": n, "count": counts[n], "score": scores[n]} for n in sorted(counts, reverse=True)]
