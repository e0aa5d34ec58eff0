import pytest

from boggle_trie import Rules, solve

from .player import (
    DESKTOP,
    PERS,
    PHONE,
    PHONE_ON_ITS_SIDE,
    at_both_widths,
    button,
    check_word,
    die,
    expect,
    expect_address,
    expect_path,
    expect_totals,
    needs_chromium,
    press,
)

BONUSES = "xxrs/xatg/xine/z:tlo:two:twm:tw"


@at_both_widths
def test_the_best_word_comes_first_even_when_it_is_short(visit):
    page, solution = (
        visit(f"?board={BONUSES}&game=ruzzle"),
        solve(BONUSES, rules=Rules.game("ruzzle")),
    )
    first, longest = page.locator("#words li").first, max(solution, key=len)
    assert len(solution.words[0]) < len(longest)
    expect(first).to_have_text(f"{solution.words[0]} {solution.points(solution.words[0]):,}")
    page.get_by_label("Order").select_option("length")
    expect(page.locator("#words h3").first).to_contain_text(f"{len(longest)} letters")
    expect_address(page, board=BONUSES, game="ruzzle", order="length")


@pytest.mark.parametrize(
    "device", [DESKTOP, PHONE, PHONE_ON_ITS_SIDE], ids=["desktop", "phone", "on its side"]
)
def test_next_steps_through_the_best_words_with_no_scrolling(visit):
    needs_chromium("click without scrolling")
    page, solution = (
        visit(f"?board={BONUSES}&game=ruzzle"),
        solve(BONUSES, rules=Rules.game("ruzzle")),
    )
    place = button(page, "Next").bounding_box()
    assert min(place["width"], place["height"]) >= 48
    for name, rank in [("Next", 0), ("Next", 1), ("Previous word", 0)]:
        button(page, name).click()
        expect(page.locator("#caption b")).to_have_text(solution.words[rank].upper())
        expect_path(page, solution.path(solution.words[rank]), 4)
        assert button(page, "Next").bounding_box() == place
    for part in ("#tray", "#caption", "#next"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_next_stops_at_the_last_word_and_starts_again_on_a_new_board(visit):
    page = visit("?board=ca/t.&dictionary=en-common")
    button(page, "Next").focus()
    press(page, *["Enter"] * 3)
    expect(page.locator("#caption")).to_contain_text("CAT 1 point · 2 of 2")
    page.keyboard.type("dog")
    expect_totals(page, solve("do/g.", "en-common"))
    button(page, "Next").click()
    expect(page.locator("#caption")).to_contain_text("DOG 1 point · 1 of 2")


def check_another_word(page):
    check_word(page, "tea")
    expect(page.locator("#caption b")).to_have_text("TEA")


def tap_a_die(page):
    die(page, 0).click()
    expect(page.locator("#through")).to_be_visible()


def tap_a_die_twice(page):
    tap_a_die(page)
    die(page, 0).click()
    expect_totals(page, solve(PERS))


@at_both_widths
@pytest.mark.parametrize("interrupt", [check_another_word, tap_a_die, tap_a_die_twice])
def test_next_keeps_its_place(visit, interrupt):
    page, words = visit(f"?board={PERS}"), solve(PERS).words
    button(page, "Next").click(click_count=3)
    interrupt(page)
    for rank in (3, 4):
        button(page, "Next").click()
        expect(page.locator("#caption b")).to_have_text(words[rank].upper())
    expect(page.locator("#caption")).to_contain_text(f"5 of {len(words):,}")


def test_next_steps_through_the_words_of_a_die_that_was_chosen_first(visit):
    page, through = visit(f"?board={PERS}"), solve(PERS).through((3, 0))
    die(page, 12).click()
    expect_totals(page, through)
    button(page, "Next").click(click_count=2)
    expect(page.locator("#caption")).to_contain_text(f"2 of {len(through)}")
