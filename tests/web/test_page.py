"""The page in real headless Chromium. Playwright's `expect` waits for each condition, so nothing here sleeps."""

import os
import re
import shutil
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest

from boggle_trie import Rules, solve

try:
    from axe_playwright_python.sync_playwright import Axe
    from playwright.sync_api import expect, sync_playwright
except ImportError:
    sync_playwright = None

BOARD = "pers/latg/sine/ters"
SMALL = "cat/ore/dsn"
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PATIENCE = 60_000  # milliseconds
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, BROWSERS)), None)
    if not (program and sync_playwright):
        lacking = 'pip install ".[browser]"' if program else 'Chromium on PATH, and pip install ".[browser]"'
        give_up = pytest.fail if os.environ.get("BOGGLE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up(f"the browser tests need {lacking}")
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=QUIET)


@pytest.fixture
def visit(browser, url):
    """Opens the page. Any script error or breach of the content security policy fails the test."""
    pages, faults = [], []

    def open_page(query="", device=DESKTOP, **options):
        page = browser.new_page(**device, reduced_motion="reduce", **options)
        pages.append(page)
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.goto(url + query)
        expect(page.locator("#caption")).not_to_be_empty()
        return page

    yield open_page
    for page in pages:
        page.close()
    assert faults == []


def die(page, index):
    return page.locator(".die input").nth(index)


def word(page, text):
    return page.locator(f"#words button[aria-label^='{text} ']")


def expect_tiles(page, tiles):
    expect(page.locator(".face")).to_have_text(list(tiles))


def expect_totals(page, solution):
    expect(page.locator("#totals")).to_have_text(re.compile(f"^{len(solution):,} words? {solution.score:,} points?$"))
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")


def expect_address(page, **parameters):
    expect(page).to_have_url(urljoin(page.url, "?" + urlencode(parameters, safe="/:")))


def expect_path(page, path, columns):
    expect(page.locator("#path polygon")).to_have_count(len(path) - 1)
    steps = page.locator(".step").all_text_contents()
    assert [divmod(steps.index(str(step + 1)), columns) for step in range(len(path))] == list(path)
    expect(page.locator(".die.start .step")).to_have_text("1")


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.keyboard.press("ControlOrMeta+V")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def test_typing_moves_on_and_solves_the_full_grid(visit):
    page = visit()
    page.keyboard.type("pers/latg/sx")
    expect(page.locator("#caption")).to_have_text("10 of 16 tiles: 6 more to go.")
    press(page, "Backspace")
    page.keyboard.type("ine ters")
    expect_totals(page, solve(BOARD))
    expect_address(page, board=BOARD)

    page.keyboard.type("z")
    expect(page.locator("#problem")).to_contain_text("ends after 16 tiles, so “z” was left out")
    press(page, "ArrowUp", "ArrowLeft", "o")
    expect_totals(page, solve("pers/latg/sioe/ters"))


def test_q_offers_qu_and_a_link_keeps_it(visit):
    page = visit("?size=2x2")
    page.keyboard.type("qu")
    expect_tiles(page, ["Qu", "", "", ""])
    page.get_by_role("button", name="Split into Q and U").click()
    expect_tiles(page, ["Q", "U", "", ""])
    press(page, "Backspace")
    page.keyboard.type("ite")
    page.get_by_role("button", name="Make it Qu").click()
    expect_address(page, board="[qu]i/te")
    page.reload()
    expect_tiles(page, ["Qu", "I", "T", "E"])
    expect(word(page, "quite")).to_be_visible()


def test_a_composing_keyboard_fills_the_grid(visit):
    page = visit("?size=2x2", PHONE)
    die(page, 0).tap()
    keyboard = page.context.new_cdp_session(page)
    for text, tiles in [("c", ["C", "", "", ""]), ("cax", ["C", "A", "X", ""]), ("ca", ["C", "A", "", ""])]:
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        expect_tiles(page, tiles)
    keyboard.send("Input.insertText", {"text": "caf"})
    expect(die(page, 3)).to_be_focused()
    keyboard.send("Input.insertText", {"text": "e\u0301"})
    expect_tiles(page, "CAFÉ")
    expect(word(page, "face")).to_be_visible()


def test_a_paste_fills_the_grid_or_is_explained(visit):
    page = visit()
    paste(page, "abcdefghijklmno")
    expect(page.locator("#problem")).to_contain_text("15 tiles do not make a board of 4x4")
    page.get_by_label("Size").select_option("custom")
    page.get_by_label("Rows").fill("3")
    page.get_by_label("Columns").fill("5")
    die(page, 0).click()
    paste(page, "abcdefghijklmno")
    expect_address(page, board="abcde/fghij/klmno")

    paste(page, "| Qu | I | T |\n| E | S | A |\n")
    expect_tiles(page, ["Qu", *"ITESA"])
    expect_totals(page, solve("[qu]it/esa"))
    page.get_by_role("button", name="Paste…").click()
    page.get_by_role("textbox", name="Paste a board").fill("[['c', 'a'], ['t', 's']]")
    page.get_by_role("button", name="Fill the grid").click()
    expect_totals(page, solve("ca/ts"))


def test_holes_wildcards_bonuses_and_other_tiles_can_be_set(visit):
    page = visit("?size=2x3")
    page.keyboard.type("c")
    for name in ("TW, triple word", "Wildcard", "Hole", "Other…"):
        page.get_by_role("button", name=name).click()
    page.get_by_role("textbox", name="Set this tile").fill("th")
    press(page, "Enter")
    expect(die(page, 3)).to_have_accessible_name("Th, row 2, column 1")
    press(page, "ArrowRight", "e", ".")
    expect_totals(page, solve("c:tw?./[th]e."))
    word(page, "ace").click()
    expect_tiles(page, ["C", "A", "", "Th", "E", ""])


def test_rolling_and_the_back_button(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Size").select_option("5x5")
    page.get_by_role("button", name="Random").click()
    expect(page).to_have_url(re.compile(r"board=([^/]+/){4}"))
    rolled = solve(dict(parse_qsl(urlsplit(page.url).query))["board"])
    expect_totals(page, rolled)
    page.go_back()
    expect_totals(page, solve(SMALL))
    expect(page.get_by_label("Size")).to_have_value("3x3")
    page.go_forward()
    expect_totals(page, rolled)


def test_a_smaller_size_loses_no_tile(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Size").select_option("custom")
    page.get_by_label("Rows").fill("1")
    expect_tiles(page, "CAT")
    page.get_by_label("Rows").fill("1000")
    expect(page.locator("#problem")).to_contain_text("1,024 cells")
    page.get_by_label("Rows").fill("3")
    expect_address(page, board=SMALL)


def test_retyping_a_board_is_one_step_back(visit):
    page = visit("?board=ca/ts")
    die(page, 0).click()
    for key, board in [("d", "da/ts"), ("o", "do/ts"), ("g", "do/gs")]:
        press(page, key)
        expect_address(page, board=board)
    page.go_back()
    expect_tiles(page, "CATS")


def test_settings_change_the_answer_and_survive_a_reload(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Game").select_option("squaredle")
    expect(page.get_by_label("Minimum length")).to_have_value("4")
    page.get_by_label("Language").select_option("en-common")
    page.get_by_label("Moves").select_option("4")
    page.get_by_label("Wrap edges").check()
    expect_address(page, board=SMALL, dictionary="en-common", game="squaredle", adjacency="4", wrap="1")
    page.reload()
    expect_totals(page, solve(SMALL, "en-common", Rules.game("squaredle", adjacency=4, wrap=True)))
    page.get_by_label("Minimum length").fill("0")
    press(page, "Tab")
    expect(page.get_by_label("Minimum length")).to_have_value("4")


def test_pointing_at_or_arrowing_to_a_word_draws_its_path(visit):
    page, solution = visit(f"?board={SMALL}"), solve(SMALL)
    word(page, "cart").hover()
    expect(page.locator("#caption")).to_contain_text("CART")
    expect_path(page, solution.path("cart"), 3)
    page.locator("h1").hover()
    expect(page.locator("#path polygon")).to_have_count(0)

    page.get_by_label("Hide the words").focus()
    press(page, "Tab", "ArrowRight")
    expect_path(page, solution.path(solution.words[1]), 3)
    press(page, "End", "ArrowUp", "ArrowDown", "End")
    expect(word(page, solution.words[-1])).to_be_focused()


def test_no_arrow_covers_a_letter_a_step_or_a_bonus(visit):
    page = visit("?board=[qu]e:dl./i:tws:dlt:dw/.no:tl")
    page.get_by_label("Word to check").fill("questoni")
    press(page, "Enter")
    expect(page.locator("#path polygon")).to_have_count(6)
    covered = """() => [...document.querySelectorAll(".face, .step, .bonus")].filter((mark) => {
        const { left, right, top, bottom } = mark.getBoundingClientRect();
        const heights = mark.className === "face" ? [(top + bottom) / 2] : [top, (top + bottom) / 2, bottom];
        const points = [left, (left + right) / 2, right].flatMap((x) => heights.map((y) => new DOMPoint(x, y)));
        return [...document.querySelectorAll("#path polygon")].some((arrow) =>
            points.some((point) => arrow.isPointInFill(point.matrixTransform(arrow.getScreenCTM().inverse()))));
    }).map((mark) => mark.textContent)"""
    assert page.evaluate(covered) == []
    page.get_by_label("Word to check").fill("ost")
    press(page, "Enter")
    expect(page.locator("#path polygon")).to_have_count(2)
    assert page.evaluate(covered) == []


def test_a_link_keeps_its_own_shape_and_shows_how_it_was_read(visit):
    page = visit("?board=" + "/".join("abcdefghijklmnop"))
    expect(page.get_by_label("Rows")).to_have_value("16")
    page.goto(urljoin(page.url, "?board=quite"))
    expect_tiles(page, ["Qu", *"ITE"])
    expect(page.locator("#notes")).to_contain_text("as one tile")
    page.goto(urljoin(page.url, "?board=abcde"))
    expect(page.locator("#problem")).to_contain_text("5 tiles do not make a board of 4x4")


def test_a_tile_a_filter_and_the_switches_narrow_the_words(visit):
    page, solution = visit(f"?board={SMALL}"), solve(SMALL)
    die(page, 6).click()
    expect_totals(page, solution.through((2, 0)))
    press(page, "Escape")
    expect_totals(page, solution)

    page.get_by_label("Common words only").check()
    common = solve(SMALL, "en-common")
    expect_totals(page, common)
    page.get_by_label("Filter the words").fill("ART")
    expect(page.locator("#words li")).to_have_text([re.compile(f"^{each} ") for each in common if "art" in each])
    page.get_by_label("Filter the words").fill("")

    page.get_by_label("Hide the words").check()
    expect(page.locator(".count")).to_have_text([str(count) for row in common.cell_counts() for count in row])
    expect_totals(page, common)
    assert common.words[0] not in page.locator("main").text_content()


def test_checking_a_word(visit):
    page = visit("?board=ca/ts")
    for text, verdict in [("zap", "No: there is no Z"), ("tsc", "not in the dictionary"), ("cast", "Yes:")]:
        page.get_by_label("Word to check").fill(text)
        press(page, "Enter")
        expect(page.locator("#verdict")).to_contain_text(verdict)
    expect_path(page, solve("ca/ts").path("cast"), 2)
    page.get_by_label("Word to check").fill("<b>x</b>")
    press(page, "Enter")
    expect(page.locator("#verdict")).to_contain_text("'<b>x</b>'")


def test_a_long_group_comes_a_part_at_a_time(visit):
    page, solution = visit("?board=??/??&min_length=4"), solve("??/??", rules=Rules(min_length=4))
    expect_totals(page, solution)
    expect(page.locator("#words li")).to_have_count(250)
    page.get_by_role("button", name="Show 1,000 more").click()
    expect(page.locator("#words li")).to_have_count(1250)
    expect(page.locator("#caption")).to_contain_text(solution.words[250].upper())


def test_a_slow_reply_never_overwrites_a_newer_one(visit):
    page = visit("?size=2x2")
    # The first solve is held back, and ignores being aborted, as one that has already arrived would.
    page.evaluate("""() => {
        const usual = fetch;
        window.fetch = (url, options) => {
            if (!url.endsWith("solve")) return usual(url, options);
            window.fetch = usual;
            const reply = usual(url, { ...options, signal: null }).then((response) => response.json());
            return new Promise((resolve) => {
                window.deliver = async () => {
                    resolve({ ok: true, json: () => reply });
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


def test_errors_are_shown_and_can_be_recovered_from(visit):
    page = visit("?board=ab/cde")
    expect(page.locator("#problem")).to_contain_text("This link’s board cannot be read")
    page.goto(page.url.replace("ab/cde", "ca/ts&dictionary=klingon"))
    expect(page.locator("#problem")).to_contain_text("dictionary cannot be used")
    expect_totals(page, solve("ca/ts"))

    page.route("**/api/solve", lambda route: route.abort(), times=1)
    die(page, 3).focus()
    press(page, "x")
    expect(page.locator("#failure")).to_contain_text("The server did not answer")
    expect(page.locator("#totals")).to_be_hidden()
    page.get_by_role("button", name="Try again").click()
    expect_totals(page, solve("ca/tx"))


def test_on_a_phone_the_grid_stays_in_view_above_the_words(visit):
    page, solution = visit(f"?board={SMALL}", PHONE), solve(SMALL)
    last = word(page, solution.words[-1])
    last.tap()
    expect_path(page, solution.path(solution.words[-1]), 3)
    expect(page.locator("#tray")).to_be_in_viewport(ratio=1)
    assert page.locator("#stage").bounding_box()["height"] < 320
    assert page.evaluate("document.documentElement.scrollWidth") == 360

    die(page, 0).tap()
    expect_totals(page, solution.through((0, 0)))
    expect(die(page, 0)).to_have_attribute("inputmode", "none")
    page.get_by_role("button", name="Edit").tap()
    expect(die(page, 0)).to_have_attribute("inputmode", "text")


@pytest.mark.parametrize(("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"])
def test_axe_finds_nothing(visit, device, scheme):
    def check():
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()

    page = visit("?size=2x2", device, color_scheme=scheme)
    die(page, 0).click()
    page.keyboard.type("q5")
    check()
    page.goto(page.url.replace("size=2x2", "board=c:dla/t:twe"))
    word(page, "cat").click()
    page.get_by_label("Word to check").fill("tea")
    press(page, "Enter")
    expect(page.locator("#verdict")).to_contain_text("Yes")
    page.emulate_media(color_scheme={"light": "dark", "dark": "light"}[scheme])
    check()
    page.get_by_role("button", name="Paste…").click()
    check()
