import json
import multiprocessing
import os
import sys

import pytest

from boggle_trie import Solver, best_boards, roll, survey
from boggle_trie.cli.commands import best as best_command
from boggle_trie.formats.surveys import histogram
from boggle_trie.generate.survey import Distribution


def test_piped_rolls_are_lines_that_score_and_solve_read(boggle, enable):
    run = boggle("roll", "-d", "enable", "--count", 40, "--seed", 1)
    boards = list(roll(enable, count=40, seed=1))
    assert run == (0, "".join(board.line() + "\n" for board in boards), "")
    assert "[QU]" in run.out
    scores = [
        int(line.split("\t")[1])
        for line in boggle("score", "-d", "enable", stdin=run.out).out.splitlines()
    ]
    assert scores == Solver(enable).score_many(boards)
    planted = boggle("roll", "--with", "birthday", "--with", "cake", "--seed", 1).out
    assert {"birthday", "cake"} <= set(
        boggle("solve", "-", "--format", "words", stdin=planted).out.split()
    )


def test_a_picked_seed_is_told(boggle):
    run = boggle("roll")
    assert boggle("roll", "--seed", run.err.split()[-1]).out == run.out


def test_json_and_csv_agree_with_solve(boggle):
    options = ("roll", "--seed", 2, "--count", 2, "--min-words", 150)
    lines = boggle(*options).out.split()
    solved = [json.loads(boggle("solve", line, "--format", "json").out) for line in lines]
    rolled = list(map(json.loads, boggle(*options, "--format", "json").out.splitlines()))
    assert rolled == [{key: one[key] for key in ("board", "count", "score")} for one in solved]
    rows = [
        f"{line},{one['score']},{one['count']}" for line, one in zip(lines, solved, strict=True)
    ]
    assert boggle(*options, "--format", "csv").out.split() == ["board,score,count", *rows]


def test_a_terminal_gets_a_drawing_and_progress(boggle, monkeypatch):
    for stream in (sys.stdout, sys.stderr):
        monkeypatch.setattr(stream, "isatty", lambda: True)
        monkeypatch.setattr(stream, "fileno", lambda: 2)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr("os.get_terminal_size", lambda _: os.terminal_size((20, 24)))
    assert (
        boggle("roll", "--size", "1x3", "--with", "tat", "--seed", 1).out
        == "  T  A  T\n\nTAT/  1 word, 1 point\n"
    )
    assert boggle("survey", "--count", 10, "--seed", 1).err.endswith(
        "\r10 of 10 boards (10\x1b[K\r\x1b[K"
    )


def test_unmet_constraints_end_with_status_3(boggle):
    status, out, err = boggle("roll", "--min-words", 5000, "--timeout", 0.05, "--seed", 1)
    assert (status, out, err.count("\n")) == (3, "", 1)
    assert "no board met the constraints within 0.05 s" in err


@pytest.mark.parametrize(
    "line",
    [
        "roll --min-words 9 --max-words 3",
        "roll --size 2x2 --with taste",
        "roll --count -1",
        "roll --dice fuzzy",
        "best --seconds 0",
        "best --top 0",
        "survey --count 0",
    ],
)
def test_bad_requests_get_one_line(boggle, line):
    status, out, err = boggle(*line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)


def test_best_prints_the_best_first_and_admits_to_guessing(boggle):
    status, out, err = boggle(
        "best", "--size", "2x3", "--runs", 3, "--seed", 1, "--top", 3, "--format", "json"
    )
    expected = best_boards(size=(2, 3), runs=3, seed=1, top=3).boards
    assert [json.loads(line)["score"] for line in out.splitlines()] == [
        scored.score for scored in expected
    ]
    assert status == 0
    assert "heuristic" in err


@pytest.mark.parametrize("workers", [1, 8], ids=["threads", "processes"])
def test_ctrl_c_prints_the_best_so_far(boggle, monkeypatch, workers):
    def interrupted(*args, progress, **options):
        def watch(so_far):
            progress(so_far)
            assert (options["executor"] is None, options["workers"]) == (
                workers == 1,
                min(workers, 3),
            )
            raise KeyboardInterrupt

        return best_boards(*args, progress=watch, **options)

    monkeypatch.setattr(best_command, "best_boards", interrupted)
    monkeypatch.setattr(best_command, "worker_count", lambda asked: asked or 3)
    before = set(multiprocessing.active_children())
    status, out, _ = boggle("best", "--seconds", 600, "--workers", workers, "--format", "json")
    best = json.loads(out)
    assert (status, best["score"]) == (130, Solver().score(best["board"]))
    assert set(multiprocessing.active_children()) <= before


def test_survey_reports_what_the_library_does(boggle):
    result = survey(count=500, seed=3)
    report = json.loads(boggle("survey", "--count", 500, "--seed", 3, "--format", "json").out)
    assert list(report) == [
        "count",
        "seed",
        "size",
        "dice",
        "scores",
        "words",
        "empty_share",
        "best",
    ]
    assert report["scores"]["mean"] == result.scores.mean
    assert report["words"]["percentiles"]["95"] == result.words.percentile(95)
    text = boggle("survey", "--count", 500, "--seed", 3).out
    assert f"{result.scores.mean:.1f}" in text
    assert result.best.board.line() in text
    assert max(map(len, text.splitlines())) <= 80


def dice_options(*names):
    return [f"--dice={name}" for name in names]


def test_several_dice_sets_are_each_surveyed_as_they_would_be_alone(boggle):
    names, common = ("classic-4x4", "letters", "master-deluxe-5x5"), ("survey", "--count", 200)
    run = boggle(*common, *dice_options(*names), "--format", "json")
    report = json.loads(run.out)
    assert run.err == f"note: to repeat this, pass --seed {report['seed']}\n"
    common += ("--seed", report["seed"])
    alone = [json.loads(boggle(*common, "--dice", name, "--format", "json").out) for name in names]
    assert report == {**alone[-1], "surveys": alone}


def test_several_dice_sets_are_shown_side_by_side(boggle):
    names = ("french-international-4x4", "super-big-6x6")
    status, out, err = boggle("survey", "--count", 200, "--seed", 3, *dice_options(*names))
    assert (status, err) == (0, "")
    for name, row in zip(names, out.splitlines()[3:5], strict=True):
        result = survey(dice=name, count=200, seed=3)
        assert row.split()[::2] == [name, f"{result.scores.mean:,.1f}", "0%"]
        assert result.best.board.line() in out
    assert max(map(len, out.splitlines())) <= 80


def test_only_the_last_dice_set_has_to_be_usable(boggle):
    common = ("survey", "--count", 50, "--seed", 3, "--size", "4x4")
    alone = boggle(*common, "--dice", "new-4x4")
    assert boggle(*common, *dice_options("new-4x4", "new-4x4")) == alone
    status, out, err = boggle(*common, *dice_options("super-big-6x6", "new-4x4"))
    assert (status, out) == (0, alone.out)
    assert err.startswith("note: --dice 'super-big-6x6' is left out: the 36 ")
    assert boggle(*common, *dice_options("new-4x4", "super-big-6x6"))[:2] == (2, "")


@pytest.mark.usefixtures("capsys")
def test_a_histogram_gathers_its_tail():
    assert histogram(Distribution(((0, 149), (2, 50), (900, 1))), 16) == [
        " 0   74.5%  ████",
        " 1    0.0%",
        "2+   25.5%  █",
    ]
