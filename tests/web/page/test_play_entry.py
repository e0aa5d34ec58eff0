"""Entering words in a round."""

import pytest

from .player import SMALL_PHONE, die, expect, expect_path, expect_tiles, needs_chromium, press
from .rounds import (
    PAINT,
    PLATE,
    click,
    enter,
    expect_phase,
    expect_words,
    fresh_tabs,
    middle,
    start,
    swipe,
)

by_touch = pytest.mark.parametrize("device", [SMALL_PHONE], ids=["phone"])


@pytest.fixture
def open_tab(browser, device, url):
    with fresh_tabs(browser, device, url) as open_tab:
        yield open_tab


@by_touch
def test_a_swipe_gets_its_verdict_and_a_repeat_does_not_score(open_tab):
    page = start(open_tab)
    swipe(page, *PLATE)
    expect(page.locator("#play-verdict")).to_have_text("plate +2 points")
    swipe(page, 4, 7)
    expect(page.locator("#play-verdict")).to_have_text("latg It is not in the dictionary.")
    swipe(page, 0, 4, 5, 6, 11)
    expect(page.locator("#play-verdict")).to_have_text("plate You have that one already.")
    expect_words(page, "plate 2", "latg does not count")
    expect(page.locator("#play-score")).to_have_text("2 points")
    assert page.evaluate("scrollY") == 0


@by_touch
def test_a_swipe_may_stray_on_a_diagonal_back_up_and_be_called_off(open_tab):
    page = start(open_tab)
    p, a = middle(page, 0), middle(page, 5)
    cell = a["x"] - p["x"]
    corner_of_e = {"x": p["x"] + 0.65 * cell, "y": p["y"] + 0.35 * cell}
    swipe(page, 0, 1, 0)
    swipe(page, *PLATE, end="touchCancel")
    swipe(page, 0, corner_of_e, 5, 9, 13, 9, 10, 6)
    expect_words(page, "paint 2")


@by_touch
def test_taps_make_a_word_and_a_stray_one_does_not_spoil_a_swipe(open_tab):
    needs_chromium("tap")
    page = start(open_tab)
    for index in [*PAINT, PAINT[-1]]:
        die(page, index).tap()
    die(page, 1).tap()
    swipe(page, *PLATE)
    expect_words(page, "paint 2", "plate 2")


def test_the_mouse_drags_or_clicks(open_tab):
    page = start(open_tab)
    page.mouse.move(**middle(page, 0))
    page.mouse.down()
    for index in PLATE[1:]:
        page.mouse.move(**middle(page, index), steps=3)
    expect(page.locator("#play-draft")).to_have_text("PLATE")
    expect_path(page, [divmod(index, 4) for index in PLATE], 4)
    page.mouse.move(5, 5)  # it may be let go anywhere
    page.mouse.up()
    die(page, 3).click()
    click(page, "Erase")
    for index in [0, 5, 6, 5, 9, 10, 6]:
        die(page, index).click()
    click(page, "Add")
    expect_words(page, "plate 2", "paint 2")


def test_a_path_scores_as_it_was_made_and_a_typed_word_along_its_best(open_tab):
    page = start(open_tab, "cat/rt:tw.")
    for index in (0, 1, 2, 2):
        die(page, index).click()
    enter(page, "rat", "CAT")
    expect(page.locator("#play-verdict")).to_contain_text("already")
    expect_words(page, "cat 1", "rat 3")


def test_a_path_over_a_wildcard_is_the_best_word_along_it(open_tab):
    page = start(open_tab, "[qu]i?/")
    for index in (0, 1, 2, 2):
        die(page, index).click()
    expect_words(page, "quid 1")


def test_a_round_can_be_played_by_keyboard_alone(open_tab):
    page = open_tab("?board=cat/ore/dsn")
    press(page, "Tab", "Enter")
    expect(page.get_by_role("heading", name="Play a round")).to_be_focused()
    press(page, *["Tab"] * 5, "Enter")  # past the clock, the switch and two other boards
    page.keyboard.type("rose cart\n")
    press(page, "Shift+Tab", "Space", "ArrowRight", "Space", "ArrowDown", "Space", "Backspace")
    expect(page.get_by_role("button", pressed=True)).to_have_count(2)
    press(page, "ArrowUp", "ArrowRight", "Space", "Enter")
    page.keyboard.type("ten\n")  # from the dice, letters go to the field
    expect_words(page, "rose 1", "cart 1", "cat 1", "ten 1")
    press(page, "Shift+Tab", "Shift+Tab", "Enter")
    expect(page.get_by_role("heading", name="You scored 4 points")).to_be_focused()
    press(page, *["Tab"] * 4, "ArrowRight")
    expect(page.locator("#caption b")).to_have_text("CART")
    first_missed = page.locator("#play-missed li button").first
    expect(first_missed).to_be_visible()
    press(page, "Tab")
    expect(first_missed).to_be_focused()


def test_nothing_edits_the_board_in_play_and_the_solver_edits_it_again(open_tab):
    page = open_tab()
    page.keyboard.type("perslatgsineters")
    click(page, "Play")
    page.keyboard.type("x")
    click(page, "This board")
    die(page, 2).focus()
    press(page, "Delete", "Backspace", "ControlOrMeta+Z", "z")
    expect_phase(page, "running")
    expect_tiles(page, "PERSLATGSINETERS")
    click(page, "Finish")
    click(page, "Solver")
    die(page, 0).click()
    press(page, "b")
    expect_tiles(page, "BERSLATGSINETERS")


def test_what_is_no_word_is_refused_as_text_and_holds_up_no_other(open_tab):
    page = start(open_tab)
    enter(page, "<b>x", "plate")
    expect_words(page, "<b>x does not count", "plate 2")


def test_another_spelling_of_a_word_is_a_repeat(open_tab):
    page = start(open_tab, "ba/re", more="&dictionary=de")
    enter(page, "baer", "Bär")
    expect(page.locator("#play-verdict")).to_contain_text("already")
    click(page, "Finish")
    expect(page.locator("#play-yours li")).to_have_text(["Bär 1"])
    expect(page.locator("#play-missed h4")).to_contain_text(["Best first"])
