import pytest

from .player import (
    PERS,
    SMALL,
    button,
    choose,
    die,
    expect,
    expect_address,
    expect_tiles,
    paste,
    press,
    word,
)

UNDO = "ControlOrMeta+z"


@pytest.mark.parametrize("redo", ["ControlOrMeta+Shift+z", "Control+y"])
def test_undo_and_redo_take_one_edit_each_and_bring_the_cursor_along(visit, redo):
    page = visit("?size=2x2")
    page.keyboard.type("cat")
    press(page, UNDO, UNDO)
    expect_tiles(page, "C")
    press(page, redo)
    expect_tiles(page, "CA")
    press(page, "b", redo, "s")
    expect_address(page, board="ca/bs")


def test_undo_brings_back_a_board_after_any_change_and_stops_at_the_link(visit):
    page = visit(f"?board={SMALL}")
    button(page, "TW, triple word").click()
    choose(page, "Size", "5x5")
    paste(page, PERS)
    expect_address(page, board=PERS)
    button(page, "Clear").click()
    press(page, UNDO)
    expect_address(page, board=PERS)
    press(page, UNDO, UNDO)
    expect_address(page, board="c:twat/ore/dsn")
    press(page, UNDO, UNDO)
    expect_address(page, board=SMALL)


def test_undo_in_a_text_field_leaves_the_board_alone(visit):
    page = visit("?size=2x2")
    page.keyboard.type("cats")
    expect(page.get_by_label("Filter the words")).to_be_visible()
    page.get_by_label("Filter the words").press("a")
    press(page, UNDO)
    expect(page.get_by_label("Filter the words")).to_have_value("")
    press(page, UNDO, UNDO, "ControlOrMeta+Shift+z")
    expect_address(page, board="ca/ts")


@pytest.mark.parametrize(
    "keys", [["Delete"], ["x", "y", "z"], ["x", "y", "Backspace"]], ids=["gap", "half", "both"]
)
def test_back_skips_a_half_edited_board(visit, keys):
    page = visit(f"?board={SMALL}")
    die(page, 1).click()
    press(page, *keys)
    paste(page, PERS)
    expect_address(page, board=PERS)
    page.go_back()
    expect_address(page, board=SMALL)


def test_corrections_are_one_step_back_until_the_words_are_used(visit):
    page = visit(f"?board={SMALL}")
    for index, key in [(8, "e"), (6, "b")]:
        die(page, index).click()
        press(page, key)
    button(page, "DL, double letter").click()
    word(page, "cart").click()
    die(page, 4).click()
    press(page, "x")
    page.go_back()
    expect_address(page, board="cat/ore/b:dlse")
    page.go_back()
    expect_address(page, board=SMALL)
