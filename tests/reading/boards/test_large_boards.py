import json

import pytest

from boggle_trie import Board, InputError

FORMS = {
    "run": "".join,
    "slashes": "/".join,
    "lines": "\n".join,
    "csv": lambda rows: "\n".join(map(",".join, rows)),
    "json": lambda rows: json.dumps(list(map(list, rows))),
    "row strings": list,
    "nested lists": lambda rows: list(map(list, rows)),
}


def read(form, rows):
    written = FORMS[form](rows)
    return Board.parse(written) if isinstance(written, str) else Board(written)


@pytest.mark.parametrize("form", FORMS)
def test_equal_tiles_share_one_string(form):
    board = read(form, ["жук" * 30] * 90)
    assert board.size == (90, 90)
    assert len(set(map(id, board.tiles))) == 3


@pytest.mark.parametrize("form", FORMS)
def test_the_limit_on_cells(form, monkeypatch):
    for module in ("board.board", "notation.shapes"):
        monkeypatch.setattr(f"boggle_trie.{module}.MAX_CELLS", 16)
    assert read(form, ["abcd"] * 4).size == (4, 4)
    with pytest.raises(InputError, match="over 16 cells"):
        read(form, ["abcde"] * 5)


@pytest.mark.parametrize(("written", "size"), [("a", (4000, 4000)), ("4000 4000\na", None)])
def test_a_stated_size_is_limited_too(written, size):
    with pytest.raises(InputError, match="over 10,000,000 cells"):
        Board.parse(written, size=size)


def test_the_limits_on_text_and_special_tiles(monkeypatch):
    monkeypatch.setattr("boggle_trie.reading.boards.reader.MAX_BOARD_CHARACTERS", 20)
    monkeypatch.setattr("boggle_trie.notation.stand_ins.MAX_SPECIAL_TILES", 2)
    with pytest.raises(InputError, match="over 20 characters"):
        Board.parse("a" + " " * 20)
    assert Board.parse("[ab][cd]/[ab]e").size == (2, 2)
    with pytest.raises(InputError, match="over 2 different"):
        Board.parse("[ab][cd]/[ef]e")


@pytest.mark.parametrize(
    ("piece", "message"), [("ab ", "over 12,000,000 letters"), (",,,", "over 10,000,000 cells")]
)
def test_huge_text_is_refused_before_it_is_split(piece, message):
    with pytest.raises(InputError, match=message):
        Board.parse(piece * 7_000_000)


def test_messages_quote_little_and_escape_it():
    with pytest.raises(InputError, match=r"'\[\\x07a+\.\.\.' is not a tile") as refusal:
        Board.parse("[\a" + "a" * 10_000 + "]")
    assert len(str(refusal.value)) < 200
