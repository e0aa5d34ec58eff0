from boggle_trie import Rules, solve

from .player import (
    SMALL,
    at_both_widths,
    check_word,
    choose,
    expect,
    expect_address,
    expect_tiles,
    expect_totals,
    press,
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
    page.get_by_label("Language").select_option("en-common")
    page.get_by_label("Moves").select_option("4")
    page.get_by_label("Wrap edges").check()
    expect_address(
        page, board=SMALL, dictionary="en-common", game="squaredle", adjacency="4", wrap="1"
    )
    page.reload()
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
    expect(page.get_by_label("Straight lines")).to_be_checked()
    expect_totals(page, solve(SMALL, rules=Rules.game("word-find")))
    check_word(page, "cart")
    expect(page.locator("#verdict")).to_contain_text("does not count")
    choose(page, "Game", "boggle")
    page.get_by_label("Straight lines").check()
    expect_address(page, board=SMALL, straight=1)
    expect_totals(page, solve(SMALL, rules=Rules(straight=True)))
