from array import array

import pytest

from boggle_trie import Board, InputError, Solver


@pytest.mark.parametrize(
    ("given", "rows"),
    [
        (["abcd"], (("a", "b", "c", "d"),)),
        (["a", "b", "c", "d"], (("a",), ("b",), ("c",), ("d",))),
        (["QuI", "T3#"], (("Q", "u", "I"), ("T", "3", "."))),
        (["[qu]:twa:dl", "e\u0301*"], (("qu:tw", "a:dl"), ("é", "?"))),
        ([["qu", "a|b"], ("re-", "[12]")], (("qu", "a|b"), ("re-", "12"))),
        (["ab", ["c", "th"]], (("a", "b"), ("c", "th"))),
        (zip("ac", "bd", strict=True), (("a", "b"), ("c", "d"))),
    ],
)
def test_taken_as_they_are(given, rows):
    assert Board(given).rows == rows


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([], "empty"),
        ([[], []], "empty"),
        (["qui", "te"], "row 2 has 2 tiles"),
        (["a b", "c d"], "row 1, column 2: ' '"),
        ([["ab", ""], ["c", "d"]], "row 1, column 2: ''"),
        ([["a", "b"], ["c", None]], "row 2, column 2: None"),
        ([[["a"]]], "as a string"),
        ([array("b", [1])], "row 1, column 1: 1 "),
        (["ab", 5], "row 2 is 5"),
        ([{"a", "b"}], "row 1 is"),
        ([b"ab"], "row 1 is"),
        ("ab/cd", "Board.parse"),
        ({"ab", "cd"}, "not a board"),
        (b"abcd", "not a board"),
        (None, "not a board"),
    ],
)
def test_never_repaired(given, message):
    with pytest.raises(InputError, match=message):
        Board(given)


def test_a_size_folds_a_flat_row_of_tiles_with_bonuses_but_not_row_strings():
    assert Solver(["cat"]).score_many([["c:dl", "a:tw", "t:dl", "s:dw"]], size=(2, 2)) == [3]
    with pytest.raises(InputError, match="the board is 4x4"):
        Solver(["cat"]).score_many([["pers", "latg", "sine", "ters"]], size=(2, 2))
