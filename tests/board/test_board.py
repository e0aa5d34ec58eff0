import copy
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_trie import Board, InputError
from boggle_trie.board.board import as_board

AWKWARD_TILES = [
    *"aAbquQUxtn4².?ßİıжЖ中éᄀ",
    *("\u1161", "q\u0303", "कि", "qu", "Qu", "TH", "ing", "12", "a|B", "re-", "-ing"),
    *("u:dl", "Q:tw", "?:dw", "qu:tl", "4:dl", "-s|es:tw"),
]
FRAGMENTS = [
    *"aabcQqUué4.?#*_//,,;|-+=: \t\n\n\r[](){}\"'`\\\u0301\u200b│─“",
    *(
        "qu",
        "Qu",
        "Th",
        ":dl",
        "[qu]",
        "2 2\n",
        "2x2",
        "```",
        "ab",
        "cd",
        '"a"',
        "[[",
        "]]",
        "board",
        "\\n",
        "null",
    ),
]


def grids(tiles):
    return st.integers(1, 5).flatmap(
        lambda width: st.lists(
            st.lists(tiles, min_size=width, max_size=width), min_size=1, max_size=5
        )
    )


def assert_reads_back(board):
    copies = [eval(repr(board))]
    copies += [
        Board.parse(text, case_sensitive=case)
        for text in (str(board), board.line())
        for case in (False, True)
    ]
    assert [(other.rows, other.notes) for other in copies] == [(board.rows, ())] * 5


def test_parts():
    board = Board([["Qu", "i", "#"], ["T", "*", "[e]:DW"]])
    assert board.size == (2, 3)
    assert board.tiles == ("Qu", "i", ".", "T", "?", "e:dw")
    assert board.rows == (("Qu", "i", "."), ("T", "?", "e:dw"))
    assert board.line() == "[Qu]i./T?e:dw"
    assert str(board) == "[Qu] i .\nT    ? e:dw"
    assert repr(board) == "Board(['[Qu]i.', 'T?e:dw'])"


def test_a_lone_row_is_marked():
    assert (Board(["abcd"]).line(), str(Board(["abcd"]))) == ("abcd/", "a b c d/")


def test_equality_ignores_case_and_notes_but_not_shape():
    guessed = Board.parse("qui/te")
    assert guessed.notes
    assert len({guessed, Board(["[QU]I", "TE"])}) == 1
    assert guessed != Board(["[qu]ite"])
    assert Board(["[ab]c"]) != Board(["a[bc]"])
    assert guessed != "qui/te"


@pytest.mark.parametrize("name", ["size", "tiles", "rows", "notes", "other"])
def test_immutable(name):
    with pytest.raises(AttributeError):
        setattr(Board(["ab"]), name, ())


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_copies_keep_case_and_notes(protocol):
    board = Board.parse("Qui/te")
    for other in (pickle.loads(pickle.dumps(board, protocol)), copy.deepcopy(board)):
        assert (other.rows, other.notes) == (board.rows, board.notes)


def test_as_board_takes_every_form():
    board = Board(["ab", "cd"])
    assert as_board(board) is board
    assert as_board("abcd") == as_board(("ab", "cd")) == as_board([["a", "b"], ("c", "d")]) == board
    assert as_board("ThE/InA", case_sensitive=True).size == (2, 3)


@settings(max_examples=200)
@given(grids(st.sampled_from(AWKWARD_TILES)) | grids(st.sampled_from("QuUThA")))
def test_any_board_reads_back(rows):
    assert_reads_back(Board(rows))


@settings(max_examples=400)
@given(st.text(max_size=9) | st.lists(st.sampled_from(FRAGMENTS), max_size=12).map("".join))
def test_any_text_is_refused_in_one_line_or_reads_back(text):
    try:
        board = Board.parse(text)
    except InputError as error:
        messages = [str(error)]
    else:
        messages = board.notes
        assert_reads_back(board)
    assert all(message.isprintable() and len(message) < 600 for message in messages)
