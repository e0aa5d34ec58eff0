import pytest

from boggle_trie import score_round, solve

from .player import (
    DESKTOP,
    PHONE,
    SMALL,
    at_both_widths,
    button,
    expect,
    expect_accessible,
    expect_totals,
)

LISTS = {
    "<i>Ann</i>": "cart, care cart\nzebra at",
    "Bob": "1. CARE\n2. crates\n3. tca 17",
    "Player 3": "rose",
}


def enter_players(page):
    button(page, "Score a round").click()
    button(page, "Add a player").click()
    for number, (name, words) in enumerate(LISTS.items(), 1):
        page.get_by_label(f"Player {number}’s name").fill("" if name.startswith("Player") else name)
        page.get_by_label(f"Player {number}’s words").fill(words)


@at_both_widths
def test_a_round_gets_the_librarys_verdicts_and_winner(visit):
    page, result = visit(f"?board={SMALL}"), score_round(SMALL, LISTS)
    enter_players(page)
    button(page, "Score").click()
    expect(page.locator("#winner")).to_have_text(f"Winner: {result.winners[0]}")
    expect(page.locator("#winner")).to_be_in_viewport()
    for player in result.players:
        card = page.locator("#outcome section", has_text=f"{player.name}: {player.score} point")
        for entry in player.entries:
            expect(card.locator(f"dt:text-is('{entry.verdict}') + dd")).to_contain_text(entry.word)
    expect(page.locator("#outcome")).to_contain_text("Skipped the number '17'")
    expect(page.locator("#outcome")).to_contain_text(result.missed.words[0])
    expect_accessible(page)


def test_the_players_outlast_a_reload_and_an_outcome_does_not_outlast_an_edit(visit):
    page = visit(f"?board={SMALL}&hints=1")
    enter_players(page)
    page.reload()
    button(page, "Score a round").click()
    button(page, "Score").click()
    # There is no section of missed words, which are hidden.
    expect(page.locator("#outcome section")).to_have_count(3)
    page.get_by_label("Player 1’s name").fill("Bob")
    expect(page.locator("#outcome")).to_be_empty()
    button(page, "Score").click()
    expect(page.locator("#round-dialog [role=alert]")).to_contain_text(
        "Two players are called 'Bob'"
    )


def printed_text(page):
    page.emulate_media(media="print")
    expect(page.locator("button:visible, select:visible, #path:visible")).to_have_count(0)
    expect(page.locator(".face:visible")).to_have_text(list(SMALL.replace("/", "").upper()))
    return page.locator("body").inner_text()


@pytest.mark.parametrize(
    ("device", "hints", "choice"), [(PHONE, 1, "With answers"), (DESKTOP, 0, "Without answers")]
)
def test_the_sheet_has_the_answers_or_not_whatever_is_on_show(visit, hints, choice):
    page, solution = visit(f"?board={SMALL}&hints={hints}"), solve(SMALL)
    page.evaluate(
        "() => { print = () => dispatchEvent(new Event('beforeprint')) "
        "&& (document.title = 'printed') }"
    )
    button(page, "Print").click()
    button(page, choice).click()
    expect(page).to_have_title("printed")
    assert f"{len(solution)} words, {solution.score} points" in printed_text(page)
    listed = [text.split()[0] for text in page.locator("li:visible").all_text_contents()]
    assert listed == (list(solution.words) if choice == "With answers" else [])


def test_the_browsers_own_print_takes_the_words_on_show(visit):
    page = visit(f"?board={SMALL}")
    page.get_by_label("Filter the words").fill("art")
    expect_totals(page, solve(SMALL).narrow(contains="art"))
    button(page, "Next").click()
    page.pdf()
    text = printed_text(page)
    assert "only words with “art”" in text
    assert ("cart" in text, "rose" in text) == (True, False)
