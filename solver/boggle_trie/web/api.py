"""The answers of the JSON API, to the requests that `questions.py` has checked.

What a solve does not need is imported where it is used, as the static site's first answer waits
for every import.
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
from .dictionaries import Label, OfferedDictionaries
from .games import Game
from .questions import Question, RollOrder, Upload, check_cells, check_kinds, dictionary_of
from .remedies import for_the_page


def options_answer(
    dictionaries: OfferedDictionaries,
    games: Mapping[str, Game],
    seconds: float = MAX_REQUEST_SECONDS,
    reads_pictures: bool = True,
) -> dict[str, Any]:
    """Return what a request may choose from, defaults first, and its limits."""
    settings = ("size", "adjacency", "min_length", "wrap", "straight", "qu", "swaps")
    return {
        "dictionaries": list(map(label_json, dictionaries.labels.values())),
        "games": [
            {"name": name, "title": game.title, "seconds": game.seconds}
            | {"offers_swaps": game.offers_swaps}
            | {key: getattr(game.rules, key) for key in settings}
            for name, game in games.items()
        ],
        "limits": {
            "bytes": MAX_REQUEST_BYTES,
            "cells": MAX_REQUEST_CELLS,
            "seconds": seconds,
            "words": MAX_ANSWER_WORDS,
        },
        "family": dictionaries.family,
        "pictures": {"bytes": MAX_UPLOAD_BYTES} if reads_pictures else None,
    }


def label_json(label: Label) -> dict[str, Any]:
    """Return a dictionary's entry in the options."""
    return {**label._asdict(), "family_filter": label.has_family_filter}


def board_answer(board: Board) -> dict[str, Any]:
    """Return a board as rows and on one line, with the notes on how it was read."""
    return {
        "board": board.rows,
        "line": board.line(),
        "notes": list(map(for_the_page, board_notes(board))),
    }


def picture_answer(upload: Upload, _dictionaries: OfferedDictionaries, _seconds: float) -> str:
    """Return as JSON the board in a picture, and its doubtful cells; or raise InputError.

    The board is given as in `board_answer`.
    """
    from ..picture import read_picture

    reading = read_picture(upload.data, size=upload.size)
    check_cells(reading.board.size)
    notes = list(map(for_the_page, reading.notes))
    return json.dumps({**board_answer(reading.board), "notes": notes, "doubtful": reading.doubtful})


def definition_answer(fields: dict[str, Any], dictionaries: OfferedDictionaries) -> dict[str, Any]:
    """Return a word's senses, or else where to look it up. Raise InputError for a bad field."""
    from ..formats.definitions import Glossary

    check_kinds(fields)
    if not fields.get("word"):
        raise InputError('there is no word; send one as in {"word": "plaster"}')
    language = dictionaries.labels[dictionary_of(fields, dictionaries)].language
    glossary = Glossary(language, fields.get("family") or dictionaries.family)
    return {"word": fields["word"], **glossary.json(fields["word"])}


def roll_answer(order: RollOrder, dictionaries: OfferedDictionaries, seconds: float) -> str:
    """Return as JSON a new board, as in `board_answer`, its dice and the seed that repeats it.

    Raise InputError for what no board can meet, and SearchTimeout after `seconds`.
    """
    from ..generate.dice import NO_DICE_FIT
    from ..generate.roll import PATIENCE, roll

    solver = dictionaries.solver(order.dictionary, order.rules, order.family)
    deadline = Deadline(seconds)
    rolls = roll(
        solver.dictionary,
        solver.rules,
        size=order.size,
        count=order.best_of,
        # With more time than PATIENCE, a seed may plant its words in other places.
        timeout=min(seconds, PATIENCE) if order.plants_words else seconds,
        workers=1,  # the other cores are for other requests
        **order.arguments,
    )

    def count_words(board: Board) -> int:
        return len(solver.solve(board, timeout=max(0, deadline.left)))

    board = max(rolls, key=count_words) if order.best_of > 1 else next(rolls)
    # `dice` already says when letters were drawn, and the page would show that note at every roll.
    no_dice_fit = NO_DICE_FIT.note(rows=board.size[0], columns=board.size[1])
    notes = [for_the_page(note) for note in rolls.notes if note != no_dice_fit]
    return json.dumps(
        {**board_answer(board), "notes": notes, "seed": rolls.seed, "dice": rolls.dice}
    )


def solve_answer(question: Question, dictionaries: OfferedDictionaries, seconds: float) -> str:
    """Return the JSON that `boggle solve --format json` prints.

    If there are very many words, it has only the best.

    Raise InputError for a cell that is not on the board,
    and SearchTimeout if a search takes over `seconds`.
    """
    solver = question.solver(dictionaries)
    whole = solver.solve(question.board, timeout=seconds)
    solution = _filtered(question, whole)
    if question.through is not None:
        solution = solution.through(question.through, timeout=seconds)
    listed = solution
    too_many = len(solution) > MAX_ANSWER_WORDS
    more = totals_json(solution)
    if question.hints:
        listed = Solution(finds_of(solution).only(()))
        more["hints"] = solution.hints()
        for key, starts in (("cell_counts", False), ("start_counts", True)):
            more[key] = None if too_many else solution.cell_counts(timeout=seconds, starts=starts)
    elif too_many:
        listed = solution.narrow(top=MAX_ANSWER_WORDS)
        more["truncated"] = True
    if question.rules.swaps and not question.hints and question.through is None:
        filtered = partial(_filtered, question)
        moves = best_moves(searcher_of(solver), whole, filtered, Deadline(seconds))
        more["best_by_swaps"] = list(map(move_json, moves))
    if question.details:
        notes = letter_bonus_notes(solver.rules, finds_of(whole).grid)
        more["notes"] = list(map(for_the_page, notes))
        more["lengths"] = [
            {"length": total.length, "count": total.words, "score": total.points}
            for total in finds_of(solution).by_length()
        ]
        more["word_lengths"] = list(map(len, finds_of(listed).ordered("points")))
    return encoded(listed, **more)


def _filtered(question: Question, solution: Solution) -> Solution:
    """Apply the filters that look only at a word's letters."""
    try:
        solution = solution.narrow(contains=question.contains) if question.contains else solution
    except InputError:  # what is typed into a filter need not be letters, and is then in no word
        solution = Solution(finds_of(solution).only(()))
    return solution.narrow(common=True) if question.common else solution


def word_answer(question: Question, dictionaries: OfferedDictionaries, seconds: float) -> str:
    """Return the verdict on the question's word or swiped path as JSON.

    It has a path whenever there is one.

    Raise InputError if it is not a word or not cells of the board,
    and SearchTimeout after `seconds`.
    """
    from ..play.judge import NOT_A_WORD

    word = question.word if question.path is None else question.word or None
    judged = question.solver(dictionaries).judge(
        question.board, word, path=question.path, timeout=seconds
    )
    if judged.reason == NOT_A_WORD:
        raise InputError(judged.message)
    swaps = swap_records(judged.swaps)
    return json.dumps({"word": judged.word, "valid": bool(judged), **vars(judged), "swaps": swaps})


def missed_answer(question: Question, dictionaries: OfferedDictionaries, seconds: float) -> str:
    """Return as JSON the board's totals, and the words that are not among those `found`.

    They are in two groups: `common`, which is null if the language has no such list, and `others`.
    Raise SearchTimeout after `seconds`.
    """
    solution = question.solver(dictionaries).solve(question.board, timeout=seconds)
    finds = finds_of(solution)
    found = list(map(finds.folding.fold, question.found))
    spellings = [finds[key].spelling if key in finds else None for key in found]
    missed = finds.only(finds.keys() - set(found))
    common = None
    if dictionaries.labels[question.dictionary].has_common_words:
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


def round_answer(question: Question, dictionaries: OfferedDictionaries, seconds: float) -> str:
    """Return the JSON that `boggle check --format json` prints, with each player's notes.

    Raise InputError for words that are not one list, and SearchTimeout after `seconds`.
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
