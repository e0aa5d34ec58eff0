import json
from base64 import b64encode

import pytest

from boggle_trie import solve
from boggle_trie.runtime.limits import MAX_UPLOAD_BYTES

from .player import (
    PERS,
    SMALL,
    at_both_widths,
    button,
    choose,
    die,
    expect,
    expect_accessible,
    expect_address,
    expect_tiles,
    expect_totals,
    needs_chromium,
    only_on_the_server,
    press,
    reload,
)

pytestmark = only_on_the_server

HAND_OVER = """([kind, base64, padding]) => {
    const parts = [Uint8Array.from(atob(base64), (byte) => byte.charCodeAt()), \
new Uint8Array(padding)];
    const transfer = new DataTransfer();
    transfer.items.add(new File(parts, "board.png", { type: "image/png" }));
    const how = { bubbles: true, cancelable: true, \
dataTransfer: transfer, clipboardData: transfer };
    document.querySelector("h1").dispatchEvent(\
new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, how));
}"""


def choose_picture(page, data, name="Picture"):
    if name == "Camera":
        needs_chromium("imitate a phone's pointer")
    with page.expect_file_chooser() as chooser:
        button(page, name).click()
    chooser.value.set_files({"name": "board.png", "mimeType": "image/png", "buffer": data})


@at_both_widths
def test_a_chosen_picture_is_solved(visit, device, screenshot):
    page = visit()
    choose_picture(page, screenshot, "Camera" if device.get("has_touch") else "Picture")
    expect_totals(page, solve(PERS))
    expect_address(page, board=PERS.upper())
    expect(page.locator("#notes")).not_to_contain_text("bonus")


@pytest.mark.parametrize("kind", ["drop", "paste"])
def test_a_picture_can_be_dropped_or_pasted(visit, screenshot, kind):
    if kind == "paste":
        needs_chromium("paste a file")
    page = visit(f"?board={SMALL}")
    page.evaluate(HAND_OVER, [kind, b64encode(screenshot).decode(), 0])
    expect_address(page, board=PERS.upper())
    page.go_back()
    expect_totals(page, solve(SMALL))


@at_both_widths
def test_doubtful_dice_are_marked_until_they_are_confirmed_or_corrected(visit, screenshot):
    page = visit()
    reading = {
        "board": [["C", "A:dw"], ["I", "S"]],
        "notes": [],
        "doubtful": [[0, 1], [1, 0], [1, 1]],
    }
    page.route("**/api/picture", lambda route: route.fulfill(body=json.dumps(reading)))
    choose_picture(page, screenshot)
    expect(page.locator(".doubtful .face")).to_have_text(list("AIS"))
    expect(die(page, 2)).to_have_accessible_name("I, row 2, column 1, doubtful")
    expect_accessible(page)
    button(page, "See picture").click()
    expect(page.locator("dialog canvas")).to_be_visible()
    press(page, "Escape")

    reload(page)
    die(page, 1).click()
    expect(die(page, 1)).to_have_attribute("inputmode", "text")
    for _ in range(2):
        button(page, "TL, triple letter").click()
    button(page, "DW, double word").click()
    expect(page.locator(".doubtful .face")).to_have_text(list("AIS"))
    press(page, "O")
    expect(page.locator(".doubtful .face")).to_have_text(list("IS"))
    press(page, "Enter")
    expect(page.locator(".doubtful .face")).to_have_text(["S"])
    button(page, "All right").click()
    expect(page.locator(".doubtful, #doubts:visible")).to_have_count(0)
    expect_address(page, board="CO:dw/IS")


def test_a_file_that_cannot_be_read_is_explained_and_changes_nothing(visit):
    page = visit(f"?board={SMALL}")
    choose_picture(page, b"no picture")
    expect(page.locator("#problem")).to_contain_text("not a PNG, JPEG")
    page.evaluate(HAND_OVER, ["drop", "", MAX_UPLOAD_BYTES + 1])
    expect(page.locator("#problem")).to_contain_text("over the limit of 20 MiB")
    expect_totals(page, solve(SMALL))


def hold_pictures(page):
    """Make requests to read a picture wait until the page's `letGo()` is called."""
    page.evaluate("""() => {
        const [usual, gate] = [fetch, new Promise((resolve) => (window.letGo = resolve))];
        window.fetch = async (url, options) => {
            if (url.includes("picture")) await gate;
            return usual(url, options);
        };
    }""")


@pytest.mark.parametrize(
    ("setting", "value"), [("Game", "ruzzle"), ("Game", "big-boggle"), ("Size", "5x5")]
)
def test_a_picture_outlasts_a_setting_that_is_chosen_while_it_is_read(
    visit, screenshot, setting, value
):
    page = visit()
    hold_pictures(page)
    choose_picture(page, screenshot)
    choose(page, setting, value)
    expect(page.locator("#caption")).to_have_text("Reading the picture…")
    page.evaluate("letGo()")
    expect_tiles(page, PERS.upper().replace("/", ""))


def test_a_picture_gives_way_to_typing_and_says_so(visit, screenshot):
    page = visit()
    hold_pictures(page)
    choose_picture(page, screenshot)
    press(page, "a")
    expect(page.locator("#notes")).to_contain_text("The picture was not read")


@pytest.mark.parametrize("side", [3, 6])
def test_a_chosen_size_is_sent_and_a_board_of_another_size_is_still_read(visit, screenshot, side):
    page = visit(f"?size={side}x{side}")
    with page.expect_request("**/api/picture*") as first:
        choose_picture(page, screenshot)
    assert first.value.url.endswith(f"?size={side}x{side}")
    expect_address(page, board=PERS.upper())
    expect(page.locator("#notes")).to_contain_text(f"is 4 × 4, not the {side} × {side} that")


def test_the_picture_can_be_seen_until_another_board_comes(visit, screenshot):
    page = visit()
    choose_picture(page, screenshot)
    button(page, "See picture").click()
    expect(page.locator("dialog canvas")).to_be_visible()
    press(page, "Escape")
    expect(button(page, "All right")).to_be_hidden()
    button(page, "Clear").click()
    expect(button(page, "See picture")).to_be_hidden()
