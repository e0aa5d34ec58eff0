import pytest

from boggle_trie import Rules, solve

from .player import (
    PERS,
    SMALL,
    at_both_widths,
    button,
    check_word,
    choose,
    expect,
    expect_address,
    expect_tiles,
    expect_totals,
    press,
    reload,
)


def test_a_smaller_size_loses_no_tile(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Size").select_option("custom")
    page.get_by_label("Rows").fill("1")
    expect_tiles(page, "CAT")
    page.get_by_label("Rows").fill("1000")
    expect(page.locator("#problem")).to_contain_text("1,024 cells")
    page.get_by_label("Rows").fill("3")
    expect_address(page, board=SMALL)


def test_settings_change_the_answer_and_survive_a_reload(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Game").select_option("squaredle")
    expect(page.get_by_label("Minimum length")).to_have_value("4")
    choose(page, "Language", "en-common")
    page.get_by_label("Moves").select_option("4")
    page.get_by_label("Wrap edges").check()
    expect_address(
        page, board=SMALL, dictionary="en-common", game="squaredle", adjacency="4", wrap="1"
    )
    reload(page)
    expect_totals(page, solve(SMALL, "en-common", Rules.game("squaredle", adjacency=4, wrap=True)))
    page.get_by_label("Minimum length").fill("0")
    press(page, "Tab")
    expect(page.get_by_label("Minimum length")).to_have_value("4")


@at_both_widths
def test_a_game_keeps_the_size_that_was_chosen_and_says_so(visit):
    page = visit()
    choose(page, "Game", "super-big-boggle")
    expect(page.locator(".die")).to_have_count(36)
    choose(page, "Size", "5x5")
    choose(page, "Game", "word-hunt")
    expect(page.locator("#notes")).to_contain_text("Kept your choice of size")
    page.keyboard.type("abcdefghijklmnopqrstuvwxy")
    expect_address(page, board="abcde/fghij/klmno/pqrst/uvwxy", game="word-hunt")


def test_a_game_keeps_the_rules_that_were_chosen_and_says_so(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Minimum length").fill("5")
    choose(page, "Game", "ruzzle")
    expect(page.locator("#notes")).to_contain_text("size and minimum length")
    expect_totals(page, solve(SMALL, rules=Rules.game("ruzzle", min_length=5)))


@at_both_widths
def test_a_straight_game_and_the_switch_for_any_other(visit):
    page = visit(f"?board={SMALL}")
    choose(page, "Game", "word-find")
    expect(page.get_by_role("switch", name="Straight lines")).to_be_checked()
    expect_totals(page, solve(SMALL, rules=Rules.game("word-find")))
    check_word(page, "cart")
    expect(page.locator("#verdict")).to_contain_text("does not count")
    choose(page, "Game", "boggle")
    page.get_by_role("switch", name="Straight lines").check()
    expect_address(page, board=SMALL, straight=1)
    expect_totals(page, solve(SMALL, rules=Rules(straight=True)))


@pytest.mark.parametrize(
    ("setting", "keys", "chosen"),
    [("Game", "ruz", {"game": "ruzzle"}), ("Order", "by p", {"order": "points"})],
)
def test_letters_typed_in_a_closed_list_choose_from_it(visit, setting, keys, chosen):
    page = visit(f"?board={PERS}")
    page.get_by_role("combobox", name=setting).focus()
    page.keyboard.type(keys)
    expect_address(page, board=PERS, **chosen)


def test_after_a_choice_by_mouse_letters_go_to_an_unfinished_grid(visit):
    page = visit()
    page.get_by_label("Size").dispatch_event("pointerdown", {"pointerType": "mouse"})
    page.get_by_label("Size").focus()
    choose(page, "Size", "3x3")
    page.keyboard.type("cat")
    expect_tiles(page, "CAT")


@at_both_widths
def test_a_rolled_board_is_rolled_again_at_the_size_of_a_new_game(visit):
    page = visit()
    button(page, "Random").click()
    expect(page.locator(".die:not(.empty)")).to_have_count(16)
    choose(page, "Game", "big-boggle")
    expect(page.locator(".die:not(.empty)")).to_have_count(25)


@pytest.mark.parametrize("name", ["Random", "Clear"])
def test_any_other_board_stays_and_the_next_one_has_the_size_of_the_game(visit, name):
    page = visit(f"?board={PERS}")
    choose(page, "Game", "big-boggle")
    expect_address(page, board=PERS, game="big-boggle")
    expect(page.locator("#notes")).to_contain_text("Random and Clear give its 5 × 5.")
    button(page, name).click()
    expect(page.locator(".die")).to_have_count(25)
