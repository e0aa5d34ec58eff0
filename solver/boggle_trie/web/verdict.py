"""Whether one word counts on a board, and if not, why."""

import json
from typing import Any

from ..dictionary import Dictionary, folding_of
from ..lookup.exists import explain
from ..solver import Solver
from .question import Question
from .shelf import Shelf


def word_answer(question: Question, shelf: Shelf, seconds: float) -> str:
    """Return the verdict on `question.word` as JSON, with a path whenever there is one.

    Raise InputError if it is not a word, and SearchTimeout after `seconds`.
    """
    word, rules, dictionary = question.word, question.rules, shelf[question.dictionary]
    folding = folding_of(dictionary)
    matching: dict[str, Any] = {"language": folding.language, "keep_accents": folding.keep_accents}
    lookup = explain(
        question.board, word, adjacency=rules.adjacency, wrap=rules.wrap, qu=rules.qu, timeout=seconds, **matching
    )
    path, letters, points = lookup.path, tuple(map(folding.capitals, lookup.letters)), 0
    if not lookup.found:
        reason, message = lookup.reason, lookup.message
    elif word not in dictionary:
        reason, message = "not-in-dictionary", "it can be traced, but it is not in the dictionary"
    elif len(folding.fold(word)) < rules.min_length:
        reason, message = "too-short", f"it can be traced, but a word needs {rules.min_length} letters or more"
    else:
        reason, message = lookup.reason, "it is on the board and in the dictionary"
        # Solving finds the best-scoring path, which a lookup does not.
        solution = Solver(Dictionary([word], **matching), rules).solve(question.board, timeout=seconds)
        path, letters, points = solution.path(word), solution.letters(word), solution.points(word)
    verdict = {"word": word, "valid": reason == "found", "reason": reason, "message": message}
    return json.dumps({**verdict, "points": points, "path": path, "letters": letters})
