import pytest

from boggle_trie import InputError
from boggle_trie.notation.tiles import Tile, tile_text
from boggle_trie.runtime.limits import MAX_TILE_LETTERS


@pytest.mark.parametrize(
    ("text", "tile"),
    [
        ("a", Tile(("a",))),
        ("Qu", Tile(("Qu",))),
        ("7", Tile(("7",))),
        (".", Tile(())),
        ("#", Tile(())),
        ("*", Tile(("?",))),
        ("?:tl", Tile(("?",), letter_bonus=3)),
        ("a|th", Tile(("a", "th"))),
        ("re-", Tile(("re",), only_first=True)),
        ("-ing|ed:TW", Tile(("ing", "ed"), only_last=True, word_bonus=3)),
        ("[qu]:dl", Tile(("qu",), letter_bonus=2)),
        ("e:dw", Tile(("e",), word_bonus=2)),
        ("कि", Tile(("कि",))),
    ],
)
def test_meaning(text, tile):
    assert Tile.parse(text) == tile


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ("[Qu]:TW", "Qu:tw"),
        ("[a|b:dl]", "a|b:dl"),
        ("_", "."),
        ("*:dw", "?:dw"),
        ("e\u0301", "é"),
        ("Ａ", "A"),
    ],
)
def test_a_tile_has_one_spelling(written, kept):
    assert tile_text(written) == kept == tile_text(kept)


@pytest.mark.parametrize(
    ("text", "remedy"),
    [
        ("", "use a letter"),
        (" a", "use a letter"),
        ("-", "use a letter"),
        ("??", "use a letter"),
        ("\u0301", "use a letter"),
        ("[ab", "pairs"),
        ("a|", "choice"),
        ("a|?", "choice"),
        ("a/b", "choice"),
        ("-a-", "one end"),
        ("a-b", "one end"),
        ("a:", "bonuses"),
        ("a:dl:tw", "bonuses"),
        (".:dl", "no bonus"),
        ("a" * (MAX_TILE_LETTERS + 1), "at most 100"),
        ("a" + "\u0301" * 1000, "accents"),
        (None, "as a string"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_refusals_give_the_remedy(text, remedy):
    with pytest.raises(InputError, match=remedy):
        Tile.parse(text)


def test_the_longest_tile_is_allowed():
    assert Tile.parse("a" * MAX_TILE_LETTERS + "-:tw").options == ("a" * MAX_TILE_LETTERS,)
