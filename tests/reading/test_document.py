"""The readers agree about what is a header and what is a title."""

import pytest

from boggle_trie import Board, Dictionary
from boggle_trie.reading.players.parts import BoardWords
from boggle_trie.reading.players.reader import read_players_text

WORDS = ["cat", "dog", "hen"]


def read_entries(text, name):
    return read_players_text(
        text, name, BoardWords(WORDS.__contains__, WORDS.__contains__)
    ).as_one()


@pytest.fixture
def listed(tmp_path):
    def load(text):
        (tmp_path / "list").write_text(text, encoding="utf-8")
        return list(Dictionary.load(tmp_path / "list"))

    return load


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("lemma,count", "{},1"),
        ("word,pos", "{},noun"),
        ("Wort;Punkte", "{};1"),
        ("notes,word", "easy,{}"),
        ("player\tword\tseconds", "ann\t{}\t12"),
    ],
)
def test_a_header_in_a_word_list_and_in_a_players_list(listed, header, row):
    text = "\n".join([header, *map(row.format, WORDS)])
    assert listed(text) == read_entries(text, "ann")[0] == WORDS


def test_a_lone_line_is_a_header_only_if_it_says_word():
    assert read_entries("term, type", "ann") == (["term", "type"], [])
    assert read_entries("word, points", "ann")[0] == []


@pytest.mark.parametrize("title", ["pets\n===", "pets\n---", "pets\n ==="])
def test_an_underlined_title(listed, title):
    text = "\n".join([title, *WORDS])
    assert listed(text) == read_entries(text, "ann")[0] == WORDS


@pytest.mark.parametrize("title", ["round one:", "round one:,,", '"round one:"', '"round one:";;'])
def test_a_title_that_ends_in_a_colon(listed, boggle, title):
    text = "\n".join([title, *WORDS])
    assert listed(text) == read_entries(text, "ann")[0] == WORDS
    assert Board.parse(text) == Board(WORDS)
    status, out, err = boggle("score", stdin=f"{title}\nxxxx\n")
    assert (status, out) == (0, "xxxx\t0\t0\n")
    assert "skipped as a title" in err


@pytest.mark.parametrize("top", ["", "\n", "Boards:\n", "Boards:\n\n"])
def test_lines_that_may_be_rows_get_a_note_whatever_is_above_them(boggle, top):
    status, _, err = boggle("score", stdin=f"{top}cats\ndogs\nhens\n")
    assert status == 0
    assert "if they are the rows of one board" in err
