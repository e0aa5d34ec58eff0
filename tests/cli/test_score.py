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
    return lambda *args, stdin=b"": boggle(
        "score", "-d", words, "--engine", engine, *args, stdin=stdin
    )


@pytest.mark.parametrize(
    "data",
    [
        BOARDS.encode(),
        BOARDS.strip().encode(),
        BOARDS.replace("\n", "\r\n").encode("utf-8-sig"),
        BOARDS.replace("\n", "\r").encode(),
        BOARDS.replace("\n", " \t\n\n,,\n ").encode(),
        BOARDS.encode("utf-16"),
        gzip.compress(BOARDS.encode(), mtime=0),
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
    assert (
        score("--format", "csv", stdin=lines).out
        == 'board,score,count\n"c,a/t,s",2,2\nca/ts,2,2\n[-ts]a/cx,1,1\n'
    )
    assert json.loads(score("--format", "json", stdin="QuI/TS").out) == {
        "board": [["QU", "I"], ["T", "S"]],
        "count": 2,
        "score": 3,
    }


def test_json_keeps_each_board_with_its_own_figures(score):
    out = score(
        "--format", "json", "--size", "1x4", stdin="Boards:\ncats\n\nbad\nc?st\nquits\n"
    ).out
    rows = [(" ".join(*each["board"]), each["count"]) for each in map(json.loads, out.splitlines())]
    assert rows == [("C A T S", 2), ("C ? S T", 0), ("QU I T S", 2)]


def test_size_applies_to_every_line(score):
    assert score("--size", "1x4", stdin="cats\ncast\n").out == "cats\t2\t2\ncast\t0\t0\n"


def test_a_title_and_lines_that_may_be_rows_get_notes(score):
    assert "title" in score(stdin="Boards:\n" + BOARDS).err
    assert "blank line" in score(stdin="pers\nlatg\nsine\nters\n" * 2).err
    assert "smaller" in score(stdin="Name\nperslatgsineters\n").err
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


BLOCK, BLOCK_RESULT = "cats\nxxxx\nquit\nxxxx", "cats/xxxx/quit/xxxx\t3\t3\n"


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (BLOCK, 1),
        (f"{BLOCK}\n\n{BLOCK}", 2),
        (f"\n{BLOCK}\n\n \n{BLOCK}\n\n".replace("\n", "\r\n"), 2),
        (f"Boards:\n\n{BLOCK}\n", 1),
        (f"```\n{BLOCK}\n---\n{BLOCK}\n```\n", 2),
        ("| level | board |\n|---|:-:|\n| easy | cats/xxxx/quit/xxxx |\n", 1),
        (f"board\n{BLOCK}\n\n{BLOCK}\n", 2),
        (f"Board 1\n{BLOCK}\n\nBoard 2\n{BLOCK}\n", 2),
        (f"{BLOCK}\n\ncats/xxxx/quit/xxxx\ncats/xxxx/quit/xxxx\n", 3),
        (f'level,board\neasy,"{BLOCK}"\n"very\nhard","{BLOCK}"', 2),
        (f'board;notes\ncats/xxxx/quit/xxxx;"a\n\nb"\n"{BLOCK}";5" wide\n"{BLOCK}";\n', 3),
        (f'board\n"{BLOCK}"\n"{BLOCK}"\n', 2),
        (f'"{BLOCK}"\n"{BLOCK}"\n', 2),
    ],
)
@pytest.mark.parametrize("chunk", [2**16, 64])
def test_a_board_may_take_several_lines(score, monkeypatch, text, count, chunk):
    monkeypatch.setattr("boggle_trie.reading.streams.lines.CHUNK_BYTES", chunk)
    assert score(stdin=text)[:2] == (0, BLOCK_RESULT * count)


def test_blocks_keep_their_order_and_line_numbers_across_chunks(score):
    padded = f"{BLOCK}\n{' ' * 997}\n"
    status, out, err = score(stdin=padded * 200 + "cats\nxxx\nquit\nxxxx\n\n" + BLOCK)
    assert (status, out) == (2, BLOCK_RESULT * 201)
    assert "line 1001: row 2 has 3 tiles" in err


def test_lines_that_are_boards_are_not_taken_for_rows(score):
    assert score(stdin="catsxxxxx\n" * 9).out == "catsxxxxx\t1\t1\n" * 9
    assert (
        score("--size", "2x2", stdin="cats\n" * 4).out
        == score("--size", "2x2", stdin="cats\n").out * 4
    )


def test_a_quote_that_is_never_closed_takes_no_rows_with_it(score):
    assert score(stdin='board,notes\nca/ts,"big\nxxxx,small\nQuI/TS,"a" b\n').out == RESULTS


def test_what_stands_beside_the_boards_gets_one_note(score):
    status, out, err = score(stdin="".join(f"catsxxxxquitxxxx: {number}\n" for number in range(30)))
    assert (status, out.count("\t3\t3\n"), err.count("skipped")) == (0, 30, 1)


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
    monkeypatch.setattr("boggle_trie.reading.streams.lines.MAX_BOARD_CHARACTERS", 50_000)
    for run in score("--size", "9999x9999", stdin=BOARDS), score(stdin="a" * 100_000):
        assert (run.status, run.err.count("\n")) == (2, 1)
        assert "over" in run.err


def test_a_board_that_runs_out_of_time(score):
    status, out, err = score("--timeout", 0, stdin="c[a|e]/ts\n")
    assert (status, out) == (3, "")
    assert "line 1" in err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "no file"),
        (b"PK\x03\x04\0\0\0\0", "zip"),
        (gzip.compress(b"cats\n", mtime=0)[:-9], "gzip"),
    ],
)
def test_files_that_cannot_be_read(score, tmp_path, data, cause):
    if data:
        (tmp_path / "boards").write_bytes(data)
    status, _, err = score(tmp_path / "boards")
    assert status == 2
    assert cause in err


def test_each_line_is_answered_before_the_next_is_written():
    command = [sys.executable, "-m", "boggle_trie", "score", "-d", "enable"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
    ) as process:
        for _ in range(3):
            process.stdin.write("perslatgsineters\n")
            assert process.stdout.readline() == "perslatgsineters\t3623\t1044\n"


def test_utf_16_with_no_byte_order_mark_gets_a_note(score):
    status, out, err = score(stdin=BOARDS.encode("utf-16-be"))
    assert (status, out) == (0, RESULTS)
    assert "UTF-16-BE, which makes the first line 'ca/ts'" in err


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("catsxxxxquitxxxx", "catsxxxxquitxxx"),
        ("cats xxxx quit xxxx", "cats xxxx quit xxx"),
        ("CATS XXXX QUIT XXXX", "CATS XXXX QUIT XX"),
        ("cats/xxxx/quit/xxxx", "cats/xxxx/  it/xxxx!"),
    ],
)
@pytest.mark.parametrize("bad_line", [1, 2, 3])
def test_a_mistyped_line_among_boards_is_reported(score, good, bad, bad_line):
    status, out, err = score(stdin="\n".join(bad if n == bad_line else good for n in (1, 2, 3)))
    assert (status, out) == (2, f"{good}\t3\t3\n" * 2)
    assert f"boggle: line {bad_line}: " in err


@pytest.mark.parametrize(("rows", "columns"), [(2, 3), (2, 4), (3, 4), (3, 5), (4, 5)])
def test_oblong_boards_on_one_line_are_never_stacked(score, rows, columns):
    lines = ("x" * rows * columns + "\n") * 3
    status, out, err = score(stdin=lines)
    assert (status, out) == (2, "")
    assert f"--size {rows}x{columns}" in err
    assert f"give its size, 3x{rows * columns}" in err
    assert score("--size", f"{rows}x{columns}", stdin=lines).out.count("\n") == 3
    assert score("--size", f"3x{rows * columns}", stdin=lines).out.count("\n") == 1


@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize("chunk", [2**16, 64])
@pytest.mark.parametrize(
    "write",
    [
        lambda boards, indent: json.dumps(boards, indent=indent),
        lambda boards, indent: json.dumps(list(map("/".join, boards)), indent=indent),
        lambda boards, indent: json.dumps({"id": 1, "boards": boards}, indent=indent),
        lambda boards, indent: json.dumps(
            [{"board": b, "clue": "]"} for b in boards], indent=indent
        ),
        lambda boards, indent: "\n".join(json.dumps({"grid": b}, indent=indent) for b in boards),
    ],
)
def test_json_gives_its_boards(score, monkeypatch, write, indent, chunk):
    monkeypatch.setattr("boggle_trie.reading.streams.lines.CHUNK_BYTES", chunk)
    boards = [["CAT", "XXS", "XXX"], ["XXX", "XXX", "XXX"]] * 2
    status, out, _ = score("--format", "json", stdin=write(boards, indent))
    found = [
        (list(map("".join, each["board"])), each["score"])
        for each in map(json.loads, out.splitlines())
    ]
    assert (status, found) == (0, list(zip(boards, [2, 0, 2, 0], strict=True)))


def test_broken_json_is_one_error(score):
    status, out, err = score(stdin=json.dumps([{"board": ["CATS"] * 4}] * 50, indent=2)[:-30])
    assert (status, out, err.count("\n")) == (2, "", 1)
    lines = '{"board": "ca/ts"}\n{"board": "ca\n{"board": "ca/ts"}\n'
    status, out, err = score(stdin=lines)
    assert (status, out.count("\n"), err.count("line 2")) == (2, 2, 1)


def test_each_board_of_a_json_array_is_shown_alone_or_named_by_its_number(score):
    puzzles = [{"board": ["CA", "TS"], "words": ["cat"]}, {"board": ["CAT", "XX"]}]
    status, out, err = score(stdin=json.dumps(puzzles, indent=2))
    assert (status, out) == (2, "CA/TS\t2\t2\n")
    assert "line 1: board 2: row 2 has 2 tiles" in err


@pytest.mark.parametrize("chunks", [1, 3, 40])
def test_boards_before_the_damage_in_a_file_are_scored_by_any_number_of_workers(
    score, monkeypatch, chunks
):
    monkeypatch.setattr("boggle_trie.reading.streams.lines.CHUNK_BYTES", len("ca/ts\n") * 10)
    without_checksum = gzip.compress(b"ca/ts\n" * 10 * chunks)[:-8]
    for workers in 1, 2:
        status, out, err = score("--workers", workers, stdin=without_checksum)
        assert (status, out) == (2, "ca/ts\t2\t2\n" * 10 * chunks)
        assert f"from line {10 * chunks + 1} on" in err
