"""The routes, what keeps other web sites away from them, and every error as JSON."""

import json
import os
import secrets
import socket
from collections.abc import Callable, Mapping
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any

from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import (
    BadRequest,
    Forbidden,
    HTTPException,
    MethodNotAllowed,
    RequestEntityTooLarge,
)

from ..errors import InputError, SearchTimeout, quote
from ..runtime.limits import MAX_REQUEST_BYTES, MAX_UPLOAD_BYTES
from . import api, questions
from .games import Game, offered_games
from .questions import BOARD_KEYS, PLAY_KEYS, ROLL_KEYS, Question
from .remedies import for_the_page
from .scheduler import Job, Scheduler, Unavailable, has_many_words

JSON = "application/json"
TOO_LARGE = (
    f"the body is over this server's limit of {MAX_REQUEST_BYTES:,} bytes, "
    f"or {MAX_UPLOAD_BYTES // 2**20} MiB for a picture; send less"
)
RETRY_SECONDS = 5
ICON_SECONDS = (
    3600  # or a browser asks for it again whenever the address changes, which is at every key
)
# Windows may register .js as plain text, which browsers refuse to run.
FILE_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
SAFETY_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'",
    ),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)


def create_app(scheduler: Scheduler, host: str, games: Mapping[str, Game] | None = None) -> Flask:
    """Return the application of a server that listens on `host`.

    It offers `games`, or else the bundled ones.
    """
    app = Flask(__name__, static_folder=None)
    app.before_request(lambda: _check_sender(host))
    for kind in (HTTPException, InputError, SearchTimeout, Unavailable):
        app.register_error_handler(kind, _error_response)
    dictionaries, games = scheduler.dictionaries, games or offered_games()
    # The page notices a restart by Boggle-Run.
    headers = (*SAFETY_HEADERS, ("Boggle-Run", secrets.token_hex(8)))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(headers)
        return response

    def asked(*keys: str) -> Question:
        return questions.question_of(_fields(*BOARD_KEYS, *PLAY_KEYS, *keys), dictionaries, games)

    def solved(job: Job[Question], question: Question) -> Response:
        run = scheduler.heavy if has_many_words(question) else scheduler.light
        return Response(run(job, question, _abandoned()), mimetype=JSON)

    @app.get("/")
    def page() -> Response:
        return page_file("index.html")

    @app.get("/static/<name>")
    def page_file(name: str) -> Response:
        kind = FILE_TYPES.get(os.path.splitext(name)[1])
        return send_from_directory(
            "static", name, mimetype=kind, max_age=ICON_SECONDS if name == "icon.svg" else None
        )

    @app.get("/api/options")
    def options() -> dict[str, Any]:
        return api.options_answer(dictionaries, games)

    @app.post("/api/board")
    def board() -> dict[str, Any]:
        return api.board_answer(questions.board_of(_fields(*BOARD_KEYS)))

    @app.post("/api/roll")
    def rolled() -> Response:
        order = questions.roll_order_of(_fields(*PLAY_KEYS, *ROLL_KEYS), dictionaries, games)
        run = scheduler.heavy if order.plants_words else scheduler.light  # planting holds the GIL
        return Response(run(api.roll_answer, order, _abandoned()), mimetype=JSON)

    @app.post("/api/solve")
    def solve() -> Response:
        return solved(api.solve_answer, asked("contains", "through", "common", "hints", "details"))

    @app.post("/api/missed")
    def missed() -> Response:
        return solved(api.missed_answer, asked("found"))

    @app.post("/api/round")
    def scored_round() -> Response:
        fields = _fields(*BOARD_KEYS, *PLAY_KEYS, "players")
        return solved(api.round_answer, questions.round_of(fields, dictionaries, games))

    @app.post("/api/word")
    def word() -> Response:
        question = asked("word", "path")
        return Response(scheduler.light(api.word_answer, question, _abandoned()), mimetype=JSON)

    @app.post("/api/define")
    def definition() -> dict[str, Any]:
        return api.definition_answer(_fields("word", "dictionary", "family"), dictionaries)

    @app.post("/api/picture")
    def picture() -> Response:
        upload = questions.upload_of(_body(MAX_UPLOAD_BYTES), request.args.to_dict())
        return Response(scheduler.picture(api.picture_answer, upload, _abandoned()), mimetype=JSON)

    return app


def error_body(message: str) -> bytes:
    """Return the JSON that every failed request gets."""
    return json.dumps({"error": message}).encode()


def _fields(*keys: str) -> dict[str, Any]:
    return questions.fields_of(_body(MAX_REQUEST_BYTES), keys)


def _body(most_bytes: int) -> bytes:
    if (request.content_length or 0) > most_bytes:  # waitress gives a chunked body its length too
        raise RequestEntityTooLarge
    return request.get_data()


def _abandoned() -> Callable[[], bool]:
    """Return a test of whether the client has hung up."""
    test: Callable[[], bool] = request.environ.get("waitress.client_disconnected", lambda: False)
    return test


def _error_response(error: Exception) -> Response:
    status, message, headers = HTTPStatus.BAD_REQUEST, for_the_page(error), {}
    if isinstance(error, SearchTimeout):
        status = HTTPStatus.GATEWAY_TIMEOUT
    elif isinstance(error, Unavailable):
        status, headers = HTTPStatus.SERVICE_UNAVAILABLE, {"Retry-After": str(RETRY_SECONDS)}
    elif isinstance(error, MethodNotAllowed):
        allowed = sorted(error.valid_methods or ())
        status, headers = HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": ", ".join(allowed)}
        message = (
            f"{quote(request.path)} does not take {quote(request.method)}; "
            f"use {' or '.join(allowed)}"
        )
    elif isinstance(error, HTTPException):
        status = HTTPStatus(error.code or HTTPStatus.INTERNAL_SERVER_ERROR)
        message = {
            HTTPStatus.NOT_FOUND: (
                f"there is nothing at {quote(request.path)}; "
                "the page is at / and the API under /api"
            ),
            HTTPStatus.REQUEST_ENTITY_TOO_LARGE: TOO_LARGE,
            HTTPStatus.INTERNAL_SERVER_ERROR: (
                "the server has a fault; its terminal shows the details"
            ),
        }.get(status, str(error.description))
    return Response(error_body(message), status, headers, mimetype=JSON)


def is_loopback(host: str) -> bool:
    """Return whether a name or address is one that only this machine can reach."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _check_sender(host: str) -> None:
    """Raise an HTTP error unless the request names the server on `host`.

    Raise one too if another site's page sent the request.
    """
    header = request.headers.get("Host", "").lower()
    name = header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
    if not _names_this_server(name, host.lower()):
        raise BadRequest(
            f"this server is not {quote(name)}; "
            "use the address that it printed, or restart it on that host"
        )
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower().partition("://")[2] != header:
        raise Forbidden(
            f"a page from {quote(origin)} may not use this server; open the server's own page"
        )


def _names_this_server(name: str, host: str) -> bool:
    if name == host or is_loopback(name):
        return True
    if is_loopback(host):
        return False
    try:
        # Another site can point its own name at this machine, but it cannot own the address.
        ip_address(name)
    except ValueError:
        machine = socket.gethostname().lower()
        return name in (machine, f"{machine}.local")
    return True
