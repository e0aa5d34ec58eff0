"""Each repair does what its example says, and none runs on the strict notation."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import Board
from boggle_trie.board.board import board_notes
from boggle_trie.notation.strict import read_strict
from boggle_trie.notes import code_of
from boggle_trie.reading.boards import repairs, typed_rows
from boggle_trie.reading.boards.prose import inline, lines

STAGES = ("SPELLING_REPAIRS", "GAP_REPAIRS", "SHAPE_REPAIRS")
REPAIRS = [repair for stage in STAGES for repair in getattr(repairs, stage)]
TILES = ["a", "Q", "u", "qu", "Th", "é", "ж", "7", "?", ".", "a|b", "re-", "e:dw", "dw", "?:tl"]


def outcome(text):
    try:
        board = Board.parse(text)
    except ValueError:
        return None
    return board.line(), list(map(code_of, board_notes(board)))


@pytest.mark.parametrize("repair", REPAIRS, ids=lambda repair: repair.name)
def test_the_example_needs_its_repair_and_gets_its_note(repair, monkeypatch):
    line, codes = repaired = outcome(repair.example)
    assert line == repair.is_read_as
    assert repair.note.code in codes if repair.note else not codes
    for stage in STAGES:
        monkeypatch.setattr(
            typed_rows, stage, [each for each in getattr(typed_rows, stage) if each != repair]
        )
    assert outcome(repair.example) != repaired


@given(st.integers(1, 4), st.lists(st.sampled_from(TILES), min_size=16, max_size=16), st.data())
def test_what_a_board_writes_is_strict(width, tiles, data):
    height = data.draw(st.integers(1, 4))
    board = Board([tiles[row * width :][:width] for row in range(height)])
    for text in board.line(), str(board):
        assert read_strict(text) == (board.size, board.tiles, ())


@pytest.mark.parametrize(
    "text", ["abcd", "QuI/TE", "a*/bc", "ab\ncd", "a  b\nc  d", "ab/c", "a4/bc"]
)
def test_other_text_is_not_strict(text):
    assert read_strict(text) is None


@pytest.mark.parametrize("decoration", lines.BEFORE_A_ROW, ids=lambda each: each.example)
def test_decoration_before_a_row(decoration):
    row = "|P|E|R|" if decoration.example.endswith(("1", "| 1 ")) else "PERS"
    assert lines.DecoratedLine.of(decoration.example + row, 0) == (0, decoration.example, row, "")


@pytest.mark.parametrize("decoration", lines.AFTER_A_ROW, ids=lambda each: each.example)
def test_decoration_after_a_row(decoration):
    row = "P,E,R" if decoration.example.startswith(",") else "PERS"
    assert lines.DecoratedLine.of(row + decoration.example, 0) == (0, "", row, decoration.example)


@pytest.mark.parametrize("style", inline.STYLES, ids=lambda style: style.example)
def test_a_board_inside_a_line(style):
    assert Board.parse(f"so: {style.example}! ok").tiles == Board.parse(style.example).tiles
