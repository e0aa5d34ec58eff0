from boggle_trie import Rules, define, solve

from ..player import (
    PERS,
    SMALL,
    check_word,
    choose,
    expect,
    expect_totals,
    reload,
    word,
)
from ..rounds import click, enter, expect_phase
from .visitor import (
    expect_kept,
    expect_no_word_of_a_server,
    expect_ready_for_offline,
    names_served,
    set_online,
)


def test_one_visit_with_no_board_is_enough_for_english(open_site, host):
    first = open_site()
    expect_ready_for_offline(first)
    set_online(first, host, False)
    first.close()

    page = open_site(f"?board={PERS}&family=1&common=1")
    expect(page.locator("#words li").first).to_be_visible()
    check_word(page, "plate")
    expect(page.locator("#verdict")).to_contain_text("Yes")
    click(page, "Play")
    click(page, "This board")
    enter(page, "plate")
    click(page, "Finish")
    expect_phase(page, "over")
    expect(page.locator("#play-result")).to_have_text("You scored 2 points")
    expect(page.locator("#play-missed li").first).to_be_visible()


def test_a_language_and_the_definitions_are_fetched_on_first_use_and_kept(open_site, host):
    page = open_site(f"?board={SMALL}&dictionary=de")  # before the service worker has started
    expect_totals(page, solve(SMALL, "de"))
    expect_ready_for_offline(page)
    choose(page, "Language", "en")
    expect_totals(page, solve(SMALL))
    assert "definitions.packed" not in names_served(host)
    word(page, "cat").click()
    expect_kept(page, host, "definitions.packed")

    set_online(page, host, False)
    reload(page)
    word(page, "rose").click()
    expect(page.locator("#definition")).to_contain_text(define("rose")[0].text)
    choose(page, "Language", "de")
    expect_totals(page, solve(SMALL, "de"))
    assert [name for name in names_served(host) if name.endswith(".packed")] == [
        "de.packed",
        "definitions.packed",
    ]


def test_a_language_that_was_never_used_comes_when_the_device_is_online_again(open_site, host):
    page = open_site(f"?board={SMALL}")
    expect_ready_for_offline(page)
    set_online(page, host, False)
    choose(page, "Language", "fr")
    expect(page.locator("#failure")).to_contain_text(
        "The word list “French” could not be downloaded. Connect to the internet"
    )
    expect_no_word_of_a_server(page)
    set_online(page, host, True)
    expect_totals(page, solve(SMALL, "fr"))


def test_a_slow_download_holds_up_no_other_request(profile, open_site):
    profile.add_init_script("""
        const usual = fetch;
        const never = new Promise(() => {});
        window.fetch = (url, init) => (/definitions/.test(url) ? never : usual(url, init));
    """)
    page = open_site(f"?board={SMALL}")
    word(page, "cat").click()
    expect(page.locator("#loading")).to_contain_text("Downloading the definitions")
    choose(page, "Moves", "4")
    expect_totals(page, solve(SMALL, rules=Rules(adjacency=4)))
