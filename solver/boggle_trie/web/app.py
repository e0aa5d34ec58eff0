"""The routes, and every error as JSON."""

import json
import os
from collections.abc import Callable
from http import HTTPStatus
from typing import Any

from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from ..errors import InputError, SearchTimeout, quote
from ..limits import MAX_REQUEST_BYTES
from ..making.roll import roll
from .answers import board_answer, options_answer, solve_answer
from .guards import SAFETY_HEADERS, check_sender
from .lanes import Lanes, has_many_words
from .question import BOARD_KEYS, PLAY_KEYS, board_of, dictionary_of, fields_of, question_of, rules_of, size_of
from .verdict import word_answer
from .worker import Unavailable

JSON = "application/json"
TOO_LARGE = f"the body is over this server's limit of {MAX_REQUEST_BYTES:,} bytes; send less"
RETRY_SECONDS = 5
# Windows may register .js as plain text, which browsers refuse to run.
FILE_TYPES = {".css": "text/css", ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml"}


def create_app(lanes: Lanes, host: str) -> Flask:
    """Return the application of a server that listens on `host`."""
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MAX_REQUEST_BYTES
    app.before_request(lambda: check_sender(request, host))
    app.after_request(_make_safe)
    for kind in (HTTPException, InputError, SearchTimeout, Unavailable):
        app.register_error_handler(kind, _error_response)
    shelf = lanes.shelf

    @app.get("/")
    def page() -> Response:
        return page_file("index.html")

    @app.get("/static/<name>")
    def page_file(name: str) -> Response:
        return send_from_directory("static", name, mimetype=FILE_TYPES.get(os.path.splitext(name)[1]))

    @app.get("/api/options")
    def options() -> dict[str, Any]:
        return options_answer(shelf)

    @app.post("/api/board")
    def board() -> dict[str, Any]:
        return board_answer(board_of(_fields(*BOARD_KEYS)))

    @app.post("/api/roll")
    def rolled() -> dict[str, Any]:
        fields = _fields("dictionary", "game", "size")
        rules, size = rules_of(fields), size_of(fields)
        return board_answer(next(roll(shelf.sample(dictionary_of(fields, shelf)), rules, size=size)))

    @app.post("/api/solve")
    def solve() -> Response:
        fields = _fields(*BOARD_KEYS, *PLAY_KEYS, "contains", "through", "common", "hints", "details")
        question = question_of(fields, shelf)
        lane = lanes.heavy if has_many_words(question.board) else lanes.light
        return Response(lane(solve_answer, question, _abandoned()), mimetype=JSON)

    @app.post("/api/word")
    def word() -> Response:
        question = question_of(_fields(*BOARD_KEYS, *PLAY_KEYS, "word"), shelf)
        return Response(lanes.light(word_answer, question, _abandoned()), mimetype=JSON)

    return app


def error_body(message: str) -> bytes:
    """Return the JSON that every failed request gets."""
    return json.dumps({"error": message}).encode()


def _fields(*keys: str) -> dict[str, Any]:
    return fields_of(request.get_data(), keys)


def _abandoned() -> Callable[[], bool]:
    """Return a test of whether the client has hung up."""
    test: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return test


def _make_safe(response: Response) -> Response:
    response.headers.update(SAFETY_HEADERS)
    return response


def _error_response(error: Exception) -> Response:
    status, message, headers = HTTPStatus.BAD_REQUEST, str(error), {}
    if isinstance(error, SearchTimeout):
        status = HTTPStatus.GATEWAY_TIMEOUT
    elif isinstance(error, Unavailable):
        status, headers = HTTPStatus.SERVICE_UNAVAILABLE, {"Retry-After": str(RETRY_SECONDS)}
    elif isinstance(error, MethodNotAllowed):
        allowed = sorted(error.valid_methods or ())
        status, headers = HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": ", ".join(allowed)}
        message = f"{quote(request.path)} does not take {quote(request.method)}; use {' or '.join(allowed)}"
    elif isinstance(error, HTTPException):
        status = HTTPStatus(error.code or HTTPStatus.INTERNAL_SERVER_ERROR)
        message = {
            HTTPStatus.NOT_FOUND: f"there is nothing at {quote(request.path)}; the page is at / and the API under /api",
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE: TOO_LARGE,
            HTTPStatus.INTERNAL_SERVER_ERROR: "the server has a fault; its terminal shows the details",
        }.get(status, str(error.description))
    return Response(error_body(message), status, headers, mimetype=JSON)
