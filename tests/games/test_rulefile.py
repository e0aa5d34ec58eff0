import pytest

from boggle_trie import InputError, Rules

HOUSE = """\
description = "Sunday rules"
base = "big-boggle"
min_length = 3
size = [1, 2]
dice = ["a e i", ["qu", "ñ"]]

[points]
3 = 1
"6+" = 4

[letter_values]
"ñ" = 8
qu = 10
"""


@pytest.fixture
def load(tmp_path):
    def rules(text, encoding="utf-8", **overrides):
        path = tmp_path / "house.toml"
        path.write_bytes(text.encode(encoding))
        return Rules.game(path, **overrides)

    return rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_house_rules_as_editors_save_them(load, encoding, line_end):
    assert load(HOUSE.replace("\n", line_end), encoding) == Rules(
        name="house",
        size=(1, 2),
        dice=(("a", "e", "i"), ("qu", "ñ")),
        points={3: 1, 6: 4},
        letter_values={"ñ": 8, "qu": 10},
    )


def test_unset_keys_come_from_the_base_or_else_from_boggle(load):
    assert load('base = "ruzzle"\nwrap = true') == Rules.game("ruzzle", wrap=True, name="house")
    assert load('name = "ours"\ndice = "dutch-4x4"') == Rules(name="ours", dice="dutch-4x4")


def test_overrides_beat_the_file(load):
    assert load("min_length = 5", min_length=2).min_length == 2


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("min-length = 4", "did you mean min_length"),
        ('bse = "ruzzle"', "did you mean base"),
        ('base = "ruzle"', "did you mean ruzzle"),
        ("base = []", "bundled game"),
        ("description = 1", "description"),
        ('min_length = "4"', "whole number"),
        ("[points]\nthree = 1", "length in points"),
        ('[points]\n8 = 1\n"8+" = 2', "twice"),
        ("[points]\n3 = 1\nmin_length = 4", r"above the \[points\] line"),
        ("[letter_values]\na = 1\nadjacency = 4", r"above the \[letter_values\] line"),
        ("[letter_values]\na = 1\nqu = true", r"above the \[letter_values\] line"),
        ("wrap = true\nqu: yes", "line 2"),
        ("# nothing", "no settings"),
        pytest.param("dice = " + "[" * 5000, "not TOML", id="nested"),
        pytest.param("min_length = " + "9" * 5000, "not TOML", id="huge number"),
        pytest.param("#" * 200_000, "is it a rule file", id="huge file"),
    ],
)
def test_a_mistake_names_the_file_and_the_cause(load, text, named):
    with pytest.raises(InputError, match=rf"house\.toml.*{named}"):
        load(text)


def test_a_missing_file(tmp_path):
    with pytest.raises(InputError, match="no file"):
        Rules.game(str(tmp_path / "gone.toml"))
