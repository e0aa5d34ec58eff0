import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress

import pytest
from distributed import Client, LocalCluster

from boggle_trie import InputError, SearchTimeout, Solver, best_boards, survey
from boggle_trie.making.clocks import Closing
from boggle_trie.making.spreading import Parcel

WORDS = ["tea", "eat", "ate", "seat", "east", "teas", "state", "taste", "tastes"]


@pytest.fixture(scope="module")
def dask_client():
    options = {"host": "127.0.0.1", "dashboard_address": None}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}  # it serves its health pages regardless
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, scheduler_kwargs=scheduler, **options) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.fixture(scope="module", params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "dask":
        pool = request.getfixturevalue("dask_client").get_executor()
    elif request.param == "processes":
        pool = ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn"))
    else:
        pool = ThreadPoolExecutor(2)
    with pool:
        yield pool


def test_a_survey_is_the_same_on_any_executor(executor):
    alone = survey("enable", count=5001, seed=2, workers=1)
    assert survey("enable", count=5001, seed=2, workers=2) == alone
    assert survey("enable", count=5001, seed=2, executor=executor) == alone


def test_the_best_boards_are_the_same_on_any_executor(executor, engine):
    options = {"size": (2, 3), "top": 3, "runs": 3, "seed": 2}
    assert best_boards(WORDS, executor=executor, engine=engine, **options) == best_boards(WORDS, workers=1, **options)


def test_a_timed_search_ends_and_leaves_the_executor_usable(executor):
    with suppress(SearchTimeout):  # a busy machine may score no board in that time
        best_boards(WORDS, size=(6, 6), seconds=0.3, executor=executor)
    assert executor.submit(abs, -1).result(timeout=120) == 1


def test_a_deadline_that_travels_keeps_to_the_time_of_day(monkeypatch):
    monkeypatch.setattr("boggle_trie.deadline.monotonic", lambda: 5.0)
    monkeypatch.setattr("boggle_trie.making.clocks.time", lambda: 1000.0)
    sent = pickle.dumps(Closing(60))
    monkeypatch.setattr("boggle_trie.making.clocks.time", lambda: 1045.0)
    assert pickle.loads(sent).left == 15


def test_a_dask_client_gets_a_pointer_to_its_executor(dask_client):
    with pytest.raises(InputError, match=r"client\.get_executor\(\)"):
        survey(WORDS, executor=dask_client)


def test_a_vast_survey_sends_a_few_small_jobs_at_a_time():
    sizes = []

    class Scales(ThreadPoolExecutor):
        def submit(self, *job):
            sizes.append(len(pickle.dumps(job)))
            return super().submit(int, "not a number")

    with Scales(1) as scales, pytest.raises(ValueError, match="not a number"):
        survey("enable", count=10**12, workers=2, executor=scales)
    assert len(sizes) == 64
    assert max(sizes) < 4000


def test_a_worker_builds_its_solver_once():
    sent = pickle.dumps(Parcel(Solver(WORDS), WORDS))
    assert pickle.loads(sent).solver is pickle.loads(sent).solver
