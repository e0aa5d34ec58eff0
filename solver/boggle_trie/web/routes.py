"""The JSON API as one function, `respond`: its routes, their keys, and the status of each error.

Nothing here knows how a request arrived. The server calls it from `app.py`, and the static site's
Web Worker from `in_browser.py`.
"""

import json
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple

from ..errors import InputError, SearchTimeout, quote
from ..runtime.limits import MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES
from . import api, questions
from .games import Game
from .questions import BOARD_KEYS, PLAY_KEYS, ROLL_KEYS, Question
from .remedies import for_the_page
from .runner import Job, Runner, Unavailable, has_many_words

QUESTION_KEYS = (*BOARD_KEYS, *PLAY_KEYS)
SOLVE_KEYS = ("contains", "through", "common", "hints", "details")
TOO_LARGE = (
    f"the request is over the limit of {MAX_REQUEST_BYTES:,} bytes, "
    f"or {MAX_UPLOAD_BYTES // 2**20} MiB for a picture; send less"
)


class Request(NamedTuple):
    """One request, as it was sent."""

    route: str  # such as "solve"
    body: bytes = b""
    parameters: Mapping[str, str] = {}  # those in its address
    abandoned: Callable[[], bool] = lambda: False  # whether the client has stopped waiting


class Reply(NamedTuple):
    """An HTTP status, and JSON."""

    status: HTTPStatus
    body: str


class Service(NamedTuple):
    """What answers requests: a runner with its dictionaries, and the games on offer."""

    runner: Runner
    games: Mapping[str, Game]


class Route(NamedTuple):
    """The function that returns a route's JSON, its HTTP method, and the limit of its body."""

    answer: Callable[[Request, Service], str]
    method: str = "POST"
    max_bytes: int = MAX_REQUEST_BYTES


def respond(request: Request, service: Service) -> Reply:
    """Return the reply to a request. Bad input and a timeout give error replies; neither raises."""
    route = ROUTES.get(request.route)
    if route is None:
        message = f"there is no route {quote(request.route)}; use {', '.join(ROUTES)}"
        return error_reply(HTTPStatus.NOT_FOUND, message)
    if len(request.body) > route.max_bytes:
        return error_reply(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, TOO_LARGE)
    try:
        return Reply(HTTPStatus.OK, route.answer(request, service))
    except InputError as error:
        return error_reply(HTTPStatus.BAD_REQUEST, for_the_page(error))
    except SearchTimeout as error:
        return error_reply(HTTPStatus.GATEWAY_TIMEOUT, for_the_page(error))
    except Unavailable as error:
        return error_reply(HTTPStatus.SERVICE_UNAVAILABLE, for_the_page(error))


def error_reply(status: HTTPStatus, message: str) -> Reply:
    """Return the reply that every failed request gets."""
    return Reply(status, json.dumps({"error": message}))


def _options(_request: Request, service: Service) -> str:
    runner = service.runner
    options = api.options_answer(
        runner.dictionaries, service.games, runner.seconds, runner.reads_pictures
    )
    return _sorted_json(options)


def _board(request: Request, _service: Service) -> str:
    return _sorted_json(api.board_answer(questions.board_of(_fields(request, *BOARD_KEYS))))


def _roll(request: Request, service: Service) -> str:
    runner = service.runner
    fields = _fields(request, *PLAY_KEYS, *ROLL_KEYS)
    question = questions.roll_question_of(fields, runner.dictionaries, service.games)
    run = runner.heavy if question.plants_words else runner.light  # planting holds the GIL
    return run(api.roll_answer, question, request.abandoned)


def _solve(request: Request, service: Service) -> str:
    return _search(api.solve_answer, _question(request, service, *SOLVE_KEYS), request, service)


def _missed(request: Request, service: Service) -> str:
    return _search(api.missed_answer, _question(request, service, "found"), request, service)


def _round(request: Request, service: Service) -> str:
    fields = _fields(request, *QUESTION_KEYS, "players")
    question = questions.round_question_of(fields, service.runner.dictionaries, service.games)
    return _search(api.round_answer, question, request, service)


def _word(request: Request, service: Service) -> str:
    question = _question(request, service, "word", "path")
    return service.runner.light(api.word_answer, question, request.abandoned)


def _define(request: Request, service: Service) -> str:
    fields = _fields(request, "word", "dictionary", "family")
    return _sorted_json(api.definition_answer(fields, service.runner.dictionaries))


def _picture(request: Request, service: Service) -> str:
    upload = questions.upload_of(request.body, dict(request.parameters))
    return service.runner.picture(api.picture_answer, upload, request.abandoned)


ROUTES = {
    "options": Route(_options, method="GET"),
    "board": Route(_board),
    "roll": Route(_roll),
    "solve": Route(_solve),
    "missed": Route(_missed),
    "round": Route(_round),
    "word": Route(_word),
    "define": Route(_define),
    "picture": Route(_picture, max_bytes=MAX_UPLOAD_BYTES),
}


def _sorted_json(answer: dict[str, Any]) -> str:
    """Return JSON with sorted keys, which is the order that these routes were released with."""
    return json.dumps(answer, sort_keys=True)


def _fields(request: Request, *keys: str) -> dict[str, Any]:
    return questions.fields_of(request.body, keys)


def _question(request: Request, service: Service, *own_keys: str) -> Question:
    fields = _fields(request, *QUESTION_KEYS, *own_keys)
    return questions.question_of(fields, service.runner.dictionaries, service.games)


def _search(job: Job[Question], question: Question, request: Request, service: Service) -> str:
    """Run a job that finds all the words of a board."""
    run = service.runner.heavy if has_many_words(question) else service.runner.light
    return run(job, question, request.abandoned)
