import gzip
import json
import subprocess
import sys

import pytest

BOARDS = "ca/ts\nxxxx\nQuI/TS\n"
RESULTS = "ca/ts\t2\t2\nxxxx\t0\t0\nQuI/TS\t3\t2\n"


@pytest.fixture
def score(boggle, engine, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("cat\ncats\nquit\nquits\n")
    return lambda *args, stdin=b"": boggle("score", "-d", words, "--engine", engine, *args, stdin=stdin)


@pytest.mark.parametrize(
    "data",
    [
        BOARDS.encode(),
        BOARDS.strip().encode(),
        BOARDS.replace("\n", "\r\n").encode("utf-8-sig"),
        BOARDS.replace("\n", "\r").encode(),
        BOARDS.replace("\n", " \t\n\n,,\n ").encode(),
        BOARDS.encode("utf-16"),
        BOARDS.encode("utf-16-be"),
        gzip.compress(BOARDS.encode()),
    ],
)
def test_files_as_people_save_them(score, tmp_path, data):
    (tmp_path / "boards.txt").write_bytes(data)
    assert score(tmp_path / "boards.txt") == score(stdin=data) == (0, RESULTS, "")


def test_a_bad_line_is_reported_and_the_rest_are_scored(score):
    status, out, err = score(stdin=b"ca/ts\nca/t\n\nxxxx\n\x1b[2J\nQuI/TS\n")
    assert (status, out) == (2, RESULTS)
    assert [line.split(":")[1] for line in err.splitlines()] == [" line 2", " line 5"]
    assert "\x1b" not in err


@pytest.mark.parametrize("workers", [1, 2])
def test_order_and_line_numbers_hold_across_chunks(score, workers):
    padded = BOARDS.replace("\n", " " * 500 + "\n")
    status, out, err = score("--workers", workers, stdin=padded * 100 + "bad\n" + BOARDS)
    assert (status, out) == (2, RESULTS * 101)
    assert err.startswith("boggle: line 301: ")


def test_csv_and_json(score):
    lines = "c,a/t,s\nc\ta\tt\ts\n[-ts]a/cx\n"
    assert score("--format", "csv", stdin=lines).out == 'board,score,count\n"c,a/t,s",2,2\nca/ts,2,2\n[-ts]a/cx,1,1\n'
    assert json.loads(score("--format", "json", stdin="QuI/TS").out) == {
        "board": [["QU", "I"], ["T", "S"]],
        "count": 2,
        "score": 3,
    }


def test_json_keeps_each_board_with_its_own_figures(score):
    out = score("--format", "json", "--size", "1x4", stdin="Boards:\ncats\n\nbad\nc?st\nquits\n").out
    rows = [(" ".join(*each["board"]), each["count"]) for each in map(json.loads, out.splitlines())]
    assert rows == [("C A T S", 2), ("C ? S T", 0), ("QU I T S", 2)]


def test_size_applies_to_every_line(score):
    assert score("--size", "1x4", stdin="cats\ncast\n").out == "cats\t2\t2\ncast\t0\t0\n"


def test_a_title_and_the_rows_of_one_board_get_notes(score):
    assert "title" in score(stdin="Boards:\n" + BOARDS).err
    assert "boggle solve" in score(stdin="pers\nlatg\nsine\nters\n").err
    assert "smaller" in score(stdin="Name\nperslatgsineters\n").err
    assert "boggle solve" in score(stdin="abcde\n" * 5).err
    assert "no boards" in score(stdin="\n").err


@pytest.mark.parametrize(
    "table",
    [
        "board,score,count\nca/ts,9,9\nxxxx,9,9\n,,\nQuI/TS,9,9\n",
        'Our games;;\n\nid;level;Board\n1;easy;ca/ts\n2;"a;b";xxxx\n3;;"QuI/TS"\n',
        "level\tgrid\neasy\tca/ts\nhard\txxxx\n\tQuI/TS\n",
        "grid\n" + BOARDS,
    ],
)
def test_a_table_is_read_by_its_header(score, table):
    status, out, err = score(stdin=table)
    assert (status, out) == (0, RESULTS)
    assert "header" in err


def test_rows_that_do_not_fit_a_table_are_never_scored(score):
    status, out, err = score(stdin="board,level\n,easy\ncats,easy\ncats,easy,more\n")
    assert (status, out) == (2, "cats\t2\t2\n")
    assert [line.split(":")[1] for line in err.splitlines()[1:]] == [" line 2", " line 4"]
    assert "add a header" in score(stdin="perslatgsineters\t3623\t1044\n").err


@pytest.mark.parametrize("lines", ["cats\ngrid\nxxxx\n", "grid,asrn,ledo,maps\n"])
def test_a_board_is_not_taken_for_a_header(score, lines):
    assert [line.split("\t")[0] for line in score(stdin=lines).out.splitlines()] == lines.split()


@pytest.mark.parametrize(
    ("board", "guess"),
    [
        ("quits", "read 'qu' as one tile"),
        ("QUI/TS", "read 'qu' as one tile"),
        ("qits", "--qu"),
        ("2 2 q i t s", "read Q as Qu"),
        ("c,a,,s", "holes"),
        ("c:dla/ts", "letter bonuses"),
    ],
)
def test_a_guess_is_noted_once_with_its_first_line(score, board, guess):
    (line,) = score(stdin="ca/ts\n[qu]i/ts\n" + f"{board}\n" * 12).err.splitlines()
    assert line.startswith("note: line 3 ")
    assert guess in line


def test_a_size_or_a_line_over_the_limit_is_one_error(score, monkeypatch):
    monkeypatch.setattr("boggle_trie.cli.board_stream.MAX_BOARD_CHARACTERS", 50_000)
    for run in score("--size", "9999x9999", stdin=BOARDS), score(stdin="a" * 100_000):
        assert (run.status, run.err.count("\n")) == (2, 1)
        assert "over" in run.err


def test_a_board_that_runs_out_of_time(score):
    status, out, err = score("--timeout", 0, stdin="c?/ts\n")
    assert (status, out) == (3, "")
    assert "line 1" in err


@pytest.mark.parametrize(
    ("data", "cause"), [(None, "no file"), (b"PK\x03\x04\0\0\0\0", "zip"), (gzip.compress(b"cats\n")[:-9], "gzip")]
)
def test_files_that_cannot_be_read(score, tmp_path, data, cause):
    if data:
        (tmp_path / "boards").write_bytes(data)
    status, _, err = score(tmp_path / "boards")
    assert status == 2
    assert cause in err


def test_each_line_is_answered_before_the_next_is_written():
    command = [sys.executable, "-m", "boggle_trie", "score", "-d", "enable"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as process:
        for _ in range(3):
            process.stdin.write("perslatgsineters\n")
            assert process.stdout.readline() == "perslatgsineters\t3623\t1044\n"
