"""`boggle serve` as a real process, with real sockets and real signals."""

import io
import json
import os
import re
import select
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest
import segno

from boggle_trie import Solver, roll
from boggle_trie.web.server import CONNECTIONS, DRAINED_BYTES, STALL_SECONDS, Server
from platforms import IN_ITS_OWN_CONSOLE, WINDOWS, press_ctrl_c

HANG_SECONDS = 200  # no test waits this long unless it fails
FAKE_CLOCK_BOGGLE = Path(__file__).with_name("fake_clock_boggle.py")
HALF_A_REQUEST = b"POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 60000\r\n\r\n"
WHOLE_REQUEST = b"GET /api/options HTTP/1.1\r\nHost: localhost\r\n\r\n"
# With bonuses every path must be scored, and this board has too many for any machine.
ENDLESS_BOARD = "\n".join(["e:dw ? s:tl ? t ? " * 5] * 30)


class RunningServer(NamedTuple):
    url: str
    process: subprocess.Popen
    clock_file: Path

    def move_clock(self, seconds):
        later = self.clock_file.stat().st_mtime + seconds
        os.utime(self.clock_file, (later, later))


@contextmanager
def python_process(*arguments):
    """Run Python in a console of its own, with pipes for its output."""
    with subprocess.Popen(
        [sys.executable, *map(str, arguments)],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **IN_ITS_OWN_CONSOLE,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def running_server(folder, *options):
    """Run `boggle serve` on a free port, with a clock that only the test moves."""
    clock_file = folder / "clock"
    clock_file.touch()
    with python_process(FAKE_CLOCK_BOGGLE, clock_file, "serve", "--port", 0, *options) as process:
        address = re.search(r"http://\S+", process.stdout.readline())
        assert address, process.stderr.read()
        yield RunningServer(address[0], process, clock_file)


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    """The address of a server that the tests share."""
    with running_server(tmp_path_factory.mktemp("server")) as server:
        yield server.url


@pytest.fixture
def server(tmp_path):
    """A server for one test, which may move its clock."""
    with running_server(tmp_path, "-d", "en-common") as server:
        yield server


def connect(url):
    return closing(HTTPConnection(urlsplit(url).netloc, timeout=HANG_SECONDS))


def raw_client(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=HANG_SECONDS)


def is_closed(client):
    """Wait for data from the server, and return whether the connection ended instead."""
    try:
        return client.recv(65536) == b""
    except ConnectionError:
        return True


def ask_for_options(connection):
    connection.request("GET", "/api/options")
    response = connection.getresponse()
    response.read()
    assert response.status == 200


def solve_at(url, **fields):
    with connect(url) as connection:
        connection.request("POST", "/api/solve", json.dumps(fields))
        return json.load(connection.getresponse())


def words_at(url, **fields):
    return tuple(word["word"] for word in solve_at(url, **fields)["words"])


def test_it_listens_on_loopback_and_serves_the_page(server_url):
    assert urlsplit(server_url).hostname == "127.0.0.1"
    with connect(server_url) as connection:
        connection.request("GET", "/")
        assert b"<title>Boggle solver</title>" in connection.getresponse().read()


def test_sixteen_clients_at_once_get_right_answers(url):
    solver = Solver()
    light_boards = [board.line() for board in roll(solver.dictionary, seed=8, count=60)]
    boards = light_boards + ["?a/t?", "?o/?n"] * 2
    with ThreadPoolExecutor(16) as pool:
        answers = list(pool.map(lambda board: words_at(url, board=board), boards))
    assert answers == [solver.solve(board).words for board in boards]


@pytest.mark.parametrize(
    ("length", "status", "cause"),
    [(DRAINED_BYTES + 1, 413, "65,536 bytes"), ("many", 400, "Content-Length")],
)
def test_what_never_reaches_the_application_is_refused_in_json(url, length, status, cause):
    with connect(url) as connection:
        connection.request("POST", "/api/solve", headers={"Content-Length": str(length)})
        response = connection.getresponse()
        assert response.status == status
        assert cause in json.load(response)["error"]


def test_it_finds_the_phrases_of_a_word_search(tmp_path):
    (tmp_path / "lunch.txt").write_text("hot dog\nbun\njam\n")
    with running_server(tmp_path, "--game", "word-find", "-d", tmp_path / "lunch.txt") as server:
        assert words_at(server.url, board="hotdog/xbunzq") == ("hot dog", "bun")
        assert words_at(server.url, board="??tdog/") == ("hot dog",)  # in the worker process


@pytest.mark.parametrize(
    "stop",
    [
        press_ctrl_c,
        pytest.param(
            subprocess.Popen.terminate,
            marks=pytest.mark.skipif(WINDOWS, reason="Windows cannot send SIGTERM"),
        ),
    ],
)
def test_it_serves_a_users_list_and_stops_quietly(tmp_path, stop):
    (tmp_path / "mine.txt").write_text("tac\ncat\ncta\n")
    (tmp_path / "banned.txt").write_text("cat\n")
    options = ["-d", tmp_path / "mine.txt", "--exclude", tmp_path / "banned.txt"]
    with running_server(tmp_path, *options) as (url, process, _):
        assert words_at(url, board="ca/t.") == words_at(url, board="??/??") == ("cta", "tac")
        assert "cat" in words_at(url, board="ca/t.", dictionary="en-common")
        stop(process)
        # The pipes close only when the worker has gone too.
        assert process.communicate(timeout=HANG_SECONDS) == ("", "")
        assert process.returncode == 0


# The worker is held inside its imports, before any of our code can set a signal handler there.
SERVER_WITH_A_STARTING_WORKER = """
import os, signal, sys, time
from concurrent.futures import ThreadPoolExecutor

if __name__ == "__main__":
    from boggle_trie import Dictionary
    from boggle_trie.web.dictionaries import ServerDictionaries
    from boggle_trie.web.scheduler import Scheduler

    signal.signal(signal.SIGINT, lambda *_: None)
    scheduler = Scheduler(ServerDictionaries(Dictionary(["cat"])), seconds=3600)
    with ThreadPoolExecutor() as threads:  # the server, too, waits outside its main thread
        any_job = slice  # it takes three arguments
        threads.submit(scheduler.heavy, any_job, None, lambda: False).result()
    scheduler.close()
else:
    print("the worker is starting", flush=True)
    while not os.path.exists(sys.argv[1]):
        time.sleep(0.05)
"""


def test_a_worker_ignores_ctrl_c_from_its_start(tmp_path):
    script, go_on = tmp_path / "script.py", tmp_path / "go on"
    script.write_text(SERVER_WITH_A_STARTING_WORKER)
    with python_process(script, go_on) as process:
        try:
            assert process.stdout.readline() == "the worker is starting\n"
            press_ctrl_c(process)
        finally:
            go_on.touch()
        assert process.communicate(timeout=HANG_SECONDS) == ("", "")
        assert process.returncode == 0


SERVER_WITH_A_STUCK_WORKER = """
import time

from boggle_trie import Dictionary
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.scheduler import Scheduler

def stuck_job(*_):
    print("the worker is stuck", flush=True)
    time.sleep(3600)

if __name__ == "__main__":
    scheduler = Scheduler(ServerDictionaries(Dictionary(["cat"])), seconds=3600)
    scheduler.heavy(stuck_job, None, lambda: False)
"""


def test_a_worker_does_not_outlive_a_killed_server(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(SERVER_WITH_A_STUCK_WORKER)
    with python_process(script) as process:
        assert process.stdout.readline() == "the worker is stuck\n"
        process.kill()
        # The pipes close only when the worker has gone.
        assert process.communicate(timeout=HANG_SECONDS) == ("", "")


def test_open_shows_the_page_of_the_dictionary_named(boggle, monkeypatch):
    opened, servers = SimpleQueue(), []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.put(url) or True)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(Server, "run", lambda server: servers.append(server) or server.close())
    run = boggle("serve", "--port", 0, "--open", "-d", "en-common")
    assert opened.get(timeout=HANG_SECONDS) in run.out.split()
    assert servers[0].scheduler.dictionaries.default == "en-common"


def test_with_a_host_it_prints_the_address_for_a_phone_and_its_qr_code(boggle, monkeypatch):
    addresses = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "192.168.1.20", "169.254.0.9"]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(Server, "run", Server.close)
    first, second, *code = boggle(
        "serve", "--host", "0.0.0.0", "--port", 0, "-d", "en-common"
    ).out.splitlines()
    port = urlsplit(first.split()[2]).port
    assert second.endswith(f"open http://192.168.1.20:{port}/ or http://172.17.0.1:{port}/")
    expected = io.StringIO()
    segno.make_qr(f"http://192.168.1.20:{port}/").terminal(expected, compact=True)
    assert code == expected.getvalue().splitlines()

    adapters[1:] = []
    assert (
        "no address that a phone could reach"
        in boggle("serve", "--host", "0.0.0.0", "--port", 0).err
    )


@pytest.mark.parametrize(
    "sent", [b"", HALF_A_REQUEST, WHOLE_REQUEST], ids=["silent", "half sent", "resting"]
)
def test_stalled_clients_in_every_place_do_not_keep_others_out(server, sent):
    places = CONNECTIONS - 2  # waitress counts two sockets of its own
    with ExitStack() as stack:
        clients = [stack.enter_context(raw_client(server.url)) for _ in range(CONNECTIONS)]
        for client in clients:
            client.sendall(sent)
        if sent == WHOLE_REQUEST:  # a client rests only after its answer has come
            assert not any(is_closed(client) for client in clients[:places])

        # The server may not have accepted them all yet, so go on moving its clock. Stop once there
        # is a free place, so that the next client cannot seem to stall.
        stalled = set(clients)
        for _ in range(HANG_SECONDS):
            server.move_clock(STALL_SECONDS + 1)
            readable, _, _ = select.select(list(stalled), [], [], 1)
            stalled -= {client for client in readable if is_closed(client)}
            if len(stalled) < places:
                break
        assert words_at(server.url, board="ca/t.") == ("act", "cat")


def test_a_client_that_trickles_is_dropped_and_one_that_rests_meanwhile_is_not(server):
    with connect(server.url) as resting, raw_client(server.url) as trickling:
        ask_for_options(resting)
        trickling.sendall(HALF_A_REQUEST)
        for _ in range(2 * STALL_SECONDS):
            with suppress(ConnectionError):
                trickling.sendall(b" ")
            # When the server has answered a later request, it has read that byte too.
            with connect(server.url) as later:
                ask_for_options(later)
            server.move_clock(1)
        assert is_closed(trickling)
        ask_for_options(resting)


def test_a_client_that_closes_its_sending_half_has_hung_up(url):
    body = json.dumps({"board": ENDLESS_BOARD}).encode()
    with raw_client(url) as client:
        client.sendall(HALF_A_REQUEST.replace(b"60000", b"%d" % len(body)) + body)
        client.shutdown(socket.SHUT_WR)
        assert client.recv(100) == b""


def test_a_busy_port_is_a_clear_error(boggle):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = boggle("serve", "--port", port)
    assert (run.status, run.out) == (2, "")
    assert f"port {port} is in use" in run.err


def test_an_empty_host_does_not_mean_every_address(boggle):
    run = boggle("serve", "--host", "", "--port", 0)
    assert run.status == 2
    assert "host is empty" in run.err


@pytest.mark.parametrize("package", ["flask", "waitress"])
def test_without_the_extra_it_says_how_to_install_it(boggle, monkeypatch, package):
    monkeypatch.setitem(sys.modules, package, None)
    run = boggle("serve")
    assert run.status == 2
    assert 'pip install ".[web]"' in run.err
