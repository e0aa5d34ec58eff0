import pytest

from tools.site.host import hosting

from ..conftest import PATIENCE
from ..player import expect_started


@pytest.fixture
def host(site):
    """A host of the test's own, at an address under which the browser has stored nothing."""
    with hosting(site) as host:
        yield host


@pytest.fixture
def profile(browser, device):
    """A browser that has stored nothing. A script error or a breach of policy fails the test."""
    context, faults = browser.new_context(**device, reduced_motion="reduce"), []
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda fault: faults.append(fault.error))
    context.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
    yield context
    context.close()
    assert faults == []


@pytest.fixture
def open_site(profile, host):
    """Opens the site in a new tab."""

    def open_tab(query=""):
        page = profile.new_page()
        page.goto(host.url + query)
        expect_started(page)
        return page

    return open_tab
