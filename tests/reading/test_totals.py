"""A row of totals below a table is skipped only on two signs, and never without a note."""

import pytest

from boggle_trie import Dictionary

WORDS = ["dog", "cat", "eel"]
TABLE = "word,count\ndog,12\ncat,7\neel,1\n"


@pytest.fixture
def load(tmp_path):
    def write_and_load(text):
        (tmp_path / "list.csv").write_text(text, encoding="utf-8")
        dictionary = Dictionary.load(tmp_path / "list.csv")
        return list(dictionary), "".join(dictionary.notes)

    return write_and_load


@pytest.mark.parametrize(
    "text",
    [
        TABLE + "Total,20",
        TABLE + "total,20\n,\n\n",
        TABLE + ",\nSUM,20\n",
        TABLE + "Grand Total,20",
        TABLE + '"Итого","20"',
        "dog\t12\ncat\tn/a\neel\t1\nTotal\t13",
        "rank,word,count\n1,dog,12\n2,cat,7\n3,eel,1\n,Total,20",
        "word,length,count\ndog,3,12\ncat,3,7\neel,3,1\nTotal,3,20",
        'word,count\ndog,"1,200"\ncat,700\neel,"1,000,000"\nTotal,"1,001,900"',
        "Wort;Anteil\ndog;0,1\ncat;0,2\neel;0,4\nSumme;0,7",
        "dog,60%\ncat,35%\neel,5%\nTotal,100%",
        'word,notes,count\ndog,"a pet,\nloyal",12\ncat,,7\neel,,1\nTotal,"all\nof them",20',
        "| word | count |\n|---|---|\n| dog | 12 |\n| cat | 7 |\n| eel | 1 |\n| Total | 20 |",
    ],
)
def test_a_word_for_total_beside_a_sum_is_skipped(load, text):
    words, note = load(text)
    assert words == WORDS
    assert "a row of totals" in note


def test_a_table_that_is_separated_by_spaces(tmp_path):
    (tmp_path / "counts").write_text("     12 dog\n      7 cat\n      1 eel\n     20 total\n")
    assert list(Dictionary.load(tmp_path / "counts")) == WORDS


@pytest.mark.parametrize(
    ("text", "last_word"),
    [
        (TABLE + "Total,3", "Total"),
        (TABLE + "total,5", "total"),
        (TABLE + "Everything,20", "Everything"),
        (TABLE + "hen,20", "hen"),
        ("dog,1\ncat,2\ntotal,3", "total"),
        ("dog,1\nsum,1", "sum"),
    ],
)
def test_with_only_one_sign_the_word_is_kept_with_a_note(load, text, last_word):
    words, note = load(text)
    assert words[-1] == last_word
    assert f"took '{last_word}' for a word; if the last row holds totals, remove it" in note


@pytest.mark.parametrize(
    "text",
    [
        TABLE + "total,20\nhen,2",
        "dog,1\ncat,1\nhorse,2",
        "dog,0\ncat,0\neel,0\nhen,0",
        "dog,noun\ncat,noun\ntotal,noun",
        "dog\ncat\ntotal",
    ],
)
def test_other_rows_are_words_with_no_note(load, text):
    words, note = load(text)
    assert words == [line.split(",")[0] for line in text.removeprefix("word,count\n").split("\n")]
    assert "totals" not in note


def test_a_ban_list_loses_no_word(tmp_path):
    (tmp_path / "banned.csv").write_text(TABLE + "total,20")
    (tmp_path / "words").write_text("total\nhen")
    dictionary = Dictionary.load(tmp_path / "words", exclude=tmp_path / "banned.csv")
    assert list(dictionary) == ["hen"]
    assert "if the last row holds totals" in "".join(dictionary.notes)
