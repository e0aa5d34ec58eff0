"""A word search's list may have phrases, which its board spells without their spaces."""

import json
import os
import pickle

import pytest

from boggle_trie import Dictionary, Rules, roll, solve

WORD_FIND = Rules.game("word-find")
BOARD = "hotdog/xbunzq/jamvkw"


@pytest.fixture
def listed(tmp_path):
    def write(text):
        (path := tmp_path / "list.txt").write_text(text, encoding="utf-8")
        return path

    return write


@pytest.mark.parametrize(
    "entries",
    [
        ["hot dog", "bun", "jam"],
        ["hot dog", "ice cream"],
        ["St. Louis", "New York", "x-ray", "don't", "café au lait"],
        ["בית ספר", "ג׳ירפה"],
    ],
)
def test_solve_finds_the_list_that_was_planted(boggle, listed, entries):
    path = listed("\n".join(entries))
    board = boggle("roll", "--game", "word-find", "--with-file", path, "--seed", 1).out
    run = boggle("solve", board, "--game", "word-find", "-d", path, "--format", "words")
    assert sorted(run.out.splitlines()) == sorted(entries)


def test_a_phrase_is_looked_up_with_or_without_its_spaces(engine):
    made = Dictionary(["Hot dog", "bun"], phrases=True)
    for words in (made, Dictionary.load(made, ["jam"]), pickle.loads(pickle.dumps(made))):
        solution = solve(BOARD, words, WORD_FIND, engine=engine)
        assert solution.words[0] == "Hot dog"
        assert solution.path("hot dog") == solution.path("HOTDOG")
        assert ("hot dog" in words, "b-un" in words) == (True, False)


def test_exists_takes_the_phrases_of_the_list_and_no_others(boggle, listed):
    options = ["--game", "word-find", "-d", listed("hot dog\nbun\nice cream\n")]
    run = boggle("exists", BOARD, "Hot dog", "hotdog", "ice cream", *options, "--format", "json")
    answers = [(word["found"], word["in_dictionary"]) for word in json.loads(run.out)["words"]]
    assert answers == [(True, True), (True, True), (False, True)]
    assert "which no tile spells" in boggle("exists", BOARD, "b un", *options).err


@pytest.mark.parametrize("banned", [["hot dog"], ["x-ray"], ["Hot dog", "x-ray", "jam"], []])
def test_a_phrase_can_be_excluded(listed, banned):
    entries = ["hot dog", "x-ray", "bun", "jam"]
    remaining = [entry for entry in entries if entry not in map(str.lower, banned)]
    for words in (
        Dictionary(entries, phrases=True, exclude=iter(banned)),
        Dictionary.load(entries, phrases=True, exclude=listed("\n".join(banned))),
    ):
        assert list(words) == remaining
        assert not any("skipped" in note for note in words.notes)


@pytest.mark.skipif(os.name != "posix", reason="needs a path that names a pipe")
def test_excluded_phrases_can_come_from_a_pipe():
    reading_end, writing_end = os.pipe()
    with open(writing_end, "w") as pipe:
        pipe.write("hot dog\njam\n")
    with open(reading_end):
        banned = f"/dev/fd/{reading_end}"
        words = Dictionary.load(["hot dog", "bun", "jam"], phrases=True, exclude=banned)
    assert list(words) == ["bun"]


def test_excluding_the_words_of_a_phrase_keeps_the_phrase(listed):
    words = Dictionary.load(["hot dog", "hot", "bun"], phrases=True, exclude=listed("hot\ndog\n"))
    assert list(words) == ["hot dog", "bun"]


def test_a_hole_is_not_the_full_stop_of_a_phrase():
    words = Dictionary(["z.B.", "bär"], language="de", phrases=True)
    assert list(solve("bä.r/zzzz", words, WORD_FIND)) == ["z.B."]


def test_rows_of_words_are_still_words(boggle, listed):
    path = listed("bun dog\nhot jam\n")
    run = boggle("solve", BOARD, "--game", "word-find", "-d", path, "--format", "words")
    assert run.out.split() == ["bun", "dog", "hot", "jam"]


def test_phrases_are_skipped_in_other_games_and_in_a_long_file(boggle, listed):
    for game, text in [("boggle", "bun\n" * 3), ("word-find", "bun\n" * 501)]:
        run = boggle("solve", BOARD, "--game", game, "-d", listed(text + "hot dog\n"))
        assert "hot dog" not in run.out
        assert "skipped 1 entry" in run.err


def test_phrases_do_not_change_the_boards_of_a_seed(boggle, listed):
    (board,) = roll(["bun", "jam"], WORD_FIND, seed=1)
    run = boggle("roll", "--game", "word-find", "-d", listed("bun\nhot dog\njam\n"), "--seed", 1)
    assert run.out == board.line() + "\n"
