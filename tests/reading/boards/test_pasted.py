import pytest

from boggle_trie import Board, InputError


@pytest.mark.parametrize(
    "text",
    [
        '[["a", "b"], ["c", "d"]]',
        "[\n  ['a', 'b',],\n  ['c', 'd'],\n]",
        "[[“a”, “b”], [‘c’, ‘d’]]",
        r"[[\"a\", \"\u0062\"], [\"c\", \"d\"]]",
        "(('a', 'b'), ('c', 'd'))",
        '["ab", "cd"]',
        '["a b", "c d"]',
        '["a", "b", "c", "d"]',
        "['a', 'b']\n['c', 'd']",
        "[[a, b], [c, d]]",
        "[[a, b], [c, d]] // Pat's board",
        '// saved today\n["ab", "cd"]',
        "[['a' 'b']\n ['c' 'd']]",
        "array([['a', 'b'],\n       ['c', 'd']], dtype='<U1')",
        "Board(['ab', 'cd'])",
        'board = "ab/cd";',
        "char[][] b = new char[][] {{'a','b'},{'c','d'}};",
        "char b[2][2] = {{'a','b'}, // top\n{'c','d'}};",
        "var b = new[] { new[] {'a','b'}, new[] {'c','d'} };",
        "board := [][]byte{{'a','b'},{'c','d'}}",
        "let b = vec![vec!['a','b'], vec!['c','d']];",
        'List.of(List.of("a", "b"), List.of("c", "d"))',
        'Input: board = [["a","b"],["c","d"]], words = ["cab","bad"]\nOutput: ["cab"]',
        '{"board": [["A", "B"], ["C", "D"]], "words": [{"word": "board", "path": [[0, 0]]}]}',
        '{"count": 1, "board": "ab/cd"}',
        '```python\nboard = [["a", "b"], ["c", "d"]]\n```',
    ],
)
def test_languages(text):
    assert Board.parse(text) == Board(["ab", "cd"])


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ('[["qu", "a|b"], ["re-", "7"]]', ["[qu][a|b]", "[re-]7"]),
        ('[["a", "b", "c", "d"]]', ["abcd"]),
        ('["abcd"]', ["abcd"]),
        ('["12", "34"]', ["12", "34"]),
        ('[["a", ""], [null, "d"]]', ["a.", ".d"]),
    ],
)
def test_tiles_and_shape(text, rows):
    assert Board.parse(text) == Board(rows)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[["a", "b"], ["c"]]', "row 2 has 1 tile"),
        ('[["a", "b"], ["c", "d"]', "never closed"),
        ('[["a", "b"), ["c", "d"]]', "pair its brackets"),
        ("[['a' ... 'b']]", "cannot read the list at '... "),
        ('[["a", "b"]]\nc d', "'c d' follows the list"),
        ('[[["a"]], [["b"]]]', "several boards"),
        ('{"board": "ab/cd"}\n{"board": "ef/gh"}', "several boards"),
        ('a = [["a", "b"]]\nb = [["c", "d"]]', "several boards"),
        ('{"letters": "abcd", "others": "efgh"}', 'the key "board"'),
        ("[" * 1000, "nested over 16"),
    ],
    ids=lambda value: value[:30],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        Board.parse(text)
