import json
from pathlib import Path

import pytest

ABCD = [["A", "B"], ["C", "D"]]


@pytest.fixture
def solve(boggle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words").write_text("cab\n")
    return lambda *board, **more: boggle("solve", *board, "-d", "words", "--format", "json", **more)


def board_of(run):
    assert run.status == 0, run.err
    return json.loads(run.out)["board"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["ab/cd"],
        ["ab", "cd"],
        ["a b", "c d"],
        ["a,b", "c,d"],
        list("abcd"),
        list("ab/cd"),
        ["2", "2", *"abcd"],
    ],
)
def test_text_and_rows(solve, arguments):
    assert board_of(solve(*arguments)) == ABCD


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_and_standard_input(solve, encoding):
    data = "a b\r\nc d\r\n".encode(encoding)
    Path("mine").write_bytes(data)
    assert board_of(solve("mine")) == board_of(solve("-", stdin=data)) == ABCD


def test_its_own_json_is_a_board(solve):
    first = solve("[qu]a:dl/.[a|b]")
    assert board_of(solve("-", stdin=first.out)) == board_of(first)


@pytest.mark.parametrize(
    ("text", "height"),
    [("..a/bcd", 2), ("../ab", 2), ("ab.cd/ef.gh", 2), ("abcd.efgh", 3), ("x" * 10_000, 100)],
    ids=lambda value: str(value)[:12],
)
def test_boards_that_resemble_paths(solve, text, height):
    assert len(board_of(solve(text))) == height


def test_a_folder_does_not_hide_a_board(solve):
    Path("abcd").mkdir()
    assert board_of(solve("abcd")) == ABCD


@pytest.mark.parametrize(
    "name",
    [
        "board.txt",
        "BOARD.CSV",
        "a.md",
        "abcde/x.tsv",
        "board.dat",
        "board.png",
        "/abc/def",
        "b/one.xyz",
    ],
)
def test_a_missing_file_is_never_a_board(solve, name):
    run = solve(name)
    assert run.status == 2
    assert f"no file '{name}'" in run.err or f"'{name}' is neither a file" in run.err


def test_a_board_that_may_be_a_missing_file_gets_a_note(solve):
    assert "no file 'board.xyz'" in solve("board.xyz").err


def test_rows_given_to_exists_get_a_note(boggle):
    assert "join them with '/'" in boggle("exists", "pers", "latg", "sine", "ters", "pest").err
    assert not boggle("exists", "pers", "per", "rep").err


def test_errors_name_the_file(solve):
    Path("b.txt").write_text("abc\nde\nfgh\n")
    assert "'b.txt': row 2" in solve("b.txt").err


@pytest.mark.parametrize("arguments", [["a.txt", "b.txt"], ["-", "ab"], ["ab/cd", "ef/gh"]])
def test_several_boards_belong_to_score(solve, arguments):
    run = solve(*arguments)
    assert run.status == 2
    assert "boggle score" in run.err


def test_notes_go_to_standard_error(solve):
    run = solve("-", stdin="qué\nte".encode("cp1252"))
    assert board_of(run)[0][0] == "QU"
    assert "Windows-1252" in run.err
    assert "note: read 'qu' as one tile" in run.err


@pytest.mark.parametrize("option", ["--encoding=koi8-r", "--language=ru"])
def test_one_option_covers_every_file_of_a_command(boggle, tmp_path, monkeypatch, option):
    monkeypatch.chdir(tmp_path)
    rules = (
        '# правила игры\npoints = { 3 = 0 }\nletter_values = { "к" = 5, "о" = 1, "т" = 1, "м" = 1 }'
    )
    files = {
        "board": "ко/тм\n",
        "words": "кот\nток\nтом\n",
        "ban": "том\n",
        "ann": "кот ток",
        "game.toml": rules,
    }
    for name, text in files.items():
        (tmp_path / name).write_bytes(text.encode("koi8-r"))
    (tmp_path / "bob").write_text("ток", encoding="utf-8")
    options = "-d", "words", "--exclude", "ban", "--game", "game.toml", option
    assert "ann: 7 points" in boggle("check", "board", "ann", "bob", *options).out
    assert boggle("score", "board", *options).out == "ко/тм\t14\t2\n"


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("above", [0, 2**16 - 4, 2**17])
def test_a_stream_is_decoded_by_its_first_accent_wherever_that_is(boggle, encoding, above):
    run = boggle("score", stdin=("\n" * above + "ca/fé").replace("\nca", "ca", 1).encode(encoding))
    assert (run.status, run.out) == (0, "ca/fé\t3\t3\n")
