"""Measures a built site, with `boggle serve` beside it in the same run."""

from collections import defaultdict
from pathlib import Path
from statistics import median

import click
from playwright.sync_api import Page, Playwright, sync_playwright

from boggle_trie import roll
from boggle_trie.dictionary.bundled import bundled
from tools.site.host import hosting

from ..page.tables import NO_FIGURE, markdown, replace_section
from ..page.web import running_server
from ..timing import WrongAnswer, figure
from .visits import (
    TIME_REQUEST,
    browser_tab,
    first_answer_seconds,
    heap_megabytes,
    new_profile,
    solve_milliseconds,
)

ROOT = Path(__file__).parents[2]
ENGLISH_BOARDS = 50
OTHER_BOARDS = 10
FIRST_VISIT = "First answer on a first visit, s"
LATER_VISIT = "First answer on a later visit, s"
DOWNLOADED = "Downloaded before the first answer, MB gzipped"
ENGLISH = "A 4x4 dice board with paths, ms"
POLISH = "The same in Polish, ms"
POLISH_HEAP = "Python's heap with Polish, MB"
WHOLE_HEAP = "The same after every other bundled list, MB"
ROWS = (FIRST_VISIT, LATER_VISIT, DOWNLOADED, ENGLISH, POLISH, POLISH_HEAP, WHOLE_HEAP)
# What else a player of Polish may ask. The last two can use any word of the list.
HARD_POLISH = (
    ("roll", {"best_of": 20, "family": True}),
    ("solve", {"board": "sto?/arek/niw?/loda"}),
    ("solve", {"board": "stoia/areko/niwym/lodaz/cepri", "swaps": 1}),
    ("solve", {"board": "stoiarekon/" * 10}),
)


@click.command()
@click.argument(
    "site", type=click.Path(exists=True, path_type=Path), default=ROOT / "build" / "site"
)
@click.option("--runs", type=click.IntRange(1), default=5, show_default=True)
@click.option("--write", is_flag=True, help="Rewrite the table in docs/performance.md.")
def main(site: Path, runs: int, write: bool) -> None:
    """Print the median of each figure for the SITE that `python -m tools.site` has built."""
    on_site, on_server = defaultdict(list), defaultdict(list)
    with sync_playwright() as playwright, running_server() as port:
        try:
            for _ in range(runs):
                for row, value in site_figures(playwright, site).items():
                    on_site[row].append(value)
                for row, value in server_figures(playwright, f"http://127.0.0.1:{port}/").items():
                    on_server[row].append(value)
        except WrongAnswer as error:
            raise click.ClickException(f"wrong answer: {error}") from None
    rows = [[row, *_cells(on_site[row], on_server[row])] for row in ROWS]
    table = markdown(("", "Site", "Its worst run", "`boggle serve`", "Site / server"), rows)
    click.echo(table)
    if write:
        replace_section(ROOT / "docs" / "performance.md", "site", table)


def site_figures(playwright: Playwright, site: Path) -> dict[str, float]:
    """Visit the site twice, with the browser closed in between."""
    with hosting(site) as host, new_profile() as profile:
        with browser_tab(playwright, profile) as page:
            figures = {FIRST_VISIT: first_answer_seconds(page, host.url)}
            # What the service worker fetches just after the answer may be counted too.
            figures[DOWNLOADED] = sum(size for _, size in host.served) / 1e6
            page.get_by_text("Ready for offline use").wait_for()
        with browser_tab(playwright, profile) as page:
            figures[LATER_VISIT] = first_answer_seconds(page, host.url)
            figures |= _solving_figures(page)
            for route, body in HARD_POLISH:
                page.evaluate(TIME_REQUEST, [route, {**body, "dictionary": "pl"}])
            figures[POLISH_HEAP] = heap_megabytes(page)
            for name in bundled():
                solve_milliseconds(page, name, _boards(name, 1))
            figures[WHOLE_HEAP] = heap_megabytes(page)
    return figures


def server_figures(playwright: Playwright, url: str) -> dict[str, float]:
    """Visit a running server twice, as `site_figures` does the site."""
    with new_profile() as profile:
        with browser_tab(playwright, profile) as page:
            figures = {FIRST_VISIT: first_answer_seconds(page, url)}
        with browser_tab(playwright, profile) as page:
            figures[LATER_VISIT] = first_answer_seconds(page, url)
            return figures | _solving_figures(page)


def _solving_figures(page: Page) -> dict[str, float]:
    return {
        ENGLISH: median(solve_milliseconds(page, "en", _boards("en", ENGLISH_BOARDS))),
        POLISH: median(solve_milliseconds(page, "pl", _boards("pl", OTHER_BOARDS))),
    }


def _boards(dictionary: str, count: int) -> list[str]:
    return [board.line() for board in roll(dictionary, seed=1, count=count)]


def _cells(on_site: list[float], on_server: list[float]) -> list[str]:
    cells = [figure(median(on_site)), figure(max(on_site))]
    if not on_server:
        return [*cells, NO_FIGURE, NO_FIGURE]
    return [*cells, figure(median(on_server)), figure(median(on_site) / median(on_server))]


if __name__ == "__main__":
    main()
