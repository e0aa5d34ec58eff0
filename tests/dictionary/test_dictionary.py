import io
import pickle
from pathlib import Path

import pygtrie
import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import Dictionary, InputError, Rules, roll, score_round, solve
from boggle_trie.dictionary import loader
from boggle_trie.runtime.limits import MAX_WORD_LETTERS

WORDS = ["cat", "cats", "dog"]


@pytest.mark.parametrize(
    "make",
    [
        list,
        set,
        iter,
        dict.fromkeys,
        pygtrie.CharTrie.fromkeys,
        pygtrie.StringTrie.fromkeys,
        pygtrie.Trie.fromkeys,
        Dictionary,
        lambda words: io.StringIO("\ufeff" + "\r\n\r\n".join(words), newline=""),
    ],
)
def test_any_collection(make):
    dictionary = Dictionary(make(WORDS))
    assert (sorted(dictionary), dictionary.notes) == (WORDS, ())


@pytest.mark.parametrize(
    "words", ["cat", b"cat", Path("en"), None, 5, ["cat", None], [b"cat"], [("cat", "dog")]]
)
def test_what_is_not_a_collection_of_words_is_refused(words):
    with pytest.raises(InputError):
        Dictionary(words)


def test_words_come_back_once_as_first_spelt():
    dictionary = Dictionary(["Café", "b2b", "cafe", "CAFE"])
    assert (list(dictionary), len(dictionary)) == (["Café", "b2b"], 2)
    assert isinstance(dictionary.trie, pygtrie.CharTrie)
    assert dict(dictionary.trie) == {"cafe": "Café", "b2b": "b2b"}
    assert repr(dictionary) == "<Dictionary: 2 words>"


def test_skipped_entries_are_counted():
    dictionary = Dictionary(["cat", "it's", "two\nlines", "ice cream", "\ud800"])
    assert list(dictionary) == ["cat"]
    assert "skipped 4 entries with non-letters" in dictionary.notes[0]


def test_capitalised_words_in_code_are_kept():
    assert "paris" in Dictionary(["Paris", *(f"w{number}" for number in range(2000))])


def test_an_empty_collection_is_an_empty_dictionary():
    assert (len(Dictionary([])), bool(Dictionary([])), "" in Dictionary([])) == (0, False, False)


@given(st.lists(st.text("abÄ", min_size=1, max_size=2)))
def test_membership_before_and_after_the_set_is_built(words):
    questions = ["", "a", "b", "ä", "ab", "bä", "a\nb", "a\n", "aab"] * 6
    dictionary = Dictionary(words)
    keys = {word.replace("Ä", "a") for word in words}
    assert [word in dictionary for word in questions] == [
        word.replace("ä", "a") in keys for word in questions
    ]


def test_membership_in_a_bundled_list():
    dictionary = Dictionary.load("en-common")
    words = list(dictionary)
    for word in [words[0], words[-1], *words[::50]]:
        assert word.upper() in dictionary
        assert word + "qx" not in dictionary
    assert not any(
        other in Dictionary.load("en-common") for other in ("", "\n", "zzzz", "0", None, 5)
    )


def test_immutable_and_picklable():
    dictionary = Dictionary(["año", "it's"], language="es")
    assert "AÑO" in dictionary
    with pytest.raises(AttributeError):
        dictionary.language = "en"
    with pytest.raises(AttributeError):
        del dictionary.notes
    copy = pickle.loads(pickle.dumps(dictionary))
    assert (list(copy), copy.language, copy.notes, "ano" in copy) == (
        ["año"],
        "es",
        dictionary.notes,
        False,
    )


def test_joining_and_excluding(tmp_path):
    (tmp_path / "extra").write_text("Zzyzx\nCAT\n")
    (tmp_path / "banned").write_text("DOG\nCafé\n", encoding="utf-8")
    (tmp_path / "empty").write_text("# nothing yet\n")
    bans = [tmp_path / "banned", tmp_path / "empty", ["eel"]]
    dictionary = Dictionary.load("en-common", tmp_path / "extra", {"qwop"}, exclude=bans)
    assert [word in dictionary for word in ("zzyzx", "qwop", "dogs")] == [True] * 3
    assert [word in dictionary for word in ("dog", "cafe", "eel")] == [False] * 3
    assert len(dictionary) == len(Dictionary.load("en-common")) + 2 - 3
    assert list(Dictionary.load(["Dog", "Cat", "dog"], exclude=str(tmp_path / "banned"))) == ["Cat"]
    assert list(Dictionary(WORDS, exclude=["CATS"])) == ["cat", "dog"]


@pytest.mark.parametrize("banned", [[], ["cats"], ["cats", "dog"]])
def test_the_excluded_words_may_be_an_array(numpy, banned):
    remaining = [word for word in WORDS if word not in banned]
    assert list(Dictionary(WORDS, exclude=numpy.array(banned))) == remaining


def test_a_missing_list_of_banned_words_is_an_error():
    with pytest.raises(InputError, match="there is no word list 'dog'"):
        Dictionary.load(WORDS, exclude=["dog"])


def test_the_language_of_joined_lists():
    spanish, german = Dictionary(["año"], language="es"), Dictionary(["Bär"], language="de")
    assert "nu" not in Dictionary.load(spanish, ["ñu"])
    mixed = Dictionary.load(spanish, german)
    assert (mixed.language, "ano" in mixed, "bar" in mixed) == (None, True, True)
    assert "de and es" in mixed.notes[0]
    chosen = Dictionary.load(spanish, german, language="de")
    assert (chosen.language, "baer" in chosen, chosen.notes) == ("de", True, ())


def test_dropping_accents_is_noted_unless_the_user_has_chosen():
    assert "accents are ignored, so é is e" in Dictionary(["café"]).notes[0]
    assert (
        Dictionary(["café"], language="fr").notes
        == Dictionary(["café"], keep_accents=True).notes
        == ()
    )
    assert Dictionary(["мой"]).notes == ()


@pytest.mark.parametrize(
    ("board", "words", "options", "found"),
    [
        ("ca/fe", ["café"], {}, ("café",)),
        ("ca/fe", ["café"], {"keep_accents": True}, ()),
        ("ba/re", ["bär"], {"language": "de"}, ("bär",)),
        ("an/ox", ["año"], {"language": "es"}, ()),
        ("AÑ/OX", ["año", "ano"], {"language": "es"}, ("año",)),
        ("ΟΔ/ΣΟ", ["οδός"], {}, ("οδός",)),
        ("KI/RX", ["kır", "kir"], {"language": "tr"}, ("kır",)),
        ("日本/語人", ["日本語", "中国"], {}, ("日本語",)),
    ],
)
def test_boards_and_lists_fold_alike(engine, board, words, options, found):
    assert (
        solve(board, Dictionary(words, **options), Rules(min_length=1), engine=engine).words
        == found
    )


def test_the_word_length_limit():
    assert len(Dictionary(["a" * MAX_WORD_LETTERS])) == 1
    with pytest.raises(InputError, match="over 100,000 letters"):
        Dictionary(["cat", "a" * (MAX_WORD_LETTERS + 1)])


def test_an_endless_generator_is_refused(monkeypatch):
    monkeypatch.setattr(loader, "MAX_FILE_BYTES", 10**5)
    with pytest.raises(InputError, match="over the limit"):
        Dictionary(iter(lambda: "cat", None))


@pytest.mark.parametrize(
    ("name", "near"), [("enabel", "enable"), ("German", "de"), ("en_US", "en"), ("EN", "en")]
)
def test_a_missing_list_suggests_a_bundled_name(name, near):
    with pytest.raises(InputError, match=f"did you mean '{near}'"):
        Dictionary.load(name)


def test_a_bundled_name_wins_over_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("en").write_text("qwop\n")
    assert "qwop" not in Dictionary.load("en")
    assert list(Dictionary.load("./en")) == list(Dictionary.load(Path("en"))) == ["qwop"]


class Frame(dict):
    columns = ("word",)


@pytest.mark.parametrize(
    "words",
    [
        {"words": ["cat", "act"]},
        {"3": ("cat",), "4": {"cats"}},
        {"pets": ["cat"]},
        Frame(word=["cat"]),
    ],
)
def test_a_table_of_words_is_not_taken_for_its_keys(words):
    for use in (
        Dictionary,
        lambda words: Dictionary(["cat"], exclude=words),
        lambda words: score_round("ca/ts", {"ann": words}),
        lambda words: roll(with_words=words),
    ):
        with pytest.raises(InputError, match=r"its values|its columns"):
            use(words)


def test_a_mapping_from_words_gives_its_keys():
    assert (list(words := Dictionary({"cat": 3, "word": None})), words.notes) == (
        ["cat", "word"],
        (),
    )
    for meanings in {"cat": "a pet", "act": "a deed"}, {"cat": ["a pet"], "act": ["a deed"]}:
        assert list(words := Dictionary(meanings)) == ["cat", "act"]
        assert "keys" in words.notes[0]
