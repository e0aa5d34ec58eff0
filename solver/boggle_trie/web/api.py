"""The JSON API: what a request may ask, and what is answered. Nothing in a request is ever taken as a path."""

import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from ..board import Board, Cell, Path, as_board
from ..errors import InputError, quote
from ..formats.json import encoded, totals_json
from ..generate.roll import roll
from ..play.judge import NOT_A_WORD
from ..rules import Rules
from ..rules.games import NAMES
from ..runtime.limits import MAX_ANSWER_WORDS, MAX_REQUEST_BYTES, MAX_REQUEST_CELLS, MAX_REQUEST_SECONDS, checked_size
from ..solution import Solution, finds_of
from ..solver import Solver
from .dictionaries import Dictionaries

RULE_KEYS = ("adjacency", "min_length", "wrap", "qu")
BOARD_KEYS = ("board", "size")
PLAY_KEYS = ("dictionary", "game", *RULE_KEYS)
KINDS = {str: "text", bool: "true or false"}


@dataclass(frozen=True)
class Question:
    """A checked request about one board."""

    board: Board
    dictionary: str
    rules: Rules
    word: str = ""
    path: Path | None = None
    contains: str = ""
    through: Cell | None = None
    common: bool = False
    hints: bool = False
    details: bool = False


def fields_of(body: bytes, keys: Collection[str]) -> dict[str, Any]:
    """Return the JSON object in `body` without its nulls. Raise InputError if it is none, or has other keys."""
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        sent = quote(body.decode(errors="replace"))
        raise InputError(f"the body {sent} is not a JSON object; send one with keys among {', '.join(keys)}")
    for key in fields:
        if key not in keys:
            raise InputError(f"unknown key {quote(key)}; use {', '.join(keys)}")
    return {key: value for key, value in fields.items() if value is not None}


def question_of(fields: dict[str, Any], dictionaries: Dictionaries) -> Question:
    """Return what the fields ask, or raise InputError."""
    kinds = {"word": str, "contains": str, "common": bool, "hints": bool, "details": bool}
    for key, kind in kinds.items():
        if key in fields and not isinstance(fields[key], kind):
            raise InputError(f"{key} must be {KINDS[kind]}, not {quote(fields[key])}")
    dictionary = _dictionary_of(fields, dictionaries)
    if fields.get("common") and dictionaries.labels[dictionary].language not in ("en", None):
        raise InputError(f"common words are known only for English, not for {quote(dictionary)}; leave out common")
    plain = {key: fields[key] for key in (*kinds, "through", "path") if key in fields}
    return Question(board_of(fields), dictionary, _rules_of(fields), **plain)


def board_of(fields: dict[str, Any]) -> Board:
    """Return the board of the fields "board" and "size", or raise InputError."""
    if "board" not in fields:
        raise InputError('there is no board; send one as in {"board": "pers/latg/sine/ters"}')
    given, size = fields["board"], _size_of(fields)
    if not isinstance(given, str | list):
        raise InputError(f"board must be text or a list of rows, not {quote(given)}")
    board = Board.parse(given, size=size) if isinstance(given, str) else as_board(given)
    if size not in (None, board.size):
        raise InputError("the board is {}x{}, which is not the size given; leave out size".format(*board.size))
    _check_cells(board.size)
    return board


def _size_of(fields: dict[str, Any]) -> tuple[int, int] | None:
    """Return the field "size", if it is there, or raise InputError."""
    if "size" not in fields:
        return None
    size = checked_size(fields["size"])
    _check_cells(size)
    return size


def _dictionary_of(fields: dict[str, Any], dictionaries: Dictionaries) -> str:
    """Return the name of the dictionary, or raise InputError if it is not offered."""
    return _choice("dictionary", fields.get("dictionary", dictionaries.default), dictionaries.labels)


def _rules_of(fields: dict[str, Any]) -> Rules:
    """Return the rules of the game with the fields' changes, or raise InputError."""
    game = _bundled_game(_choice("game", fields.get("game", NAMES[0]), NAMES))
    changes = {key: fields[key] for key in RULE_KEYS if key in fields}
    return replace(game, **changes) if changes else game


@cache
def _bundled_game(name: str) -> Rules:
    """Return the rules of one of the NAMES, reading its file only once."""
    return Rules.game(name)


def _choice(key: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"this server has no {key} {quote(value)}; choose from {', '.join(choices)}")
    return value


def _check_cells(size: tuple[int, int]) -> None:
    rows, columns = size
    if rows * columns > MAX_REQUEST_CELLS:
        raise InputError(
            f"a {rows}x{columns} board is over this server's limit of {MAX_REQUEST_CELLS:,} cells; "
            "use a smaller one, or the command line"
        )


def options_answer(dictionaries: Dictionaries) -> dict[str, Any]:
    """Return what a request may choose from, defaults first, and its limits."""
    settings = ("name", "size", "adjacency", "min_length", "wrap")
    return {
        "dictionaries": [label._asdict() for label in dictionaries.labels.values()],
        "games": [{key: getattr(_bundled_game(name), key) for key in settings} for name in NAMES],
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


def roll_answer(fields: dict[str, Any], dictionaries: Dictionaries) -> dict[str, Any]:
    """Return a new board, as `board_answer` does. Raise InputError for a bad field."""
    rules, size = _rules_of(fields), _size_of(fields)
    return board_answer(next(roll(dictionaries.sample(_dictionary_of(fields, dictionaries)), rules, size=size)))


def solve_answer(question: Question, dictionaries: Dictionaries, seconds: float) -> str:
    """Return the JSON that `boggle solve --format json` prints, with only the best words if there are very many.

    Raise InputError for a cell that is not on the board, and SearchTimeout if a search takes over `seconds`.
    """
    solution = listed = _narrowed(question, dictionaries, seconds)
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
        more["lengths"] = [
            {"length": total.length, "count": total.words, "score": total.points}
            for total in finds_of(solution).by_length()
        ]
        more["word_lengths"] = list(map(len, finds_of(listed).ordered("points")))
    return encoded(listed, **more)


def _narrowed(question: Question, dictionaries: Dictionaries, seconds: float) -> Solution:
    solution = Solver(dictionaries[question.dictionary], question.rules).solve(question.board, timeout=seconds)
    try:
        solution = solution.narrow(contains=question.contains) if question.contains else solution
    except InputError:  # what is typed into a filter need not be letters, and is then in no word
        solution = Solution(finds_of(solution).only(()))
    solution = solution.narrow(common=True) if question.common else solution
    return solution if question.through is None else solution.through(question.through, timeout=seconds)


def word_answer(question: Question, dictionaries: Dictionaries, seconds: float) -> str:
    """Return the verdict on the question's word or swiped path as JSON, with a path whenever there is one.

    Raise InputError if it is not a word or not cells of the board, and SearchTimeout after `seconds`.
    """
    solver = Solver(dictionaries[question.dictionary], question.rules)
    word = question.word if question.path is None else question.word or None
    judged = solver.judge(question.board, word, path=question.path, timeout=seconds)
    if judged.reason == NOT_A_WORD:
        raise InputError(judged.message)
    return json.dumps({"word": judged.word, "valid": bool(judged), **vars(judged)})
