"""The JSON API: what a request may ask, and what is answered.

Nothing in a request is ever taken as a path.
"""

import json
import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from ..board.board import Board, as_board, board_notes
from ..board.paths import Cell, Path
from ..errors import InputError, quote
from ..formats.definitions import Glossary
from ..formats.json import encoded, round_json, totals_json
from ..generate.roll import roll
from ..notation.tiles import Size
from ..picture import read_picture
from ..play.judge import NOT_A_WORD
from ..play.round import MISSED_SHOWN
from ..rules.games import NAMES
from ..rules.rules import Rules
from ..runtime.limits import (
    MAX_ANSWER_WORDS,
    MAX_REQUEST_BYTES,
    MAX_REQUEST_CELLS,
    MAX_REQUEST_SECONDS,
    MAX_UPLOAD_BYTES,
    checked_size,
)
from ..solution import Solution, finds_of
from ..solver import Solver, score_round
from .dictionaries import Dictionaries
from .remedies import for_the_page

RULE_KEYS = ("adjacency", "min_length", "wrap", "qu", "straight")
BOARD_KEYS = ("board", "size")
PLAY_KEYS = ("dictionary", "family", "game", *RULE_KEYS)
PLAIN_KEYS = {
    "word": str,
    "contains": str,
    "family": bool,
    "common": bool,
    "hints": bool,
    "details": bool,
}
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
    family: bool = False
    players: dict[str, str] | None = None  # from each name to the words as they were typed

    def solver(self, dictionaries: Dictionaries) -> Solver:
        """Return the solver that plays as the question asks."""
        return dictionaries.solver(self.dictionary, self.rules, self.family)


class Upload(NamedTuple):
    """A picture of a board, and the board's size if it is known."""

    data: bytes
    size: Size | None


def fields_of(body: bytes, keys: Collection[str]) -> dict[str, Any]:
    """Return the JSON object in `body` without its nulls.

    Raise InputError if it is none, or has other keys.
    """
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError):
        fields = None
    if not isinstance(fields, dict):
        sent = quote(body.decode(errors="replace"))
        raise InputError(
            f"the body {sent} is not a JSON object; send one with keys among {', '.join(keys)}"
        )
    for key in fields:
        if key not in keys:
            raise InputError(f"unknown key {quote(key)}; use {', '.join(keys)}")
    return {key: value for key, value in fields.items() if value is not None}


def question_of(fields: dict[str, Any], dictionaries: Dictionaries) -> Question:
    """Return what the fields ask, or raise InputError."""
    _check_kinds(fields)
    dictionary = _dictionary_of(fields, dictionaries)
    if fields.get("common") and dictionaries.labels[dictionary].language not in ("en", None):
        raise InputError(
            f"common words are known only for English, not for {quote(dictionary)}; "
            "leave out common"
        )
    plain = {key: fields[key] for key in (*PLAIN_KEYS, "through", "path") if key in fields}
    return Question(board_of(fields), dictionary, _rules_of(fields), **plain)


def round_of(fields: dict[str, Any], dictionaries: Dictionaries) -> Question:
    """Return the question of a round, with its players, or raise InputError."""
    players, lists = fields.get("players"), {}
    for player in players if isinstance(players, list) and players else [None]:
        match player:
            case {"name": str(name), "words": str(words), **others} if not others:
                if name in lists:
                    raise InputError(
                        f"two players are called {quote(name)}; give each a name of their own"
                    )
                lists[name] = words
            case _:
                example = '[{"name": "Ann", "words": "cat dog"}]'
                raise InputError(f"players must be a list such as {example}, not {quote(players)}")
    return replace(question_of(fields, dictionaries), players=lists)


def upload_of(body: bytes, parameters: dict[str, str]) -> Upload:
    """Return the picture in a request's body, with the size in its address, or raise InputError."""
    if not parameters:
        return Upload(body, None)
    size = re.fullmatch(r"([0-9]{1,9})x([0-9]{1,9})", parameters.get("size", ""))
    if not size or len(parameters) > 1:
        raise InputError(
            f"a picture takes only a size such as 4x5 in its address, not {quote(parameters)}"
        )
    return Upload(body, _size_of({"size": list(map(int, size.groups()))}))


def _check_kinds(fields: dict[str, Any]) -> None:
    for key, kind in PLAIN_KEYS.items():
        if key in fields and not isinstance(fields[key], kind):
            raise InputError(f"{key} must be {KINDS[kind]}, not {quote(fields[key])}")


def board_of(fields: dict[str, Any]) -> Board:
    """Return the board of the fields "board" and "size", or raise InputError."""
    if "board" not in fields:
        raise InputError('there is no board; send one as in {"board": "pers/latg/sine/ters"}')
    given, size = fields["board"], _size_of(fields)
    if not isinstance(given, str | list):
        raise InputError(f"board must be text or a list of rows, not {quote(given)}")
    board = Board.parse(given, size=size) if isinstance(given, str) else as_board(given)
    if size not in (None, board.size):
        raise InputError(
            "the board is {}x{}, which is not the size given; leave out size".format(*board.size)
        )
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
    return _choice(
        "dictionary", fields.get("dictionary", dictionaries.default), dictionaries.labels
    )


def _rules_of(fields: dict[str, Any]) -> Rules:
    """Return the rules of the game with the fields' changes, or raise InputError."""
    game = _bundled_game(_choice("game", fields.get("game", NAMES[0]), NAMES))
    # The page sends every rule, and checking them again would take as long as the solve.
    changes = {
        key: fields[key]
        for key in RULE_KEYS
        if key in fields and fields[key] is not getattr(game, key)
    }
    return replace(game, **changes) if changes else game


@cache
def _bundled_game(name: str) -> Rules:
    """Return the rules of one of the NAMES, reading its file only once."""
    return Rules.game(name)


def _choice(key: str, value: object, choices: Collection[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        raise InputError(
            f"this server has no {key} {quote(value)}; choose from {', '.join(choices)}"
        )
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
    settings = ("name", "size", "adjacency", "min_length", "wrap", "straight")
    return {
        "dictionaries": [label._asdict() for label in dictionaries.labels.values()],
        "games": [{key: getattr(_bundled_game(name), key) for key in settings} for name in NAMES],
        "limits": {
            "bytes": MAX_REQUEST_BYTES,
            "cells": MAX_REQUEST_CELLS,
            "seconds": MAX_REQUEST_SECONDS,
            "words": MAX_ANSWER_WORDS,
        },
        "family": dictionaries.family,
        "pictures": {"bytes": MAX_UPLOAD_BYTES},
    }


def board_answer(board: Board) -> dict[str, Any]:
    """Return a board as rows and on one line, with the notes on how it was read."""
    return {
        "board": board.rows,
        "line": board.line(),
        "notes": list(map(for_the_page, board_notes(board))),
    }


def picture_answer(upload: Upload, _dictionaries: Dictionaries, _seconds: float) -> str:
    """Return as JSON the board in a picture, and its doubtful cells; or raise InputError.

    The board is given as in `board_answer`.
    """
    reading = read_picture(upload.data, size=upload.size)
    _check_cells(reading.board.size)
    notes = list(map(for_the_page, reading.notes))
    return json.dumps({**board_answer(reading.board), "notes": notes, "doubtful": reading.doubtful})


def definition_answer(fields: dict[str, Any], dictionaries: Dictionaries) -> dict[str, Any]:
    """Return a word's senses, or else where to look it up. Raise InputError for a bad field."""
    _check_kinds(fields)
    if not fields.get("word"):
        raise InputError('there is no word; send one as in {"word": "plaster"}')
    language = dictionaries.labels[_dictionary_of(fields, dictionaries)].language
    glossary = Glossary(language, fields.get("family") or dictionaries.family)
    return {"word": fields["word"], **glossary.json(fields["word"])}


def roll_answer(fields: dict[str, Any], dictionaries: Dictionaries) -> dict[str, Any]:
    """Return a new board, as `board_answer` does. Raise InputError for a bad field."""
    _check_kinds(fields)
    rules, size = _rules_of(fields), _size_of(fields)
    sample = dictionaries.sample(_dictionary_of(fields, dictionaries), fields.get("family", False))
    return board_answer(next(roll(sample, rules, size=size)))


def solve_answer(question: Question, dictionaries: Dictionaries, seconds: float) -> str:
    """Return the JSON that `boggle solve --format json` prints.

    If there are very many words, it has only the best.

    Raise InputError for a cell that is not on the board,
    and SearchTimeout if a search takes over `seconds`.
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
    solution = question.solver(dictionaries).solve(question.board, timeout=seconds)
    try:
        solution = solution.narrow(contains=question.contains) if question.contains else solution
    except InputError:  # what is typed into a filter need not be letters, and is then in no word
        solution = Solution(finds_of(solution).only(()))
    solution = solution.narrow(common=True) if question.common else solution
    return (
        solution
        if question.through is None
        else solution.through(question.through, timeout=seconds)
    )


def word_answer(question: Question, dictionaries: Dictionaries, seconds: float) -> str:
    """Return the verdict on the question's word or swiped path as JSON.

    It has a path whenever there is one.

    Raise InputError if it is not a word or not cells of the board,
    and SearchTimeout after `seconds`.
    """
    word = question.word if question.path is None else question.word or None
    judged = question.solver(dictionaries).judge(
        question.board, word, path=question.path, timeout=seconds
    )
    if judged.reason == NOT_A_WORD:
        raise InputError(judged.message)
    return json.dumps({"word": judged.word, "valid": bool(judged), **vars(judged)})


def round_answer(question: Question, dictionaries: Dictionaries, seconds: float) -> str:
    """Return the JSON that `boggle check --format json` prints, with each player's notes.

    Raise InputError for words that are not one list, and SearchTimeout after `seconds`.
    """
    solver = question.solver(dictionaries)
    result = score_round(
        question.board, question.players or {}, solver.dictionary, solver.rules, timeout=seconds
    )
    answer = round_json(result, MISSED_SHOWN)
    for player, scorecard in zip(answer["players"], result.players, strict=True):
        player["notes"] = scorecard.notes
    return json.dumps(answer)
