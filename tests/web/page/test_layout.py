import pytest

from boggle_trie import solve

from .player import (
    DESKTOP,
    LAPTOP,
    PERS,
    PHONE,
    PHONE_ON_ITS_SIDE,
    SMALL,
    SMALL_PHONE,
    at_both_widths,
    button,
    check_word,
    die,
    expect,
    expect_accessible,
    expect_path,
    expect_totals,
    needs_chromium,
    on_a_phone,
    paste,
    press,
    word,
)

BROKEN_WORDS = """() => [...document.querySelectorAll("#words li button")].filter((button) => {
    const range = new Range();
    range.selectNode(button.firstChild);
    return range.getClientRects().length > 1 || button.scrollWidth > button.clientWidth;
}).map((button) => button.textContent)"""
GAPS = """(labels) => {
    const shown = labels.filter((label) => label.checkVisibility({ visibilityProperty: true }));
    const boxes = shown.map((label) => {
        const range = new Range();
        range.selectNodeContents(label);
        return range.getBoundingClientRect();
    });
    return boxes.slice(1).map((box, index) => box.left - boxes[index].right);
}"""
OUTSIDE_THE_CARD = """() => {
    const card = document.querySelector("#results").getBoundingClientRect();
    return [...document.querySelectorAll("#chart *, #totals *")].filter((part) => {
        const { left, right, width } = part.getBoundingClientRect();
        return width && (left < card.left || right > card.right);
    }).length;
}"""


@at_both_widths
def test_no_word_is_broken_across_lines(visit):
    page = visit("?game=word-hunt&board=mowd/eman/dhor/mesw")
    expect(word(page, "horsed")).to_be_attached()
    assert page.evaluate(BROKEN_WORDS) == []


@on_a_phone
def test_a_chart_of_many_lengths_stays_inside_its_card(visit, device):
    page = visit("?game=word-hunt&min_length=1&board=elect/cneor/ephal/pargo/hical/xxxyl")
    assert page.locator("#chart div").count() > 20
    assert page.evaluate(OUTSIDE_THE_CARD) == 0
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]


@on_a_phone
def test_messages_show_and_the_tile_buttons_fit_a_finger_and_stay_put(visit):
    def places():
        return page.locator("#tools button").evaluate_all(
            "all => all.map((each) => each.getBoundingClientRect())"
        )

    page = visit("?size=2x2")
    before = places()
    assert min(min(place["width"], place["height"]) for place in before) >= 44
    page.keyboard.type("qu5")
    for part in ("#tray", "#problem", "#qu"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    page.keyboard.type("ite")
    expect_totals(page, solve("[qu]i/te"))
    assert places() == before


@on_a_phone
def test_the_grid_stays_in_view_while_the_words_scroll(visit):
    needs_chromium("tap")
    page, solution = visit(f"?board={SMALL}"), solve(SMALL)
    word(page, solution.words[-1]).tap()
    expect_path(page, solution.path(solution.words[-1]), 3)
    assert page.evaluate("scrollY") > 300
    for part in ("#tray", "#next"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)

    die(page, 0).tap()
    expect_totals(page, solution.through((0, 0)))
    expect(die(page, 0)).to_have_attribute("inputmode", "none")
    button(page, "Edit").tap()
    expect(die(page, 0)).to_have_attribute("inputmode", "text")


@pytest.mark.parametrize(
    ("device", "scheme"), [(DESKTOP, "light"), (PHONE, "dark")], ids=["desktop", "phone"]
)
def test_axe_finds_nothing(visit, scheme):
    page = visit("?size=2x2")
    page.emulate_media(color_scheme=scheme)
    page.keyboard.type("q5")
    expect_accessible(page)
    page.emulate_media(color_scheme={"light": "dark", "dark": "light"}[scheme])
    paste(page, "c:dla/t:twe")
    check_word(page, "tea")
    expect(page.locator("#verdict")).to_contain_text("Yes")
    button(page, "Next").click()
    expect(page.locator("#definition")).not_to_be_empty()
    expect_accessible(page)
    page.get_by_label("Hide the words").check()
    expect(page.locator(".hints").first).to_be_visible()
    if button(page, "Settings").is_visible():
        button(page, "Settings").click()
    else:
        button(page, "Paste…").click()
    expect_accessible(page)


@pytest.mark.parametrize("device", [SMALL_PHONE, PHONE, LAPTOP], ids=["320", "360", "laptop"])
@pytest.mark.parametrize("board", [PERS, "elect/cneor/ephal/pargo/hical/xxxyl"])
def test_no_labels_run_together(visit, board):
    page = visit(f"?board={board}&min_length=1")
    for labels in ("#actions button", "#chart b", "#chart span"):
        assert min(page.locator(labels).evaluate_all(GAPS), default=5) >= 5, labels


@pytest.mark.parametrize(
    "device", [LAPTOP, SMALL_PHONE, PHONE_ON_ITS_SIDE], ids=["laptop", "320", "on its side"]
)
def test_a_long_definition_can_be_read_to_its_end_and_closed(visit):
    page = visit(f"?board={PERS}")
    definition, close = page.locator("#definition"), button(page, "Close the definition")
    check_word(page, "sets")
    expect(definition).to_contain_text("plural of set")
    definition.click()
    expect(definition).to_be_in_viewport(ratio=1)
    definition.hover()
    page.mouse.wheel(0, 2000)
    page.wait_for_function(
        "box => box.scrollTop + box.clientHeight >= box.scrollHeight - 1",
        arg=definition.element_handle(),
    )
    expect_accessible(page)
    for closing in (close.click, definition.click, lambda: press(page, "Escape")):
        expect(close).to_be_in_viewport(ratio=1)
        closing()
        expect(close).to_be_hidden()
        definition.click()
