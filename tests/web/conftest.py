import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from boggle_trie.web.app import create_app
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.scheduler import Scheduler

SLOW_BOGGLE = [Path(__file__).with_name("slow_boggle.py")]
BOGGLE = SLOW_BOGGLE if "BOGGLE_SERVER_DELAY" in os.environ else ["-m", "boggle_trie"]


@pytest.fixture(scope="session")
def scheduler():
    # A slow machine must not turn an answer into a timeout.
    scheduler = Scheduler(ServerDictionaries(), seconds=300)
    yield scheduler
    scheduler.close()


@pytest.fixture(scope="session")
def client(scheduler):
    """The application, with no socket."""
    return create_app(scheduler, "127.0.0.1").test_client()


@pytest.fixture(scope="session")
def post(client):
    """`post("solve", board="ab/cd")` returns the JSON of a request that must succeed."""

    def send(route, **fields):
        response = client.post(f"/api/{route}", json=fields)
        assert response.status_code == 200, response.text
        return response.json

    return send


@pytest.fixture(scope="session")
def serving():
    """`with serving(*options) as (url, process)` runs the real command on a free port."""

    @contextmanager
    def serve(*options):
        command = [sys.executable, *BOGGLE, "serve", "--port", "0", *map(str, options)]
        with subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                address = re.search(r"http://\S+", process.stdout.readline())
                assert address, process.stderr.read()
                yield address[0], process
            finally:
                process.terminate()

    return serve


@pytest.fixture(scope="session")
def server_url(serving):
    with serving() as (url, _):
        yield url


@pytest.fixture
def url(server_url):
    """The address under test. The browser tests replace this fixture, to visit the site too."""
    return server_url


@pytest.fixture(scope="session")
def screenshot():
    """The PNG file of an app's screen with the board pers/latg/sine/ters."""
    pytest.importorskip("cv2", reason='pictures need pip install ".[test]"')
    from picture import drawing

    return drawing.saved(drawing.screenshot(["PERS", "LATG", "SINE", "TERS"]))
