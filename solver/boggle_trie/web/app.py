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
# Without this, a browser asks for the icon whenever the address changes: after every key press.
ICON_CACHE_SECONDS = 3600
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
    # Boggle-Run differs for each run of the server, so that the page can notice a restart.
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
        mimetype = FILE_TYPES.get(os.path.splitext(name)[1])
        max_age = ICON_CACHE_SECONDS if name == "icon.svg" else None
        return send_from_directory("static", name, mimetype=mimetype, max_age=max_age)

    for name, route in ROUTES.items():
        view = partial(_api_response, name, service)
        app.add_url_rule(f"/api/{name}", name, view, methods=[route.method])
    return app


def _api_response(name: str, service: Service) -> Response:
    body = request.stream.read(ROUTES[name].max_bytes + 1)  # enough to see that it is too large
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
    """Raise an HTTP error if the request is for another host, or comes from another site's page.

    `host` is what the server listens on.
    """
    host_header = request.headers.get("Host", "").lower()
    name = _without_port(host_header)
    if not _names_this_server(name, host.lower()):
        raise BadRequest(
            f"this server is not {quote(name)}; "
            "use the address that it printed, or restart it on that host"
        )
    origin = request.headers.get("Origin")
    if origin is None:
        return
    _scheme, _, origin_host = origin.lower().partition("://")
    if origin_host != host_header:
        raise Forbidden(
            f"a page from {quote(origin)} may not use this server; open the server's own page"
        )


def _without_port(host_header: str) -> str:
    """Return "localhost" for "localhost:8000", and "::1" for "[::1]:8000"."""
    if host_header.startswith("["):
        return host_header[1:].partition("]")[0]
    return host_header.partition(":")[0]


def _names_this_server(name: str, host: str) -> bool:
    """Return whether a request may call the server on `host` by this name.

    This stops DNS rebinding, in which another site points its own name at this machine. That cannot
    be done with an IP address, so a server on a network accepts any of those.
    """
    if name == host or is_loopback(name):
        return True
    if is_loopback(host):
        return False
    if _is_ip_address(name):
        return True
    machine = socket.gethostname().lower()
    return name in (machine, f"{machine}.local")


def _is_ip_address(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
