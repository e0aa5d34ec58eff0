"""What happens to a visitor of the static site, and what the site then holds."""

from ..player import expect, needs_chromium

POLL_MILLISECONDS = 100
MAX_POLLS = 600  # this only guards against a hang


def expect_ready_for_offline(page):
    expect(page.locator("#offline-status")).to_have_text("Ready for offline use.")


def set_online(page, host, is_online):
    host.is_reachable = is_online
    page.context.set_offline(not is_online)


def names_served(host):
    return [path.rpartition("/")[2] for path, _ in host.served]


def large_files_served(host):
    large = (".wasm", ".zip", ".bundle", ".packed")
    return sorted(name for name in names_served(host) if name.endswith(large))


def kept_paths(page, host):
    """Return the files that the browser has kept, by their paths in the site."""
    addresses = page.evaluate("""async () => {
        const [name] = await caches.keys();
        return (await (await caches.open(name)).keys()).map(({ url }) => url);
    }""")
    return {address.removeprefix(host.url) for address in addresses}


def wait_for_kept(page, host, are_right):
    """Wait until the kept paths pass a test. The browser stores and deletes in the background."""
    for _ in range(MAX_POLLS):
        if are_right(kept_paths(page, host)):
            return
        page.wait_for_timeout(POLL_MILLISECONDS)
    raise AssertionError(f"the browser has kept {sorted(kept_paths(page, host))}")


def expect_kept(page, host, name):
    wait_for_kept(page, host, lambda paths: any(path.endswith(f"/{name}") for path in paths))


def worker_of(page):
    needs_chromium("reach into a worker")
    expect(page.locator("html[data-engine]")).to_be_attached()
    return page.workers[-1]


def crash_on_next_request(page):
    worker_of(page).evaluate("self.pyodide.setInterruptBuffer = null")


def expect_no_word_of_a_server(page):
    assert "server" not in page.locator("body").inner_text().lower()
