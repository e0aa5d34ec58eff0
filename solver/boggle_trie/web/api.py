"""The answers of the JSON API, to the requests that `questions.py` has checked.

The static site's first answer waits for every import. So a module that a solve does not need is
imported inside the function that uses it.
"""

import json
from collections.abc import Mapping
from functools import partial
from typing import Any

from ..board.board import Board, board_notes
from ..errors import InputError
from ..formats.json import encoded, move_json, round_json, totals_json
from ..play.moves import best_moves
from ..rules.letter_bonuses import letter_bonus_notes
from ..runtime.deadline import Deadline
from ..runtime.limits import (
    MAX_ANSWER_WORDS,
    MAX_REQUEST_BYTES,
    MAX_REQUEST_CELLS,
    MAX_REQUEST_SECONDS,
    MAX_UPLOAD_BYTES,
)
from ..search.records import swap_records
from ..solution import Solution, finds_of
from ..solver import score_round, searcher_of
from .dictionaries import DictionaryInfo, DictionaryProvider
from .games import Game
from .questions import Question, RollQuestion, Upload, check_cells, check_types, dictionary_of
from .remedies import for_the_page

# The rules of each game that the options list.
LISTED_RULES = ("size", "adjacency", "min_length", "wrap", "straight", "qu", "swaps")


def options_answer(
    dictionaries: DictionaryProvider,
    games: Mapping[str, Game],
    seconds: float = MAX_REQUEST_SECONDS,
    reads_pictures: bool = True,
) -> dict[str, Any]:
    """Return what a request may choose from, defaults first, and its limits."""
    return {
        "dictionaries": list(map(dictionary_json, dictionaries.offered.values())),
        "games": [_game_json(name, game) for name, game in games.items()],
        "limits": {
            "bytes": MAX_REQUEST_BYTES,
            "cells": MAX_REQUEST_CELLS,
            "seconds": seconds,
            "words": MAX_ANSWER_WORDS,
        },
        "family": dictionaries.family,
        "pictures": {"bytes": MAX_UPLOAD_BYTES} if reads_pictures else None,
    }


def dictionary_json(info: DictionaryInfo) -> dict[str, Any]:
    """Return a dictionary's entry in the options."""
    return {**info._asdict(), "family_filter": info.has_family_filter}


def _game_json(name: str, game: Game) -> dict[str, Any]:
    """Return a game's entry in the options."""
    return {
        "name": name,
        "title": game.title,
        "seconds": game.seconds,
        "offers_swaps": game.offers_swaps,
        **{rule: getattr(game.rules, rule) for rule in LISTED_RULES},
    }


def board_answer(board: Board) -> dict[str, Any]:
    """Return a board as rows and on one line, with the notes on how it was read."""
    return {
        "board": board.rows,
        "line": board.line(),
        "notes": list(map(for_the_page, board_notes(board))),
    }


def picture_answer(upload: Upload, _dictionaries: DictionaryProvider, _seconds: float) -> str:
    """Return as JSON the board in a picture, as in `board_answer`, and its doubtful cells.

    Raise InputError if no board can be read.
    """
    from ..picture import read_picture

    reading = read_picture(upload.data, size=upload.size)
    check_cells(reading.board.size)
    notes = list(map(for_the_page, reading.notes))
    return json.dumps({**board_answer(reading.board), "notes": notes, "doubtful": reading.doubtful})


def definition_answer(fields: dict[str, Any], dictionaries: DictionaryProvider) -> dict[str, Any]:
    """Return a word's senses, or else where to look it up. Raise InputError for a bad field."""
    from ..formats.definitions import Glossary

    check_types(fields)
    if not fields.get("word"):
        raise InputError('there is no word; send one as in {"word": "plaster"}')
    language = dictionaries.offered[dictionary_of(fields, dictionaries)].language
    glossary = Glossary(language, fields.get("family") or dictionaries.family)
    return {"word": fields["word"], **glossary.json(fields["word"])}


def roll_answer(question: RollQuestion, dictionaries: DictionaryProvider, seconds: float) -> str:
    """Return as JSON a new board, as in `board_answer`, its dice and the seed that repeats it.

    Raise InputError for constraints that no board can meet, and SearchTimeout after `seconds`.
    """
    from ..generate.dice import NO_DICE_FIT
    from ..generate.roll import PATIENCE, roll

    solver = dictionaries.solver(question.dictionary, question.rules, question.family)
    deadline = Deadline(seconds)
    rolls = roll(
        solver.dictionary,
        solver.rules,
        size=question.size,
        count=question.best_of,
        # With more time than PATIENCE, a seed may plant its words in other places.
        timeout=min(seconds, PATIENCE) if question.plants_words else seconds,
        workers=1,  # the other cores are for other requests
        **question.arguments,
    )

    def count_words(board: Board) -> int:
        return len(solver.solve(board, timeout=max(0, deadline.left)))

    board = max(rolls, key=count_words) if question.best_of > 1 else next(rolls)
    # The page would show this note at every roll, and the key "dice" already says the same.
    rows, columns = board.size
    no_dice_fit = NO_DICE_FIT.note(rows=rows, columns=columns)
    notes = [for_the_page(note) for note in rolls.notes if note != no_dice_fit]
    return json.dumps(
        {**board_answer(board), "notes": notes, "seed": rolls.seed, "dice": rolls.dice}
    )


def solve_answer(question: Question, dictionaries: DictionaryProvider, seconds: float) -> str:
    """Return the JSON that `boggle solve --format json` prints, with the extra keys asked for.

    The totals count every word that passes the filters, but at most MAX_ANSWER_WORDS are listed.
    Raise InputError for a cell that is not on the board, and SearchTimeout if a search takes over
    `seconds`.
    """
    solver = question.solver(dictionaries)
    whole = solver.solve(question.board, timeout=seconds)
    matching = _filtered_by_letters(question, whole)
    if question.through is not None:
        matching = matching.through(question.through, timeout=seconds)

    extra_keys = totals_json(matching)
    if question.hints:
        listed = _without_words(matching)
        extra_keys |= _hints_json(matching, seconds)
    elif len(matching) > MAX_ANSWER_WORDS:
        listed = matching.narrow(top=MAX_ANSWER_WORDS)
        extra_keys["truncated"] = True
    else:
        listed = matching

    if question.wants_best_moves:
        narrow = partial(_filtered_by_letters, question)
        moves = best_moves(searcher_of(solver), whole, narrow, Deadline(seconds))
        extra_keys["best_by_swaps"] = list(map(move_json, moves))
    if question.details:
        notes = letter_bonus_notes(solver.rules, finds_of(whole).grid)
        extra_keys["notes"] = list(map(for_the_page, notes))
        extra_keys["lengths"] = _totals_by_length_json(matching)
        extra_keys["word_lengths"] = list(map(len, finds_of(listed).ordered("points")))
    return encoded(listed, **extra_keys)


def _filtered_by_letters(question: Question, solution: Solution) -> Solution:
    """Apply the filters that do not depend on a word's path: `contains` and `common`."""
    if question.contains:
        try:
            solution = solution.narrow(contains=question.contains)
        except InputError:  # the user has typed something other than letters, so no word has it
            solution = _without_words(solution)
    return solution.narrow(common=True) if question.common else solution


def _without_words(solution: Solution) -> Solution:
    """Return an empty solution of the same board."""
    return Solution(finds_of(solution).only(()))


def _hints_json(solution: Solution, seconds: float) -> dict[str, Any]:
    """Return the counts that stand in for the words. Those by cell are null for very many words."""
    hints = solution.hints()
    if len(solution) > MAX_ANSWER_WORDS:
        return {"hints": hints, "cell_counts": None, "start_counts": None}
    return {
        "hints": hints,
        "cell_counts": solution.cell_counts(timeout=seconds),
        "start_counts": solution.cell_counts(timeout=seconds, starts=True),
    }


def _totals_by_length_json(solution: Solution) -> list[dict[str, int]]:
    return [
        {"length": total.length, "count": total.words, "score": total.points}
        for total in finds_of(solution).by_length()
    ]


def word_answer(question: Question, dictionaries: DictionaryProvider, seconds: float) -> str:
    """Return the verdict on the question's word or swiped path as JSON.

    The verdict has a path whenever the board has one, even for a word that does not count. Raise
    InputError if what was sent is not a word, or not cells of the board. Raise SearchTimeout after
    `seconds`.
    """
    from ..play.judge import NOT_A_WORD

    has_only_a_path = question.path is not None and not question.word
    word = None if has_only_a_path else question.word
    solver = question.solver(dictionaries)
    judged = solver.judge(question.board, word, path=question.path, timeout=seconds)
    if judged.reason == NOT_A_WORD:
        raise InputError(judged.message)
    swaps = swap_records(judged.swaps)
    return json.dumps({"word": judged.word, "valid": bool(judged), **vars(judged), "swaps": swaps})


def missed_answer(question: Question, dictionaries: DictionaryProvider, seconds: float) -> str:
    """Return as JSON the board's totals, and the words that are not among those `found`.

    They are in two groups: `common`, which is null if the language has no such list, and `others`.
    `spellings` has the dictionary's spelling of each found word, or null if it is not on the board.
    Raise SearchTimeout after `seconds`.
    """
    solution = question.solver(dictionaries).solve(question.board, timeout=seconds)
    finds = finds_of(solution)
    found_keys = list(map(finds.folding.fold, question.found))
    spellings = [finds[key].spelling if key in finds else None for key in found_keys]
    missed = finds.only(finds.keys() - set(found_keys))
    common = None
    if dictionaries.offered[question.dictionary].has_common_words:
        common = Solution(missed).narrow(common=True)
        missed = missed.only(missed.keys() - finds_of(common).keys())
    return json.dumps(
        {
            **totals_json(solution),
            "spellings": spellings,
            "common": None if common is None else _best_words_json(common),
            "others": _best_words_json(Solution(missed)),
        }
    )


def _best_words_json(solution: Solution) -> dict[str, Any]:
    """Return the totals of a solution, and as many of its best words as an answer may hold."""
    return {**totals_json(solution), "words": solution.narrow(top=MAX_ANSWER_WORDS).records()}


def round_answer(question: Question, dictionaries: DictionaryProvider, seconds: float) -> str:
    """Return the JSON that `boggle check --format json` prints, with each player's notes.

    Raise InputError if a player's words cannot be read, and SearchTimeout after `seconds`.
    """
    from ..play.round import MISSED_SHOWN

    solver = question.solver(dictionaries)
    result = score_round(
        question.board, question.players or {}, solver.dictionary, solver.rules, timeout=seconds
    )
    answer = round_json(result, MISSED_SHOWN)
    for player, scorecard in zip(answer["players"], result.players, strict=True):
        player["notes"] = scorecard.notes
    return json.dumps(answer)
