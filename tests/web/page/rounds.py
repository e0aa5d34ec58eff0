"""What a player does in a round of Play, and the tab that they do it in."""

from contextlib import contextmanager
from datetime import UTC, datetime
from urllib.parse import parse_qs, urlsplit

from .player import PERS, expect, expect_started, needs_chromium

NOON = datetime(2030, 5, 17, 12, tzinfo=UTC)

# Paths on PERS, as dice in reading order.
PLATE = [0, 4, 5, 6, 1]
PAINT = [0, 5, 9, 10, 6]

WATCH_ROUTES = """(() => {
    const [send, post] = [fetch, Worker.prototype.postMessage];
    window.fetch = (address, options) => {
        if (options?.method === "POST") noteRoute(address.replace("api/", ""));
        return send(address, options);
    };
    Worker.prototype.postMessage = function (message) {
        if (message.route) noteRoute(message.route);
        post.call(this, message);
    };
})()"""


def stop_clock(page_or_profile):
    """Set the clock to noon. From there it moves only when the test says so."""
    page_or_profile.clock.install(time=NOON.replace(hour=11))
    page_or_profile.clock.pause_at(NOON)


@contextmanager
def fresh_tabs(browser, device, url):
    """Give a function that opens a query in a browser with nothing stored.

    Its clock stands at noon, and moves only when the test says so. A script error fails the test.
    """
    pages, faults = [], []

    def open_tab(query="", at=url):
        page = browser.new_page(**device, reduced_motion="reduce", timezone_id="UTC")
        pages.append(page)
        page.on("pageerror", lambda error: faults.append(error))
        stop_clock(page)
        page.goto(at + query)
        expect_started(page)
        if "board=" in query:  # until it has been read, there is no board to play
            expect(page.locator(".face:not(:empty)").first).to_be_attached()
        return page

    yield open_tab
    for page in pages:
        page.close()
    assert faults == []


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def start(open_tab, board=PERS, seconds=180, more=""):
    """Return a tab with a round that has just started."""
    page = open_tab(f"?board={board}&play={seconds}{more}")
    click(page, "Start")
    expect_phase(page, "running")
    return page


def middle(page, die):
    box = page.locator(".die").nth(die).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def swipe(page, *stops, end="touchEnd"):
    """Move a finger through dice or points, with one event for each, and lift it."""
    needs_chromium("swipe")
    devtools = page.context.new_cdp_session(page)
    points = [middle(page, stop) if isinstance(stop, int) else stop for stop in stops]
    for index, point in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    devtools.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})


def enter(page, *words):
    for word in words:
        page.get_by_label("Your word", exact=True).fill(word)
        page.keyboard.press("Enter")


def routes_asked(page):
    """Return a list that gets the name of each route that is posted to, by HTTP or to a worker."""
    routes = []
    page.expose_function("noteRoute", lambda route: routes.append(route))
    page.add_init_script(WATCH_ROUTES)
    page.evaluate(WATCH_ROUTES)
    return routes


def board_of(page):
    return parse_qs(urlsplit(page.url).query)["board"][0]


def expect_phase(page, phase):
    expect(page.locator("body")).to_have_attribute("data-play", phase)


def expect_words(page, *items):
    """The round lists these words, each with its points, in the order in which they came."""
    expect(page.locator("#play-found li")).to_have_text(list(reversed(items)))
