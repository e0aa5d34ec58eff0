import shutil
import subprocess
import sys

import pytest

from tools.site.host import hosting
from tools.site.library import PROJECT

from .player import DESKTOP, IN_FIREFOX, expect, give_up

CHROMIUMS = ("chromium", "chromium-browser", "google-chrome", "chrome")
FIREFOXES = ("firefox-esr", "firefox")
FIREFOX_SETTINGS = {
    "dom.events.testing.asyncClipboard": True,
    "focusmanager.testmode": True,  # or a window in the background gets no focus events
    "ui.prefersReducedMotion": 1,
    "ui.useOverlayScrollbars": 1,
}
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
    name, commands = ("Firefox", FIREFOXES) if IN_FIREFOX else ("Chromium", CHROMIUMS)
    program = next(filter(None, map(shutil.which, commands)), None)
    if not (program and expect):
        lacking = "" if program else f"{name} on PATH, and "
        give_up(f'the browser tests need {lacking}pip install ".[browser]"')
    from playwright.sync_api import sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        if IN_FIREFOX:
            # This channel drives an ordinary Firefox, through WebDriver BiDi.
            yield playwright.firefox.launch(
                channel="moz-firefox", executable_path=program, firefox_user_prefs=FIREFOX_SETTINGS
            )
        else:
            yield playwright.chromium.launch(executable_path=program, args=[*QUIET, *ONE_RENDERER])


@pytest.fixture(scope="package")
def build_site(browser):
    """`build_site(folder)` runs the documented command, in this project or in a copy of it."""
    if not shutil.which("npm"):
        give_up("the static site needs Node.js and npm on PATH")

    def build(folder, project=PROJECT):
        downloads = PROJECT / "build" / "downloads"
        command = [sys.executable, "-m", "tools.site", folder, "--downloads", downloads]
        subprocess.run(command, cwd=project, check=True)
        return folder

    return build


@pytest.fixture(scope="package")
def site(build_site, tmp_path_factory):
    """The folder of the static site."""
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="package")
def site_url(site):
    with hosting(site) as host:
        yield host.url


@pytest.fixture(params=["server", "site"])
def backend(request):
    """Runs a test against `boggle serve`, and against the static site."""
    return request.param


@pytest.fixture
def url(browser, backend, request):
    return request.getfixturevalue(f"{backend}_url")


@pytest.fixture(scope="package")
def tab_of(browser):
    """Gives the one tab of a device and a backend, and the faults seen in it.

    A new tab would cost as much as most tests.
    """
    tabs = {}

    def tab(device, backend):
        key = (str(device), backend)
        if key not in tabs:
            clipboard = ["clipboard-read", "clipboard-write"]
            page = browser.new_page(**device, reduced_motion="reduce", permissions=clipboard)
            page.set_default_timeout(PATIENCE)
            faults = []
            # Older Playwright takes no built-in method as a listener, so this needs a lambda.
            page.on("pageerror", lambda error: faults.append(error))
            page.on(
                "console",
                lambda message: "Content Security" in message.text and faults.append(message.text),
            )
            devtools = None if IN_FIREFOX else page.context.new_cdp_session(page)
            tabs[key] = page, devtools, faults
        return tabs[key]

    return tab


@pytest.fixture
def device():
    return DESKTOP


@pytest.fixture
def visit(tab_of, device, backend, url):
    """Opens the page as if for the first time.

    A script error or a breach of the security policy fails the test.
    """
    page, devtools, faults = tab_of(device, backend)
    faults.clear()
    page.bring_to_front()

    def open_page(query="", at=url, prepare=lambda page: None):
        # Otherwise going to the same address would be a reload, which keeps the state.
        if page.url != "about:blank":
            page.evaluate("sessionStorage.clear(), history.replaceState(null, '', '?left')")
        prepare(page)
        page.goto(at + query)
        if devtools:
            devtools.send("Page.resetNavigationHistory")
        expect(
            page.locator(ANSWERED if "board=" in query else "#caption:not(:empty)").first
        ).to_be_attached()
        return page

    yield open_page
    page.unroute_all(behavior="ignoreErrors")
    page.emulate_media(media="null", color_scheme="light")
    assert faults == []
