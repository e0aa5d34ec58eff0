import dataclasses
import pickle
import subprocess
import sys

import pytest

from boggle_trie import Dictionary, InputError, Rules, Solver
from boggle_trie.rules.rules import RulesArguments
from boggle_trie.runtime.limits import MAX_POINTS


def test_the_defaults_are_the_bundled_boggle():
    assert Rules() == Rules.game("boggle")


def test_default_rules_read_no_rule_file():
    code = (
        "import sys, boggle_trie; boggle_trie.Rules(); "
        "print({'tomllib', 'boggle_trie.rules.games'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
        == "set()\n"
    )


def test_mappings_and_lists_are_stored_as_sorted_tuples():
    rules = Rules(
        points={5: 2, 3: 1},
        letter_values=[["qu", 10], ["a", 1]],
        size=[2, 1],
        dice=["a qu #", ["e"]],
    )
    assert rules.points == ((3, 1), (5, 2))
    assert rules.letter_values == (("a", 1), ("qu", 10))
    assert rules.size == (2, 1)
    assert rules.dice == (("a", "qu", "."), ("e",))


def test_rules_are_values():
    rules = Rules.game("ruzzle", wrap=True, dice="classic-4x4")
    for copy in (pickle.loads(pickle.dumps(rules)), eval(repr(rules)), dataclasses.replace(rules)):
        assert copy == rules
        assert hash(copy) == hash(rules)
    assert rules != Rules.game("ruzzle")
    with pytest.raises(AttributeError):
        rules.min_length = 5
    with pytest.raises(TypeError):
        Rules(4)


@pytest.mark.parametrize(
    ("setting", "named"),
    [
        *(({"adjacency": value}, "4 or 8") for value in (6, "4", 4.0, True, None)),
        *(({"min_length": value}, "min_length") for value in (0, True, 3.0, "3", 10**30)),
        *(({name: 1}, "true or false") for name in ("wrap", "qu", "cancel_shared")),
        ({"points": {}}, "empty"),
        ({"points": [1, 2]}, "table"),
        ({"points": "12"}, "table"),
        ({"points": {0: 1}}, "length"),
        ({"points": [([], 1)]}, "length"),
        ({"points": [(3, 1), (3, 2)]}, "twice"),
        *(({"points": {3: value}}, "length 3") for value in (-1, 1.5, True, MAX_POINTS + 1)),
        ({"extra_letter_points": -1}, "extra_letter_points"),
        *(
            ({"letter_values": {key: 1}}, "letter")
            for key in ("", "?", ".", "a|b", "re-", "a:dl", "a b", 1)
        ),
        ({"letter_values": {"a": 1, "A": 2}}, "twice"),
        ({"letter_values": {"a": -1}}, "value of 'a'"),
        *(
            ({"size": value}, "size")
            for value in ("44", 4, (4,), (0, 4), (4, True), (10**4, 10**4))
        ),
        ({"dice": "new-4x5"}, "did you mean new-4x4"),
        ({"dice": None}, "list of dice"),
        *(({"dice": ["a b", die]}, "die 2") for die in ("himnquu", "", [], [1], 7, "a $")),
        *(({"name": value}, "name") for value in ("", None)),
    ],
)
def test_wrong_settings_are_refused(setting, named):
    with pytest.raises(InputError, match=named):
        Rules(**setting)
    with pytest.raises(InputError, match=named):
        Rules.game("ruzzle", **setting)


def test_an_override_replaces_only_its_setting():
    assert Rules.game("word-hunt", min_length=4) == dataclasses.replace(
        Rules.game("word-hunt"), min_length=4
    )


def test_wrong_names_get_a_suggestion():
    with pytest.raises(InputError, match="did you mean min_length"):
        Rules.game("boggle", minlength=4)
    with pytest.raises(InputError, match="did you mean word-hunt"):
        Rules.game("Word Hunt")
    with pytest.raises(InputError, match=r"choose from boggle, .* a \.toml file"):
        Rules.game("chess")
    with pytest.raises(InputError, match="name or the path"):
        Rules.game(None)


def test_a_game_is_typed_as_the_rules_are():
    assert {**RulesArguments.__annotations__, "return": None} == Rules.__init__.__annotations__


@pytest.mark.parametrize("values", [{"a": 1, "ñ": 8}, {"a": 1, "n": 1, "Ñ": 8}, {"ñ": 8}])
def test_the_value_of_an_accented_letter_is_its_own(engine, values):
    rules = Rules(letter_values=values, points={3: 0})
    plain, spanish = (
        Solver(Dictionary(["nan", "ñan"], language=code), rules, engine=engine)
        for code in (None, "es")
    )
    assert (plain.score("nan/"), spanish.score("ñan/")) == (3, 10)
    for score in (
        plain.score,
        plain.solve,
        lambda board: plain.score_many([board]),
        lambda board: plain.judge(board, "nan"),
        lambda board: plain.judge(board, path=[(0, 0)]),
    ):
        with pytest.raises(InputError, match="value for ñ, but the dictionary reads it as n"):
            score("ñan/")


def test_a_letter_that_is_spelt_as_two_keeps_its_value(engine):
    rules = Rules(letter_values={"ä": 6, "é": 1}, points={3: 0})
    assert Solver(Dictionary(["bär"], language="de"), rules, engine=engine).score("bäré/") == 8


@pytest.mark.parametrize(
    "setting", [{"min_length": 10**5000}, {"size": [10**5000]}, {"points": {3: -(10**5000)}}]
)
def test_a_number_too_long_for_python_to_write_is_an_input_error(setting):
    with pytest.raises(InputError, match="far too many digits"):
        Rules(**setting)


def test_such_a_number_in_a_rule_file_is_an_input_error(tmp_path):
    (tmp_path / "house.toml").write_text(f"min_length = 0x{'f' * 5000}\n")
    with pytest.raises(InputError, match=r"min_length must be .* far too many digits"):
        Rules.game(tmp_path / "house.toml")
