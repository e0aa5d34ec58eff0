import csv
import json

import pytest

from boggle_trie.formats.terminal import width

BOARD = "cat/rse"
WORDS = ["cat", "cats", "cast", "caste", "crate", "sat", "dog"]


@pytest.fixture
def solve(boggle, tmp_path):
    def run(*args, words=WORDS):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words), encoding="utf-8")
        return boggle("solve", *args, "-d", path)

    return run


def test_the_text_format(solve, engine):
    assert solve("cat", "rse", "--engine", engine) == (
        0,
        f"""\
  C  A  T
  R  S  E

5 letters: 2 words, 2 points each
  caste  crate

4 letters: 2 words, 1 point each
  cast  cats

3 letters: 2 words, 1 point each
  cat  sat

Letters  Words  Points
      5      2       4  {"■" * 30}
      4      2       2  {"■" * 30}
      3      2       2  {"■" * 30}

Longest: caste, crate
Total: 6 words, 8 points
""",
        "",
    )


def test_points_that_differ_within_a_length(solve):
    assert (
        "3 letters: 2 words\n  cat (6)  sat (3)\n"
        in solve(BOARD, "--game", "ruzzle", "--sort", "length").out
    )


def test_sort_sets_the_groups_and_the_order(solve):
    assert "1 point: 4 words\n  cast  cats  cat   sat\n" in solve(BOARD, "--sort", "points").out
    assert "S: 1 word, 1 point\n  sat\n" in solve(BOARD, "--sort", "alpha").out
    assert solve(BOARD, "--sort", "alpha", "--format", "words").out.split() == sorted(WORDS[:-1])


@pytest.mark.parametrize("columns", [40, 80, 160])
@pytest.mark.parametrize(
    "options", [[], ["--hints"], ["--game", "ruzzle"], ["--show", "plastering"]]
)
def test_lines_fit_the_terminal(boggle, monkeypatch, columns, options):
    monkeypatch.setenv("COLUMNS", str(columns))
    run = boggle("solve", "pers/latg/sine/ters", "-d", "en-common", *options)
    assert run.out
    assert max(map(len, run.out.splitlines())) <= columns
    assert "\x1b" not in run.out


def test_wide_letters_are_lined_up_by_their_width(solve, monkeypatch):
    monkeypatch.setenv("COLUMNS", "24")
    words = ["あいう", "あいえ", "あうえ", "あえい"]
    lines = solve("あい/うえ", words=words).out.splitlines()
    assert "  あいう  あいえ  あうえ" in lines
    assert max(map(width, lines)) == 24


def test_no_words(solve):
    assert solve("xx/xx")[:2] == (0, "  X  X\n  X  X\n\nNo words.\nTotal: 0 words, 0 points\n")
    assert solve("xx/xx", "--format", "words").out == ""
    assert "No words are left.\nTotal: 0 of 6 words" in solve(BOARD, "--starts-with", "z").out
    assert solve("xx/xx", "--hints", "--cell-counts").out.endswith("Total: 0 words, 0 points\n")


def test_a_large_board_is_not_drawn_whole(solve, boggle):
    board = "/".join(["x" * 100] * 99 + ["x" * 97 + "cat"])
    assert solve(board).out.startswith("A board of 100 x 100 cells, too large to draw.\n")
    drawing = "Only the cells from (99,97) to (99,99) are drawn.\n  1C  2A  3T\n"
    assert solve(board, "--show", "cat").out == (
        f"{drawing}\ncat: 1 point, (99,97) (99,98) (99,99)\n"
        + boggle("define", "cat").out.replace("cat: ", "")
    )
    assert (
        boggle("exists", board, "cat").out == f"CAT: yes, at (99,97) (99,98) (99,99)\n\n{drawing}"
    )
    assert boggle("exists", "a" * 99 + "/", "a" * 99).out.count("\n") == 1


def test_paths_and_wildcards(solve):
    assert "  cat ?=A  (0,0) (0,1) (0,2)\n" in solve("c?t/", "--paths").out
    assert solve("c?t/", "--show", "CAT").out.startswith("  1C  2?=A  3T\n")


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("at", "too short"),
        ("dog", "not on the board"),
        ("tac", "not in the dictionary"),
        ("cat", "not through"),
    ],
)
def test_show_explains_a_missing_word(solve, word, reason):
    run = solve(BOARD, "--show", word, "--through", "1,2")
    assert (run.status, run.out) == (1, "")
    assert reason in run.err


def test_csv(solve):
    assert list(csv.reader(solve("cat/", "--format", "csv").out.splitlines())) == [
        ["word", "points", "length", "path"],
        ["cat", "1", "3", "(0,0) (0,1) (0,2)"],
    ]


def test_top_applies_last_and_totals_follow_the_list(solve):
    narrowing = ["--top", "1", "--max-length", "4", "--through", "(1, 1)", "--starts-with", "CAT"]
    result = json.loads(solve(BOARD, *narrowing, "--format", "json").out)
    assert [word["word"] for word in result["words"]] == ["cats"]
    assert (result["count"], result["score"], result["whole"]) == (1, 1, {"count": 6, "score": 8})
    assert solve(BOARD, *narrowing).out.endswith("Total: 1 of 6 words, 1 of 8 points\n")


@pytest.mark.parametrize(
    ("option", "form", "expected"),
    [
        (
            "--hints",
            "text",
            "     3  4  5  All\nC    1  2  2    5\nS    1  -  -    1\nAll  2  2  2    6\n",
        ),
        ("--hints", "json", '"hints": {"C": {"3": 1, "4": 2, "5": 2}, "S": {"3": 1}}'),
        ("--hints", "csv", "letter,length,count\nC,3,1\nC,4,2\nC,5,2\nS,3,1\n"),
        ("--cell-counts", "text", "  C 5    A 6    T 6\n  R 1    S 4    E 2\n"),
        ("--cell-counts", "json", '"cell_counts": [[5, 6, 6], [1, 4, 2]]'),
        ("--cell-counts", "csv", "row,column,tile,count\n0,0,C,5\n0,1,A,6\n"),
    ],
)
def test_counts_spoil_no_word(solve, option, form, expected):
    run = solve(BOARD, option, "--format", form)
    assert expected in run.out
    assert not [word for word in WORDS if word in (run.out + run.err).lower()]


@pytest.mark.parametrize(
    "options",
    [
        "--hints --paths",
        "--hints --format words",
        "--hints --show cat",
        "--cell-counts --sort alpha",
        "--hints --cell-counts --format csv",
        "--paths --format words",
        "--show cat --format json",
        "--show cat --top 3",
        "--max-length 2",
        "--max-length 3 --starts-with cast",
        "--through 2,0",
        "--through b2",
        "--top 0",
        "--game chess",
    ],
)
def test_bad_options_get_one_line(solve, options):
    run = solve(BOARD, *options.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)


def test_running_out_of_time(solve):
    assert solve(BOARD, "--timeout", "0", "--cell-counts")[:2] == (3, "")


@pytest.mark.parametrize(
    ("arguments", "note"),
    [
        ("qa/ts", "--qu"),
        ("qa/ts --game boggle-with-friends", "--qu"),
        ("qa/ts --qu", None),
        ("qa/ts --no-qu", None),
        ("qa/ts --game word-hunt", None),
        ("[qu]a/ts", None),
        ("c:dla/ts", "letter bonuses do not count"),
        ("c:dwa/ts", None),
        ("c:dla/ts --game ruzzle", None),
        ("ca/tж --game ruzzle", "no value for Ж"),
        ("cа/ts", "А (Cyrillic)"),
        ("xy/z?", None),
    ],
)
def test_notes(solve, arguments, note):
    run = solve(*arguments.split())
    assert run.status == 0
    assert note in run.err if note else run.err == ""


def test_contains_ends_with_and_common(boggle):
    def words(*options):
        return boggle(
            "solve", "cat/rse", "--format", "words", "--sort", "alpha", *options
        ).out.split()

    assert words("--contains", "as", "--ends-with", "te") == ["caste"]
    assert {"cat", "tae"} & set(words("--common")) == {"cat"} < {"cat", "tae"} & set(words())
    assert (
        "longer than --max-length"
        in boggle("solve", "cat/rse", "--ends-with", "aste", "--max-length", 3).err
    )


def test_a_game_with_letter_values_lists_its_best_word_first(boggle):
    text = boggle("solve", "TEAS/R:tlILN/OD:dwEC/MAPS", "--game", "ruzzle", "--top", 4).out
    assert text.index("scleroid") < text.index("reliances")  # 48 points, and 39


@pytest.mark.parametrize(
    ("options", "is_noted"),
    [("--language de", True), ("--language en", False), ("--language de -d en", False)],
)
def test_a_language_without_its_word_list_gets_a_note(boggle, options, is_noted):
    assert ("pass -d de" in boggle("solve", "ha/su", *options.split()).err) == is_noted
