import shutil
import subprocess

import pytest

from boggle_trie import Rules, define, score_round, solve

from .player import (
    DESKTOP,
    IN_FIREFOX,
    PERS,
    PHONE,
    SMALL,
    at_both_widths,
    button,
    expect,
    expect_accessible,
    expect_totals,
    give_up,
    needs_chromium,
    only_on_the_server,
    press,
    reload,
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
    reload(page)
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


@only_on_the_server
@pytest.mark.parametrize("stored", ['{"count": 2}', "4", "[null]", "[]"])
def test_players_that_another_site_has_stored_are_ignored(visit, stored):
    page = visit(f"?board={SMALL}")
    page.evaluate("stored => sessionStorage.setItem('players', stored)", stored)
    reload(page)
    button(page, "Score a round").click()
    expect(page.locator("#players textarea")).to_have_count(2)


def printed_text(page):
    needs_chromium("show the styles for printing")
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


def text_of_pdf(page):
    """Print as the browser's own Print does, and return the sheet's text without spaces."""
    reader = ["pdftotext", "-raw", "-", "-"]
    text = subprocess.run(reader, input=page.pdf(), capture_output=True, check=True).stdout
    return "".join(text.decode().split())


@pytest.fixture
def pdftotext():
    if not shutil.which("pdftotext"):
        give_up("reading a PDF needs pdftotext, from Poppler")


@pytest.mark.usefixtures("pdftotext")
def test_a_pdf_has_the_board_with_its_blanks_although_a_word_is_traced(visit):
    board = "p?rs/latg/si?e/ters"
    page = visit(f"?board={board}&min_length=12")
    button(page, "Next").click()
    expect(page.locator(".wildcard.on-path").first).to_be_visible()
    text = text_of_pdf(page)
    assert board.upper().replace("/", "") in text
    assert all(each in text for each in solve(board, rules=Rules(min_length=12)))


@pytest.mark.usefixtures("pdftotext")
def test_after_print_and_back_a_pdf_has_the_answers_of_the_board_on_show(visit):
    page = visit("?board=do/gs")
    page.evaluate("() => { print = () => (document.title = 'printed') }")
    page.keyboard.type("cats")
    button(page, "Print").click()
    button(page, "With answers").click()
    expect(page).to_have_title("printed")
    page.go_back()
    expect_totals(page, solve("do/gs"))
    text = text_of_pdf(page)
    assert ("DOGS" in text, "gods" in text, "cast" in text) == (True, True, False)


@at_both_widths
def test_a_word_of_a_round_can_be_looked_up_struck_out_and_put_back(visit):
    page = visit(f"?board={PERS}")
    button(page, "Score a round").click()
    page.get_by_label("Player 1’s words").fill("pea-plate-rain")
    page.get_by_label("Player 2’s words").fill("tea late sine")
    button(page, "Score").click()
    expect(page.locator("#winner")).to_have_text("Winner: Player 1")

    button(page, "plate (2)").click()
    expect(page.locator("#challenge")).to_contain_text(define("plate")[0].text)
    expect(page.locator("#challenge")).to_be_in_viewport(ratio=1)
    button(page, "Strike out").click(click_count=1 if IN_FIREFOX else 2)  # two count as one
    expect(page.locator("dt:text-is('struck out') + dd")).to_have_text("plate")
    expect(page.locator("#outcome")).to_contain_text("Player 1: 2 points")
    expect(page.locator("#winner")).to_have_text("Winner: Player 2")
    expect_accessible(page)

    press(page, "Escape")
    expect(button(page, "plate")).to_be_focused()
    button(page, "Score").click()
    button(page, "plate").press("Enter")
    expect(button(page, "Put back")).to_be_focused()
    press(page, "Enter")
    expect(page.locator("#winner")).to_have_text("Winner: Player 1")
