"""`boggle bench --solver`. The classic mistakes are in tests/benchmarks/test_mistakes.py."""

import csv
import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from bench_clock import GET_STUCK, use_fake_time
from boggle_trie.benchmarks import memory
from student_solvers import TRIE, changed

NO_REUSE_CHECK = changed(TRIE, "used.add(here)", "pass")
CRASHES = "def solve(board, words):\n    return 1 / 0\n"
ENDLESS = f"def solve(board, words):\n    {GET_STUCK}\n"


@pytest.fixture
def bench(boggle, tmp_path, monkeypatch):
    """Grades on a short list and two boards. Keywords are the sources of files in the folder."""
    monkeypatch.chdir(tmp_path)
    use_fake_time(monkeypatch)
    monkeypatch.setattr(memory, "peaks", lambda *_: {})
    (tmp_path / "words.txt").write_text("at\ntea\neat\nseat\nnote\ntone\nrose\n")
    (tmp_path / "boards.txt").write_text("tea/sro/nit\nnot/xse/xxa\n")

    def bench(*args, boards=("--boards", "boards.txt"), **sources):
        for name, source in sources.items():
            (tmp_path / f"{name}.py").write_text(source, encoding="utf-8")
        return boggle("bench", "-d", "words.txt", "--seconds", 0.05, *boards, *args)

    return bench


def graded(result):
    return {row["method"]: row for row in json.loads(result.out)["results"] if row["verdict"]}


def only_one(bench, source, *args, name="solve"):
    return graded(bench("--solver", f"one.py:{name}", "--format", "json", *args, one=source))[
        f"one.py:{name}"
    ]


def test_a_right_a_wrong_a_crashing_and_an_endless_solver_each_get_their_verdict(bench):
    sources = {"a": ENDLESS, "b": CRASHES, "c": NO_REUSE_CHECK, "d": TRIE}
    result = bench("--solver", "*.py:solve", "--time-limit", 300, "--format", "json", **sources)
    rows = graded(result)
    assert result.status == 1
    assert {name: row["verdict"] for name, row in rows.items()} == {
        "a.py:solve": "timeout",
        "b.py:solve": "error",
        "c.py:solve": "wrong",
        "d.py:solve": "right",
    }
    assert "not in a sandbox" in result.err
    assert rows["a.py:solve"]["failure"]["message"] == "it took over 300 s on one board"
    assert rows["c.py:solve"]["failure"]["mistake"] == "reused-cell"
    assert rows["c.py:solve"].keys() - {"failure"} == rows["d.py:solve"].keys()
    assert rows["d.py:solve"]["boards_per_second"] > 0
    assert rows["d.py:solve"]["peak_megabytes"] > 5


def test_text_csv_and_the_chart_have_a_row_for_each_solver(bench, tmp_path):
    args = ("--solver", "*.py:solve", "--solver", "good.py:solve")
    out = bench(*args, "--plot", "chart.svg", bad=NO_REUSE_CHECK, good=TRIE).out
    assert re.search(r"^good.py:solve +right +[\d,.]+ ", out, re.MULTILINE)
    assert re.search(r"^bad.py:solve +wrong$", out, re.MULTILINE)
    assert "Likely mistake: a reused cell." in out
    assert re.search(r"Extra: '\w+', at \(\d,\d\) ", out)
    assert out.endswith("2 solvers: 1 right, 1 wrong.\n")
    assert max(map(len, out.splitlines())) <= 80

    texts = {element.text for element in ElementTree.parse(tmp_path / "chart.svg").iter()}
    assert {"good.py:solve", "bad.py:solve", "wrong"} <= texts

    rows = csv.DictReader(bench(*args, "--format", "csv").out.splitlines())
    assert [(row["method"], row["verdict"], row["mistake"]) for row in rows if row["verdict"]] == [
        ("good.py:solve", "right", ""),
        ("bad.py:solve", "wrong", "reused-cell"),
    ]


def test_a_class_is_set_up_once_for_the_list_and_timed_apart(bench, tmp_path):
    logged = changed(
        TRIE,
        "self.trie = {}",
        "self.trie = {}\n        with open('lists.log', 'a') as log: print(*words, file=log)",
    )
    assert only_one(bench, logged, name="Boggle")["setup_seconds"] > 0
    lists = (tmp_path / "lists.log").read_text().splitlines()
    assert lists.count("at eat note rose seat tea tone") == 1
    assert only_one(bench, TRIE)["setup_seconds"] is None


def test_a_solver_that_prints_and_changes_its_arguments_spoils_nothing(tmp_path):
    (tmp_path / "messy.py").write_text(
        TRIE
        + """
import os
def messy(board, words):
    print("hello", flush=True)
    os.write(2, b"hello")
    found = solve(board, words)
    words.clear()
    board[0].clear()
    return found
"""
    )
    args = ["--solver", "messy.py:messy", "-d", "en-common", "--words", "50", "--seconds", "0.05"]
    args += ["--time-limit", "3600"]
    command = [sys.executable, "-m", "boggle_trie", "bench", *args, "--format", "json"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=True)
    assert "hello" not in run.stdout + run.stderr
    assert "right" in [row["verdict"] for row in json.loads(run.stdout)["results"]]
    assert os.listdir(tmp_path) == ["messy.py"]


@pytest.mark.parametrize(
    "ending",
    [
        "def mine(board, words): yield from solve(board, words)",
        "def mine(board, words): return dict.fromkeys(solve(board, words))",
        "class Word(str): pass\ndef mine(b, w): return tuple(map(Word, solve(b, w)))",
        "import argparse\nargparse.ArgumentParser().parse_args()\nmine = solve",
        "mine = solve\nif __name__ == '__main__': input()",
        "from helper import solve as mine",
        "KEPT = {}\ndef mine(b, w): return KEPT.setdefault(id(w), Boggle(w)).solve(b)",
        "import dataclasses\n@dataclasses.dataclass\nclass A:\n    a: 'int'\nmine = solve",
        "import multiprocessing\nif __name__ == 'one':\n"
        "    process = multiprocessing.Process(target=int); process.start(); process.join()\n"
        "mine = solve",
    ],
)
def test_solvers_as_people_write_them_are_right(bench, tmp_path, ending):
    (tmp_path / "helper.py").write_text(TRIE)
    assert only_one(bench, f"{TRIE}\n{ending}\n", name="mine")["verdict"] == "right"


def test_a_module_and_a_file_named_as_a_library_module_are_found(bench):
    args = ("--solver", "mine:Boggle", "--solver", "random.py:solve", "--format", "json")
    result = bench(*args, mine=TRIE, random=TRIE)
    assert (result.status, len(graded(result))) == (0, 2)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (CRASHES, "it raised ZeroDivisionError: division by zero, at line 2"),
        ("def solve(:", "it raised SyntaxError: invalid syntax (one.py, line 1)"),
        ("size = input()", "it raised EOFError: EOF when reading a line, at line 1"),
        ("def solve(b, w): raise SystemExit(0)", "it raised SystemExit: 0, at line 1"),
        ("import os\ndef solve(b, w): os._exit(7)", "its process ended with exit status 7"),
        ("def solve(b, w): return solve(b, w)", "it raised RecursionError"),
        ("def solve(b, w): raise ValueError('\\x1b[2J')", "it raised ValueError: \\x1b[2J"),
        ("def find(b, w): pass", "it has no function or class named solve"),
        ("class solve:\n    def findWords(self, b, w): pass", "the class solve has no method"),
        ("def solve(b, w): pass", "it returned None, and not a list or a set of words"),
        ("def solve(b, w): return 'plant'", "it returned 'plant', and not a list"),
        ("def solve(b, w): return [('a', 1)]", "it returned ('a', 1) as a word"),
    ],
)
def test_an_error_says_what_happened(bench, source, message):
    row = only_one(bench, source)
    assert row["verdict"] == "error"
    assert row["failure"]["message"].startswith(message)


def test_an_error_in_a_file_beside_the_solver_names_that_file(bench, tmp_path):
    (tmp_path / "helper.py").write_text(CRASHES)
    source = "import helper\ndef solve(b, w): return helper.solve(b, w)"
    assert only_one(bench, source)["failure"]["message"].endswith("at line 2 of helper.py")


def test_no_qu_leaves_that_tile_out(bench):
    single_letters = changed(TRIE, "in board[row][column]:", "in [board[row][column]]:")
    assert only_one(bench, single_letters)["failure"]["mistake"] == "qu"
    assert only_one(bench, single_letters, "--no-qu")["verdict"] == "right"


def test_a_slow_set_up_is_a_timeout(bench):
    source = f"class solve:\n    solve = None\n    def __init__(self, words):\n        {GET_STUCK}"
    assert only_one(bench, source)["failure"]["message"] == "it took over 10 s to set up"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes and process groups")
def test_the_processes_that_a_solver_starts_end_with_it(bench, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    reading = os.open(tmp_path / "pipe", os.O_RDONLY | os.O_NONBLOCK)
    starter = """
import subprocess, sys
with open("pipe", "wb", buffering=0) as pipe:
    pipe.write(b"started")
    subprocess.Popen([sys.executable, "-c", "import time; time.sleep(1000)"], stdout=pipe)
"""
    assert only_one(bench, TRIE + starter)["verdict"] == "right"
    os.set_blocking(reading, True)
    with open(reading, "rb") as pipe:
        assert pipe.read() == b"started"  # which returns only when the last writer has ended


def test_what_a_solver_returns_stays_text(bench):
    out = bench("--solver", "one.py:solve", one="def solve(b, w): return ['\\x1b[2J\\n']").out
    assert "Extra: '\\x1b[2J\\n', which has no path" in out


def test_a_solver_keeps_its_failure_on_larger_boards(bench, tmp_path):
    only_small = TRIE + "\ndef small(b, w): return solve(b, w) if len(b[0]) < 7 else 1 / 0\n"
    sizes = ("--size", "2x2", "--size", "1x7", "--size", "3x3")
    result = bench("--solver", "one.py:small", boards=sizes, one=only_small)
    assert result.status == 1
    assert re.search(r"^one.py:small +[\d.]+ \w+ +error +error ", result.out, re.MULTILINE)
    assert result.out.count("(error)") == 1


def test_a_saved_run_with_a_failure_can_be_compared(bench, tmp_path):
    args = ("--solver", "*.py:solve", "--format", "json")
    (tmp_path / "old.json").write_text(bench(*args, bad=CRASHES, good=TRIE).out)
    rows = graded(bench(*args, "--compare", "old.json"))
    assert rows["good.py:solve"]["change"] > 0
    assert rows["bad.py:solve"]["change"] is None


@pytest.mark.parametrize(
    ("argument", "message"),
    [
        ("one.py", "'one.py' does not name a solver; write FILE.py:NAME"),
        ("one.java:Boggle/", "does not name a solver"),
        ("a/one:solve", "does not name a solver"),
        ("none.py:solve", "there is no file 'none.py'"),
        ("students/*.py:solve", "there is no file 'students/*.py'"),
    ],
)
def test_a_bad_argument_is_refused_before_any_code_runs(bench, argument, message):
    result = bench("--solver", argument, one=TRIE)
    assert (result.status, result.out) == (2, "")
    assert message in result.err


def test_boards_with_wildcards_are_refused(bench, tmp_path):
    (tmp_path / "boards.txt").write_text("te/a?\n")
    result = bench("--solver", "one.py:solve", one=TRIE)
    assert (result.status, result.out) == (2, "")
    assert "a --solver cannot play wildcards" in result.err
