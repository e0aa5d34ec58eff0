import json
import os
import subprocess
import sys

import pytest

from boggle_trie import Dictionary
from boggle_trie.cli.messages import status_line

needs_devices = pytest.mark.skipif(
    os.name != "posix" or not os.path.exists("/dev/full"),  # Wine shows /dev/full too
    reason="needs a POSIX shell and /dev/full",
)


@needs_devices
@pytest.mark.parametrize(
    ("line", "status", "out", "err"),
    [
        ("solve ca/ts -d words >/dev/full", 2, "", "could not finish the output: no space left"),
        ("solve ca/ts -d words >&-", 2, "", "standard output is closed"),
        ("check ca/ts - -d words <&-", 2, "", "standard input is closed"),
        ("solve - 0>/dev/null", 2, "", "cannot read"),
        ("solve ca/tq -d words --format words 2>/dev/full", 0, "cat\n", ""),
        ("solve c4 2>/dev/full", 2, "", ""),
        ("score boards -d words 2>&-", 0, "ca/tq\t1\t1\n", ""),
    ],
)
def test_streams_that_are_closed_or_full(tmp_path, line, status, out, err):
    (tmp_path / "words").write_text("cat\n")
    (tmp_path / "boards").write_text("ca/tq\n")
    command = ["sh", "-c", f'"$0" -m boggle_trie {line}', sys.executable]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (status, out, bool(err))
    assert err in run.stderr


def test_json_holds_nothing_that_a_terminal_acts_on(boggle):
    entry = "é\x9b\x7f\u202e\U000e0001a"
    out = boggle("check", "ca/ts", "-", "--format", "json", stdin=entry).out
    assert out.rstrip("\n").isprintable()
    assert json.loads(out)["players"][0]["entries"][0]["word"] == entry


def test_the_library_names_options_and_the_command_line_names_flags(boggle, tmp_path):
    (path := tmp_path / "size=3").write_bytes("café\nx=\n".encode("cp1252"))
    (line,) = Dictionary.load(path).notes
    assert "--" not in line
    assert line.endswith(
        "encoding= names another); accents are ignored, so é is e "
        "(see language= and keep_accents=True)"
    )
    for told in (
        boggle("solve", "ca/fe", "-d", path).err,
        boggle("dictionaries", path).out.rpartition("words")[2],
    ):
        assert all(
            part in told
            for part in ("('x=')", " --encoding names", "(see --language and --keep-accents)")
        )


def test_the_progress_line_holds_nothing_that_a_terminal_acts_on(capsys, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(sys.stderr, "fileno", lambda: 2)
    monkeypatch.setattr(os, "get_terminal_size", lambda _: os.terminal_size((80, 24)))
    with status_line() as show:
        show("a\x1b[2J\n.py:solve")  # `bench` shows the file names of users' solvers
    assert capsys.readouterr().err == "\ra\\x1b[2J\\n.py:solve\x1b[K\r\x1b[K"
