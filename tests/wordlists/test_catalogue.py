import hashlib
from operator import ne

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import Dictionary, solve
from boggle_trie.folding import folding_for
from boggle_trie.wordlists.catalogue import ALREADY_FOLDED, bundled
from boggle_trie.wordlists.packing import pack, unpack


@pytest.mark.parametrize("record", bundled().values(), ids=list(bundled()))
def test_each_list_is_what_the_catalogue_promises(record):
    spellings = record.read()
    keys = folding_for(record.language).fold(spellings)
    assert (keys == spellings) == (record.name in ALREADY_FOLDED)
    assert "\n\n" not in keys
    assert keys.replace("\n", "").isalpha()
    in_turn = keys.splitlines()
    assert in_turn == sorted(in_turn)
    assert sum(map(ne, in_turn, ["", *in_turn])) == record.words


def test_enable_is_unchanged():
    digest = hashlib.sha256(bundled()["enable"].read().encode()).hexdigest()
    assert digest == "3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89"


def test_the_default_adds_modern_words(enable):
    english = Dictionary.load()
    assert all(word in english and word not in enable for word in ("email", "blog"))


@pytest.mark.parametrize(
    ("name", "board", "word", "absent"),
    [
        ("de", "ba/re", "Bär", "uber"),
        ("es", "ni/oñ", "niño", "nino"),
        ("fr", "ca/fe", "café", "km"),
        ("nl", "ij/sx", "ijs", "amsterdam"),
        ("pt", "aç/oa", "ação", "acao"),
    ],
)
def test_solving_in_a_bundled_language(name, board, word, absent):
    dictionary = Dictionary.load(name)
    assert word in solve(board, dictionary).words
    assert (absent in dictionary, dictionary.language, dictionary.notes) == (False, name, ())


def test_a_bundled_list_can_be_folded_another_way():
    french = Dictionary.load("fr", keep_accents=True)
    assert ("café" in french, "cafe" in french, "côté" in french) == (True, False, True)


@given(st.lists(st.text("abż", min_size=1, max_size=6), unique=True, min_size=1, max_size=200))
def test_packing_keeps_the_words_and_their_order(words):
    for ordering in (words, sorted(words)):
        assert unpack(pack(ordering)) == "".join(word + "\n" for word in ordering)
