import io
import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection
from queue import SimpleQueue
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
import segno

from boggle_trie import Solver, roll
from boggle_trie.web.server import CONNECTIONS, DRAINED_BYTES, Server


def connect(url):
    return closing(HTTPConnection(urlsplit(url).netloc, timeout=100))


def solve_at(url, **fields):
    with connect(url) as connection:
        connection.request("POST", "/api/solve", json.dumps(fields))
        return json.load(connection.getresponse())


def words_at(url, **fields):
    return tuple(word["word"] for word in solve_at(url, **fields)["words"])


def test_it_listens_on_loopback_and_serves_the_page(url):
    assert urlsplit(url).hostname == "127.0.0.1"
    with connect(url) as connection:
        connection.request("GET", "/")
        assert b"<title>Boggle solver</title>" in connection.getresponse().read()


def test_sixteen_clients_at_once_get_right_answers(url):
    solver = Solver()
    boards = [board.line() for board in roll(solver.dictionary, seed=8, count=60)] + [
        "?a/t?",
        "?o/?n",
    ] * 2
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


def test_it_finds_the_phrases_of_a_word_search(serving, tmp_path):
    (tmp_path / "lunch.txt").write_text("hot dog\nbun\njam\n")
    with serving("--game", "word-find", "-d", tmp_path / "lunch.txt") as (url, _):
        assert words_at(url, board="hotdog/xbunzq") == ("hot dog", "bun")
        assert words_at(url, board="??tdog/") == ("hot dog",)  # in the process for heavy work


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_it_serves_a_users_list_and_stops_quietly(serving, tmp_path, stop):
    (tmp_path / "mine.txt").write_text("tac\ncat\ncta\n")
    (tmp_path / "banned.txt").write_text("cat\n")
    with serving("-d", tmp_path / "mine.txt", "--exclude", tmp_path / "banned.txt") as (
        url,
        process,
    ):
        assert words_at(url, board="ca/t.") == words_at(url, board="??/??") == ("cta", "tac")
        assert "cat" in words_at(url, board="ca/t.", dictionary="en-common")
        process.send_signal(stop)
        # The pipes close only when the worker has gone too.
        assert process.communicate(timeout=60) == ("", "")
        assert process.returncode == 0


STUCK_SERVER = """
import os, signal, time
from boggle_trie import Dictionary
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.scheduler import Scheduler

class Stuck:
    def __reduce__(self):
        return time.sleep, (90,)

def interrupt_the_worker_and_die():
    if next(polls):  # the first comes before the worker is started
        os.killpg(0, signal.SIGINT)
        os.kill(os.getpid(), signal.SIGKILL)

polls = iter([False, True])
signal.signal(signal.SIGINT, lambda *_: None)
Scheduler(ServerDictionaries(Dictionary(["cat"])), seconds=90).heavy(\
Stuck(), None, interrupt_the_worker_and_die)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such signals")
def test_a_worker_ignores_ctrl_c_from_its_start_and_does_not_outlive_a_killed_server():
    run = subprocess.run(
        [sys.executable, "-c", STUCK_SERVER],
        capture_output=True,
        start_new_session=True,
        timeout=60,
    )
    # The pipes close only when the worker has gone.
    assert (run.returncode, run.stderr) == (-signal.SIGKILL, b"")


def test_open_shows_the_page_of_the_dictionary_named(boggle, monkeypatch):
    opened, servers = SimpleQueue(), []
    monkeypatch.setattr("webbrowser.open", lambda url: opened.put(url) or True)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    monkeypatch.setattr(Server, "run", lambda server: servers.append(server) or server.close())
    run = boggle("serve", "--port", 0, "--open", "-d", "en-common")
    assert opened.get(timeout=60) in run.out.split()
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
    segno.make_qr(f"http://192.168.1.20:{port}/").terminal(expected := io.StringIO(), compact=True)
    assert code == expected.getvalue().splitlines()

    adapters[1:] = []
    assert (
        "no address that a phone could reach"
        in boggle("serve", "--host", "0.0.0.0", "--port", 0).err
    )


IMPATIENT_SERVER = """
from boggle_trie.web import server
from boggle_trie.web.dictionaries import ServerDictionaries

server.STALL_SECONDS = 0.5
listening = server.Server(ServerDictionaries("en-common"), "127.0.0.1", 0)
print(listening.url, flush=True)
listening.run()
"""
HALF_A_REQUEST = b"POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 60000\r\n\r\n"


@pytest.fixture(scope="module")
def impatient():
    """The address of a server that waits only half a second for a stalled client."""
    with subprocess.Popen(
        [sys.executable, "-c", IMPATIENT_SERVER], stdout=subprocess.PIPE, text=True
    ) as process:
        yield process.stdout.readline().strip()
        process.terminate()


def raw_client(url):
    return socket.create_connection(("127.0.0.1", urlsplit(url).port), timeout=60)


@pytest.mark.parametrize(
    "sent",
    [b"", HALF_A_REQUEST, b"GET /api/options HTTP/1.1\r\nHost: localhost\r\n\r\n"],
    ids=["silent", "half sent", "resting"],
)
def test_stalled_clients_in_every_place_do_not_keep_others_out(impatient, sent):
    with ExitStack() as clients:
        for _ in range(CONNECTIONS):
            clients.enter_context(raw_client(impatient)).sendall(sent)
        assert words_at(impatient, board="ca/t.") == ("act", "cat")


def test_a_client_that_trickles_is_dropped_and_one_that_rests_meanwhile_is_not(impatient):
    with connect(impatient) as resting, raw_client(impatient) as trickling:
        resting.request("GET", "/api/options")
        resting.getresponse().read()
        trickling.sendall(HALF_A_REQUEST)
        trickling.settimeout(0.05)
        with suppress(ConnectionError):
            for _ in range(1000):
                trickling.sendall(b" ")
                with suppress(TimeoutError):
                    trickling.recv(1)
            pytest.fail("the connection is still open")
        resting.request("GET", "/api/options")
        assert resting.getresponse().status == 200


def test_a_client_that_closes_its_sending_half_has_hung_up(url):
    body = json.dumps({"board": "????/????"}).encode()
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
