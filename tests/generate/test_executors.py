import multiprocessing
import pickle
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress

import pytest
from distributed import Client, LocalCluster

from boggle_trie import InputError, SearchTimeout, Solver, best_boards, survey
from boggle_trie.generate.jobs import solver_for_jobs
from boggle_trie.runtime.processes import process_pool
from platforms import skip_in_wine

WORDS = ["tea", "eat", "ate", "seat", "east", "teas", "state", "taste", "tastes"]


@pytest.fixture(scope="module")
def dask_client():
    skip_in_wine("makes Dask hang while it calibrates its clock")
    options = {"host": "127.0.0.1", "dashboard_address": None}
    # The scheduler serves its health pages regardless.
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, scheduler_kwargs=scheduler, **options
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


@pytest.fixture(scope="module", params=["threads", "processes", "children", "dask"])
def executor(request):
    if request.param == "dask":
        pool = request.getfixturevalue("dask_client").get_executor()
    elif request.param == "processes":
        skip_in_wine("makes ProcessPoolExecutor hang")
        pool = ProcessPoolExecutor(2, mp_context=multiprocessing.get_context("spawn"))
    elif request.param == "children":
        pool = process_pool(2)
    else:
        pool = ThreadPoolExecutor(2)
    with pool as executor:
        yield executor


def test_a_survey_is_the_same_on_any_executor(executor):
    alone = survey("enable", count=5001, seed=2, workers=1)
    assert survey("enable", count=5001, seed=2, workers=2) == alone
    assert survey("enable", count=5001, seed=2, executor=executor) == alone


def test_the_best_boards_are_the_same_on_any_executor(executor, engine):
    options = {"size": (2, 3), "top": 3, "runs": 3, "seed": 2}
    assert best_boards(WORDS, executor=executor, engine=engine, **options) == best_boards(
        WORDS, workers=1, **options
    )


def test_a_timed_search_ends_and_leaves_the_executor_usable(executor):
    with suppress(SearchTimeout):  # a busy machine may score no board in that time
        best_boards(WORDS, size=(6, 6), seconds=0.3, executor=executor)
    assert executor.submit(abs, -1).result(timeout=120) == 1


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


def test_a_list_is_pickled_once_and_a_worker_builds_its_solver_once():
    class Counted(Solver):
        pickled = 0

        def __reduce__(self):
            self.pickled += 1
            return super().__reduce__()

    solver = Counted(WORDS)
    fetch = solver_for_jobs(solver, Executor())
    first, second = (pickle.loads(pickle.dumps(fetch))() for _ in range(2))
    assert first is second
    assert (list(first.dictionary), solver.pickled) == (WORDS, 1)
