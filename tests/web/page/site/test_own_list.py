from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from boggle_trie import solve

from ..player import (
    at_both_widths,
    button,
    expect,
    expect_accessible,
    expect_address,
    expect_totals,
    reload,
)
from ..rounds import click
from .visitor import expect_ready_for_offline, set_online

FINISHED = "#own-list-dialog:not([open]), #own-list-dialog [role=alert]:not(:empty)"


def open_dialog(page):
    if not page.locator("#settings").is_visible():
        button(page, "Settings").click()
    button(page, "Your list…").click()


def choose_list(page, content, name="mine.txt"):
    open_dialog(page)
    with TemporaryDirectory() as folder:
        Path(folder, name).write_bytes(content)
        page.get_by_label("File", exact=True).set_input_files(Path(folder, name))
        button(page, "Use this list").click()
        expect(page.locator(FINISHED).first).to_be_attached()


def expect_words(page, *words):
    expect(page.locator("#words li button")).to_contain_text(list(words))
    expect(page.locator("#words li")).to_have_count(len(words))


@at_both_widths
def test_a_list_is_read_offline_and_kept_until_it_is_removed(open_site, host):
    page = open_site("?board=ca/ts")
    expect_ready_for_offline(page)
    set_online(page, host, False)  # so the list cannot have gone anywhere
    choose_list(page, "tacs\r\nstac\r\nzebra\r\n".encode("utf-16"), name="&lt;mine.txt")
    expect_words(page, "stac", "tacs")
    expect(page.locator("#notes")).to_have_text("Your list has 3 words.")
    expect(page.locator("[name=dictionary] :checked")).to_have_text("Your list: &lt;mine.txt")
    expect_address(page, board="ca/ts", dictionary="custom")

    reload(page)
    expect_words(page, "stac", "tacs")
    open_dialog(page)
    expect_accessible(page)
    button(page, "Remove").click()
    expect_totals(page, solve("ca/ts"))
    expect_address(page, board="ca/ts")
    reload(page)
    expect(page.locator("option[value=custom]", has_text="Your list")).to_have_count(0)


def test_choosing_a_list_sends_nothing(profile, open_site):
    page = open_site("?board=ca/ts")
    expect_ready_for_offline(page)
    requests = []
    profile.on("request", lambda request: requests.append(request))
    choose_list(page, b"tacs\n")
    expect_words(page, "tacs")
    sent = [each.url for each in requests if not each.url.startswith("blob:")]
    assert [url for url in sent if not url.endswith("/icon.svg")] == []  # a new address asks for it


def test_a_second_list_replaces_the_first_and_settings_apply_to_the_kept_one(open_site):
    page = open_site("?board=ba/re")
    choose_list(page, b"bare\n")
    expect_words(page, "bare")
    choose_list(page, "bär\n".encode())
    expect(page.locator("#notes")).to_contain_text("accents are ignored")
    expect(page.locator("#totals")).to_have_text("1 word 1 point")
    open_dialog(page)
    page.get_by_label("Its language").select_option(label="German")
    button(page, "Use this list").click()
    expect(page.locator("#words h3")).to_contain_text("4 letters")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b"%PDF-1.7", "is a PDF file"),
        (b"cat\n" * 2**22 + b"a", "limit of 16 MiB"),
    ],
    ids=["empty", "pdf", "large"],
)
def test_a_file_that_is_refused_leaves_the_old_list(open_site, content, cause):
    page = open_site("?board=ca/ts")
    choose_list(page, b"tacs\n")
    expect_words(page, "tacs")
    choose_list(page, content)
    expect(page.locator("#own-list-dialog [role=alert]")).to_contain_text(cause)
    button(page, "Cancel").click()
    page.get_by_label("Wrap edges").check()
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
    expect_words(page, "tacs")


def test_a_shared_link_says_that_it_lacks_the_list(open_site):
    page = open_site("?board=ca/ts")
    choose_list(page, b"tacs\n")
    expect_words(page, "tacs")
    for name in ("Play", "This board", "Share"):
        click(page, name)
    expect(page.get_by_text("Your word list is not in the link")).to_be_visible()
    expect(page.get_by_text("For other devices, run")).to_be_hidden()
