from boggle_trie import Rules, solve

from ..player import RICH, SMALL, button, check_word, choose, expect, expect_totals, press
from .visitor import crash_on_next_request, expect_no_word_of_a_server, worker_of

SPELLCAST = Rules.game("spellcast")


def slow_search(open_site):
    """Return a tab whose Python has been searching for a second, and a list of its new workers."""
    page = open_site(f"?board={RICH}&dictionary=pl&game=spellcast")
    expect_totals(page, solve(RICH, "pl", SPELLCAST))
    new_workers = []
    page.on("worker", lambda worker: new_workers.append(worker))
    choose(page, "Swaps", "3")
    expect(page.get_by_role("button", name="Cancel the search")).to_be_visible()
    return page, new_workers


def test_a_cancelled_search_stops_and_its_worker_goes_on(open_site):
    page, new_workers = slow_search(open_site)
    page.get_by_role("button", name="Cancel the search").click()
    expect(page.locator("#failure")).to_contain_text("You cancelled the search.")
    assert worker_of(page).evaluate("1 + 1") == 2  # which a busy worker would not answer
    choose(page, "Swaps", "0")
    expect_totals(page, solve(RICH, "pl", SPELLCAST))
    assert new_workers == []


def test_a_long_search_gives_way_to_other_requests_and_then_goes_on(open_site):
    page, new_workers = slow_search(open_site)
    check_word(page, "stoi")
    expect(page.locator("#verdict")).to_contain_text("Yes")
    expect(page.locator("#results")).to_have_attribute("aria-busy", "true")
    assert new_workers == []


def test_a_search_that_does_not_stop_loses_its_worker(profile, open_site):
    profile.add_init_script("URL.revokeObjectURL = () => {}")
    page, new_workers = slow_search(open_site)
    choose(page, "Swaps", "0")
    expect_totals(page, solve(RICH, "pl", SPELLCAST))
    assert len(new_workers) == 1


def test_a_worker_that_crashes_is_replaced_unseen(open_site):
    page = open_site(f"?board={SMALL}&dictionary=de")
    expect_totals(page, solve(SMALL, "de"))
    crash_on_next_request(page)
    with page.expect_worker():
        press(page, "b")
    expect_totals(page, solve("bat/ore/dsn", "de"))


def test_a_worker_that_ends_in_silence_is_replaced(profile, open_site):
    profile.clock.install()
    page = open_site(f"?board={SMALL}")
    expect_totals(page, solve(SMALL))
    worker = worker_of(page)
    with worker.expect_event("close"):
        worker.evaluate("setTimeout(() => close(), 100)")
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
