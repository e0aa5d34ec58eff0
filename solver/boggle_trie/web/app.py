"""The page and the JSON API over HTTP, and what keeps other web sites away from them."""

import os
import secrets
import socket
from collections.abc import Mapping
from functools import partial
from http import HTTPStatus
from ipaddress import ip_address

from flask import Flask, Response, request, send_from_directory
from werkzeug.exceptions import BadRequest, Forbidden, HTTPException, MethodNotAllowed

from ..errors import quote
from .games import Game, offered_games
from .routes import ROUTES, Reply, Request, Service, error_reply, respond
from .scheduler import Scheduler

JSON = "application/json"
RETRY_SECONDS = 5
# Otherwise a browser asks for the icon again whenever the address changes, which is at every key.
ICON_SECONDS = 3600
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
    app.register_error_handler(HTTPException, _http_error_response)
    service = Service(scheduler, games or offered_games())
    # The page notices a restart by Boggle-Run.
    headers = (*SAFETY_HEADERS, ("Boggle-Run", secrets.token_hex(8)))

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.extend(headers)
        return response

    @app.get("/")
    def page() -> Response:
        return page_file("index.html")

    @app.get("/static/<name>")
    def page_file(name: str) -> Response:
        kind = FILE_TYPES.get(os.path.splitext(name)[1])
        return send_from_directory(
            "static", name, mimetype=kind, max_age=ICON_SECONDS if name == "icon.svg" else None
        )

    for name, route in ROUTES.items():
        view = partial(_api_response, name, service)
        app.add_url_rule(f"/api/{name}", name, view, methods=[route.method])
    return app


def _api_response(name: str, service: Service) -> Response:
    body = request.stream.read(ROUTES[name].most_bytes + 1)  # enough to see that it is too large
    has_hung_up = request.environ.get("waitress.client_disconnected", lambda: False)
    return _response(respond(Request(name, body, request.args.to_dict(), has_hung_up), service))


def _response(reply: Reply) -> Response:
    response = Response(reply.body, reply.status, mimetype=JSON)
    if reply.status == HTTPStatus.SERVICE_UNAVAILABLE:
        response.headers["Retry-After"] = str(RETRY_SECONDS)
    return response


def _http_error_response(error: HTTPException) -> Response:
    """Return as JSON an error that `respond` did not make, such as a wrong address or method."""
    status = HTTPStatus(error.code or HTTPStatus.INTERNAL_SERVER_ERROR)
    path = quote(request.path)
    if isinstance(error, MethodNotAllowed):
        allowed = sorted(error.valid_methods or ())
        message = f"{path} does not take {quote(request.method)}; use {' or '.join(allowed)}"
        response = _response(error_reply(status, message))
        response.headers["Allow"] = ", ".join(allowed)
        return response
    if status == HTTPStatus.NOT_FOUND:
        message = f"there is nothing at {path}; the page is at / and the API under /api"
    elif status == HTTPStatus.INTERNAL_SERVER_ERROR:
        message = "the server has a fault; its terminal shows the details"
    else:
        message = str(error.description)
    return _response(error_reply(status, message))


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
