import json

from boggle_trie.dictionary.bundled import bundled


def test_the_bundled_lists(boggle):
    run = boggle("dictionaries")
    assert [line.split()[0] for line in run.out.splitlines()[1:-2]] == list(bundled())
    assert max(map(len, run.out.splitlines())) <= 80
    records = json.loads(boggle("dictionaries", "--format", "json").out)
    assert [record["name"] for record in records] == list(bundled())
    assert list(records[0]) == ["name", "title", "language", "words", "licence", "source"]


def test_a_bundled_list_gives_its_source(boggle):
    assert "Kevin Atkinson" in boggle("dictionaries", "en-common").out


def test_how_a_file_is_read(boggle, tmp_path):
    control = "\x9b"  # it starts a terminal's command, and unlike Esc, Windows allows it in a name
    path = tmp_path / f"ord{control}.csv"
    path.write_bytes("word;count\nål;3\nal;2\nx-ray;1\n".encode("latin-1"))
    (report,) = json.loads(boggle("dictionaries", path, "--language", "sv", "--format", "json").out)
    assert {**report, "notes": len(report["notes"])} == {
        "name": str(path),
        "encoding": "Windows-1252",
        "layout": "column 1 of a table divided by ';'",
        "language": "sv",
        "words": 2,
        "first_words": ["ål", "al"],
        "notes": 3,
    }
    text = boggle("dictionaries", path).out
    assert "words        1\n" in text
    assert control not in text


def test_bad_input_gets_one_line(boggle):
    for arguments in (["nowhere.txt"], ["en", "--language", "xx"], ["en", "--encoding", "xx"]):
        run = boggle("dictionaries", *arguments)
        assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)


def test_joining_and_excluding_when_solving(boggle, tmp_path):
    for name, text in {"a": "cat\nit's", "b": "act\ntack", "banned": "TACK"}.items():
        (tmp_path / name).write_text(text)
    lists = ["-d", tmp_path / "a", "-d", tmp_path / "b", "--exclude", tmp_path / "banned"]
    run = boggle("solve", "ca/tk", *lists, "--format", "words")
    assert run.out.split() == ["act", "cat"]
    assert run.err.count("skipped 1 entry") == 1
