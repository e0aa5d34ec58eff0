"""What a player does on the page, and what they should then see."""

import os
import re
from urllib.parse import urlencode, urljoin

import pytest

try:
    from playwright.sync_api import expect
except ImportError:  # the browser fixture then skips every test
    expect = None

IN_FIREFOX = os.environ.get("BOGGLE_BROWSER") == "firefox"

PERS = "pers/latg/sine/ters"
SMALL = "cat/ore/dsn"
TOUCH = {"has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
LAPTOP = {"viewport": {"width": 1366, "height": 650}}
SMALL_PHONE = {"viewport": {"width": 320, "height": 640}, **TOUCH}
PHONE = {"viewport": {"width": 360, "height": 740}, **TOUCH}
PHONE_ON_ITS_SIDE = {"viewport": {"width": 667, "height": 375}, **TOUCH}

at_both_widths = pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
on_a_phone = pytest.mark.parametrize(
    "device", [PHONE, PHONE_ON_ITS_SIDE], ids=["upright", "on its side"]
)
only_on_the_server = pytest.mark.parametrize("backend", ["server"])


def give_up(reason):
    """Skip the test for lack of a tool, or fail it where every tool must be there."""
    (pytest.fail if os.environ.get("BOGGLE_REQUIRE_BROWSER") == "1" else pytest.skip)(reason)


def needs_chromium(ability):
    """Skip the rest of a test in Firefox, where Playwright lacks this ability."""
    if IN_FIREFOX:
        pytest.skip(f"in Firefox, Playwright cannot {ability}")


def die(page, index):
    return page.locator(".die input").nth(index)


def word(page, text):
    return page.locator(f"#words button[aria-label^='{text} ']")


def button(page, name):
    """Naming every word's button as well would be slow."""
    return page.locator("header, #stage, #controls, #failure, dialog[open]").get_by_role(
        "button", name=name, exact=True
    )


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def type_text(page, text):
    page.keyboard.type(text)


def paste(page, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    press(page, "ControlOrMeta+V")


def reload(page):
    page.reload()
    expect_started(page)


def choose(page, setting, value):
    if not page.locator("#settings").is_visible():
        button(page, "Settings").click()
    page.locator("#settings").get_by_role("combobox", name=setting).select_option(value)


def check_word(page, text):
    page.locator("#check").get_by_label("Word to check").fill(text)
    press(page, "Enter")


def compose(page, text):
    """Type as a phone's keyboard does while it still underlines the word."""
    needs_chromium("compose text")
    ends = {"selectionStart": len(text), "selectionEnd": len(text)}
    page.context.new_cdp_session(page).send("Input.imeSetComposition", {"text": text, **ends})


def expect_started(page):
    """The page has its options, so its buttons work. Play is the last of its parts to start."""
    expect(page.locator("body[data-play]")).to_be_attached()


def expect_tiles(page, tiles):
    """The first dice show these tiles, and the rest are empty."""
    faces = page.locator(".face")
    expect(faces.first).to_have_text(tiles[0] if tiles else "")
    expect(faces).to_have_text([*tiles, *[""] * (faces.count() - len(tiles))])


def expect_totals(page, solution):
    expect(page.locator("#totals")).to_have_text(
        re.compile(f"^{len(solution):,} words? {solution.score:,} points?$")
    )
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#totals")).to_be_visible()


def expect_address(page, **parameters):
    expect(page).to_have_url(urljoin(page.url, "?" + urlencode(parameters, safe="/:,")))


def expect_path(page, path, columns):
    expect(page.locator("#path polygon")).to_have_count(len(path) - 1)
    steps = page.locator(".step").all_text_contents()
    assert [divmod(steps.index(str(step + 1)), columns) for step in range(len(path))] == list(path)
    expect(page.locator(".die.start .step")).to_have_text("1")


def expect_accessible(page):
    from axe_playwright_python.sync_playwright import Axe

    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
