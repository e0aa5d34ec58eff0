import pytest

from boggle_trie import InputError
from boggle_trie.play.entries import read_entries


@pytest.mark.parametrize(
    "text",
    [
        "cat dog hen",
        "\ufeffcat\r\ndog\rhen\n\n",
        "cat, dog;hen.",
        "cat/dog|hen",
        "cat:dog:hen",
        "cat, dog: hen",
        "cat\tdog\xa0hen",
        "cat，dog、hen",
        "cat - dog — hen",
        "- cat\n* dog\n•hen",
        "-cat\n+dog\n- [x] hen",
        "1. cat\n2)dog\n(3) hen",
        "1 - cat\n2: dog\nc) hen",
        "**cat** _dog_ `hen`",
        "“cat” ‘dog’ hen?",
        "['cat', 'dog', 'hen',]",
        '["c\\u0061t", "dog", "hen"]',
        '{"words": ["cat", "dog", "hen"]}',
        '{"word": "cat"}\n{"word": "dog"}\n{"word": "hen"}',
        '```json\n["cat", "dog", "hen"]\n```',
        "\x1b[32mcat\x1b[0m dog hen",
        "cat dog\n\nhen",
    ],
)
def test_layout_is_removed(text):
    assert read_entries(text, "ann") == (["cat", "dog", "hen"], [])


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Ann's words:\ncat dog hen", "Ann's words:"),
        ("Ann's words\ncat dog hen", "Ann's words"),
        ("Ann: cat, dog, hen", "Ann:"),
        ("# Round one\ncat dog hen", "Round one"),
        ("Ann\n===\ncat dog hen", "Ann"),
        ("Round one\n\ncat\ndog\nhen", "Round one"),
        ("3 letters: cat dog\nMore:\nhen", "2 headings"),
        ("cat 1\ndog: 1\nhen (1)", "3 numbers"),
        ('word,points,path\ncat,1,"(0,0)"\ndog,1,\nhen', "'points', 'path'"),
        ("Our game\nplayer;Word;pts\nann;cat;1\nann;dog;1\nann;hen;1", "Our game"),
        ("| word | points |\n|---|---|\n| cat | 1 |\n| dog | 1 |\n| hen | 1 |", "points"),
        ('{"name": "ann", "words": [{"word": "cat", "points": 1}, "dog", "hen"]}', "'name', 'points'"),
        ("word,seconds\ncat,1.5\ndog,2\nhen,3", "seconds"),
        ('{"cat": 1, "dog": 1, "hen": 1}', "3 numbers"),
        ('{"ann": ["cat", "dog", "hen"]}', "ann"),
    ],
)
def test_all_else_that_is_skipped_is_noted(text, noted):
    entries, notes = read_entries(text, "ann")
    assert entries == ["cat", "dog", "hen"]
    assert noted in " ".join(notes)


@pytest.mark.parametrize("entry", ["don't", "don’t", "dogs'", "'tis", "well-known", "c?t", "c4t", "~~cat~~", "Bär"])
def test_an_entry_is_never_mended(entry):
    assert read_entries(f"cat, {entry}, hen", "ann") == (["cat", entry, "hen"], [])


@pytest.mark.parametrize("text", ["word\nsword", "word, sword\nrod, row", "word sword\n\nrod row", "word,score,rod"])
def test_words_are_not_mistaken_for_a_header(text):
    assert read_entries(text, "ann") == (text.replace(",", " ").split(), [])


def test_a_header_has_one_column_of_words():
    assert read_entries("word, words\nrod, 3", "ann")[0] == ["word", "words", "rod"]


def test_json_that_is_not_one_list_is_refused():
    with pytest.raises(InputError, match="several lists"):
        read_entries('{"ann": ["cat"], "bob": ["dog"]}', "all")
    with pytest.raises(InputError, match="nested"):
        read_entries("[" * 30 + '"cat"' + "]" * 30, "ann")
