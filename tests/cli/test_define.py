import csv
import json

import pytest

from boggle_trie.dictionary.family import LANGUAGES, offensive_parts

GOOSE = ["solve", "gee/xes", "--starts-with", "geese", "--define"]


def test_an_inflected_form_says_how(boggle):
    run = boggle("define", "geese", "ate")
    assert run.status == 0
    assert run.out.startswith("geese: plural of goose\n  1. web-footed")
    assert "\n\nate: past tense of eat\n  1. take in solid food" in run.out
    assert max(map(len, run.out.splitlines())) <= 80


def test_a_word_with_no_entry_gets_an_address(boggle):
    assert boggle("define", "zzz/?\a")[:2] == (
        1,
        "zzz/?\\x07: no definition here; see https://en.wiktionary.org/wiki/zzz%2F%3F%07\n",
    )
    assert boggle("define", "pain", "été", "--language", "fr").out.split("\n\n") == [
        "pain: only English is defined; see https://fr.wiktionary.org/wiki/pain",
        "été: only English is defined; see https://fr.wiktionary.org/wiki/%C3%A9t%C3%A9\n",
    ]
    assert boggle("define", " ").status == 2


def test_family_gives_neither_senses_nor_an_address(boggle):
    assert boggle("define", "shit", "--family")[:2] == (
        1,
        "shit: the family filter excludes it\n",
    )
    assert boggle("define", "lewd", "--family").out.endswith("no definition that suits --family\n")
    assert "sexual" in boggle("solve", "scr/xwe", "--show", "screw").out
    assert "sexual" not in boggle("solve", "scr/xwe", "--show", "screw", "--family").out


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_banned_word_gets_an_address(boggle, language):
    banned = "\n".join(offensive_parts(language)).split()
    run = boggle("define", *banned, "--language", language, "--family", "--format", "json")
    excluded = {"senses": [], "wiktionary": None, "note": "the family filter excludes it"}
    assert json.loads(run.out) == [{"word": word, **excluded} for word in banned]


@pytest.mark.parametrize(
    ("word", "language", "is_excluded"),
    [
        (" FUCKWIT ", "en", True),
        ("fuck off!", "en", True),
        ("blow-job", "en", True),
        ("kurwa", "en", True),
        ("AERSCHE", "de", True),
        ("bite", "fr", True),
        ("bite", "en", False),
        ("retard", "fr", False),
        ("scunthorpe", "en", False),
        ("slut", "sv", False),
    ],
)
def test_what_is_excluded_depends_on_the_language(boggle, word, language, is_excluded):
    asked = ("define", word, "--language", language)
    assert ("family filter excludes" in boggle(*asked, "--family").out) == is_excluded
    assert "family filter" not in boggle(*asked).out


def test_json(boggle):
    geese, other = json.loads(boggle("define", "geese", "zzzz", "--format", "json").out)
    assert (geese["senses"][0]["lemma"], geese["senses"][0]["inflection"], geese["wiktionary"]) == (
        "goose",
        "plural",
        None,
    )
    assert other == {
        "word": "zzzz",
        "senses": [],
        "wiktionary": "https://en.wiktionary.org/wiki/zzzz",
    }
    (solved,) = json.loads(boggle(*GOOSE, "--format", "json").out)["words"]
    assert solved["senses"] == geese["senses"]


def test_solve_defines_each_word(boggle):
    assert "  geese  (plural of goose) web-footed" in boggle(*GOOSE).out
    assert "(1,2)" in boggle(*GOOSE, "--paths").out
    (row,) = csv.DictReader(boggle(*GOOSE, "--format", "csv").out.splitlines())
    assert row["definition"].startswith("(plural of goose) web-footed")
    assert boggle(*GOOSE, "--hints").status == 2


def test_a_shown_word_is_defined(boggle):
    assert "\nplural of goose\n  1. web-footed" in boggle("solve", "gee/xes", "--show", "GEESE").out
    assert (
        "de.wiktionary.org/wiki/B%C3%A4r"
        in boggle("solve", "ba/re", "-d", "de", "--show", "baer").out
    )


def test_family_is_taken_wherever_a_dictionary_is(boggle):
    assert "shit" not in boggle("solve", "sh/ti", "--family", "--format", "words").out.split()
    assert "s***" in boggle("check", "sh/ti", "-", "--family", stdin="shit").out
    assert (
        json.loads(boggle("exists", "sh/ti", "shit", "--family", "--format", "json").out)["words"][
            0
        ]["in_dictionary"]
        is False
    )
    assert boggle("score", "--family", stdin="sh/ti").out != boggle("score", stdin="sh/ti").out
    assert boggle("roll", "--family", "--with", "class", "--seed", "1").status == 0
