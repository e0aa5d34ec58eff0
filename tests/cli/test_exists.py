import json

import pytest

from boggle_trie import SearchTimeout
from boggle_trie.cli.commands import exists
from boggle_trie.formats import steps

CLASSIC = "abce/sfcs/adee"


def test_a_yes_draws_the_path(boggle, engine):
    run = boggle("exists", "c?/xt", "cat", "--engine", engine)
    assert run.status == 0
    assert run.out.split() == [
        "CAT:",
        "yes,",
        "at",
        "(0,0)",
        "(0,1)",
        "(1,1)",
        "1C",
        "2?=A",
        "X",
        "3T",
    ]


@pytest.mark.parametrize(
    ("board", "word", "line", "flags"),
    [
        (CLASSIC, "afe", "AFE: no, only with diagonals: pass --adjacency 8", ["--adjacency", 8]),
        (CLASSIC, "afe", "AFE: no, only with diagonals: pass --adjacency 8", ["--game", "boggle"]),
        ("qi/et", "quite", "QUITE: no, only if Q is played as Qu: pass --qu", ["--qu"]),
        ("abc/def", "ac", "AC: no, a path gets as far as A, but none goes on to C", ["--wrap"]),
    ],
)
def test_a_no_says_why_and_an_option_makes_it_a_yes(boggle, board, word, line, flags):
    assert boggle("exists", board, word) == (1, line + "\n", "")
    assert boggle("exists", board, word, *flags).status == 0


def test_the_status_is_0_only_if_all_the_words_are_there(boggle):
    assert boggle("exists", CLASSIC, "see", "abcced").status == 0
    assert boggle("exists", CLASSIC, "see", "abcb", "abcced").status == 1


def test_json_has_one_shape(boggle):
    yes = {
        "word": "aB",
        "found": True,
        "path": [[0, 0], [0, 1]],
        "letters": ["A", "B"],
        "reason": "found",
    }
    yes |= {"message": "it is on the board", "in_dictionary": None}
    no = {"word": "z", "found": False, "path": None, "letters": [], "reason": "missing-letter"}
    no |= {"message": "there is no Z on the board", "in_dictionary": None}
    one = json.loads(boggle("exists", "ab/cd", "aB", "--format", "json").out)
    assert one == {"board": [["A", "B"], ["C", "D"]], "found": True, "words": [yes]}
    two = json.loads(boggle("exists", "ab/cd", "aB", "z", "--format", "json").out)
    assert two == {**one, "found": False, "words": [yes, no]}


def test_a_word_list_is_reported_but_does_not_decide(boggle, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("sea\n")
    run = boggle("exists", CLASSIC, "see", "-d", words)
    assert (run.status, run.out[:31]) == (0, "SEE (not in the word list): yes")
    run = boggle("exists", CLASSIC, "sea", "-d", words, "--format", "json")
    assert (run.status, json.loads(run.out)["words"][0]["in_dictionary"]) == (1, True)


def test_letters_match_as_in_the_word_list(boggle):
    assert boggle("exists", "an/xo", "año").status == 0
    assert boggle("exists", "an/xo", "año", "-d", "es").status == 1
    assert boggle("exists", "an/xo", "año", "--language", "es").status == 1


def test_a_word_too_short_for_the_game_gets_a_note(boggle):
    run = boggle("exists", CLASSIC, "see", "--game", "big-boggle")
    assert (run.status, run.err) == (
        0,
        "note: 'see' is too short to count; the minimum is 4 letters\n",
    )


def test_size_case_and_standard_input(boggle):
    assert boggle("exists", "-", "aB", "--size", "1x3", "--case-sensitive", stdin="aBc").status == 0
    assert boggle("exists", "-", "ab", "--size", "1x3", "--case-sensitive", stdin="aBc").status == 1


def test_all_paths(boggle):
    assert boggle("exists", "ab/ba", "aba", "--all-paths").out.splitlines()[-2:] == [
        "(1,1) (1,0) (0,0)",
        "4 paths",
    ]
    yes, no = json.loads(
        boggle("exists", "ab/ba", "aba", "aa", "--all-paths", "--format", "json").out
    )["words"]
    assert (len(yes["paths"]), no["paths"]) == (4, [])


def test_trace(boggle):
    assert boggle("exists", "ab/", "aba", "--trace").out.splitlines()[:6] == [
        "add (0,0) A: A",
        "  add (0,1) B: AB",
        "    try (0,0) A: already used",
        "  remove (0,1) B",
        "remove (0,0) A",
        "try (0,1) B: does not fit",
    ]
    (word,) = json.loads(boggle("exists", "ab/", "a", "--trace", "--format", "json").out)["words"]
    assert word["trace"] == [
        {"action": action, "cell": [0, 0], "depth": 1} for action in ("add", "found")
    ]


def test_the_path_shown_is_the_one_that_the_trace_found(boggle):
    words = ["abab", "baab", "bbaa", "aabb"]
    run = boggle(
        "exists", "abab/baab/abba/bbaa", *words, "--adjacency", 8, "--trace", "--format", "json"
    )
    for word in json.loads(run.out)["words"]:
        added = {step["depth"]: step["cell"] for step in word["trace"] if step["action"] == "add"}
        assert list(added.values()) == word["path"]


def test_json_refuses_more_paths_than_it_can_keep(boggle, monkeypatch):
    monkeypatch.setattr(steps, "MOST_IN_JSON", 3)
    run = boggle("exists", "ab/ba", "aba", "--all-paths", "--format", "json")
    assert (run.status, run.out) == (2, "")
    assert "--format text" in run.err


def test_a_timeout_names_the_word_and_keeps_the_earlier_answers(boggle, monkeypatch):
    def numbered_path(lookup, key, engine):
        if key == "cd":
            raise SearchTimeout("no answer")

    assert boggle("exists", CLASSIC, "see", "--timeout", 0)[:2] == (3, "")
    monkeypatch.setattr(exists.Lookup, "numbered_path", numbered_path)
    assert boggle("exists", "ab/cd", "z", "cd") == (
        3,
        "Z: no, there is no Z on the board\n",
        "boggle: 'cd': no answer\n",
    )


@pytest.mark.parametrize("words", [[], [""], ["see", "a-b"], ["\x1b[2J"]])
def test_a_bad_word_is_refused_before_any_answer(boggle, words):
    run = boggle("exists", CLASSIC, *words)
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert "\x1b" not in run.err
