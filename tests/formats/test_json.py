import json

from boggle_trie import solve
from boggle_trie.formats.json import encoded


def test_the_shape_of_the_json(engine):
    assert json.loads(encoded(solve([["qu", "i"], ["t", "."]], ["quit"], engine=engine))) == {
        "board": [["QU", "I"], ["T", "."]],
        "count": 1,
        "score": 1,
        "words": [{"word": "quit", "points": 1, "path": [[0, 0], [0, 1], [1, 0]]}],
    }


def test_a_board_with_a_choice_gives_the_letters(engine):
    words = json.loads(encoded(solve([["к", "?", "т"]], ["кот", "кит"], engine=engine)))["words"]
    assert [(word["word"], word["letters"]) for word in words] == [
        ("кит", list("КИТ")),
        ("кот", list("КОТ")),
    ]


def test_the_text_is_what_the_json_module_writes(engine):
    for words in (["cat", "cot", "act"], ["dog"]):
        text = encoded(solve(["c?", "at"], words, engine=engine), "alpha", more='"')
        assert text == json.dumps(json.loads(text))
