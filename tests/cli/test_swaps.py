import csv
import json

import pytest

from boggle_trie import Rules, solve

BOARD = "c a t:dw/r s e"
WORDS = ["cat", "cut", "quiz", "zest", "jazz"]
CHANGE = "change A at (0,1) to U"


@pytest.fixture
def run(boggle, tmp_path, engine):
    path = tmp_path / "words.txt"
    path.write_text("\n".join(WORDS))
    options = ("-d", path, "--game", "spellcast", "--engine", engine)
    return lambda *args, **more: boggle(*args, *options, **more)


def test_the_text_has_each_words_changes_and_the_best_word_for_each_number_of_swaps(run):
    status, out, err = run("solve", BOARD, "--swaps", 2, "--top", 1)
    assert (status, err) == (0, "")
    assert "  jazz  (0,0) (0,1) (0,2) (1,1)" not in out  # which takes three swaps
    assert "  zest  (0,1) (1,2) (1,1) (0,2)  change A at (0,1) to Z\n" in out
    assert out.endswith("""\
Best with no swap
  1C  2A  3T:DW
   R   S   E

cat: 16 points, (0,0) (0,1) (0,2)

Best with 1 swap
   C  1A=Z  4T:DW
   R  3S    2E

zest: 26 points, (0,1) (1,2) (1,1) (0,2)
  change A at (0,1) to Z

Best with 2 swaps
  nothing better
""")


def test_the_best_word_with_fewer_swaps_may_be_a_worse_path_of_the_same_word(boggle, tmp_path):
    (tmp_path / "words.txt").write_text("cat")
    options = ("-d", tmp_path / "words.txt", "--game", "spellcast", "--format", "json")
    out = boggle("solve", "c a t/x x x:dw", "--swaps", 1, *options).out
    moves = json.loads(out)["best_by_swaps"]
    assert [(move["points"], len(move["swaps"])) for move in moves] == [(8, 0), (16, 1)]


def test_the_best_words_follow_the_filters(run):
    out = run("solve", BOARD, "--swaps", 1, "--contains", "u", "--format", "json").out
    assert [move and move["word"] for move in json.loads(out)["best_by_swaps"]] == [None, "cut"]


def test_json_has_the_librarys_records(run):
    words = json.loads(run("solve", BOARD, "--swaps", 1, "--format", "json").out)["words"]
    assert words == solve(BOARD, WORDS, Rules.game("spellcast", swaps=1)).records()
    assert words[1] == {
        "word": "cut",
        "points": 22,
        "path": [[0, 0], [0, 1], [0, 2]],
        "letters": ["C", "U", "T"],
        "swaps": [{"cell": [0, 1], "tile": "A", "letter": "U"}],
    }


def test_csv_gets_a_column_for_the_changes(run):
    out = run("solve", BOARD, "--swaps", 1, "--format", "csv").out
    changes = {row["word"]: row["swaps"] for row in csv.DictReader(out.splitlines())}
    assert (changes["cut"], changes["cat"]) == (CHANGE, "")


@pytest.mark.parametrize(
    ("args", "shown"),
    [
        (("solve", BOARD, "--show", "cut"), ("2A=U", CHANGE)),
        (("solve", BOARD, "--define"), (CHANGE,)),
        (("solve", BOARD, "--show", "cut", "--format", "svg"), (">A&#8594;U<", "(change")),
        (("exists", BOARD, "cut"), ("2A=U", CHANGE)),
        (("exists", BOARD, "cut", "--format", "json"), ('"tile": "A", "letter": "U"',)),
        (("check", BOARD, "-"), (f"cut (22; {CHANGE})", "zest (26) change A at (0,1) to Z")),
        (("check", BOARD, "-", "--format", "csv"), (f'cut,scoring,22,"{CHANGE}"',)),
        (("check", BOARD, "-", "--format", "json"), ('"tile": "A", "letter": "U"',)),
    ],
)
def test_other_outputs_show_the_changes(run, args, shown):
    status, out, _ = run(*args, "--swaps", 1, stdin="cut")
    assert status == 0
    assert [text for text in shown if text not in out] == []


def test_bare_words_come_with_a_note(run):
    _, out, err = run("solve", BOARD, "--swaps", 1, "--format", "words")
    assert out.split() == ["zest", "cut", "cat"]
    assert "every other format shows the tiles to change" in err


def test_exists_uses_the_fewest_swaps_and_says_when_they_are_not_enough(run):
    status, out, _ = run("exists", "c a t/x x x:dw", "cat", "jazz", "--swaps", 2)
    assert status == 1
    assert "change" not in out
    assert "no, no path spells it, even with 2 swaps" in out


def test_score_counts_the_words_with_swaps(run):
    assert run("score", "--swaps", 1, stdin=BOARD).out == f"{BOARD}\t64\t3\n"


@pytest.mark.parametrize(
    "args",
    [
        ("solve", BOARD, "--trace"),
        ("solve", BOARD, "--stats"),
        ("exists", BOARD, "cat", "--trace"),
        ("exists", BOARD, "cat", "--all-paths"),
        ("roll",),
        ("survey",),
        ("best",),
        ("bench",),
    ],
)
def test_what_cannot_use_swaps_says_so(run, args):
    status, out, err = run(*args, "--swaps", 1)
    assert (status, out) == (2, "")
    assert "only without swaps; pass --swaps 0" in err
