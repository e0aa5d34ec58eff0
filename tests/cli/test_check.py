import json

import pytest


@pytest.fixture
def check(boggle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "away").mkdir()
    files = {
        "words.txt": b"cat\ncats\ncaste\ncrate\nsat\ndog\n",
        "ann.txt": "Ann:\r\n1. Caste\r\n2. cat\r\n3. don't\r\n".encode("utf-16"),
        "bob.csv": b"CAT,sat,dog",
        "away/ann.txt": b"crate",
        "empty.txt": b"",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    return lambda *args, **stdin: boggle("check", "cat/rse", *args, "-d", "words.txt", **stdin)


def test_the_text_format(check):
    assert check("bob.csv", "ann.txt", "empty.txt") == (
        0,
        """\
  C  A  T
  R  S  E

bob: 1 point
  scoring: sat (1)
  cancelled: CAT
  not on the board: dog

ann: 2 points
  scoring: Caste (2)
  cancelled: cat
  not in the dictionary: don't

empty: 0 points
  no words

Player  Scoring words  Points
ann                 1       2
bob                 1       1
empty               0       0

Winner: ann

2 words that everyone missed
  crate (2)  cats (1)
""",
        "note: ann: skipped the heading 'Ann:'\n",
    )


def test_outcomes(check):
    assert "A tie between ann and stdin." in check("away/ann.txt", "-", stdin="caste").out
    assert "Nobody scored." in check("empty.txt", "-", stdin="dog").out
    alone = check("-", stdin="cat cats caste crate sat").out
    assert "Winner" not in alone
    assert alone.endswith("No word was missed.\n")


def test_json(check):
    result = json.loads(check("ann.txt", "bob.csv", "--format", "json", "--missed", "1").out)
    assert (result["count"], result["score"], result["winners"]) == (5, 7, ["ann"])
    assert result["players"][0]["entries"][0] == {
        "word": "Caste",
        "verdict": "scoring",
        "points": 2,
    }
    assert (result["missed"]["count"], [word["word"] for word in result["missed"]["words"]]) == (
        2,
        ["crate"],
    )


def test_csv_keeps_text_as_text(check):
    assert check("-", "empty.txt", "--format", "csv", stdin="sat @sum").out.splitlines() == [
        "player,word,verdict,points",
        "stdin,sat,scoring,1",
        "stdin,'@sum,not in the dictionary,0",
        "empty,,,0",
    ]


def test_control_characters_are_shown_as_escapes(check):
    assert "not in the dictionary: ca\\x07t" in check("-", stdin="ca\at").out


def test_players_with_one_name_are_told_apart(check):
    result = json.loads(check("ann.txt", "away/ann.txt", "ann.txt", "--format", "json").out)
    assert [player["name"] for player in result["players"]] == [
        "ann.txt",
        "away/ann.txt",
        "ann.txt (2)",
    ]


@pytest.mark.parametrize(
    "arguments", ["", "gone.txt", "away", "- -", "ann.txt --format csv --missed 3"]
)
def test_bad_input_gets_one_line(check, arguments):
    run = check(*arguments.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)


def test_one_file_of_several_players(check):
    def scores(*files, stdin):
        run = check("-", *files, "--format", "json", stdin=stdin)
        return {player["name"]: player["score"] for player in json.loads(run.out)["players"]}

    assert scores(stdin="Ann: caste, cat\nBob: cat, sat") == {"Ann": 2, "Bob": 1}
    assert scores(stdin="player,word,team\nAnn,caste,red\nBob,sat,sat") == {"Ann": 2, "Bob": 1}
    assert scores(stdin="Found: caste\nNot sure: crate") == {"stdin": 4}
    assert scores(stdin="Cat, Sat, Dog\ncaste, crate, cats") == {"stdin": 7}


def test_of_several_files_each_is_one_player_unless_it_has_a_player_column(check):
    def scores(stdin):
        run = check("-", "bob.csv", "--format", "json", stdin=stdin)
        return {player["name"]: player["score"] for player in json.loads(run.out)["players"]}

    for text in "Mine: caste\nLater on: crate", "Ann: caste\nLi: crate", "Ann,Li\ncaste,crate":
        assert scores(text) == {"stdin": 4, "bob": 2}
    assert scores("name,word\nAnn,caste\nbob,crate") == {"Ann": 2, "bob (stdin)": 2, "bob": 2}


@pytest.mark.parametrize(
    "bob",
    [
        "Bob:cat, sat",
        "bob:cat sat",
        "Bob - cat, sat",
        "Bob; cat, sat",
        "Bob Lee：cat,sat",
        "Bob=cat",
    ],
)
def test_a_name_may_be_typed_unlike_the_others(check, bob):
    run = check("-", "--format", "json", stdin=f"Ann: cat, caste\n{bob}\nCy: crate\n")
    ann, second, cy = json.loads(run.out)["players"]
    assert [entry["verdict"] for entry in ann["entries"]] == ["cancelled", "scoring"]
    assert (second["name"][:3].lower(), cy["name"]) == ("bob", "Cy")
    assert f"has 3 players: 'Ann', '{second['name']}', 'Cy'" in run.err


@pytest.mark.parametrize(
    "lines",
    [
        "Ann: caste\ncat:sat",
        "Ann: caste\nCat - sat",
        "Ann: caste\ndog; cat; sat",
        "Ann: caste; cat\ndog; sat",
        "Ann: caste\nDog - unsure",
        "Ann: caste\ndog hen - cat",
    ],
)
def test_a_second_line_of_entries_is_not_another_player(check, lines):
    run = check("-", "--format", "json", stdin=f"{lines}\nCy: crate\n")
    assert [player["name"] for player in json.loads(run.out)["players"]] == ["Ann", "Cy"]
