import re
from urllib.parse import urljoin

from boggle_trie import solve

from ..player import (
    PERS,
    at_both_widths,
    button,
    expect,
    expect_accessible,
    expect_tiles,
    expect_totals,
    needs_chromium,
    reload,
)
from .visitor import (
    expect_kept,
    expect_no_word_of_a_server,
    expect_ready_for_offline,
    large_files_served,
)


def test_the_kernel_is_loaded_on_the_first_visit_and_from_the_snapshot(open_site, host):
    page = open_site(f"?board={PERS}")
    expect(page.locator("html")).to_have_attribute("data-engine", "native")
    expect_kept(page, host, "snapshot")
    crashes = []
    page.on("worker", lambda worker: worker.on("close", lambda _: crashes.append(worker)))
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-engine", "native")
    expect_totals(page, solve(PERS))
    assert crashes == []


def test_a_damaged_snapshot_is_replaced(open_site, host):
    page = open_site(f"?board={PERS}")
    expect_kept(page, host, "snapshot")
    page.evaluate("""async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const snapshot = (await cache.keys()).find(({ url }) => url.endsWith("snapshot"));
        await cache.put(snapshot, new Response(new Uint8Array(1024)));
    }""")
    reload(page)
    expect_totals(page, solve(PERS))


def test_rolls_differ_between_starts_from_one_snapshot(open_site, host):
    page, boards = open_site(), set()
    expect_kept(page, host, "snapshot")
    for _ in range(2):
        page = open_site()
        button(page, "Random").click()
        expect(page).to_have_url(re.compile("board="))
        boards.add(page.url)
    assert len(boards) == 2


@at_both_widths
def test_the_grid_takes_letters_while_the_solver_downloads(profile, open_site):
    held = []
    profile.route("**/*.wasm", lambda route: held.append(route))
    page = open_site("?size=2x2")
    page.locator(".die input").first.focus()
    page.keyboard.type("cats")
    expect_tiles(page, "CATS")
    progress = page.get_by_role("progressbar", name="Downloading the solver")
    expect(progress).to_have_attribute("value", re.compile(r"^0\.\d*[1-9]"))
    expect_accessible(page)
    held[0].continue_()
    expect_totals(page, solve("ca/ts"))
    expect(page.locator("#loading")).to_be_hidden()


def test_a_link_says_that_its_board_is_on_its_way(profile, open_site):
    held = []
    profile.route("**/*.wasm", lambda route: held.append(route))
    page = open_site("?board=ca/ts")
    expect(page.locator("#caption")).to_have_text("Opening the link’s board…")
    expect(page.get_by_role("progressbar")).to_have_attribute("value", re.compile(r"^0\.\d*[1-9]"))
    held[0].continue_()
    expect_totals(page, solve("ca/ts"))
    expect(page.locator("#caption")).to_contain_text("Next traces")


def test_a_solver_that_did_not_download_is_fetched_on_the_next_try(host, open_site):
    path = next(path for path in host.files if path.endswith(".wasm"))
    content = host.files.pop(path)
    page = open_site("?board=ca/ts")
    expect(page.locator("#failure")).to_contain_text("The solver could not be downloaded")
    expect_no_word_of_a_server(page)
    host.files[path] = content
    button(page, "Try again").click()
    expect_totals(page, solve("ca/ts"))


def test_a_first_visit_asks_only_its_own_path_and_nothing_twice(profile, host, open_site):
    addresses = []
    profile.on("request", lambda request: addresses.append(request.url))
    page = open_site(f"?board={PERS}")
    expect_ready_for_offline(page)
    assert addresses
    assert [each for each in addresses if not each.startswith((host.url, "blob:"))] == []
    assert large_files_served(host) == [
        "chardet.bundle",
        "code.bundle",
        "pyodide.asm.wasm",
        "python_stdlib.zip",
        "words.bundle",
    ]


def test_it_works_where_nothing_can_be_kept(profile, open_site):
    profile.add_init_script("""
        Object.defineProperty(window, "caches", { value: undefined });
        Object.defineProperty(window, "indexedDB", { value: undefined });
        for (const name of ["localStorage", "sessionStorage"]) {
            Object.defineProperty(window, name, { get() { throw new Error("blocked"); } });
        }
        delete Navigator.prototype.serviceWorker;
    """)
    page = open_site("?board=ba/re&dictionary=de")
    expect_totals(page, solve("ba/re", "de"))
    expect(page.locator("#offline-status")).to_contain_text("cannot keep the site offline")


@at_both_widths
def test_the_place_of_the_picture_button_says_what_pictures_need(open_site):
    page = open_site()
    expect(page.locator("#actions")).to_contain_text("Pictures need “boggle serve”")
    for name in ("Picture", "Camera"):
        expect(button(page, name)).to_be_hidden()
    page.set_input_files(
        "#picture-file", {"name": "a.png", "mimeType": "image/png", "buffer": b"x"}
    )
    expect(page.locator("#problem")).to_contain_text("type the letters")
    expect_no_word_of_a_server(page)


def test_the_browser_finds_a_manifest_with_whole_icons(open_site, host):
    needs_chromium("read a manifest")
    page = open_site()
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert found["errors"] == []
    assert (manifest["startUrl"], manifest["scope"]) == (host.url, host.url)
    assert manifest["display"] == "kStandalone"
    width_of = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert {page.evaluate(width_of, icon["url"]) for icon in manifest["icons"]} == {192, 512}


def test_the_footer_leads_to_the_licences(open_site, host):
    page = open_site()
    address = page.get_by_role("link", name="Credits and licences").get_attribute("href")
    page.goto(urljoin(host.url, address))
    text = page.locator("body").inner_text()
    for credit in (
        "J Ross Beresford",
        "Simões",
        "PYTHON SOFTWARE FOUNDATION",
        "pygtrie",
        "Pyodide",
    ):
        assert credit in text
