import pytest

from boggle_trie.text.folding import Folding
from boggle_trie.text.scripts import clusters, is_right_to_left


@pytest.mark.parametrize(
    "pieces",
    [
        "c a t",
        "ż ó ł w",
        "न म स्ते",
        "स्त्री",
        "ಕ ನ್ನ ಡ",
        "ਸ੍ਰੀ",
        "அ ம் மா",  # Tamil shows its virama, and has no conjunct here
        "น้ำ ต า",
        "မ င်္ဂ လာ",
        "한 국",
    ],
)
def test_clusters_are_what_a_reader_sees_as_letters(pieces):
    assert clusters(pieces.replace(" ", "")) == pieces.split()


def test_most_of_the_letters_decide_the_direction():
    texts = ["שלום", "كتاب tv", "hello אב", "नमस्ते", "12", ""]
    assert list(map(is_right_to_left, texts)) == [True, True, False, False, False, False]


@pytest.mark.parametrize(
    ("language", "tile", "small"),
    [(None, "QU", "qu"), ("tr", "Iİ", "ıi"), ("el", "ΟΣ", "οσ"), ("de", "ẞÄ", "ßä")],
)
def test_small_letters_fold_as_their_capitals_do(language, tile, small):
    folding = Folding(language)
    assert folding.lowercase(tile) == small
    assert folding.fold(small) == folding.fold(tile)
