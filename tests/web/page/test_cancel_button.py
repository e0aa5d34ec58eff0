from boggle_trie import Rules, solve

from .player import RICH, at_both_widths, button, choose, expect, expect_accessible, expect_totals


@at_both_widths
def test_a_long_search_can_be_cancelled_and_tried_again(visit):
    page = visit(f"?board={RICH}&game=spellcast&dictionary=pl")
    cancel = page.get_by_role("button", name="Cancel the search")
    expect(page.locator("#totals")).to_be_visible()
    expect(cancel).to_be_hidden()
    choose(page, "Swaps", "3")
    cancel.click()
    expect(page.locator("#failure")).to_contain_text("You cancelled the search.")
    expect(button(page, "Try again")).to_be_focused()
    expect_accessible(page)
    button(page, "Try again").click()
    expect(cancel).to_be_visible()
    choose(page, "Swaps", "0")
    expect_totals(page, solve(RICH, "pl", Rules.game("spellcast")))
    expect(cancel).to_be_hidden()
