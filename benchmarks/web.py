"""Measures `boggle serve` over loopback, and checks every answer against the library.

python benchmarks/web.py [--quick]
"""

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

import click

from boggle_trie import Solver, roll
from boggle_trie.runtime.limits import MAX_ANSWER_WORDS

CLIENTS = 16
HEAVY_CLIENTS = 4
DENSE = "pers/latg/sine/ters"
ALL_WILDCARDS = "????/????/????/????"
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


def report(name: str, replies: Sequence[Reply]) -> None:
    """Print one row of the table, or exit on a wrong answer. Checking waits until now, to slow no other client."""
    for case, body, _ in replies:
        answer = json.loads(body)
        if "error" in answer:
            sys.exit(f"{case.board}: {answer['error']}")
        words = tuple(word["word"] for word in answer["words"])
        if Case(case.board, (answer["count"], answer["score"]), words) != case:
            sys.exit(f"{case.board}: the server and the library disagree")
    ordered = sorted(reply.seconds for reply in replies)
    figures = statistics.median(ordered), ordered[len(ordered) * 95 // 100], ordered[-1]
    print(f"| {name} | {len(ordered):,} | " + " | ".join(f"{1000 * figure:,.1f}" for figure in figures) + " |")


@click.command(help=__doc__)
@click.option("--quick", is_flag=True, help="Send few requests: enough to check the answers.")
def main(quick: bool) -> None:
    solver = Solver()
    dice = [case_of(solver, board.line()) for board in roll(solver.dictionary, seed=1, count=20 if quick else 200)]
    dense, wildcards = case_of(solver, DENSE), case_of(solver, ALL_WILDCARDS)
    heavy_clients = 2 if quick else HEAVY_CLIENTS

    with running_server() as port, ThreadPoolExecutor(CLIENTS) as pool:
        ask(port, [dense, wildcards])  # warms both of the server's processes
        print("| Requests | Sent | Median, ms | 95th percentile, ms | Slowest, ms |\n|---|--:|--:|--:|--:|")
        report("4x4 dice boards, one client", ask(port, dice))
        report(f"The best 4x4 board ({dense.count_and_score[0]:,} words), one client", ask(port, [dense] * len(dice)))

        crowd = [pool.submit(ask, port, dice[client:] + dice[:client]) for client in range(CLIENTS)]
        report(f"4x4 dice boards, {CLIENTS} clients at once", [each for client in crowd for each in client.result()])

        heavy = [pool.submit(ask, port, [wildcards] * (1 if quick else 2)) for _ in range(heavy_clients)]
        beside: list[Reply] = []
        for case in islice(cycle(dice), MOST_REQUESTS):
            beside += ask(port, [case])
            if all(client.done() for client in heavy):
                break
        report(f"4x4 dice boards, while {heavy_clients} clients send all-wildcard boards", beside)
        report("Those all-wildcard boards, waiting included", [each for client in heavy for each in client.result()])


if __name__ == "__main__":
    main()
