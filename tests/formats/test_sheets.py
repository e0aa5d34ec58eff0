"""Sheets to print. The last test prints them in Chromium."""

import html
import re
import shutil

import pytest

from boggle_trie import Board, find_path, solve
from boggle_trie.dictionary.bundled import bundled
from boggle_trie.formats.sheet_texts import SHEET_TEXTS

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
    assert f"ice cream ({row + 1}, {column + 1})" in " ".join(text(keys[0]).split())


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


def test_each_bundled_language_has_every_text_with_the_same_fields():
    def fields(texts):
        return [sorted(re.findall(r"{\w+}", sentence)) for sentence in texts]

    assert set(SHEET_TEXTS) == {record.language for record in bundled().values()}
    assert all(fields(texts) == fields(SHEET_TEXTS["en"]) for texts in SHEET_TEXTS.values())


@pytest.mark.parametrize("language", ["de", "es", "fr", "nl", "pl", "pt"])
@pytest.mark.parametrize("words", [["taxi", "hotel"], ()], ids=["planted", "plain"])
def test_a_sheet_is_in_the_language_of_its_dictionary(sheets, language, words):
    document = sheets("-d", "en-common", "--language", language, "--count", 2, words=words)
    assert f'<html lang="{language}">' in document
    assert SHEET_TEXTS[language].answer_key in text(document)
    assert not re.search(r"Find |Write |Join |Answer|Puzzle|Seed|Words|Length", text(document))


@pytest.mark.parametrize(
    ("options", "words", "said"),
    [
        (["--language", "de"], ["Bär", "Straße"], "ß = SS, ä = AE, Bär = BAER."),
        (["--language", "de", "--lowercase"], ["Äpfel"], "ä = ae, Äpfel = aepfel."),
        (["--language", "es"], ["niño", "árbol"], "á = A, árbol = ARBOL."),
        (["--language", "he"], ["עֵץ"], "ץ = צ, עֵץ = עצ."),
        ([], ["x-ray", "cat"], "Spaces and punctuation are left out."),
        (["--keep-accents"], ["café"], None),
        (["--language", "tr"], ["Işık", "İzmir"], None),
    ],
)
def test_a_sheet_explains_how_the_board_spells(sheets, options, words, said):
    puzzle, _ = pages(sheets("-d", "en-common", "--game", "word-find", *options, words=words))
    lines = re.findall(r'<p class="spelling">(.*?)</p>', re.sub("</?span.*?>", "", puzzle))
    assert [text(line).rpartition(": ")[2] for line in lines] == ([said] if said else [])


def test_a_sheet_with_no_list_explains_the_letters_and_names_no_word(sheets):
    puzzle, _ = pages(sheets("-d", "de", "--size", "6x6", words=()))
    equations = re.findall(r"(\w+) = (\w+)", text(puzzle))
    assert ("ä", "AE") in equations
    assert all(len(letter) == 1 for letter, _ in equations)


def test_a_hebrew_list_runs_from_the_right(sheets):
    options = ["--game", "word-find", "--language", "he", "--directions", "across"]
    document = sheets(*options, words=["ספר", "תפוח"])
    assert '<html lang="en">' in document
    assert 'lang="he" dir="rtl"><li>' in document
    assert "straight lines: ← " in text(document)
    assert set(re.findall(r"rotate\((.*?)\)", document)) == {"180"}


@pytest.mark.parametrize("game", ["word-find", "boggle"])
def test_small_letters_change_nothing_but_the_case(sheets, game):
    capitals, small = (
        re.findall(r">(\w+)</text>", sheets("--game", game, "--size", "9x9", *case))
        for case in ([], ["--lowercase"])
    )
    assert "".join(capitals).isupper()
    assert small == list(map(str.lower, capitals))


def test_bad_requests(boggle):
    assert "--lowercase is for sheets" in boggle("roll", "--lowercase").err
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
