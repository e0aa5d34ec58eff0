"""A round from its start to its result: the clock, reloads, links, outages and best scores."""

import pytest

from boggle_trie import Board, define, solve

from .player import (
    DESKTOP,
    PERS,
    PHONE_ON_ITS_SIDE,
    SMALL,
    SMALL_PHONE,
    choose,
    expect,
    expect_accessible,
    expect_path,
    expect_totals,
    only_on_the_server,
    reload,
)
from .rounds import (
    NOON,
    board_of,
    click,
    enter,
    expect_phase,
    expect_words,
    fresh_tabs,
    routes_asked,
    start,
)


@pytest.fixture
def open_tab(browser, device, url):
    with fresh_tabs(browser, device, url) as open_tab:
        yield open_tab


def test_no_answer_is_fetched_until_a_new_round_ends(open_tab):
    page = open_tab(f"?board={SMALL}")
    expect_totals(page, solve(SMALL))
    routes = routes_asked(page)
    click(page, "Play")
    expect(page.locator("#words li")).to_have_count(0)
    click(page, "New board")
    expect_phase(page, "running")
    word = solve(board_of(page)).words[0]
    enter(page, word)
    expect(page.locator("#play-verdict .yes")).to_contain_text(word)
    reload(page)
    expect(page.locator("#play-found li")).to_have_count(1)
    assert set(routes) == {"roll", "word"}
    click(page, "Finish")
    expect(page.locator("#play-missed li").first).to_be_visible()


def test_the_games_clock_runs_down_through_a_reload_and_ends_the_round(open_tab):
    page = open_tab(f"?board={PERS}&game=word-hunt")
    click(page, "Play")
    click(page, "This board")
    clock = page.get_by_role("timer")
    expect(clock).to_have_text("1:20")
    enter(page, "plate")
    expect_words(page, "plate 800")
    page.clock.fast_forward(30_000)
    expect(clock).to_have_text("0:50")
    reload(page)
    expect(clock).to_have_text("0:50")
    expect_words(page, "plate 800")
    page.clock.fast_forward(40_000)
    expect(page.locator("#play-time-warning")).to_have_text("10 seconds left.")
    page.clock.fast_forward(10_000)
    expect(page.locator("#play-result")).to_have_text("You scored 800 points")
    reload(page)
    expect(page.locator("#play-yours li")).to_have_text(["plate 800"])


def test_a_round_with_no_clock_waits_for_finish(open_tab):
    page = open_tab(f"?board={PERS}&play=setup")
    page.get_by_label("Clock").select_option(label="No clock")
    click(page, "This board")
    page.clock.fast_forward("10:00:00")
    enter(page, "plate")
    expect_words(page, "plate 2")
    expect(page.get_by_role("timer")).to_have_text("No clock")


def test_back_leads_to_the_setup_and_forward_to_the_same_round(open_tab):
    page = open_tab()
    click(page, "Play")
    click(page, "New board")
    enter(page, "zzzz")
    expect_words(page, "zzzz does not count")
    page.go_back()
    expect_phase(page, "setup")
    page.clock.fast_forward(60_000)
    page.go_forward()
    expect(page.get_by_role("timer")).to_have_text("2:00")
    expect_words(page, "zzzz does not count")


def test_the_result_has_common_missed_words_first_with_paths_and_definitions(open_tab):
    page, solution = start(open_tab, SMALL), solve(SMALL)
    common = solution.narrow(common=True).words
    enter(page, common[0], "cat", "cta")
    click(page, "Finish")
    expect(page.locator("#play-share-of-board")).to_contain_text(f"2 of {len(solution)} words")
    expect(page.locator("#play-yours .refused")).to_contain_text("cta It is not in the dictionary")
    for more in page.locator("#play-missed .more").all()[::-1]:
        more.click()
    missed = [word for word in common[1:] if word != "cat"]
    missed += [word for word in solution.words if word not in common]
    buttons = page.locator("#play-missed li button")
    expect(buttons).to_have_text([f"{word} {solution.points(word)}" for word in missed])
    for button, word in [
        (buttons.first, missed[0]),
        (page.locator("#play-yours button").last, "cat"),
    ]:
        button.click()
        expect_path(page, solution.path(word), 3)
        expect(page.locator("#definition")).to_contain_text(define(word)[0].text)


@only_on_the_server
def test_a_chosen_word_keeps_the_focus_when_the_missed_words_come(open_tab):
    page, held = start(open_tab, SMALL), []
    page.route("**/api/missed", lambda route: held.append(route))
    enter(page, "cat", "rose")
    with page.expect_request("**/api/missed"):
        click(page, "Finish")
    yours = page.locator("#play-yours li button").last
    yours.focus()
    expect(page.locator("#definition")).not_to_be_empty()
    held[0].continue_()
    expect(page.locator("#play-missed li").first).to_be_visible()
    expect(yours).to_be_focused()
    expect(yours).to_have_attribute("aria-current", "true")


def test_a_link_gives_a_friend_the_board_rules_and_clock_and_nothing_else(open_tab, url):
    page = start(open_tab, seconds=60, more="&game=ruzzle&min_length=5&family=1&order=points")
    enter(page, "plate")
    click(page, "Finish")
    click(page, "Share")
    query = f"?board={PERS}&game=ruzzle&min_length=5&play=60&family=1"
    expect(page.get_by_label("Link")).to_have_value(url + query)
    click(page, "Copy the link")
    expect(page.locator("#play-copied")).to_have_text("Copied.")

    friend = open_tab()
    routes = routes_asked(friend)
    friend.goto(url + query)
    expect(friend.get_by_role("button", name="Start")).to_be_enabled()
    expect(friend.locator(".face").first).to_be_hidden()
    friend.clock.fast_forward(90_000)  # the clock waits for Start
    click(friend, "Start")
    expect(friend.get_by_role("timer")).to_have_text("1:00")
    enter(friend, "late", "plate")
    expect_words(friend, "late does not count", "plate 13")
    assert set(routes) == {"board", "word"}


@pytest.mark.parametrize("query", [f"?board={PERS}&play=", f"?board={PERS}&play=-1", "?play=180"])
def test_a_damaged_link_opens_the_setup(open_tab, query):
    page = open_tab(query)
    expect_phase(page, "setup")
    expect(page.locator("#results")).to_be_hidden()


def test_the_board_of_the_day_is_the_same_for_all_until_midnight(open_tab, post):
    def days_board(query, day):
        page = open_tab(query)
        page.clock.set_system_time(NOON.replace(day=day))
        click(page, "Board of the day")
        expect_phase(page, "running")
        return Board.parse(board_of(page))

    today = days_board("?play=setup", 17)
    assert today == Board(post("roll", seed=20300517, best_of=20, family=True)["board"])
    assert days_board("?play=setup&family=1&min_length=5", 17) == today
    assert days_board("?play=setup", 18) != today


@only_on_the_server
def test_an_outage_loses_no_word_even_across_a_reload_and_the_end(open_tab):
    page = start(open_tab)
    page.route("**/api/word", lambda route: route.abort())
    enter(page, "plate", "paint", "plate")
    expect(page.locator("#play-outage")).to_contain_text("Your words are kept")
    reload(page)
    expect_words(page, "plate waiting", "paint waiting", "plate waiting")
    expect(page.locator("#play-outage")).to_contain_text("Your words are kept")
    page.clock.set_system_time(NOON.replace(minute=4))
    page.clock.run_for(200)
    expect_phase(page, "over")
    page.unroute("**/api/word")
    page.clock.run_for(2_000)
    expect(page.locator("#play-result")).to_have_text("You scored 4 points")
    expect(page.locator("#play-missed li").first).to_be_visible()
    expect(page.locator("#play-outage")).to_be_empty()


def test_the_best_score_of_each_kind_of_round_is_kept_until_it_is_forgotten(open_tab):
    page = open_tab(f"?board={PERS}&play=setup")
    for word, remark in [
        ("plate", "Your best so far!"),
        ("pat", "Your best is 2 points."),
        ("plaster", "A new best! The old one was 2 points."),
    ]:
        click(page, "This board")
        enter(page, word)
        click(page, "Finish")
        expect(page.locator("#play-best")).to_have_text(remark)
        click(page, "Options")
    choose(page, "Game", "word-hunt")
    click(page, "This board")
    enter(page, "pat")
    click(page, "Finish")
    expect(page.locator("#play-best")).to_have_text("Your best so far!")
    click(page, "Options")
    reload(page)
    expect(page.locator("#play-scores li b")).to_have_text(["100 points", "5 points"])
    click(page, "Forget the scores")
    expect(page.locator("#play-scores")).to_be_hidden()


def test_the_family_switch_masks_a_banned_word_and_does_not_list_it_as_missed(open_tab):
    page = open_tab("?board=sh/it&play=setup")
    page.get_by_role("switch", name="Family words only").check()
    click(page, "This board")
    routes = routes_asked(page)
    enter(page, "shit")
    expect(page.locator("#play-verdict")).to_contain_text("s*** ")
    expect(page.locator("#play-verdict")).to_contain_text("family filter")
    click(page, "Finish")
    expect(page.locator("#play-missed")).to_contain_text("this")
    expect(page.locator("#play-yours button")).to_have_count(0)
    assert "shit" not in page.content()
    assert set(routes) == {"word", "missed"}


@only_on_the_server
def test_house_rules_are_played_and_a_list_with_no_filter_has_no_switch(
    open_tab, serving, tmp_path
):
    (tmp_path / "boggle.toml").write_text(
        'size = [1, 3]\ndice = ["å", "å", "å"]\npoints = {3 = 7}', encoding="utf-8"
    )
    (tmp_path / "words.txt").write_text("ååå\n", encoding="utf-8")
    options = ["--game", tmp_path / "boggle.toml", "-d", tmp_path / "words.txt", "--language", "sv"]
    with serving(*options) as (url, _):
        page = open_tab("?family=1", at=url)
        switch = page.get_by_role("switch", name="Family")
        expect(switch).to_have_count(0)
        choose(page, "Language", "en")
        expect(switch).to_be_checked()
        choose(page, "Language", "custom")
        click(page, "Play")
        expect(switch).to_have_count(0)
        expect(page.locator("#play-rules")).to_contain_text("Your rules: boggle.toml · 1 × 3")
        click(page, "Board of the day")
        enter(page, "ååå")
        click(page, "Finish")
        expect(page.locator("#play-result")).to_have_text("You scored 7 points")
        expect(page.locator("#play-missed")).to_have_text("None. You found every word!")


@pytest.mark.parametrize(
    ("device", "colours"),
    [(DESKTOP, "light"), (SMALL_PHONE, "dark"), (PHONE_ON_ITS_SIDE, "light")],
    ids=["desktop", "small phone", "on its side"],
)
def test_every_phase_is_accessible_and_fits_the_screen(open_tab, device, colours):
    def look():
        expect_accessible(page)
        assert page.evaluate("document.documentElement.scrollWidth") <= device["viewport"]["width"]

    page = open_tab(f"?board={SMALL}&play=600")
    page.clock.resume()  # axe needs timers
    page.emulate_media(color_scheme=colours)
    expect(page.get_by_role("button", name="Start")).to_be_enabled()
    look()
    click(page, "Start")
    enter(page, "cat", "cta", "rose")
    expect_words(page, "cat 1", "cta does not count", "rose 1")
    for part in ("#play-bar", "#play-banner", "#tray", "#play-entry"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    look()
    click(page, "Finish")
    page.locator("#play-missed li button").first.click()
    expect(page.locator("#definition")).not_to_be_empty()
    look()
    click(page, "Share")
    look()
    click(page, "Close")
    click(page, "Options")
    look()
    if page.locator("#show-settings").is_visible():
        solver, settings = page.locator("#leave-play"), page.locator("#show-settings")
        assert solver.bounding_box()["y"] == settings.bounding_box()["y"]
