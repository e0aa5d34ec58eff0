"""`boggle solve --trace` and `--stats`."""

import csv
import json
import subprocess
import sys

import pytest

from boggle_trie import Solver
from boggle_trie.cli import tracing
from boggle_trie.formats import steps

ENDLESS = ("/".join(["?" * 5] * 5), "-d", "enable")


@pytest.fixture
def solve(boggle, tmp_path):
    """Runs `boggle solve` with a few words."""
    (path := tmp_path / "words.txt").write_text("at\nate\ncafé\nox\ntea\nteas\n", encoding="utf-8")
    return lambda *args: boggle("solve", "-d", path, *args)


@pytest.mark.parametrize(
    ("board", "line"),
    [
        ("tex/", "    try (0,2) X: pruned, no word starts with TEX"),
        ("tex/", "    try (0,0) T: already used"),
        ("t[b|c]/", "  try (0,1) B|C: pruned, no word starts with TB or TC"),
        ("ate?/", "      try (0,3) ?: pruned, no word starts with ATE?"),
        ("ox/", "try (0,0) O: pruned, the words that start with O are too short"),
        ("t[ea-]/", "  try (0,1) EA-: pruned, this tile must start a word"),
        ("t[-ea]s/", "    try (0,2) S: pruned, the tile before it must end a word"),
        ("at/", "  add (0,1) T: AT, a word, but too short"),
        ("te/at", "    add (1,0) A: TEA, a word that was found before"),
        ("ca/fe", "        found CAFÉ"),
    ],
)
def test_the_trace_says_why(solve, board, line):
    assert line in solve(board, "--trace").out.splitlines()


def test_every_format_has_the_steps_of_the_library(boggle):
    line = ("solve", "te/a?", "-d", "en-common", "--trace")
    expected = [
        (step.action, *step.cell, len(step.path)) for step in Solver("en-common").trace("te/a?")
    ]
    trace = json.loads(boggle(*line, "--format", "json").out)["trace"]
    assert [(step["action"], *step["cell"], step["depth"]) for step in trace] == expected
    _, *rows = csv.reader(boggle(*line, "--format", "csv").out.splitlines())
    assert [(row[0], *map(int, row[1:4])) for row in rows] == expected
    assert [row[4:] for row in rows] == [[step["letters"], step["reason"] or ""] for step in trace]
    assert len(boggle(*line).out.split("\n\n")[1].splitlines()) == len(expected)


def test_json_has_the_letters_that_were_pruned_and_the_word_that_was_found(solve):
    trace = json.loads(solve("ca/fe", "--trace", "--format", "json").out)["trace"]
    said = {(step["action"], step["letters"], step["reason"]) for step in trace}
    assert {("pruned", "CF", "no-word"), ("add", "CAFE", None), ("found", "café", None)} <= said


def test_the_totals_are_those_of_bench(boggle, enable):
    board = "IEDR/ETHT/AOTN/UMFA"
    out = boggle("solve", board, "-d", "enable", "--stats").out
    (total,) = (line.split() for line in out.splitlines() if line.startswith("Total"))
    assert total[1:3] == ["12,029,640", "419"]
    assert int(total[4]) == len(Solver(enable).solve(board))
    assert max(map(len, out.splitlines())) <= 80


def test_statistics_are_the_same_in_csv_and_beside_a_trace(solve):
    stats = json.loads(solve("te/as", "--stats", "--format", "json").out)["stats"]
    assert stats["total"] == {"unpruned": 64, "exact": True, "walked": 7, "pruned": 9, "words": 3}
    assert (
        json.loads(solve("te/as", "--stats", "--trace", "--format", "json").out)["stats"] == stats
    )
    rows = csv.DictReader(solve("te/as", "--stats", "--format", "csv").out.splitlines())
    assert list(rows) == [{key: str(row[key]) for key in row} for row in stats["depths"]]


def test_estimates_are_marked_and_a_huge_board_has_no_total(solve):
    def total(side):
        out = solve("/".join(["t" * side] * side), "--stats").out
        return next(line for line in out.splitlines() if line.startswith("Total"))

    assert total(5).split()[1].startswith("~")
    assert "not counted" in total(9)


@pytest.mark.parametrize(
    "options",
    [
        "--trace --top 3",
        "--stats --through 0,0",
        "--stats --hints",
        "--trace --format words",
        "--stats --format svg",
        "--trace --stats --format csv",
    ],
)
def test_options_that_would_have_no_effect_are_refused(solve, options):
    status, out, err = solve("te/as", *options.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_json_refuses_too_many_steps(solve, monkeypatch):
    monkeypatch.setattr(steps, "MOST_IN_JSON", 3)
    status, out, err = solve("te/as", "--trace", "--format", "json")
    assert (status, out) == (2, "")
    assert "too many for JSON" in err


@pytest.mark.parametrize("flag", ["--trace", "--stats"])
def test_a_timeout_ends_the_search(boggle, flag):
    status, _, err = boggle("solve", *ENDLESS, flag, "--timeout", 0.05)
    assert status == 3
    assert "within 0.05 s" in err


def test_ctrl_c_ends_the_search(boggle, ctrl_c_in, monkeypatch):
    trace_board = tracing.trace_board

    def interrupted_after_one_step(*args):
        search = trace_board(*args)
        yield next(search)
        ctrl_c_in(0)
        yield from search

    monkeypatch.setattr(tracing, "trace_board", interrupted_after_one_step)
    assert boggle("solve", *ENDLESS, "--stats").status == 130


@pytest.mark.parametrize("form", ["text", "csv"])
def test_the_trace_streams_and_ends_quietly_when_its_reader_goes(form):
    command = [sys.executable, "-m", "boggle_trie", "solve", *ENDLESS, "--trace", "--format", form]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        lines = [process.stdout.readline() for _ in range(10)]
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
    assert any(line.startswith(b"add") for line in lines)
