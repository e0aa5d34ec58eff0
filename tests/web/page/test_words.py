import re

import pytest

from boggle_trie import Dictionary, Rules, define, solve

from .player import (
    PERS,
    SMALL,
    at_both_widths,
    button,
    check_word,
    die,
    expect,
    expect_address,
    expect_path,
    expect_totals,
    needs_chromium,
    only_on_the_server,
    press,
    word,
)


def test_pointing_at_or_arrowing_to_a_word_draws_its_path(visit):
    page, solution = visit(f"?board={SMALL}"), solve(SMALL)
    word(page, "cart").hover()
    expect(page.locator("#caption")).to_contain_text("CART")
    expect_path(page, solution.path("cart"), 3)
    page.locator("h1").hover()
    expect(page.locator("#path polygon")).to_have_count(0)

    button(page, "Print").focus()
    press(page, "Tab", "ArrowRight")
    expect_path(page, solution.path(solution.words[1]), 3)
    press(page, "End", "ArrowUp", "ArrowDown", "End")
    expect(word(page, solution.words[-1])).to_be_focused()


def test_no_arrow_covers_a_letter_a_step_or_a_bonus(visit):
    page = visit("?board=[qu]e:dl./i:tws:dlt:dw/.no:tl")
    check_word(page, "questoni")
    expect(page.locator("#path polygon")).to_have_count(6)
    covered = """() => [...document.querySelectorAll(".face, .step, .bonus")].filter((mark) => {
        const { left, right, top, bottom } = mark.getBoundingClientRect();
        const heights = mark.className === "face" \
? [(top + bottom) / 2] : [top, (top + bottom) / 2, bottom];
        const points = [left, (left + right) / 2, right].flatMap(\
(x) => heights.map((y) => new DOMPoint(x, y)));
        return [...document.querySelectorAll("#path polygon")].some((arrow) =>
            points.some((point) => arrow.isPointInFill(\
point.matrixTransform(arrow.getScreenCTM().inverse()))));
    }).map((mark) => mark.textContent)"""
    assert page.evaluate(covered) == []
    check_word(page, "ost")
    expect(page.locator("#path polygon")).to_have_count(2)
    assert page.evaluate(covered) == []


def test_a_tile_a_filter_and_the_switches_narrow_the_words(visit):
    page, solution = visit(f"?board={SMALL}"), solve(SMALL)
    die(page, 6).click()
    expect_totals(page, solution.through((2, 0)))
    press(page, "Escape")
    expect_totals(page, solution)

    page.get_by_label("Common words only").check()
    common = solve(SMALL, "en-common")
    expect_totals(page, common)
    page.get_by_label("Filter the words").fill("ART")
    expect(page.locator("#words li")).to_have_text(
        [re.compile(f"^{each} ") for each in common if "art" in each]
    )
    page.get_by_label("Filter the words").fill("")

    page.get_by_label("Hide the words").check()
    expect(page.locator(".count")).to_have_text(
        [str(count) for row in common.cell_counts() for count in row]
    )
    expect_totals(page, common)
    assert common.words[0] not in page.locator("main").text_content()


def test_a_long_group_comes_a_part_at_a_time(visit):
    page, solution = visit("?board=??/??&min_length=4"), solve("??/??", rules=Rules(min_length=4))
    expect_totals(page, solution)
    expect(page.locator("#words li")).to_have_count(250)
    page.locator(".more", has_text="Show 1,000 more").click()
    expect(page.locator("#words li")).to_have_count(1250)
    expect(page.locator("#caption")).to_contain_text(solution.words[250].upper())


@at_both_widths
def test_the_words_can_be_hidden_before_the_first_letter_and_stay_hidden(visit):
    page = visit("?size=2x2")
    expect(page.get_by_label("Hide the words")).to_be_in_viewport()
    page.keyboard.type("dogs")
    button(page, "Clear").click()
    page.get_by_label("Hide the words").check()
    page.keyboard.type("cats")
    expect_totals(page, solve("ca/ts"))
    assert "cast" not in page.locator("main").text_content()
    page.go_back()
    expect_totals(page, solve("do/gs"))
    assert "dog" not in page.locator("main").text_content()
    expect_address(page, board="do/gs", hints=1)


@only_on_the_server
def test_hiding_the_words_does_not_wait_for_the_server(visit):
    page = visit("?board=ca/ts")
    word(page, "acts").click()
    page.route("**/api/solve", lambda route: None)
    page.get_by_label("Hide the words").check()
    assert "acts" not in page.locator("main").text_content().lower()
    expect(page.locator("#path polygon")).to_have_count(0)


def test_the_example_does_not_show_hidden_words(visit):
    page = visit("?hints=1")
    page.get_by_role("link", name="Try the best").click()
    expect_address(page, board=PERS, hints=1)


@at_both_widths
def test_a_switch_keeps_the_filter_and_the_chosen_die(visit):
    page, wanted = visit(f"?board={PERS}"), solve(PERS).narrow(contains="ing").through((0, 0))
    page.get_by_label("Filter the words").fill("ing")
    die(page, 0).click()
    expect_totals(page, wanted)
    page.get_by_label("Common words only").check()
    expect_totals(page, wanted.narrow(common=True))
    assert (len(wanted), len(wanted.narrow(common=True))) == (20, 14)


@at_both_widths
def test_a_verdict_names_its_word_and_goes_when_another_is_typed(visit):
    page = visit("?board=pla/get")
    check_word(page, "plate")
    expect(page.locator("#verdict")).to_contain_text("Yes, “plate” counts")
    expect_path(page, solve("pla/get").path("plate"), 3)
    page.get_by_label("Word to check").fill("zebra")
    expect(page.locator("#verdict")).to_be_empty()
    expect(page.locator("#path polygon")).to_have_count(0)
    press(page, "Enter")
    expect(page.locator("#verdict")).to_contain_text("No, “zebra” does not count: there is no Z")
    check_word(page, "gpla")
    expect(page.locator("#verdict")).to_contain_text("not in the dictionary")
    check_word(page, "<b>x</b>")
    expect(page.locator("#verdict")).to_contain_text("'<b>x</b>'")


def test_a_cut_list_and_missing_counts_have_their_reason_beside_them(visit):
    page = visit("?board=???/???")
    expect(page.locator("#words h3:has-text('3 letters') + p")).to_contain_text(
        "only the best 10,000"
    )
    page.get_by_label("Hide the words").check()
    expect(page.locator("#caption")).to_contain_text("no counts past 10,000 words")


@at_both_widths
def test_the_chosen_word_is_defined(visit):
    page = visit("?board=ca/ts")
    word(page, "cats").click()
    expect(page.locator("#definition")).to_contain_text(f"plural of cat {define('cats')[0].text}")
    expect(page.locator("#definition")).to_be_in_viewport(ratio=1)
    needs_chromium("click without scrolling")
    closed, words = (
        page.locator("#definition").bounding_box(),
        page.locator("#results").bounding_box(),
    )
    page.locator("#definition").click()
    assert page.locator("#definition").bounding_box()["height"] > 1.5 * closed["height"]
    assert page.locator("#results").bounding_box() == words  # or the next click would miss
    check_word(page, "tsca")
    expect(page.locator("#definition a")).to_have_attribute("href", re.compile("wiktionary.*/tsca"))


@at_both_widths
def test_the_family_switch_drops_obscenities_and_back_leaves_it_on(visit):
    page, clean = visit("?board=sh/it"), solve("sh/it", Dictionary.load(family=True))
    expect(word(page, "shit")).to_be_visible()
    page.keyboard.type("cats")
    page.get_by_role("switch", name="Family words only").check()
    page.go_back()
    expect_totals(page, clean)
    expect(word(page, "shit")).to_have_count(0)
    expect_address(page, board="sh/it", family=1)


@pytest.mark.parametrize(
    ("query", "text", "reason"),
    [
        ("toxt/xxxx", "tot", "it can be traced only by using a cell twice"),
        ("to/xx", "tot", "it needs 2 of T and the board has 1"),
        ("cx/ta&adjacency=4", "cat", "it can be traced only with diagonals"),
        ("cx/ta&adjacency=4", "cax", "on the board: it can be traced only with diagonals"),
        ("ca/xt&straight=1", "cat", "it can be traced only if it bends"),
        ("qi/et", "quite", "it can be traced only if Q is played as Qu"),
    ],
)
def test_every_verdict_is_a_sentence(visit, query, text, reason):
    page = visit(f"?board={query}")
    check_word(page, text)
    expect(page.locator("#verdict")).to_contain_text(f"{reason}.")
