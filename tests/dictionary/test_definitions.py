import re

import pytest

from boggle_trie import Dictionary, InputError, define


def test_nearly_all_everyday_words_are_defined():
    words = list(Dictionary.load("en-common"))
    assert sum(bool(define(word)) for word in words) >= 0.97 * len(words)


@pytest.mark.parametrize(
    ("word", "lemma", "part", "inflection"),
    [
        ("goose", "goose", "noun", ""),
        (" Geese\n", "goose", "noun", "plural"),
        ("ate", "eat", "verb", "past tense"),
        ("eaten", "eat", "verb", "past participle"),
        ("sung", "sing", "verb", "past participle"),
        ("sat", "sit", "verb", "past tense"),
        ("are", "be", "verb", "present tense"),
        ("has", "have", "verb", "third person singular"),
        ("hopping", "hop", "verb", "present participle"),
        ("happiest", "happy", "adjective", "superlative"),
        ("building", "building", "noun", ""),
        ("the", "the", "article", ""),
        ("café", "cafe", "noun", ""),
        ("vlogs", "vlog", "noun", "plural"),
    ],
)
def test_the_likeliest_reading_comes_first(word, lemma, part, inflection):
    sense = define(word)[0]
    assert (sense.lemma, sense.part_of_speech, sense.inflection) == (lemma, part, inflection)
    assert sense.text == next(own.text for own in define(lemma) if own[1::2] == (part, ""))


@pytest.mark.parametrize(
    ("word", "other"),
    [("seed", "see"), ("bed", "be"), ("hoped", "hop"), ("singed", "sing"), ("owner", "own")],
)
def test_a_word_that_only_looks_inflected(word, other):
    assert define(word)
    assert other not in {sense.lemma for sense in define(word)}


def test_names_are_left_out():
    assert not [
        sense for word in ("ate", "sat") for sense in define(word) if sense.part_of_speech == "noun"
    ]


@pytest.mark.parametrize("word", ["", "0", "zzzzzz", "goose\tx", "ёж"])
def test_no_entry(word):
    assert define(word) == ()


def test_only_a_string_is_a_word():
    with pytest.raises(InputError, match="must be a str"):
        define(["goose"])


@pytest.mark.parametrize(
    ("word", "kept", "dropped"),
    [
        ("spade", "playing card", "offensive"),
        ("chinks", "narrow opening", "Chinese"),
        ("screw", "turn", "sexual"),
    ],
)
def test_family_leaves_out_offensive_senses(word, kept, dropped):
    every, fit = (
        " ".join(sense.text for sense in define(word, family=family)) for family in (False, True)
    )
    assert kept in fit
    assert dropped not in fit
    assert dropped in every
    assert dropped not in define(word)[0].text


@pytest.mark.parametrize(
    ("word", "meaning"),
    [("peters", "dwindle"), ("dike", "barrier"), ("fagot", "bundle"), ("puss", "cat")],
)
def test_an_innocent_word_does_not_lead_with_an_offensive_sense(word, meaning):
    assert meaning in define(word)[0].text


@pytest.mark.parametrize("word", ["armadillo", "missal", "parachute", "rattlesnake"])
def test_family_keeps_a_sense_whose_wording_only_looks_offensive(word):
    assert define(word, family=True)[0] == define(word)[0]


def test_family_defines_no_word_that_it_leaves_out():
    left_out = set(Dictionary.load("en-large")) - set(Dictionary.load("en-large", family=True))
    assert sum(bool(define(word)) for word in left_out) > 200
    assert [word for word in left_out if define(word, family=True)] == []


@pytest.mark.parametrize(
    ("word", "dropped"),
    [
        ("feel", "genital"),  # by its wording
        ("safes", "contraceptive"),
        ("neck", "sexual"),
        ("lizard", "women"),  # as a kind of libertine
        ("broad", "woman"),  # as a slur that WordNet does not label
        ("colored", "offensive"),
    ],
)
def test_family_leaves_out_senses_that_wordnet_does_not_label(word, dropped):
    assert any(dropped in sense.text for sense in define(word))
    assert define(word, family=True)
    assert not any(dropped in sense.text for sense in define(word, family=True))


@pytest.mark.parametrize(
    "word",
    ["spore", "gamete", "meiosis", "archegonium", "gelding", "child", "potassium", "kiss", "mate"],
)
def test_family_keeps_biology_and_other_ordinary_senses(word):
    assert define(word, family=True)[0] == define(word)[0]


@pytest.mark.parametrize(("word", "meaning"), [("gay", "same sex"), ("donkey", "long ears")])
def test_an_ordinary_word_has_a_plain_sense_in_place_of_an_unfit_one(word, meaning):
    assert any(meaning in sense.text for sense in define(word, family=True))


def test_no_sense_for_children_speaks_of_sex():
    sexual = re.compile(
        r"sexual (desire|pleasure|relation|activ|partner|favor)|sexually (attract|arous)|have sex\b"
        r"|\b(penis|orgasm|condom\b|erotic|lewd|lust\b|brothel|prostitut|masturbat|porn)"
        r"|ethnic slur"
    )
    texts = {
        sense.text for word in Dictionary.load("en-common") for sense in define(word, family=True)
    }
    assert [text for text in texts if sexual.search(text)] == []
