import pytest
from dictionaries.rebuild.word_forms import Grammar, forms_of

GRAMMAR = Grammar(["un", "anti"], ["s", "ed", "er", "est", "y", "ness"], ["e"], [""])
BANNED = {"blort", "zog", "frape"}
ORDINARY = {"zoge", "blortal", "head", "monster", "zogness"}


@pytest.mark.parametrize(
    ("word", "is_banned"),
    [
        ("blortiest", True),
        ("zogged", True),
        ("fraped", True),
        ("antiunblorted", True),
        ("blortheads", False),  # "heads" is not known
        ("blorthead", True),
        ("blortmonster", True),
        ("headblorts", True),
        ("zoghead", False),  # too short to trust in a compound
        ("zoger", False),  # "zoge" is the longer base
        ("zogness", False),
        ("blortals", False),
        ("sablort", False),
    ],
)
def test_a_word_goes_with_its_longest_base(word, is_banned):
    assert (word in forms_of(BANNED, {word, *ORDINARY}, ORDINARY, GRAMMAR)) == is_banned


def test_short_bases_need_a_glossary():
    assert forms_of(BANNED, {"zogged", "blorted"}, (), GRAMMAR) == {"blorted"}
