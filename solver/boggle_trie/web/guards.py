"""What keeps other web sites from using this server, or from putting anything into its page."""

import socket
from ipaddress import ip_address

from flask import Request
from werkzeug.exceptions import BadRequest, Forbidden

from ..errors import quote

SAFETY_HEADERS = (
    (
        "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; require-trusted-types-for 'script'",
    ),
    ("Cross-Origin-Resource-Policy", "same-origin"),
    ("Referrer-Policy", "same-origin"),
    ("X-Content-Type-Options", "nosniff"),
)


def is_loopback(host: str) -> bool:
    """Return whether a name or address is one that only this machine can reach."""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def check_sender(request: Request, host: str) -> None:
    """Raise an HTTP error unless the request names the server on `host`, and no other site's page sent it."""
    header = request.headers.get("Host", "").lower()
    name = header[1:].partition("]")[0] if header.startswith("[") else header.partition(":")[0]
    if not _names_this_server(name, host.lower()):
        raise BadRequest(f"this server is not {quote(name)}; use the address that it printed, or give that as --host")
    origin = request.headers.get("Origin")
    if origin is not None and origin.lower().partition("://")[2] != header:
        raise Forbidden(f"a page from {quote(origin)} may not use this server; open the server's own page")


def _names_this_server(name: str, host: str) -> bool:
    if name == host or is_loopback(name):
        return True
    if is_loopback(host):
        return False
    try:
        ip_address(name)  # another site can point its own name at this machine, but it cannot own the address
    except ValueError:
        machine = socket.gethostname().lower()
        return name in (machine, f"{machine}.local")
    return True
