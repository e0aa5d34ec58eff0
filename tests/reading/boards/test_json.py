import json

import pytest

from boggle_trie import Board, Dictionary, InputError

ROWS = ["CAT", "DOG", "HEN"]
ANSWERS = [first + second + "LE" for first in "ABCDEFGHIJ" * 20 for second in "KLMNOPQRST"]
STRANDS = {
    "status": "OK",
    "id": 12,
    "printDate": "2024-03-04",
    "themeWords": ["GOAT", "TOAD", "COAT"],
    "editor": "The editor",
    "spangram": "HOGTEN",
    "clue": 'Say "moo", or: not',
    "startingBoard": ROWS,
    "solutions": ANSWERS,
    "themeCoords": {"GOAT": [[1, 2], [1, 1], [0, 1], [0, 2]]},
    "spangramCoords": [[2, 0], [1, 1]],
}


@pytest.mark.parametrize("indent", [None, 2])
def test_a_puzzle_gives_its_grid_as_a_board_and_its_answers_as_a_list(tmp_path, indent):
    (path := tmp_path / "puzzle.json").write_text(text := json.dumps(STRANDS, indent=indent))
    assert len(text) > 10_000
    board = Board.parse(text)
    assert (board, board.notes) == (Board(ROWS), ("skipped all of the JSON but 'startingBoard'",))
    words = Dictionary.load(path)
    assert set(words) == {*ANSWERS, "GOAT", "TOAD", "COAT", "HOGTEN"}
    assert "the fields 'themeWords', 'spangram', 'solutions'" in words.notes[0]


@pytest.mark.parametrize(
    "value",
    [
        {"puzzle": {"id": 1, "grid": ROWS}},
        {"id": 1, "data": {"board": {"rows": ROWS}}},
        {"layout": ROWS, "answers": ["COD", "HOG", "DOE"], "hint": "beautiful"},
        {"board": ROWS, "solvedBoard": ["HEN", "DOG", "CAT"]},
        [{"board": ROWS}],
    ],
)
def test_where_the_board_may_be(value):
    assert Board.parse(json.dumps(value)) == Board.parse(repr(value)) == Board(ROWS)


@pytest.mark.parametrize("board", ["abcdefghijklmnop", list("abcdefghijklmnop")])
@pytest.mark.parametrize(
    "size", [{"rows": 2, "cols": 8}, {"height": 2, "width": 8}, {"size": [2, 8]}]
)
def test_a_size_in_the_json_shapes_a_run(board, size):
    assert Board.parse(json.dumps({"board": board, **size})).line() == "abcdefgh/ijklmnop"


def cells(*bonuses, key="bonus"):
    return [{"letter": letter, key: bonus} for letter, bonus in zip("CATS", bonuses, strict=True)]


@pytest.mark.parametrize(
    "value",
    [
        cells("2W", "", "", "3L"),
        {"board": cells("DW", None, "none", "tl")},
        [
            cells("double word", 1, 1, "tripleLetter", key="multiplier")[start:][:2]
            for start in (0, 2)
        ],
        [
            {"char": "S", "row": 1, "col": 1, "bonus": "TL", "points": 1},
            {"char": "A", "row": 0, "col": 1},
            {"char": "C", "row": 0, "col": 0, "bonus": "DW"},
            {"char": "T", "row": 1, "col": 0},
        ],
        [["C3DW", "A1"], ["T1", "S|tl"]],
        ["C:dw", "A1", "T1", "S3L"],
    ],
)
def test_cells_with_bonuses(value):
    assert Board.parse(json.dumps(value)).line() == "C:dwA/TS:tl"


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (cells("2X", "", "", ""), "what 'bonus' means .* \"c:dw\""),
        (cells(True, False, False, False, key="frozen"), "what 'frozen' means"),
        ([{"letter": "A", "x": 0, "y": 0}, {"letter": "B", "x": 1, "y": 1}], "do not fill a grid"),
        ([{"letter": "A", "x": x, "y": 0} for x in (0, 1, 3)], "do not fill a grid"),
        ({"words": ROWS}, "no member that makes a board"),
        ({"id": 4, "clue": "pets, and more"}, "no member that makes a board"),
        ([{"board": ROWS}, {"board": ROWS}], "several boards"),
        ({"board": ["CAT", "DO", "HEN"], "words": ROWS}, "row 2 has 2 tiles"),
    ],
)
def test_refusals(value, message):
    with pytest.raises(InputError, match=message):
        Board.parse(json.dumps(value))


@pytest.mark.parametrize(
    ("value", "words"),
    [
        ({"board": ROWS, "words": ["cod"], "bonusWords": ["hod"]}, ["cod", "hod"]),
        ({"grid": "cat/dog", "answers": ["cod"], "invalidWords": ["tac"]}, ["cod"]),
        ({"id": 4, "valid": ["cod", "hod", "dot"]}, ["cod", "hod", "dot"]),
        ({"cat": ["noun"], "list": ["noun", "verb"], "dog": "noun"}, ["cat", "list", "dog"]),
    ],
)
def test_where_the_words_may_be(tmp_path, value, words):
    (path := tmp_path / "list.json").write_text(json.dumps(value))
    assert list(Dictionary.load(path)) == words


def test_two_lists_that_could_be_the_words_are_refused(tmp_path):
    (path := tmp_path / "list.json").write_text(json.dumps({"id": 4, "easy": ROWS, "tags": ROWS}))
    with pytest.raises(InputError, match=r"which of the JSON's fields .* 'easy', 'tags'"):
        Dictionary.load(path)
