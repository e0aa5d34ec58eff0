from boggle_trie import Rules, solve

from .player import SMALL, at_both_widths, button, choose, expect, expect_accessible, expect_totals

# A request with three swaps never reaches the server or the worker, so it is never answered.
HOLD_THREE_SWAPS = """() => {
    const isHeld = (body) => Boolean(body) && JSON.parse(body).swaps === 3;
    const [send, post] = [fetch, Worker.prototype.postMessage];
    window.fetch = (address, options) => {
        if (!isHeld(options?.body)) return send(address, options);
        return new Promise((_, reject) => options.signal.addEventListener("abort", reject));
    };
    Worker.prototype.postMessage = function (message) {
        if (!isHeld(message.body)) post.call(this, message);
    };
}"""


@at_both_widths
def test_a_long_search_can_be_cancelled_and_tried_again(visit):
    page = visit(f"?board={SMALL}&game=spellcast")
    cancel = page.get_by_role("button", name="Cancel the search")
    expect(page.locator("#totals")).to_be_visible()
    expect(cancel).to_be_hidden()
    page.evaluate(HOLD_THREE_SWAPS)
    choose(page, "Swaps", "3")
    cancel.click()
    expect(page.locator("#failure")).to_contain_text("You cancelled the search.")
    expect(button(page, "Try again")).to_be_focused()
    expect_accessible(page)
    button(page, "Try again").click()
    expect(cancel).to_be_visible()
    choose(page, "Swaps", "0")
    expect_totals(page, solve(SMALL, rules=Rules.game("spellcast")))
    expect(cancel).to_be_hidden()
