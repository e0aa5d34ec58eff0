"""Sheets to print. The last test prints them in Chromium."""

import html
import re
import shutil

import pytest

from boggle_trie import Board, find_path, solve

WORDS = ["Wednesday", "ice cream", "café", "level", "category", "cat", "don't"]
LONG_TITLE = "Mrs <b>O'Neill's</b> club & its </title> " * 4


@pytest.fixture
def sheets(boggle, tmp_path):
    def run(*options, words=WORDS):
        (path := tmp_path / "list.txt").write_text("\n".join(words), encoding="utf-8")
        result = boggle(
            "roll",
            "--seed",
            1,
            "--format",
            "html",
            *(["--with-file", path] if words else []),
            *options,
        )
        assert result.status == 0
        return result.out

    return run


def pages(document):
    return re.findall(r"(?s)<section>(.*?)</section>", document)


def text(markup):
    return html.unescape(re.sub(r"<[^>]*>", " ", markup)).replace("\xa0", " ")


def board_of(page):
    return Board.parse(re.search(r"<title>(.*?)</title>", page)[1])


def test_the_puzzles_come_first_and_give_nothing_away(sheets):
    document = sheets("--game", "word-find", "--count", 2, "--directions", "across,down")
    first, second, *keys = pages(document)
    assert [board_of(first), board_of(second)] == list(map(board_of, keys))
    assert board_of(first) != board_of(second)
    assert list(map(text, re.findall(r"<bdi>(.*?)</bdi>", first))) == sorted(WORDS, key=str.lower)
    assert "straight lines: → ↓ " in text(first)
    assert [page.count("rotate(") for page in (first, second, *keys)] == [0, 0, 7, 7]
    assert set(re.findall(r"rotate\((.*?)\)", document)) == {"0", "90"}
    row, column = find_path(board_of(first), "icecream", straight=True)[0]
    assert f"ice cream ({row + 1}, {column + 1})" in text(keys[0])


def test_a_small_bent_puzzle_has_a_picture_for_each_word(sheets):
    puzzle, key = pages(sheets("--size", "7x7"))
    assert (puzzle.count("<circle"), key.count("<circle"), key.count("<svg")) == (0, 7, 7)


def test_with_no_list_there_are_lines_to_write_on_and_the_key_has_every_word(sheets):
    puzzle, key = pages(sheets(words=()))
    assert 'class="lines"' in puzzle
    solution = solve(board_of(puzzle))
    assert all(f" {word} {solution.points(word)}" in text(key) for word in solution)


def test_the_file_stands_alone_and_a_title_stays_text(sheets):
    document = sheets("--size", "7x7", "--title", LONG_TITLE)
    assert document.isascii()
    assert not re.search(r"src=|href=|url\(|<script|<b>O", document)
    assert html.unescape(re.search(r"<h1.*?>(.*?)</h1>", document)[1]) == LONG_TITLE.strip()


def test_bad_requests(boggle):
    assert "add --format html" in boggle("roll", "--title", "Week 1").err
    assert "too large to draw" in boggle("roll", "--format", "html", "--size", "200x200").err


def test_each_sheet_prints_as_one_page_of_a4_and_of_letter(sheets, enable):
    playwright = pytest.importorskip("playwright.sync_api", reason="needs the browser extra")
    many = [word for word in enable if len(word) == 9][::700]
    documents = [
        sheets("--count", 2, "--title", LONG_TITLE, words=()),
        sheets("--count", 2, "--title", LONG_TITLE, "--size", "7x7"),
        sheets(
            "--count",
            2,
            "--title",
            LONG_TITLE,
            "--size",
            "25x25",
            "--game",
            "word-find",
            words=many,
        ),
    ]
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium")
    with playwright.sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium).new_page()
        for document in documents:
            page.set_content(document)
            for paper in ("A4", "Letter"):
                assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 4
