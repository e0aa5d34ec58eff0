import re
from urllib.parse import parse_qsl, urlencode, urljoin, urlsplit

import pytest

from boggle_trie import Board, Rules, solve

from .player import (
    SMALL,
    at_both_widths,
    button,
    choose,
    die,
    expect,
    expect_address,
    expect_tiles,
    expect_totals,
    press,
    reload,
)


def test_rolling_and_the_back_button(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Size").select_option("5x5")
    button(page, "Random").click()
    expect(page).to_have_url(re.compile(r"board=([^/]+/){4}"))
    rolled = solve(dict(parse_qsl(urlsplit(page.url).query))["board"])
    expect_totals(page, rolled)
    page.go_back()
    expect_totals(page, solve(SMALL))
    expect(page.get_by_label("Size")).to_have_value("3x3")
    page.go_forward()
    expect_totals(page, rolled)


def test_retyping_a_board_is_one_step_back(visit):
    page = visit("?board=ca/ts")
    die(page, 0).click()
    for key, board in [("d", "da/ts"), ("o", "do/ts"), ("g", "do/gs")]:
        press(page, key)
        expect_address(page, board=board)
    page.go_back()
    expect_tiles(page, "CATS")


@at_both_widths
def test_erasing_a_solved_board_leaves_it_one_step_back(visit):
    page = visit("?size=2x2")
    page.keyboard.type("cats")
    press(page, *["Backspace"] * 4)
    expect_tiles(page, "")
    page.keyboard.type("dogs")
    page.go_back()
    expect_totals(page, solve("ca/ts"))


@at_both_widths
def test_a_part_typed_board_outlasts_a_reload_and_is_in_the_link(visit):
    page = visit("?size=2x3")
    page.keyboard.type("qu.a")
    button(page, "TW, triple word").click()
    reload(page)
    expect_tiles(page, ["Qu", "", "A"])
    page = visit("?" + urlsplit(page.url).query)
    page.keyboard.type("ite")
    expect_address(page, board="[qu].a:tw/ite")


def test_a_cleared_board_and_tiles_cut_off_by_a_size_come_back(visit):
    page = visit()
    page.keyboard.type("abcde")
    choose(page, "Size", "3x3")
    button(page, "Clear").click()
    reload(page)
    page.go_back()
    expect_tiles(page, "ABCE")
    choose(page, "Size", "4x4")
    expect_tiles(page, "ABCDE")


def test_no_link_ends_in_a_dot_and_old_ones_that_do_still_open(visit):
    page = visit("?board=ca/t.")
    expect_totals(page, solve("ca/t."))
    expect_address(page, board="ca/t#")
    expect_totals(visit("?" + urlsplit(page.url).query), solve("ca/t."))


@pytest.mark.parametrize("board", ["T[h]E/[Qu]:dwI[t]/[a|b]:tl[re-][-ing]/ÉЖß/[7].?:dw", "cats/"])
def test_the_link_of_any_board_reads_back_as_that_board(visit, board):
    page = visit("?" + urlencode({"board": board}))
    assert (
        Board.parse(dict(parse_qsl(urlsplit(page.url).query))["board"]).rows
        == Board.parse(board).rows
    )


def test_a_link_of_the_first_release_sets_everything(visit):
    settings = (
        "size=3x3&dictionary=enable&game=ruzzle&adjacency=4&min_length=4&wrap=1&common=1&hints=1"
    )
    page = visit(f"?board={SMALL}&{settings}")
    rules = Rules.game("ruzzle", adjacency=4, min_length=4, wrap=True)
    expect_totals(page, solve(SMALL, "enable", rules).narrow(common=True))
    expect(page.get_by_label("Hide the words")).to_be_checked()


def test_a_link_keeps_its_own_shape_and_shows_how_it_was_read(visit):
    page = visit("?board=" + "/".join("abcdefghijklmnop"))
    expect(page.get_by_label("Rows")).to_have_value("16")
    page.goto(urljoin(page.url, "?board=quite"))
    expect_tiles(page, ["Qu", *"ITE"])
    expect(page.locator("#notes")).to_contain_text("as one tile")
    page.goto(urljoin(page.url, "?board=abcde"))
    expect(page.locator("#problem")).to_contain_text("5 tiles do not make a board of 4x4")


def test_what_a_link_has_wrong_is_named(visit):
    page = visit("?board=ab/cde")
    expect(page.locator("#problem")).to_contain_text("This link’s board cannot be read")
    expect_address(page, board="ab/cde")
    page = visit("?board=ca/ts&dictionary=klingon&min_length=0")
    expect(page.locator("#problem")).to_contain_text("dictionary and min_length cannot be used")
    expect_totals(page, solve("ca/ts"))
