"""What is measured on a page in Chromium. Every answer is checked against the library."""

import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, Playwright

from boggle_trie import Solver

from ..page.commands import BOARD
from ..page.tables import require

QUIET_FLAGS = ["--disable-gpu", "--disable-background-networking", "--disable-component-update"]
START_UP_MS = 3000  # a new browser is busy with its own start for this long
TIMEOUT_MS = 120_000

# Notes when the totals first appear, as milliseconds since the navigation began.
WATCH_FIRST_ANSWER = """
new MutationObserver(() => {
  if (document.querySelector("[data-state=solved]")) window.answeredAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-state"] });
"""
# Sends a request as the page does, and returns the milliseconds and the totals.
TIME_REQUEST = """async ([route, body]) => {
  const script = document.querySelector("script[type=module]").src;
  const { request } = await import(new URL("requests.js", script));
  const start = performance.now();
  const { count, score } = await request(route, body);
  return [performance.now() - start, count, score];
}"""


@contextmanager
def new_profile() -> Iterator[Path]:
    """Give the folder of a browser that has stored nothing."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


@contextmanager
def browser_tab(playwright: Playwright, profile: Path) -> Iterator[Page]:
    """Start Chromium on a profile, and give its tab."""
    program = shutil.which("chromium") or shutil.which("google-chrome")
    if not program:
        sys.exit("this benchmark needs Chromium on PATH")
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=program, args=QUIET_FLAGS) as browser:
        browser.set_default_timeout(TIMEOUT_MS)
        browser.pages[0].wait_for_timeout(START_UP_MS)
        yield browser.pages[0]


def first_answer_seconds(page: Page, url: str) -> float:
    """Open a link to a board, and return how long its words took to appear."""
    page.add_init_script(WATCH_FIRST_ANSWER)
    page.goto(f"{url}?board={BOARD}")
    page.wait_for_selector("#results[data-state=solved]")
    words = len(Solver().solve(BOARD))
    require(f"{words:,} words" in (page.text_content("#totals") or ""), f"{url}, on {BOARD}")
    return float(page.evaluate("answeredAt")) / 1000


def solve_milliseconds(page: Page, dictionary: str, boards: Sequence[str]) -> list[float]:
    """Return how long the page waits for each board's words with their paths."""
    solver, times = Solver(dictionary), []
    for board in boards:
        body = {"board": board, "dictionary": dictionary, "details": True}
        milliseconds, count, score = page.evaluate(TIME_REQUEST, ["solve", body])
        solution = solver.solve(board)
        require((count, score) == (len(solution), solution.score), f"the page, on {board}")
        times.append(milliseconds)
    return times


def heap_megabytes(page: Page) -> float:
    """Return the size of Python's WebAssembly memory, which only ever grows."""
    (worker,) = page.workers
    return float(worker.evaluate("self.pyodide._module.HEAPU8.length")) / 1e6
