import pickle
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import InputError
from boggle_trie.text.folding import folding_for, is_mark
from boggle_trie.text.languages import LANGUAGES

# Every letter that has a case or can be decomposed. Most Hangul syllables are left out, because
# there are thousands of them and they all behave alike.
LETTERS = [
    char
    for char in map(chr, (*range(0xAC10), *range(0xF900, 0x1F000)))
    if char.isalpha() and (char.swapcase() != char or unicodedata.decomposition(char))
]


@pytest.mark.parametrize(
    ("language", "word", "key"),
    [
        (None, "Café", "cafe"),
        (None, "cafe\u0301", "cafe"),
        (None, "Straße", "strasse"),
        (None, "ŁÓDŹ", "lodz"),
        (None, "Œuvre", "oeuvre"),
        (None, "ﬁancé", "fiance"),
        (None, "Ｃａｔ", "cat"),
        (None, "ẹ\u0301kọ\u0300", "eko"),
        (None, "ЙОЖ ёж їж", "йож ёж їж"),
        (None, "हिन्दी น้ำ 한글 がく", "हिन्दी น้ำ 한글 がく"),
        (None, "É?.[a|b]", "e?.[a|b]"),
        ("de", "Größe ÄRA Café", "groesse aera cafe"),
        ("es", "Ñandú pingüino", "ñandu pinguino"),
        ("fr", "cœur Ça", "coeur ca"),
        ("nl", "Ĳs ruïne", "ijs ruine"),
        ("pl", "ŻÓŁĆ", "żółć"),
        ("pt", "Ação", "açao"),
        ("sv", "Återköp idé", "återköp ide"),
        ("da", "Ærø", "ærø"),
        ("nb_NO", "Blåbær", "blåbær"),
        ("fi", "Yö", "yö"),
        ("tr", "ISPARTA", "ısparta"),
        ("tr", "İzmir IŞIK kâr", "izmir ışık kar"),
        ("el", "ΟΔΟΣ οδός ΐ", "οδοσ οδοσ ι"),
        ("ru", "Ёлка мой", "елка мой"),
        ("uk", "Їжак ґанок", "їжак ґанок"),
        (None, "שלום מלך בן עוף עץ", "שלומ מלכ בנ עופ עצ"),
        ("he", "שָׁלוֹם", "שלומ"),
        (None, "CEL·LA coŀlegi ami·e", "cella collegi ami·e"),
        ("ca", "Plaça cafè", "plaça cafe"),
        (None, "می\u200cرود", "میرود"),
        ("fa", "كِتاب علي", "کتاب علی"),
        ("cs", "Kůň", "kůň"),
        ("hr", "Đak ǆep", "đak džep"),
        ("hu", "Erdő", "erdő"),
    ],
)
def test_keys(language, word, key):
    assert folding_for(language).fold(word) == key


def test_keeping_accents_ignores_only_case():
    assert folding_for("de", keep_accents=True).fold("BA\u0308R Œ İ") == "bär œ i"


def test_case_sensitive_is_exact_after_composing():
    folding = folding_for(case_sensitive=True)
    assert folding.fold("Cafe\u0301 ß") == "Café ß"
    assert folding.capitals("a") == "a"


@pytest.mark.parametrize("language", [None, "de", "tr"])
@pytest.mark.parametrize("keep_accents", [False, True])
def test_every_letter_has_a_stable_key_that_its_capital_shares(language, keep_accents):
    folding = folding_for(language, keep_accents=keep_accents)
    keys = list(map(folding.fold, LETTERS))
    for letter, key in zip(LETTERS, keys, strict=True):
        assert key, letter
        assert all(char.isalnum() or is_mark(char) for char in key), letter
        assert folding.fold(key) == key == folding.fold(folding.capitals(letter)), letter
    assert folding.fold("\n".join(LETTERS)).split("\n") == keys


@given(
    st.text("aIiİıßẞΣσςÄäñŁĳǅᾳй?", max_size=200), st.sampled_from([None, *LANGUAGES]), st.booleans()
)
def test_no_letter_depends_on_its_neighbours(text, language, keep_accents):
    fold = folding_for(language, keep_accents=keep_accents).fold
    assert fold(text) == "".join(map(fold, text))


@pytest.mark.parametrize(
    ("language", "tile", "shown"),
    [(None, "qu", "QU"), ("de", "ß", "ẞ"), ("tr", "i", "İ"), ("tr", "ı", "I")],
)
def test_capitals(language, tile, shown):
    assert folding_for(language).capitals(tile) == shown


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("es", "nube ñu oso"),
        ("sv", "zon ål ägg öl"),
        ("da", "zoo æg øl ål"),
        ("pl", "las lód łan mak zez źle żal"),
        ("tr", "huy ılık ilk"),
        ("uk", "гусак ґава дім етап єнот жук игрек ікра їжак йод"),
        ("fr", "ez été fa"),
        ("hr", "cvijet čaj ćup dan đak"),
    ],
)
def test_alphabetical_order(language, words):
    assert sorted(set(words.split()), key=folding_for(language).sort_key) == words.split()


@pytest.mark.parametrize("language", ["xx", "", 5, ["sv"]])
def test_unknown_languages_are_refused(language):
    with pytest.raises(InputError, match="no rules for the language"):
        folding_for(language)


def test_too_many_accents_are_refused_before_they_are_normalised():
    with pytest.raises(InputError, match="over 30 accents"):
        folding_for().fold("a" + "\u0301\u0323" * 500_000)


def test_pickling():
    assert pickle.loads(pickle.dumps(folding_for("es", keep_accents=True))).fold("ÑÚ") == "ñú"
