"""Listening: the socket, and waitress around the application."""

import errno
import logging
import socket
from ipaddress import ip_address

from waitress.channel import HTTPChannel
from waitress.server import create_server
from waitress.task import ErrorTask
from waitress.utilities import RequestEntityTooLarge

from ..errors import InputError, quote
from .app import JSON, SAFETY_HEADERS, TOO_LARGE, create_app, error_body
from .dictionaries import Dictionaries
from .scheduler import HEAVY_PLACES, Scheduler

LIGHT_THREADS = 16
CONNECTIONS = 200
# A body is read up to here before it is refused, because a client that is cut off while sending sees no message.
DRAINED_BYTES = 16 * 2**20


class Server:
    """A server that listens from the start, and answers once it is `run`. Raise InputError if it cannot listen."""

    def __init__(self, dictionaries: Dictionaries, host: str, port: int) -> None:
        listener = _listen(host, port)
        address, port = listener.getsockname()[:2]
        shown = "localhost" if ip_address(address).is_unspecified else host
        self.url = f"http://[{shown}]:{port}/" if ":" in shown else f"http://{shown}:{port}/"
        self.scheduler = Scheduler(dictionaries)
        # It warns of a queue even when a request merely comes before its threads have started.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        self._waitress = create_server(
            create_app(self.scheduler, host),
            sockets=[listener],
            threads=HEAVY_PLACES + LIGHT_THREADS,
            connection_limit=CONNECTIONS,
            max_request_body_size=DRAINED_BYTES,
            channel_request_lookahead=1,  # goes on reading, and so notices a client that hangs up
            ident="boggle",
        )
        self._waitress.channel_class = _Channel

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
        body = error_body(TOO_LARGE if isinstance(error, RequestEntityTooLarge) else other)
        self.status = f"{error.code} {error.reason}"
        self.response_headers.extend([("Content-Type", JSON), *SAFETY_HEADERS])
        self.set_close_on_finish()
        self.content_length = len(body)
        self.write(body)


class _Channel(HTTPChannel):  # type: ignore[misc]
    error_task_class = _JsonErrorTask


def _listen(host: str, port: int) -> socket.socket:
    if not host:  # to a socket that means every address, which an unset shell variable must not choose
        raise InputError("the host is empty; give an address of this machine, or leave out host=")
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if code in (errno.EADDRINUSE, errno.EACCES):
            cause = "is in use" if code == errno.EADDRINUSE else "needs more rights"
            raise InputError(f"port {port} {cause}; choose another with port=, or any free one with port=0") from None
        raise InputError(f"cannot listen on {quote(host)}; give host= an address of this machine") from None
