import shutil

import pytest

from .player import DESKTOP, expect, give_up

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
]
ONE_RENDERER = ["--process-per-site", "--disable-site-isolation-trials"]
PATIENCE = 30_000  # milliseconds
ANSWERED = "[data-state=solved], #failure p:not(:empty), #problem:not(:empty)"


@pytest.fixture(scope="package")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (program and expect):
        lacking = (
            'pip install ".[browser]"'
            if program
            else 'Chromium on PATH, and pip install ".[browser]"'
        )
        give_up(f"the browser tests need {lacking}")
    from playwright.sync_api import sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[*QUIET, *ONE_RENDERER])


@pytest.fixture(scope="package")
def tab_of(browser):
    """Gives the one tab of a device, and the faults seen in it.

    A new tab would cost as much as most tests.
    """
    tabs = {}

    def tab(device):
        if str(device) not in tabs:
            clipboard = ["clipboard-read", "clipboard-write"]
            page, faults = (
                browser.new_page(**device, reduced_motion="reduce", permissions=clipboard),
                [],
            )
            page.set_default_timeout(PATIENCE)
            page.on("pageerror", faults.append)
            page.on(
                "console",
                lambda message: "Content Security" in message.text and faults.append(message.text),
            )
            tabs[str(device)] = page, page.context.new_cdp_session(page), faults
        return tabs[str(device)]

    return tab


@pytest.fixture
def device():
    return DESKTOP


@pytest.fixture
def visit(tab_of, device, url):
    """Opens the page as if for the first time.

    A script error or a breach of the security policy fails the test.
    """
    page, devtools, faults = tab_of(device)
    faults.clear()

    def open_page(query="", at=url, prepare=lambda page: None):
        # Otherwise going to the same address would be a reload, which keeps the state.
        if page.url != "about:blank":
            page.evaluate("sessionStorage.clear(), history.replaceState(null, '', '?left')")
        prepare(page)
        page.goto(at + query)
        devtools.send("Page.resetNavigationHistory")
        expect(
            page.locator(ANSWERED if "board=" in query else "#caption:not(:empty)").first
        ).to_be_attached()
        return page

    yield open_page
    page.unroute_all(behavior="ignoreErrors")
    page.emulate_media(media="null", color_scheme="light")
    assert faults == []
