from urllib.parse import urlsplit

import pytest

from boggle_trie import solve

from .player import (
    DESKTOP,
    at_both_widths,
    button,
    expect,
    expect_address,
    expect_totals,
    only_on_the_server,
    press,
)

pytestmark = only_on_the_server


def stop_automatic_retries(page):
    """The page asks for the options to learn that the server is back. Leave that unanswered."""
    page.route("**/api/options", lambda route: None)


def test_a_slow_reply_never_overwrites_a_newer_one(visit):
    page = visit("?size=2x2")
    # The first solve is held back, and ignores being aborted,
    # as one that has already arrived would.
    page.evaluate("""() => {
        const usual = fetch;
        window.fetch = (url, options) => {
            if (!url.endsWith("solve")) return usual(url, options);
            window.fetch = usual;
            const arrived = usual(url, { ...options, signal: null });
            const reply = arrived.then((response) => response.json());
            return new Promise((resolve) => {
                window.deliver = async () => {
                    const { headers } = await arrived;
                    resolve({ ok: true, headers, json: () => reply });
                    await reply;
                    await new Promise(requestAnimationFrame);
                };
            });
        };
    }""")
    page.keyboard.type("cats")
    expect(page.get_by_text("Finding the words")).to_be_visible()
    press(page, "Backspace", "x")
    expect_totals(page, solve("ca/tx"))
    page.evaluate("deliver()")
    expect_totals(page, solve("ca/tx"))


@at_both_widths
def test_try_again_leaves_the_board_in_the_address_and_no_error_behind(visit):
    page = visit("?size=2x2")
    page.route("**/api/*", lambda route: route.abort())
    page.keyboard.type("cats")
    expect(page.locator("#failure")).to_contain_text("The server did not answer")
    button(page, "Random").click()
    expect(page.locator("#problem")).to_contain_text("The server did not answer")
    stop_automatic_retries(page)
    page.unroute("**/api/*")
    button(page, "Try again").click()
    expect_totals(page, solve("ca/ts"))
    expect_address(page, board="ca/ts")
    assert "did not answer" not in page.locator("main").text_content()


def test_a_link_that_met_a_dead_server_is_kept_for_the_next_try(visit):
    page = visit(
        "?board=ca/ts", prepare=lambda page: page.route("**/api/board", lambda route: route.abort())
    )
    expect(page.locator("#failure")).to_contain_text("The server did not answer")
    expect_address(page, board="ca/ts")
    expect(button(page, "Score a round")).to_be_hidden()
    stop_automatic_retries(page)
    page.unroute("**/api/board")
    button(page, "Try again").click()
    expect_totals(page, solve("ca/ts"))


# A tab of its own, as its clock cannot be set back.
@pytest.mark.parametrize("device", [{**DESKTOP, "locale": "en"}])
def test_a_hung_server_is_reported_and_a_long_search_is_not(visit):
    page = visit("?size=2x2", prepare=lambda page: page.clock.install(time=0))
    page.clock.pause_at(3600)
    # No solve is ever answered, and the options are until the server hangs.
    page.evaluate("""async () => {
        const reply = await fetch("api/options");
        const options = await reply.json();
        window.fetch = (url, { signal }) => new Promise((resolve, reject) => {
            if (url.endsWith("options") && !window.hung) \
resolve({ headers: reply.headers, json: () => options });
            signal.addEventListener("abort", reject);
        });
    }""")
    page.keyboard.type("cats")
    page.clock.run_for(45_000)
    expect(page.get_by_text("Finding the words")).to_be_visible()
    page.evaluate("window.hung = true")
    page.clock.run_for(11_000)
    expect(page.locator("#failure")).to_contain_text("stopped answering")


def test_a_server_restarted_with_another_list_is_noticed(visit, serving, tmp_path):
    (tmp_path / "mine.txt").write_text("tacs\n")
    with serving("-d", tmp_path / "mine.txt") as (url, _):
        page = visit("?board=ca/ts", at=url)
        expect(page.locator("#words li")).to_have_count(1)
    with serving("--port", urlsplit(url).port, "-d", "en-common"):
        press(page, "b")
        expect_totals(page, solve("ba/ts", "en-common"))
        expect(page.locator("#notes")).to_contain_text("restarted with other word lists")
        expect(page.get_by_label("Language")).to_have_value("en-common")


@pytest.mark.parametrize(
    "actions",
    [["Random"], ["Next"], ["Print", "With answers"], ["Paste…", "Fill the grid"]],
    ids=lambda actions: actions[0],
)
def test_the_message_of_an_outage_goes_when_the_server_is_back(visit, actions):
    page = visit("?board=ca/ts")
    page.route("**/api/*", lambda route: route.abort())
    for name in actions:
        button(page, name).click()
    expect(page.locator("body")).to_contain_text("did not answer")
    page.unroute("**/api/*")
    expect(page.locator("body")).not_to_contain_text("did not answer")
    expect_totals(page, solve("ca/ts"))
