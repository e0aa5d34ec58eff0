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
from .tables import PageContext, markdown, require

CLIENTS = 16
HEAVY_CLIENTS = 4
TIMEOUT = 60  # seconds for any one answer
MOST_REQUESTS = 5_000  # that one client sends while the heavy ones are served


class ExpectedAnswer(NamedTuple):
    """A board and what the server must say of it."""

    board: str
    word_count: int
    score: int
    words: tuple[str, ...]


class TimedResponse(NamedTuple):
    """What the server answered, what it should have, and how long it took."""

    expected: ExpectedAnswer
    body: bytes
    seconds: float


def expected_answer(solver: Solver, board: str) -> ExpectedAnswer:
    """Return a board with the library's answer."""
    solution = solver.solve(board)
    return ExpectedAnswer(board, len(solution), solution.score, solution.words[:MAX_ANSWER_WORDS])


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


def ask(port: int, boards: Sequence[ExpectedAnswer]) -> list[TimedResponse]:
    """Send the boards one after another, as one client."""
    responses = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=TIMEOUT)) as connection:
        for expected in boards:
            request = json.dumps({"board": expected.board}).encode()
            start = perf_counter()
            connection.request("POST", "/api/solve", request, {"Content-Type": "application/json"})
            body = connection.getresponse().read()
            responses.append(TimedResponse(expected, body, perf_counter() - start))
    return responses


def _check(response: TimedResponse) -> None:
    """Raise WrongAnswer unless the server answered as the library does."""
    board, answer = response.expected.board, json.loads(response.body)
    require("error" not in answer, f"{board}: {answer.get('error')}")
    words = tuple(word["word"] for word in answer["words"])
    given = ExpectedAnswer(board, answer["count"], answer["score"], words)
    require(given == response.expected, f"the server, on {board}")


def _row(name: str, responses: Sequence[TimedResponse]) -> list[str]:
    """Return one row of the table, or raise WrongAnswer.

    The answers are checked only here, so that the checking slows no other client.
    """
    for response in responses:
        _check(response)
    times = sorted(1000 * response.seconds for response in responses)
    percentile_95 = times[len(times) * 95 // 100]
    return [name, figure(statistics.median(times)), figure(percentile_95), figure(max(times))]


def web(context: PageContext) -> str:
    """One client, a crowd, and one client beside some that send the heaviest of small boards."""
    solver, heavy_clients = Solver(), context.scaled(HEAVY_CLIENTS)
    rolled = roll(solver.dictionary, seed=context.seed, count=context.scaled(100))
    dice = [expected_answer(solver, board.line()) for board in rolled]
    dense, wildcards = expected_answer(solver, BOARD), expected_answer(solver, ALL_WILDCARDS)

    with running_server() as port, ThreadPoolExecutor(CLIENTS) as pool:
        ask(port, [dense] if context.quick else [dense, wildcards])  # warms the server's processes
        rows = [
            _row("4x4 dice boards, one client", ask(port, dice)),
            _row(
                f"A board of {dense.word_count:,} words, one client", ask(port, [dense] * len(dice))
            ),
        ]

        # Each client starts at another board.
        crowd = [pool.submit(ask, port, dice[client:] + dice[:client]) for client in range(CLIENTS)]
        of_crowd = [response for client in crowd for response in client.result()]
        rows.append(_row(f"Dice boards, {CLIENTS} clients at once", of_crowd))

        heavy = [pool.submit(ask, port, [wildcards]) for _ in range(heavy_clients)]
        of_light: list[TimedResponse] = []
        for expected in islice(cycle(dice), MOST_REQUESTS):
            of_light += ask(port, [expected])
            if all(client.done() for client in heavy):
                break
        of_heavy = [response for client in heavy for response in client.result()]
        rows += [
            _row(f"Dice boards, while {heavy_clients} clients send all-wildcard ones", of_light),
            _row("Those all-wildcard boards, waiting included", of_heavy),
        ]
    return markdown(("Requests", "Median, ms", "95th percentile, ms", "Slowest, ms"), rows)
