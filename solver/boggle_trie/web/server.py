"""Listening: the socket, and waitress around the application."""

import errno
import logging
import socket
import time
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from ipaddress import ip_address
from typing import Any

from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from ..errors import quote
from ..notes import Wording
from ..runtime.limits import MAX_UPLOAD_BYTES
from .app import JSON, SAFETY_HEADERS, create_app, is_loopback
from .dictionaries import Dictionaries
from .games import Game
from .routes import TOO_LARGE, error_reply
from .scheduler import HEAVY_PLACES, Scheduler

LIGHT_THREADS = 16
CONNECTIONS = 200
STALL_SECONDS = 10
SLOWEST_UPLOAD = 10_000  # bytes a second
# A body is read up to here before it is refused,
# because a client that is cut off while sending sees no message.
DRAINED_BYTES = 2 * MAX_UPLOAD_BYTES

EMPTY_HOST = Wording("empty-host", "the host is empty", "give an address of this machine")
UNUSABLE_HOST = Wording(
    "unusable-host", "cannot listen on {host!q}", "give an address of this machine"
)
UNUSABLE_PORT = Wording(
    "unusable-port", "port {port} {cause}", "choose another, or 0 for any free one"
)


class Server:
    """A server that listens from the start, and answers once it is `run`.

    Raise InputError if it cannot listen.
    """

    def __init__(
        self,
        dictionaries: Dictionaries,
        host: str,
        port: int,
        games: Mapping[str, Game] | None = None,
    ) -> None:
        listener = _listen(host, port)
        address, self._port = listener.getsockname()[:2]
        self._address = ip_address(address)
        self.url = self._url_at("localhost" if self._address.is_unspecified else host)
        self.scheduler = Scheduler(dictionaries)
        # It warns of a queue even when a request merely comes before its threads have started.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(self.scheduler, host, games),
            sockets=[listener],
            threads=HEAVY_PLACES + LIGHT_THREADS,
            connection_limit=CONNECTIONS,
            max_request_body_size=DRAINED_BYTES,
            channel_request_lookahead=1,  # goes on reading, and so notices a client that hangs up
            ident="boggle",
        )
        self._waitress.channel_class = _Channel

    def urls_for_phones(self) -> list[str]:
        """Return the addresses at which other machines reach the server.

        The likeliest on a home network comes first.
        """
        if not self._address.is_unspecified:
            return [] if is_loopback(str(self._address)) else [self.url]
        import ifaddr

        found = (
            ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            for card in ifaddr.get_adapters()
            for ip in card.ips
        )
        usable = {
            ip
            for ip in found
            if ip.version == self._address.version and not (ip.is_loopback or ip.is_link_local)
        }
        # Routers at home give out 192.168,
        # and containers and VPNs mostly take the other private ranges.
        ordered = sorted(
            usable, key=lambda ip: (not str(ip).startswith("192.168."), not ip.is_private, int(ip))
        )
        return [self._url_at(str(ip)) for ip in ordered]

    def _url_at(self, host: str) -> str:
        return f"http://[{host}]:{self._port}/" if ":" in host else f"http://{host}:{self._port}/"

    def run(self) -> None:
        """Answer requests until KeyboardInterrupt."""
        try:
            self._waitress.run()
        finally:
            self.close()

    def close(self) -> None:
        """Stop listening, and end any heavy work."""
        self.scheduler.close()
        self._waitress.close()


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]
    """Answers in JSON a request that is too broken or too large to reach the application."""

    def execute(self) -> None:
        error = self.request.error
        other = f"{error.reason.lower()}: {quote(error.body, 100)}"
        message = TOO_LARGE if isinstance(error, RequestEntityTooLarge) else other
        body = error_reply(HTTPStatus(error.code), message).body.encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers.extend([("Content-Type", JSON), *SAFETY_HEADERS])
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    """A connection that is dropped when its client stalls.

    Waitress's own timeout is for idle connections.
    It misses a client that sends a byte now and then, and one that does not read its answer.
    """

    error_task_class = _JsonErrorTask
    _paid_until = (
        0.0  # the time up to which the request that is coming in has kept to SLOWEST_UPLOAD
    )

    def received(self, data: bytes) -> Any:
        now = time.time()
        self._paid_until = (
            min(now, self._paid_until + len(data) / SLOWEST_UPLOAD) if self.request else now
        )
        return super().received(data)

    def writable(self) -> Any:
        """Waitress asks this of every connection at least once a second."""
        # Between requests a connection may rest, unless its place is wanted.
        may_rest = self._paid_until and not (
            self.request or self.total_outbufs_len or self.server.in_connection_overflow
        )
        since = (
            self._paid_until if self.request and not self.total_outbufs_len else self.last_activity
        )
        if not (self.requests or may_rest) and time.time() - since > STALL_SECONDS:
            self.will_close = True
            with suppress(OSError):
                # Otherwise one whose buffer is full would never be looked at again.
                self.socket.shutdown(socket.SHUT_RDWR)
        return super().writable()


def _listen(host: str, port: int) -> socket.socket:
    if not host:  # to a socket that means every address, which an unset variable must not choose
        raise EMPTY_HOST.error()
    try:
        return socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):
            cause = "is in use" if code == errno.EADDRINUSE else "needs more rights"
            raise UNUSABLE_PORT.error(port=port, cause=cause) from None
        raise UNUSABLE_HOST.error(host=host) from None
