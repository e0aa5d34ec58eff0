from boggle_trie import Board, Rules, solve

from .player import (
    SMALL,
    at_both_widths,
    button,
    check_word,
    choose,
    expect,
    expect_accessible,
    expect_path,
    expect_totals,
    needs_chromium,
    word,
)

BOARD = Board.parse("h b o:tl g e/e r e w a/q i f x t/o t n e u:dw/i l d i o").line()
ONE_SWAP = f"?board={BOARD}&game=spellcast&swaps=1"


@at_both_widths
def test_choosing_spellcast_and_a_swap_shows_the_move(visit):
    page = visit(f"?board={BOARD}")
    expect(page.locator("#rules-note")).to_contain_text("Ruzzle, Boggle With Friends, SpellCast")
    expect(page.locator("[name=swaps]")).to_be_hidden()
    choose(page, "Game", "spellcast")
    choose(page, "Swaps", "1")
    solution = solve(BOARD, rules=Rules.game("spellcast", swaps=1))
    expect_totals(page, solution)
    expect(page.locator("#rules-note")).to_be_empty()
    assert "swaps=1" in page.url
    moves = page.locator("#best-moves button")
    expect(moves).to_have_text(["outwore 46", "outworked F→K · 64"])

    moves.last.click()
    expect_path(page, solution.path("outworked"), 5)
    expect(page.locator(".swapped .face")).to_have_text(["K"])
    expect(page.locator(".swapped .swap")).to_have_text(["F→K"])
    expect(page.locator("#caption")).to_contain_text("change F to K (row 3, column 3)")
    moves.first.click()
    expect(page.locator(".swapped")).to_have_count(0)


def test_a_checked_word_names_its_swap_as_the_page_counts(visit):
    page = visit(f"?board={SMALL}&swaps=1&dictionary=en-common")
    check_word(page, "cut")
    expect(page.locator("#verdict")).to_contain_text(
        "counts: you can change A to U (row 1, column 2)"
    )
    expect_accessible(page)


def test_a_printed_sheet_has_the_tile_and_not_its_swap(visit):
    needs_chromium("apply print styles")
    page = visit(ONE_SWAP)
    word(page, "outworked").click()
    page.emulate_media(media="print")
    expect(page.locator(".swapped .face")).to_be_hidden()
    shown = page.locator(".swapped").evaluate("die => getComputedStyle(die, '::before').content")
    assert shown == '"F"'


def test_a_round_is_played_without_swaps(visit):
    page = visit(ONE_SWAP)
    button(page, "Play").click()
    expect(page.locator("[name=swaps]")).to_be_hidden()
    page.locator("#play-shown").click()
    page.locator("#play-word").fill("outworked outwore")
    page.locator("#play-word").press("Enter")
    expect(page.locator("#play-score")).to_have_text("46 points")


def test_hidden_words_are_counted_by_where_they_start_too(visit):
    page = visit(f"?board={SMALL}&hints=1")
    starts = solve(SMALL).cell_counts(starts=True)
    expect(page.locator(".starts")).to_have_text([str(count) for row in starts for count in row])
