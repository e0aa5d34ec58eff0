"""`boggle serve` over loopback, with every answer checked against the library."""

import json
import re
import statistics
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from itertools import cycle, islice
from time import perf_counter
from typing import NamedTuple

from boggle_trie import Solver, roll
from boggle_trie.runtime.limits import MAX_ANSWER_WORDS

from ..timing import figure
from .commands import BOARD
from .large import ALL_WILDCARDS
from .tables import Setup, markdown, require

CLIENTS = 16
HEAVY_CLIENTS = 4
PATIENCE = 60  # seconds for any one answer
MOST_REQUESTS = 5_000  # beside the heavy ones


class Case(NamedTuple):
    """A board and what the server must say of it."""

    board: str
    count_and_score: tuple[int, int]
    words: tuple[str, ...]


class Reply(NamedTuple):
    """What the server said of a case, and how long that took."""

    case: Case
    body: bytes
    seconds: float


def case_of(solver: Solver, board: str) -> Case:
    """Return a board with the library's answer."""
    solution = solver.solve(board)
    return Case(board, (len(solution), solution.score), solution.words[:MAX_ANSWER_WORDS])


@contextmanager
def running_server() -> Iterator[int]:
    """Start `boggle serve` on a free port, and yield the port."""
    command = [sys.executable, "-m", "boggle_trie", "serve", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r":(\d+)/", process.stdout.readline() if process.stdout else "")
            if not address:
                sys.exit("the server did not start")
            yield int(address[1])
        finally:
            process.terminate()


def ask(port: int, cases: Sequence[Case]) -> list[Reply]:
    """Send the boards one after another, as one client."""
    replies = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        for case in cases:
            body = json.dumps({"board": case.board}).encode()
            start = perf_counter()
            connection.request("POST", "/api/solve", body, {"Content-Type": "application/json"})
            replies.append(Reply(case, connection.getresponse().read(), perf_counter() - start))
    return replies


def _row(name: str, replies: Sequence[Reply]) -> list[str]:
    """Return one row of the table, or raise WrongAnswer.

    Checking waits until now, so that it slows no other client.
    """
    for case, body, _ in replies:
        answer = json.loads(body)
        require("error" not in answer, f"{case.board}: {answer.get('error')}")
        words = tuple(word["word"] for word in answer["words"])
        require(
            Case(case.board, (answer["count"], answer["score"]), words) == case,
            f"the server, on {case.board}",
        )
    ordered = sorted(1000 * reply.seconds for reply in replies)
    return [
        name,
        *map(figure, (statistics.median(ordered), ordered[len(ordered) * 95 // 100], ordered[-1])),
    ]


def web(setup: Setup) -> str:
    """One client, a crowd, and one client beside some that send the heaviest of small boards."""
    solver, heavy_clients = Solver(), setup.scaled(HEAVY_CLIENTS)
    dice = [
        case_of(solver, board.line())
        for board in roll(solver.dictionary, seed=setup.seed, count=setup.scaled(100))
    ]
    dense, wildcards = case_of(solver, BOARD), case_of(solver, ALL_WILDCARDS)

    with running_server() as port, ThreadPoolExecutor(CLIENTS) as pool:
        ask(port, [dense] if setup.quick else [dense, wildcards])  # warms the server's processes
        rows = [_row("4x4 dice boards, one client", ask(port, dice))]
        rows.append(
            _row(
                f"A board of {dense.count_and_score[0]:,} words, one client",
                ask(port, [dense] * len(dice)),
            )
        )

        crowd = [pool.submit(ask, port, dice[client:] + dice[:client]) for client in range(CLIENTS)]
        rows.append(
            _row(
                f"Dice boards, {CLIENTS} clients at once",
                [each for one in crowd for each in one.result()],
            )
        )

        heavy = [pool.submit(ask, port, [wildcards]) for _ in range(heavy_clients)]
        beside: list[Reply] = []
        for case in islice(cycle(dice), MOST_REQUESTS):
            beside += ask(port, [case])
            if all(client.done() for client in heavy):
                break
        rows.append(
            _row(f"Dice boards, while {heavy_clients} clients send all-wildcard ones", beside)
        )
        rows.append(
            _row("Those all-wildcard boards, waiting included", [one.result()[0] for one in heavy])
        )
    return markdown(("Requests", "Median, ms", "95th percentile, ms", "Slowest, ms"), rows)
