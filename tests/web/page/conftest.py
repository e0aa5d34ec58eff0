import os
import shutil

import pytest

from .player import DESKTOP, expect

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = int(os.environ.get("PATIENCE", 60_000))  # milliseconds


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (program and expect):
        lacking = 'pip install ".[browser]"' if program else 'Chromium on PATH, and pip install ".[browser]"'
        give_up = pytest.fail if os.environ.get("BOGGLE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up(f"the browser tests need {lacking}")
    from playwright.sync_api import sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture(scope="package")
def window(browser):
    """Gives the one window of a device. A tab in it opens faster than a new window, and has its own history."""
    windows = {}

    def window_of(device):
        if str(device) not in windows:
            clipboard = ["clipboard-read", "clipboard-write"]
            windows[str(device)] = browser.new_context(**device, reduced_motion="reduce", permissions=clipboard)
        return windows[str(device)]

    return window_of


@pytest.fixture
def device():
    return DESKTOP


@pytest.fixture
def visit(window, device, url):
    """Opens the page. Any script error or breach of the content security policy fails the test."""
    pages, faults = [], []

    def open_page(query="", at=url, prepare=lambda page: None):
        page = window(device).new_page()
        pages.append(page)
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        prepare(page)
        page.goto(at + query)
        expect(page.locator("#caption")).not_to_be_empty()
        if "board=" in query:
            expect(page.locator("#totals:visible, [role=alert]:visible:not(:empty)").first).to_be_visible()
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []
