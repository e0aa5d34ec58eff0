import json
import multiprocessing
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

import pytest

from boggle_trie import Board, Dictionary, Rules, SearchTimeout
from boggle_trie.web.api import solve_answer
from boggle_trie.web.app import create_app
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.questions import Question, Upload
from boggle_trie.web.runner import Unavailable, has_many_words
from boggle_trie.web.scheduler import Scheduler

QUESTION = Question(Board.parse("ca/t?"), "custom", Rules())
HEAVY = {"board": "??/??"}


def never():
    return False


class Stuck:
    """Unpickles, in the worker, as a wait that never ends."""

    def __reduce__(self):
        return time.sleep, (3600,)


@pytest.fixture
def dictionaries():
    return ServerDictionaries(Dictionary(["cat", "coat", "dog"]))


@pytest.fixture
def light_work_stays_light(monkeypatch):
    """On a slow machine, light work would otherwise start again behind the stuck work."""
    monkeypatch.setattr("boggle_trie.web.scheduler.LIGHT_SECONDS", 300)


@pytest.mark.parametrize(
    ("board", "heavy"),
    [
        ("pers/latg/sine/ter?", False),
        ("a" * 100, False),
        ("a" * 121, True),
        ("?b/c?:dw", True),
        ("[a|b]" * 9, True),
    ],
)
def test_wildcards_choices_and_size_make_a_board_heavy(board, heavy):
    assert has_many_words(Question(Board.parse(board), "en", Rules())) == heavy


def test_two_swaps_are_heavy_and_one_is_not():
    questions = [Question(Board.parse("ab/cd"), "en", Rules(swaps=swaps)) for swaps in (1, 2)]
    assert list(map(has_many_words, questions)) == [False, True]


def test_light_work_that_turns_out_slow_is_finished_as_heavy(dictionaries, monkeypatch):
    monkeypatch.setattr("boggle_trie.web.scheduler.LIGHT_SECONDS", 0)
    with closing(Scheduler(dictionaries, seconds=300)) as scheduler:
        assert json.loads(scheduler.light(solve_answer, QUESTION, never))["count"] == 2


def waiting_client():
    """Return two events, `started` and `hung_up`, and the `abandoned` function of a client."""
    started, hung_up = Event(), Event()

    def abandoned():
        started.set()
        return hung_up.is_set()

    return started, hung_up, abandoned


@pytest.mark.usefixtures("light_work_stays_light")
def test_while_heavy_work_is_stuck_light_work_is_answered_and_more_heavy_work_is_turned_away(
    dictionaries,
):
    started, hung_up, abandoned = waiting_client()
    with (
        ThreadPoolExecutor(1) as pool,
        closing(Scheduler(dictionaries, seconds=300, places=1)) as scheduler,
    ):
        client = create_app(scheduler, "127.0.0.1").test_client()
        stuck = pool.submit(scheduler.heavy, Stuck(), QUESTION, abandoned)
        assert started.wait(60)
        assert client.post("/api/solve", json={"board": "ca/tx"}).json["count"] == 1
        refused = client.post("/api/solve", json=HEAVY)
        assert (refused.status_code, refused.headers["Retry-After"]) == (503, "5")
        assert "busy" in refused.json["error"]

        hung_up.set()
        with pytest.raises(Unavailable, match="called off"):
            stuck.result()
        assert client.post("/api/solve", json=HEAVY).json["count"] == 3


@pytest.mark.usefixtures("light_work_stays_light")
def test_pictures_leave_places_for_heavy_work_and_hold_up_no_light_work(dictionaries):
    started, hung_up, abandoned = waiting_client()
    with (
        ThreadPoolExecutor(2) as pool,
        closing(Scheduler(dictionaries, seconds=300, places=4)) as scheduler,
    ):
        client = create_app(scheduler, "127.0.0.1").test_client()
        pool.submit(scheduler.picture, Stuck(), Upload(b"", None), abandoned)
        assert started.wait(60)
        heavy = pool.submit(scheduler.heavy, solve_answer, QUESTION, never)
        assert client.post("/api/picture", data=b"another").status_code == 503
        assert client.post("/api/solve", json={"board": "ca/tx"}).json["count"] == 1
        hung_up.set()
        assert json.loads(heavy.result())["count"] == 2


def test_work_past_the_time_limit_is_ended_with_its_process(dictionaries):
    before = multiprocessing.active_children()
    with closing(Scheduler(dictionaries, seconds=0)) as scheduler:
        with pytest.raises(SearchTimeout, match="limit of 0 s"):
            scheduler.heavy(Stuck(), QUESTION, never)
        assert multiprocessing.active_children() == before
        response = create_app(scheduler, "127.0.0.1").test_client().post("/api/solve", json=HEAVY)
        assert response.status_code == 504
        assert "fewer wildcards" in response.json["error"]


def test_a_worker_that_dies_is_reported_and_replaced(dictionaries):
    others = set(multiprocessing.active_children())

    def kill_worker():
        for process in set(multiprocessing.active_children()) - others:
            process.kill()

    with closing(Scheduler(dictionaries, seconds=300)) as scheduler:
        with pytest.raises(Unavailable, match="ended early"):
            scheduler.heavy(Stuck(), QUESTION, kill_worker)
        assert json.loads(scheduler.heavy(solve_answer, QUESTION, never))["count"] == 2
