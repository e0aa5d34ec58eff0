"""A plain static host on this machine, for the site's tests and its benchmark.

Like GitHub Pages, it serves from a sub-path, compresses, and sets no header that the site needs.
"""

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlsplit

SUB_PATH = "/games/boggle/"
SHUTDOWN_POLL_SECONDS = 0.05


class Served(NamedTuple):
    """One request that the host has answered."""

    path: str  # under SUB_PATH, without any query
    size: int  # of the body, compressed


class StaticHost(ThreadingHTTPServer):
    """Serves the files that were in a folder when it was published."""

    request_queue_size = 128

    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        self.served: list[Served] = []
        self.is_reachable = True  # if not, it hangs up on every request
        self.publish(site)

    def publish(self, site: Path) -> None:
        """Serve this folder from now on. `files` has its files by path, compressed."""
        paths = (path for path in site.rglob("*") if path.is_file())
        self.files = {
            path.relative_to(site).as_posix(): _gzipped(path.read_bytes()) for path in paths
        }


@contextmanager
def hosting(site: Path) -> Iterator[StaticHost]:
    """Serve a folder on a free port while the block runs."""
    with StaticHost(site) as host:
        Thread(target=host.serve_forever, args=[SHUTDOWN_POLL_SECONDS], daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


class _Handler(BaseHTTPRequestHandler):
    server: StaticHost
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # a browser that leaves the page hangs up
            super().handle()

    def do_GET(self) -> None:
        if not self.server.is_reachable:
            self.close_connection = True
            return
        path = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        body = self.server.files.get(path, b"")
        self.server.served.append(Served(path, len(body)))
        if not body:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        self.send_response(HTTPStatus.OK)
        content_type, _encoding = mimetypes.guess_type(path)
        self.send_header("Content-Type", content_type or "application/octet-stream")
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        """Print nothing: `served` has the requests."""
