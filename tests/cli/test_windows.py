"""What Windows does differently. Most of it is simulated, so that it is tested on every system."""

import errno
import io
import json
import subprocess
import sys

import click
import pytest

from boggle_trie.cli import windows
from platforms import IN_ITS_OWN_CONSOLE, WINDOWS, press_ctrl_c

BOGGLE = [sys.executable, "-m", "boggle_trie"]
on_real_windows = pytest.mark.skipif(not WINDOWS, reason="run: python -m tools.platforms windows")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(windows, "WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    files = {
        "ann.txt": "cat",
        "bob.txt": "act",
        "board": "ca/ts",
        "board.csv": "c,a\nt,s",
        "cats": "",
        "b[o].dic": "sat",
        "bo.dic": "at",
        "house.toml": "min_length = 4",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text + "\n")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("ca/ts -d *.txt", "act cat"),
        ("~/board -d ~/ann.txt", "cat"),
        ("b*.csv -d *.txt --exclude a*.txt", "act"),
        ("ca/ts -d b[o].dic", "sat"),
        ("ca/ts -d en-common --game ~/h*.toml", "acts cast cats"),
        ("?ats -d *.txt", "act cat"),  # a board, though it is a pattern for the file "cats" too
    ],
)
def test_file_names_are_expanded_and_boards_are_not(boggle, line, words):
    assert boggle("solve", *line.split(), "--format", "words").out.split() == words.split()


def test_a_pattern_gives_several_players(boggle):
    players = json.loads(boggle("check", "ca/ts", "*.txt", "--format", "json").out)["players"]
    assert [player["name"] for player in players] == ["ann", "bob"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("score *.txt", "matches 2 files"),
        ("solve *.txt", "only BOARD"),
        ("solve ca/ts -d *.none", "'*.none'"),
    ],
)
def test_a_pattern_that_matches_too_many_files_or_none(boggle, line, cause):
    run = boggle(*line.split())
    assert run.status == 2
    assert cause in run.err


@pytest.mark.parametrize(("on_windows", "status"), [(True, 0), (False, 2)])
def test_a_closed_pipe_is_an_invalid_argument(boggle, monkeypatch, on_windows, status):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(windows, "WINDOWS", on_windows)
    with open("pipe", "wb") as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", Closed(pipe))
        run = boggle("roll", "--seed", 1)
    assert run.status == status
    assert (run.err == "") == on_windows


@pytest.mark.parametrize(
    "line",
    [
        "solve ca/ts",
        "solve ca/ts --show cat",
        "exists ca/ts cat dog",
        "check ca/ts ann.txt bob.txt",
        "survey --count 50 --seed 1",
        "games",
    ],
)
def test_colour_goes_through_click_which_adapts_it_to_the_console(boggle, monkeypatch, line):
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    echoed = []
    monkeypatch.setattr(click, "echo", lambda text="", **_: echoed.append(text))
    assert "\x1b" not in boggle(*line.split()).out
    assert "\x1b" in "".join(echoed)


@on_real_windows
def test_names_and_output_are_not_limited_to_the_code_page(tmp_path):
    (tmp_path / "słowa.list").write_text("żółw\n", encoding="utf-8")
    command = [*BOGGLE, "solve", "żó/wł", "-d", "sł*.list", "--language", "pl", "--format", "words"]
    run = subprocess.run(command, capture_output=True, check=True)
    assert run.stdout == "żółw\r\n".encode()


@on_real_windows
def test_csv_has_no_blank_lines():
    command = [*BOGGLE, "solve", "ca/ts", "-d", "*.txt", "--format", "csv"]
    run = subprocess.run(command, capture_output=True, check=True)
    assert run.stdout.count(b"\r") == run.stdout.count(b"\r\n") == 3  # a header and two words


@on_real_windows
def test_ctrl_c_in_the_console_ends_a_search_quietly():
    endless_board = "/".join(["?????"] * 5)
    with subprocess.Popen(
        [*BOGGLE, "solve", endless_board, "-d", "en-common", "--trace"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        **IN_ITS_OWN_CONSOLE,
    ) as process:
        try:
            assert process.stdout.readline()  # the search has begun
            press_ctrl_c(process)
            _, errors = process.communicate(timeout=200)
        finally:
            process.kill()
    assert (process.returncode, errors) == (130, b"")
