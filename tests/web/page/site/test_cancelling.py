from contextlib import suppress

from boggle_trie import Rules, solve

from ..player import PERS, SMALL, button, check_word, choose, expect, expect_totals, press
from ..rounds import stop_clock
from .visitor import crash_on_next_request, expect_no_word_of_a_server, worker_of

SPELLCAST = Rules.game("spellcast")
# Python for the worker: a search with three swaps is repeated until it is interrupted.
ENDLESS_SEARCH = """
from boggle_trie.web import api

solve_once = api.solve_answer

def solve_answer(question, dictionaries, seconds):
    while question.rules.swaps == 3:
        solve_once(question, dictionaries, 3600)
    return solve_once(question, dictionaries, seconds)

api.solve_answer = solve_answer
"""


def endless_search(profile, open_site):
    """Return a tab whose search never ends, and a list of the workers that it starts later.

    The tab's clock stands still, so however slowly a worker stops, the page waits for it.
    """
    stop_clock(profile)
    page = open_site(f"?board={PERS}&game=spellcast")
    expect_totals(page, solve(PERS, rules=SPELLCAST))
    worker_of(page).evaluate("code => self.pyodide.runPython(code)", ENDLESS_SEARCH)
    new_workers = []
    page.on("worker", lambda worker: new_workers.append(worker))
    choose(page, "Swaps", "3")
    page.clock.run_for(1000)
    expect(page.get_by_role("button", name="Cancel the search")).to_be_visible()
    return page, new_workers


def test_a_cancelled_search_stops_and_its_worker_goes_on(profile, open_site):
    page, new_workers = endless_search(profile, open_site)
    page.get_by_role("button", name="Cancel the search").click()
    expect(page.locator("#failure")).to_contain_text("You cancelled the search.")
    assert worker_of(page).evaluate("1 + 1") == 2  # which a busy worker would not answer
    choose(page, "Swaps", "0")
    expect_totals(page, solve(PERS, rules=SPELLCAST))
    assert new_workers == []


def test_a_long_search_gives_way_to_other_requests_and_then_goes_on(profile, open_site):
    page, new_workers = endless_search(profile, open_site)
    check_word(page, "plate")
    expect(page.locator("#verdict")).to_contain_text("Yes")
    expect(page.locator("#results")).to_have_attribute("aria-busy", "true")
    assert new_workers == []


def test_a_search_that_does_not_stop_loses_its_worker(profile, open_site):
    profile.add_init_script("URL.revokeObjectURL = () => {}")
    page, new_workers = endless_search(profile, open_site)
    choose(page, "Swaps", "0")
    page.clock.run_for(3000)
    expect_totals(page, solve(PERS, rules=SPELLCAST))
    assert len(new_workers) == 1


def test_a_worker_that_crashes_is_replaced_unseen(open_site):
    page = open_site(f"?board={SMALL}&dictionary=de")
    expect_totals(page, solve(SMALL, "de"))
    crash_on_next_request(page)
    with page.expect_worker():
        press(page, "b")
    expect_totals(page, solve("bat/ore/dsn", "de"))


def test_a_worker_that_ends_in_silence_is_replaced(profile, open_site):
    from playwright.sync_api import Error

    stop_clock(profile)
    page = open_site(f"?board={SMALL}")
    expect_totals(page, solve(SMALL))
    worker = worker_of(page)
    with worker.expect_event("close"), suppress(Error):  # it may close before it answers
        worker.evaluate("close()")
    press(page, "b")
    page.clock.run_for(20_000)
    expect_totals(page, solve("bat/ore/dsn"))


def test_a_request_that_kills_every_worker_is_reported(profile, open_site):
    profile.add_init_script("""
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
            post.call(this, message.route === "word" ? { ...message, files: null } : message);
        };
    """)
    page = open_site(f"?board={SMALL}")
    expect_totals(page, solve(SMALL))
    check_word(page, "cat")
    expect(page.locator("#verdict")).to_contain_text("The solver stopped")
    expect_no_word_of_a_server(page)
    button(page, "Random").click()
    expect(page.locator(".face").nth(8)).not_to_have_text("")
    expect(page.locator("#verdict")).to_be_empty()
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#results")).to_have_attribute("data-state", "solved")
