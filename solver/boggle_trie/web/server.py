"""The server: its socket, and waitress around the application.

Waitress has no setting that drops a stalled client, and none that gives its own errors as JSON. So
`_Channel` and `_JsonErrorTask` use these internals of waitress 3. Check them before allowing a new
major version; tests/web/test_serve.py fails if they stop working.

- The server: `channel_class` and `in_connection_overflow`.
- `HTTPChannel`: the methods `received` and `writable`; and `error_task_class`, `request`,
  `requests`, `total_outbufs_len`, `last_activity`, `will_close`, `server` and `socket`.
- `ErrorTask`: the methods `execute`, `set_close_on_finish` and `write`; and `request.error`,
  `status`, `response_headers` and `content_length`.
- `RequestEntityTooLarge`, and the `code`, `reason` and `body` of any such error.
- The name of the logger "waitress.queue".
"""

import errno
import logging
import socket
import time
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from ..errors import quote
from ..notes import Wording
from ..runtime.limits import MAX_UPLOAD_BYTES
from .app import JSON, SAFETY_HEADERS, create_app, is_loopback
from .dictionaries import ServerDictionaries
from .games import Game
from .routes import TOO_LARGE, error_reply
from .scheduler import HEAVY_PLACES, Scheduler

LIGHT_THREADS = 16
CONNECTIONS = 200
STALL_SECONDS = 10
SLOWEST_UPLOAD = 10_000  # bytes a second
# A body of up to this size is read to its end before it is refused, because a client that is cut
# off while sending sees no message.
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
        dictionaries: ServerDictionaries,
        host: str,
        port: int,
        games: Mapping[str, Game] | None = None,
    ) -> None:
        listener = _listen(host, port)
        address, self._port = listener.getsockname()[:2]
        self._address = ip_address(address)
        self.url = self._url_at("localhost" if self._address.is_unspecified else host)
        self.scheduler = Scheduler(dictionaries)
        # Waitress warns of a queue even when a request just comes before the threads have started.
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
        usable = {
            ip
            for ip in _addresses_of_this_machine()
            if ip.version == self._address.version and not (ip.is_loopback or ip.is_link_local)
        }
        return [self._url_at(str(ip)) for ip in sorted(usable, key=_home_network_first)]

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


def _addresses_of_this_machine() -> list[IPv4Address | IPv6Address]:
    import ifaddr

    # ifaddr gives IPv4 as a string, and IPv6 as (address, flow information, scope).
    found = [entry.ip for adapter in ifaddr.get_adapters() for entry in adapter.ips]
    return [ip_address(ip if isinstance(ip, str) else ip[0]) for ip in found]


def _home_network_first(ip: IPv4Address | IPv6Address) -> tuple[bool, bool, int]:
    """Return a sort key that puts 192.168.x.x first, and then the other private addresses.

    Routers at home give out the first kind. Containers and VPNs mostly take the second.
    """
    return not str(ip).startswith("192.168."), not ip.is_private, int(ip)


class _JsonErrorTask(ErrorTask):  # type: ignore[misc]
    """Answers in JSON a request that is too broken or too large to reach the application."""

    def execute(self) -> None:
        error = self.request.error
        if isinstance(error, RequestEntityTooLarge):
            message = TOO_LARGE
        else:
            message = f"{error.reason.lower()}: {quote(error.body, 100)}"
        body = error_reply(HTTPStatus(error.code), message).body.encode()
        self.status = f"{error.code} {error.reason}"
        self.response_headers.extend([("Content-Type", JSON), *SAFETY_HEADERS])
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    """A connection that is dropped when its client stalls.

    Waitress's own timeout is for idle connections. It misses a client that sends a byte now and
    then, and one that does not read its answer.

    In waitress, `request` is the request that is still arriving, `requests` are those that are
    being answered, and `total_outbufs_len` counts the bytes that the client has yet to read.
    """

    error_task_class = _JsonErrorTask
    # The time at which an upload at the speed SLOWEST_UPLOAD would have sent what has arrived of
    # this request. It is never in the future, so a fast start earns no time for a slow end. It is
    # None until the first byte.
    _upload_time: float | None = None

    def received(self, data: bytes) -> Any:
        now = time.time()  # the clock of `last_activity`
        if self.request and self._upload_time is not None:
            self._upload_time = min(now, self._upload_time + len(data) / SLOWEST_UPLOAD)
        else:
            self._upload_time = now
        return super().received(data)

    def writable(self) -> Any:
        """Also drop a stalled client, as waitress calls this at least once a second."""
        if self._has_stalled():
            self.will_close = True
            with suppress(OSError):
                # Without this, waitress would never again look at a socket whose buffer is full.
                self.socket.shutdown(socket.SHUT_RDWR)
        return super().writable()

    def _has_stalled(self) -> bool:
        if self.requests or self._may_stay_idle():
            return False
        last_progress: float = self.last_activity
        is_uploading = self.request and not self.total_outbufs_len
        if is_uploading and self._upload_time is not None:
            last_progress = self._upload_time
        return time.time() - last_progress > STALL_SECONDS

    def _may_stay_idle(self) -> bool:
        """Return whether the client is between two requests, and the server has room for it."""
        has_sent_anything = self._upload_time is not None
        is_in_transfer = self.request or self.total_outbufs_len
        return has_sent_anything and not is_in_transfer and not self.server.in_connection_overflow


def _listen(host: str, port: int) -> socket.socket:
    """Return a socket that listens, or raise InputError."""
    # To a socket, an empty host means every address. `--host "$UNSET"` must not choose that.
    if not host:
        raise EMPTY_HOST.error()
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):
            cause = "is in use" if code == errno.EADDRINUSE else "needs more rights"
            raise UNUSABLE_PORT.error(port=port, cause=cause) from None
        raise UNUSABLE_HOST.error(host=host) from None
