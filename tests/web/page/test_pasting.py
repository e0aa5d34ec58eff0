import pytest

from boggle_trie import solve

from .player import (
    PERS,
    PHONE,
    SMALL,
    at_both_widths,
    button,
    die,
    expect,
    expect_address,
    expect_tiles,
    expect_totals,
    paste,
    press,
)


@at_both_widths
def test_a_paste_smaller_than_the_grid_fills_from_the_cursor(visit):
    page = visit("?hints=1")
    page.keyboard.type("perslatgsine")
    paste(page, "ters")
    expect_address(page, board=PERS, hints=1)


def test_so_does_a_part_in_any_other_form(visit):
    page = visit("?size=3x3")
    page.keyboard.type(SMALL)
    for rest, tiles in [("d\ts\tn\n", 3), ("e dsn", 4), ("ore/dsn", 6)]:
        press(page, *["Backspace"] * tiles)
        expect(page.locator(".die.empty")).to_have_count(tiles)
        paste(page, rest)
        expect_address(page, board=SMALL)
    press(page, "Backspace", "Backspace")
    paste(page, "[th]a:dl")
    expect_address(page, board="cat/ore/d[th]a:dl")
    die(page, 0).click()
    paste(page, "pigs")
    expect(page.locator("#notes")).to_have_text(
        "That replaced 4 tiles. The others are as they were."
    )


@pytest.mark.parametrize("device", [PHONE])
def test_a_keyboard_may_insert_a_whole_word(visit):
    page = visit()
    die(page, 0).tap()
    for row in PERS.split("/"):
        page.keyboard.insert_text(f"{row} ")
    expect_address(page, board=PERS)


def test_a_board_pasted_over_a_part_typed_one_can_be_taken_back(visit):
    page = visit()
    page.keyboard.type("abc")
    paste(page, PERS)
    expect_address(page, board=PERS)
    page.go_back()
    expect_tiles(page, "ABC")


def test_a_board_in_any_form_fills_the_grid(visit):
    page = visit("?size=3x5")
    paste(page, "abcdefghijklmno")
    expect_address(page, board="abcde/fghij/klmno")
    paste(page, "| Qu | I | T |\n| E | S | A |\n")
    expect_totals(page, solve("[qu]it/esa"))
    expect_tiles(page, ["Qu", *"ITESA"])
    button(page, "Paste…").click()
    page.get_by_role("textbox", name="Paste a board").fill("[['c', 'a'], ['t', 's']]")
    button(page, "Fill the grid").click()
    expect_totals(page, solve("ca/ts"))


def test_a_paste_that_is_no_board_is_explained_and_changes_nothing(visit):
    page = visit(f"?board={SMALL}")
    paste(page, "abcdefghijk")
    expect(page.locator("#problem")).to_contain_text("11 tiles do not make a board of 3x3")
    paste(page, "ab/cd\nef/gh")
    expect(page.locator("#problem")).to_have_text("This looks like several boards; give one.")
    expect_address(page, board=SMALL)


@pytest.mark.parametrize("between_rows", ["/", "\n", " ", ""], ids=repr)
def test_a_whole_board_replaces_a_larger_one_that_is_begun(visit, between_rows):
    page, rows = visit("?size=6x6"), ["abcde", "fghij", "klmno", "prstu", "vwxyz"]
    page.keyboard.type("cat")
    paste(page, between_rows.join(rows))
    expect_address(page, board="/".join(rows))


def test_ragged_rows_are_not_typed_into_a_begun_grid(visit):
    page = visit("?size=6x6")
    page.keyboard.type("cat")
    paste(page, "abcde/fghij/klmn/prstu/vwxyz")
    expect(page.locator("#problem")).not_to_be_empty()
    expect_tiles(page, "CAT")
