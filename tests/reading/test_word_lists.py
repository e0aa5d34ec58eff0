import gzip
from itertools import product

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from boggle_trie import Dictionary, InputError
from boggle_trie.runtime.limits import MAX_NESTING, MAX_WORD_LETTERS

WORDS = ["dog", "cat", "eel"]
MANY = ["".join(letters) for letters in product("abcdefghijkl", repeat=3)]


@pytest.fixture
def load(tmp_path):
    def write_and_load(content, name="list", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return Dictionary.load(tmp_path / name, **options)

    return write_and_load


def lowered(dictionary):
    return [word.lower() for word in dictionary]


@pytest.mark.parametrize(
    "content",
    [
        "dog\ncat\neel\n",
        "DOG\r\nCAT\r\nEEL",
        "dog\rcat\reel\r",
        "\ufeff\n  dog \t\n\n\xa0cat\n\ufeffeel\u200b\n\x1a",
        "dog cat  eel",
        "dog,cat,eel,\n",
        "dog, cat, eel",
        "dog; cat; eel",
        "dog\tcat\teel",
        '"dog", "cat", "eel"',
        "dog, cat,\neel",
        '"dog"\n"cat"\n"eel"',
        '"dog",\n"cat",\n"eel"',
        "'dog',\n'cat',\n'eel',",
        "dog,,\ncat,,\n,,\neel,,",
        "- dog\n- cat\n- eel",
        "1. dog\n2. cat\n3. eel",
        "```\ndog\ncat\neel\n```",
        '["dog", "cat", "eel"]',
        "['dog', 'cat',\n 'eel',]",
        "WORDS = ('dog', 'cat', 'eel')",
        'const words: string[] = ["dog", "cat", "eel"];',
        '{"dog", "cat", "eel"}',
        '{"dog": 1, "cat": 1, "eel": 1}',
        '{"words": ["dog", "cat", "eel"]}',
        '[{"word": "dog"}, {"word": "cat"}, {"word": "eel"}]',
        gzip.compress(b"dog\ncat\neel\n"),
        "dog\r\ncat\r\neel".encode("utf-16"),
    ],
)
def test_forms_that_lose_nothing_need_no_note(load, content):
    dictionary = load(content)
    assert (lowered(dictionary), dictionary.notes) == (WORDS, ())


@pytest.mark.parametrize(
    ("content", "note"),
    [
        ("dog\ndog's\ncat\nx-ray\neel\nb2b", "skipped 3 entries with non-letters"),
        (
            "dog\nice cream\nhot rod\ncat\neel\nsea lion\nred fox",
            "skipped 4 entries with non-letters",
        ),
        ("dog\ncat\nand/or\neel\nrock, paper", "skipped 2 entries with non-letters"),
        ("# pets\ndog\n// more\ncat\n  # fish\neel", "skipped 3 comment lines"),
        ("dog # a pet\ncat\neel", "skipped 1 comment"),
        ("Some Scrabble Words (2019). 3 words.\n\nDOG\nCAT\nEEL", "skipped 1 entry"),
        ("Pets\n====\n\ndog\ncat\neel", "title"),
        ("My pets:\ndog, cat, eel", "skipped a title"),
        ("My pets:\ndog cat eel", "skipped a title"),
        ("Pets\n\ndog\ncat\neel", "a title ('Pets')"),
        ("Words\nDOG\nCAT\nEEL", "a title"),
        ("Pets\ndog cat eel", "a title"),
        ("My word list\ndog, cat, eel", "a title"),
        ("My pets\n\ndog, cat,\neel", "a title"),
        ("3\ndog\ncat\neel", "a count line"),
        ("DOG,CAT,EEL\nD,O,G\nC,A,T\nE,E,L", "a grid of letters"),
        ("2x3\nDOG\nTAC\ndog\ncat\neel", "a grid of letters"),
        ("Pets:\n['dog', 'cat', 'eel']", "a title"),
        ("3\ndog/SM\ncat\neel/S\tpo:noun", "stems only"),
        ("dog\t12\ncat\t7\neel\t1", "column 1 of a table divided by tabs"),
        ('dog\t12\n"\t9\ncat\t7\n"\t5\neel\t1', "skipped 2 entries"),
        ("dog\tNaN\ncat\t7\neel\t1", "column 1"),
        ("dog\t#DIV/0!\ncat\t7\neel\t1", "column 1"),
        ("Top 3 words\ndog 12\ncat 7\neel 1", "a title ('Top 3 words')"),
        ('// pets\n```json\n["d\\u006fg", "cat", "eel",]\n```', "1 comment line"),
        ("dog 12\ncat 7\neel 1", "column 1"),
        ("dog: a pet\ncat: a pet\neel: a fish", "column 1"),
        ("     12 dog\n      7 cat\n      1 eel", "column 2"),
        ("DOG a pet, loyal [n -S]\nCAT a pet\nEEL", "column 1"),
        ("dog a pet\ncat a pet\neel a fish", "column 1"),
        (
            "Scrabble Words (2019). 3 words.\n\nDOG\ta pet, loyal\nCAT\ta pet\nEEL\ta fish",
            "skipped 1",
        ),
        (
            "Scrabble Words (2019). 3 words.\n\nDOG a pet\nCAT a pet\nEEL a fish",
            "1 title or header line",
        ),
        ("word count\ndog 12\ncat 7\neel 1", "1 title or header line"),
        ("word,count\ndog,12\ncat,7\neel,1", "1 title or header line"),
        ("animal,legs\ndog,4\ncat,4\neel,0", "1 title or header line"),
        ("English,French\ndog,chien\ncat,chat\neel,anguille", "1 title or header line"),
        ("dog,noun\ncat,noun\neel,noun", "column 1"),
        ('word,meaning\ndog,"a pet,\nloyal"\ncat,"a ""pet"""\neel,fish', "column 1"),
        ("rank,word,count\n1,dog,12\n2,cat,7\n3,eel,1", "column 2"),
        ("pos;word\nnoun;dog\nnoun;cat\nnoun;eel", "column 2"),
        ("Pets;\n;\nWord;Count\ndog;1,5\ncat;7\n;\neel;1", "3 title or header lines"),
        ("word,count\ndog,12\n,5\ncat,7\nice cream,2\neel,1", "2 entries with non-letters"),
        ("| word | count |\n|---|---|\n| dog | 12 |\n| cat | 7 |\n| eel | 1 |", "column 2"),
        ('["dog", null, "cat", 5, "eel"]', "2 values that are not text"),
        ('{"dog": "a pet", "cat": "a pet", "eel": "a fish"}', "keys"),
        ('{"dog": ["noun"], "cat": ["noun"], "eel": ["noun", "verb"]}', "keys"),
        ('{"3": ["dog", "cat"], "4": ["eel"]}', "arrays"),
        ('{"name": "pets", "words": ["dog", "cat", "eel"]}', "the field 'words'"),
        ('[["dog", 12], ["cat", 7], ["eel", 1]]', "item 1"),
        (
            '{"word": "dog", "n": 1}\n{"word": "cat", "n": 1}\n{"word": "eel", "n": 1}',
            "the field 'word'",
        ),
        (
            '[{"name": "dog", "n": 1}, {"name": "cat", "n": 1}, {"name": "eel", "n": 1}]',
            "the field 'name'",
        ),
    ],
)
def test_whatever_is_skipped_is_reported_in_one_line(load, content, note):
    dictionary = load(content)
    assert lowered(dictionary) == WORDS
    (line,) = dictionary.notes
    assert note in line


@pytest.mark.parametrize(
    "content",
    [
        "word\ncat",
        "word\t12\ncat\t7",
        "word,12\ncat,7",
        "word cat",
        "WORD a unit of speech\nCAT a pet",
        '{"word": 1, "cat": 1}',
        '{"word": "a unit of speech", "cat": "a pet"}',
        '{"word": ["a unit of speech"], "cat": ["a pet"]}',
    ],
)
def test_word_is_a_word_too(load, content):
    assert lowered(load(content)) == ["word", "cat"]


def test_a_csv_file_of_one_column_may_have_a_header(load):
    assert list(load("word\ndog\ncat\neel\n", "list.csv")) == WORDS
    assert list(load("dog\ncat\nword\neel\n", "list.csv")) == ["dog", "cat", "word", "eel"]


def test_a_first_word_that_may_be_a_title_is_kept_with_a_note(load):
    dictionary = load("Pets\ndog\ncat\n")
    assert list(dictionary) == ["Pets", "dog", "cat"]
    assert "if it is a title" in dictionary.notes[0]
    assert load("Dog\nCat\n").notes == ()


def test_a_capitalised_first_row_is_not_a_title(load):
    assert list(load("Paris\t12\ndog\t9\ncat\t7")) == ["Paris", "dog", "cat"]
    assert list(load("Paris 12\ndog 9\ncat 7")) == ["Paris", "dog", "cat"]


@pytest.mark.parametrize("separator", [" ", ",", ", "])
@pytest.mark.parametrize("width", [3, 12, len(MANY)])
def test_a_long_list_wrapped_over_lines(load, separator, width):
    rows = (separator.join(MANY[start : start + width]) for start in range(0, len(MANY), width))
    assert list(load("\n".join(rows))) == MANY


def test_phrases_at_the_top_do_not_decide_for_the_file(load):
    assert list(load("\n".join([*(f"a {word}" for word in MANY[:500]), *MANY]))) == MANY


def test_names_are_dropped_only_from_a_large_list_in_small_letters(load):
    text = "\n".join(["Paris", "NASA", "eBay", "Abc", *MANY])
    dictionary = load(text)
    assert list(dictionary) == MANY
    assert "skipped 4 capitalised entries (keep_capitalised=True" in dictionary.notes[0]
    for kept in (
        load(text, keep_capitalised=True),
        load(text, language="de"),
        load(text.upper()),
        load(text.title()),
        load("cat\nParis\ndog"),
    ):
        assert ("paris" in kept, kept.notes) == (True, ())


def test_a_german_list_keeps_its_nouns_with_no_language_given(load):
    dictionary = load("\n".join(["Haus", *(word.title() + "ung" for word in MANY[:20]), *MANY]))
    assert "haus" in dictionary
    assert "looks German" in dictionary.notes[0]


def test_a_banned_name_is_not_dropped_from_its_list(load, tmp_path):
    (tmp_path / "banned").write_text("\n".join(["Dog", *MANY]))
    assert list(load("dog\ncat", exclude=tmp_path / "banned")) == ["cat"]


def test_encodings(load, tmp_path):
    assert "read as Windows-1252" in load("bär".encode("latin-1"), language="de").notes[0]
    assert list(load("кот\n".encode("koi8-r"), encoding="koi8-r")) == ["кот"]
    (tmp_path / "ru.aff").write_text("# Russian\nSET KOI8-R\n")
    assert list(load("2\nкот/K\nдом\n".encode("koi8-r"), "ru.dic")) == ["кот", "дом"]


def test_other_alphabets_and_decomposed_accents(load):
    words = ["हिन्दी", "น้ำ", "日本語", "한글", "שָׁלוֹם", "café", "мой"]
    text = "\n".join(words).replace("é", "e\u0301").replace("й", "и\u0306")
    assert list(load(text + "\nм'ясо\nмʼясо\n\u0301")) == words
    assert list(load(" ".join(words))) == words


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        (" \n\n", "is empty"),
        ("[]", "is empty"),
        ("12\n34\n", "has no words"),
        ("# to do\n", "has no words"),
        ('["dog", "cat', "not valid JSON at line 1"),
        ("[" + "1" * 5000 + "]", "not valid JSON"),
        ("[" * 100_000, "nested over"),
        ("[" * (MAX_NESTING + 1) + '"cat"' + "]" * (MAX_NESTING + 1), "nested over"),
        ("cat," + "a" * (MAX_WORD_LETTERS + 1), "over 100,000 letters"),
        ("a" * (MAX_WORD_LETTERS + 1), "over 100,000 letters"),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(load, content, message):
    with pytest.raises(InputError, match=message):
        load(content)


PIECES = [
    "cat",
    "Word",
    "é",
    "\u0301",
    "12",
    "\n",
    "\n",
    "\r",
    " ",
    "\t",
    *",;|:\"'#/[]{}-\0\x1c",
    "word",
    "ß",
]


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.sampled_from(PIECES), max_size=30).map("".join),
    st.sampled_from(["list", "a.csv", "a.dic"]),
)
def test_any_text_gives_words_that_load_again_or_one_line(load, text, name):
    try:
        dictionary = load(text, name)
    except InputError as error:
        message = str(error)
    else:
        message = "".join(dictionary.notes)
        assert list(load("\n".join(dictionary))) == list(dictionary)
    assert message.isprintable()


@pytest.mark.parametrize("name", ["list", "list.csv"])
@pytest.mark.parametrize(
    "content",
    [
        'definition,word\r\n"a pet\r\n# 1 in homes",dog\r\n"a pet",cat\r\nfish,eel\r\n',
        '# my "pets\nword;notes\ndog;"a pet\n\n// loyal\n```\nhen;no"\n'
        "# hen;gone\ncat;pet\neel;fish",
        'word\tnotes\ndog\t"one\ntwo\nthree\nfour\nfive\nsix"\ncat\t"a ""pet""\n# 2"\neel\tfish',
        "rank,word\n#1,dog\n#2,cat\n#3,eel",
    ],
)
def test_a_quoted_field_is_data_on_all_its_lines(load, content, name):
    assert list(load(content, name)) == WORDS


@pytest.mark.parametrize(
    "content",
    [
        "dog,pet\nword,unit\ncat,pet",
        "dog,1\nword,many\ncat,2",
        "dog,big\nword,type\ncat,small",
        "dog,pet\nword,one\ncat,9",
    ],
)
def test_a_row_that_holds_word_is_no_header_below_rows_like_the_rest(load, content):
    assert list(load(content)) == ["dog", "word", "cat"]


def test_word_in_another_column_above_a_number(load):
    assert list(load("dog,pet,big\nterm,word,small\ncat,pet,2\neel,fish,small")) == [
        "dog",
        "term",
        "cat",
        "eel",
    ]
    assert list(load("source,zoo\nword,count\ndog,1\ncat,2\neel,3")) == WORDS


@pytest.mark.parametrize(
    ("settings", "forbidden", "compound", "affix", "other"),
    [
        ("", "!", "c", "¤", "S§"),
        ("FLAG UTF-8", "ж", "ö", "ä", "Sз"),
        ("FLAG long", "Fw", "Cx", "()", "aFwC"),
        ("FLAG num", "6", "36", "8", "66,360,18"),
    ],
)
@pytest.mark.parametrize("aliased", [False, True])
def test_hunspell_entries_that_are_not_words(
    load, tmp_path, settings, forbidden, compound, affix, other, aliased
):
    sets = [other + "," * ("num" in settings) + forbidden, compound, affix, other]
    aliases = "AF 4\n" + "".join(f"AF {flags} # note\n" for flags in sets) if aliased else ""
    rules = (
        f"SET UTF-8\n{settings}\nFORBIDDENWORD {forbidden}\n"
        f"ONLYINCOMPOUND\t{compound}\nNEEDAFFIX {affix}\n"
    )
    (tmp_path / "x.aff").write_text(rules + aliases, encoding="utf-8", newline="\r\n")
    entries = "6 # entries\ngod/{}\ncats/{} po:noun\ncat/{}\ndog/{}\t7\ncat\neel st:eel\n"
    dictionary = load(entries.format(*("1234" if aliased else sets)), "x.dic")
    assert list(dictionary) == WORDS
    assert "3 entries flagged as forbidden" in dictionary.notes[0]


def test_hunspell_stems_without_their_affix_file(load):
    assert "no .aff file" in load("3\ndog/!\ncat\neel", "x.dic").notes[0]


def test_one_json_record(load):
    assert list(load('{"words": [{"display": "cat", "bonus": false}]}')) == ["cat"]
    assert list(load('[{"cat": "a pet"}]')) == list(load('[{"cat": 1}]')) == ["cat"]


@pytest.mark.parametrize(
    ("content", "left"),
    [
        ("eel dog\npet cat", ["noun"]),
        ("eel dog\ncat", ["pet", "noun"]),
        ("eel,dog\npet,cat", ["noun"]),
        ("eel\tdog\npet; cat", ["noun"]),
        ("eel, dog\ncat\nx\ny\nz", ["pet", "noun"]),
        ("Week 1,Week 2\neel,dog\npet,cat", ["noun"]),
        ("eel, ice cream\ndog, cat", ["pet", "noun"]),
        ("word, words\neel, dog\npet, cat", ["noun"]),
        ("Eel,Dog\npet,cat", ["noun"]),
        ("Eel\n\ndog\ncat", ["pet", "noun"]),
        ("Eel\ndog cat pet", ["noun"]),
        ("Banned pet words\ndog\ncat\neel", ["pet", "noun"]),
        ("dog,noun\ncat,noun\neel,noun", ["pet", "noun"]),
        ("word,reason\ndog,pet\ncat,noun\neel,fish", ["pet", "noun"]),
        ("dog: a pet\ncat: one noun\neel: some fish", ["pet", "noun"]),
        ("dog - a pet, noun\ncat - a pet\neel - a fish", ["pet", "noun"]),
        ("dog # pet\ncat # noun\neel", ["pet", "noun"]),
        ("DOG pet\nCAT noun\nEEL fish", ["pet", "noun"]),
        ("dog\ncat\neel\npet noun", ["pet", "noun"]),
    ],
)
def test_a_ban_list_loses_no_word_and_bans_no_remark(load, tmp_path, content, left):
    (tmp_path / "banned").write_text(content)
    assert list(load("dog\ncat\neel\npet\nnoun", exclude=tmp_path / "banned")) == left


def test_signs_that_are_part_of_a_word(load):
    assert list(load("cel·la\nami·e\nمی\u200cرود\nرود\u200c")) == ["cel·la", "می\u200cرود", "رود"]


def test_the_header_of_an_empty_table_is_not_its_words(tmp_path):
    (tmp_path / "empty.csv").write_text("word,count\n")
    with pytest.raises(InputError, match="a header with no rows"):
        Dictionary.load(tmp_path / "empty.csv")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('{"list": ["noun", "verb"], "name": "noun", "pat": "verb"}', ["list", "name", "pat"]),
        ('{"list": ["noun"], "name": "noun", "pat": ["noun", "verb"]}', ["list", "name", "pat"]),
        ('{"list": ["cat", "dog"], "name": "cat", "id": 3}', ["cat", "dog"]),
    ],
)
def test_a_word_with_tags_is_not_taken_for_the_name_of_the_list(tmp_path, text, words):
    path = tmp_path / "words.json"
    path.write_text(text)
    assert sorted(Dictionary.load(path)) == words
