import pytest

from boggle_trie import solve

from .player import (
    DESKTOP,
    PERS,
    PHONE,
    SMALL,
    at_both_widths,
    button,
    compose,
    die,
    expect,
    expect_address,
    expect_tiles,
    expect_totals,
    needs_chromium,
    paste,
    press,
    reload,
    type_text,
    word,
)


def test_typing_moves_on_and_solves_the_full_grid(visit):
    page = visit()
    page.keyboard.type("pers/latg/sx")
    expect(page.locator("#caption")).to_have_text("10 of 16 tiles: 6 more to go.")
    press(page, "Backspace")
    page.keyboard.type("ine ters")
    expect_totals(page, solve(PERS))
    expect_address(page, board=PERS)

    page.keyboard.type("z")
    expect(page.locator("#problem")).to_contain_text("ends after 16 tiles, so “z” was left out")
    # Each Backspace takes back a key that made no tile.
    press(page, "Backspace", "ArrowUp", "ArrowLeft", "5", "Backspace", "o")
    expect_totals(page, solve("pers/latg/sioe/ters"))


def test_q_offers_qu_and_a_link_keeps_it(visit):
    page = visit("?size=2x2")
    page.keyboard.type("qu")
    expect_tiles(page, ["Qu", "", "", ""])
    button(page, "Split into Q and U").click()
    expect_tiles(page, ["Q", "U", "", ""])
    press(page, "Backspace")
    page.keyboard.type("ite")
    button(page, "Make it Qu").click()
    expect_address(page, board="[qu]i/te")
    reload(page)
    expect_tiles(page, ["Qu", "I", "T", "E"])
    expect(word(page, "quite")).to_be_visible()


def set_other(page, tile):
    button(page, "Other tile").click()
    page.get_by_role("textbox", name="Set this tile").fill(tile)
    press(page, "Enter")
    expect(page.locator("#tile-dialog")).to_be_hidden()


@at_both_widths
def test_typing_goes_on_after_a_tile_from_the_dialog(visit):
    page = visit()
    page.keyboard.type("pe")
    set_other(page, "th")
    page.keyboard.type("slatg")
    expect_tiles(page, ["P", "E", "Th", *"SLATG"])


@at_both_widths
def test_on_a_full_grid_typing_goes_on_after_a_tile_from_a_button(visit):
    page = visit(f"?board={SMALL}")
    die(page, 0).click()
    for name, key in [("Qu", "x"), ("Wildcard", "y"), ("Hole", "z")]:
        button(page, name).click()
        press(page, key)
    expect_address(page, board="[QU][x]?/y.z/dsn")
    expect_totals(page, solve("[qu]x?/y.z/dsn"))


@at_both_widths
def test_a_bonus_and_backspace_mean_the_tile_just_typed(visit):
    page = visit(f"?board={SMALL}")
    die(page, 0).click()
    press(page, "b")
    button(page, "TW, triple word").click()
    expect_address(page, board="b:twat/ore/dsn")
    page.keyboard.type("ex")
    press(page, "Backspace", "d")
    expect_address(page, board="b:twed/ore/dsn")
    die(page, 4).click()
    button(page, "DL, double letter").click()
    expect_address(page, board="b:twed/or:dle/dsn")


@at_both_widths
def test_a_new_round_typed_over_an_old_one_has_none_of_its_bonuses(visit):
    page = visit("?board=c:twa/t:dls:dw")
    page.keyboard.type("dogs")
    expect_address(page, board="do/gs")


@pytest.mark.parametrize(
    ("device", "keys"), [(DESKTOP, "abcdefg"), (PHONE, "a.bcd.efg")], ids=["alone", "with holes"]
)
def test_typing_skips_the_holes_placed_first(visit, keys):
    page = visit("?size=3x3")
    for index in (1, 5):
        die(page, index).click()
        button(page, "Hole").click()
    die(page, 0).click()
    page.keyboard.type(keys[:-3] + "x")
    press(page, "Backspace")
    page.keyboard.type(keys[-3:])
    expect_address(page, board="a.b/cd./efg")


def test_after_a_hole_in_the_last_corner_typing_starts_at_the_first_gap(visit):
    page = visit("?size=2x3&typed=.")
    die(page, 5).click()
    page.keyboard.type(".cats")
    expect_address(page, board=".ca/ts#")


@pytest.mark.parametrize(
    ("device", "query"), [(PHONE, ""), (DESKTOP, "?board=xxxx/xxxx/xxxx/xxxx")], ids=["new", "old"]
)
def test_the_offer_to_split_qu_stays_and_shifts_the_later_tiles(visit, query):
    page = visit(query)
    page.keyboard.type("quitasrnledomaps")
    button(page, "Split into Q and U").click()
    expect_address(page, board="quit/asrn/ledo/maps")


def test_a_split_moves_bonuses_with_their_tiles_and_leaves_holes(visit):
    page = visit("?size=2x4")
    page.keyboard.type("qua")
    button(page, "DW, double word").click()
    page.keyboard.type(".b")
    button(page, "Split into Q and U").click()
    page.keyboard.type("cq u")
    expect_address(page, board="qu.a:dw/bcqu")


@pytest.mark.parametrize("device", [PHONE])
def test_a_composing_keyboard_fills_the_grid(visit):
    page = visit("?size=2x2")
    die(page, 0).tap()
    for text in ("c", "cax", "ca"):
        compose(page, text)
        expect_tiles(page, text.upper())
    page.keyboard.insert_text("caf")
    expect(die(page, 3)).to_be_focused()
    page.keyboard.insert_text("e\u0301")
    expect_tiles(page, "CAFÉ")
    expect(word(page, "face")).to_be_visible()


@pytest.mark.parametrize("device", [PHONE])
def test_a_bonus_button_leaves_a_composing_keyboard_its_focus(visit):
    page = visit("?size=2x2")
    die(page, 0).tap()
    compose(page, "ca")
    button(page, "TL, triple letter").tap()
    expect(die(page, 2)).to_be_focused()
    compose(page, "ts")
    button(page, "DW, double word").tap()
    expect(die(page, 3)).to_be_focused()
    expect_address(page, board="ca:tl/ts:dw")


def test_letters_reach_the_grid_from_anywhere_but_a_text_field(visit):
    page = visit("?size=2x2")
    page.locator("h1").click()
    press(page, "c")
    button(page, "Random").focus()
    press(page, "r")
    page.locator("h1").click()
    paste(page, "ab")
    expect_totals(page, solve("cr/ab"))  # the filter shows only with the words
    page.get_by_label("Filter the words").press("b")
    expect_address(page, board="cr/ab")
    expect_totals(page, solve("cr/ab").narrow(contains="b"))


def test_a_wildcard_shows_the_letter_that_it_stands_for(visit):
    page = visit("?size=2x3")
    page.keyboard.type("c?.")
    set_other(page, "th")
    expect(die(page, 3)).to_have_accessible_name("Th, row 2, column 1")
    page.keyboard.type("e.")
    word(page, "ace").click()
    expect_tiles(page, ["C", "A", "", "Th", "E", ""])


@at_both_widths
@pytest.mark.parametrize("slip", [[], ["x", "Backspace"], ["Delete"]], ids=str)
def test_a_new_board_typed_over_an_old_one_has_none_of_its_holes(visit, slip):
    page = visit("?board=pers/la.g/sine/ters")
    die(page, 0).click()
    press(page, *slip)
    page.keyboard.type("abcdefghijklmnop")
    expect_address(page, board="abcd/efgh/ijkl/mnop")
    press(page, "z")
    expect(page.locator("#problem")).to_contain_text("Clear it to type a new board.")


@pytest.mark.parametrize("enter", [type_text, paste])
def test_enter_filters_only_on_a_die_that_was_moved_to(visit, enter):
    page = visit()
    enter(page, PERS)
    expect_totals(page, solve(PERS))
    press(page, "Enter")
    expect(page.locator("#through")).to_be_hidden()
    press(page, "Home", "ArrowUp", "ArrowUp", "ArrowUp", "Enter")
    expect_totals(page, solve(PERS).through((0, 0)))


@pytest.mark.parametrize(
    ("keys", "name", "tiles"),
    [("qu", "Split into Q and U", "QU"), ("qa", "Make it Qu", ["Qu", "A"])],
)
def test_a_double_click_on_the_offer_about_qu_counts_once(visit, keys, name, tiles):
    needs_chromium("double-click")
    page = visit()
    page.keyboard.type(keys)
    button(page, name).dblclick()
    expect_tiles(page, tiles)
