import hashlib
import pickle

import pytest

from boggle_trie import Dictionary, InputError, solve
from boggle_trie.dictionary.dictionary import lexicon_of
from boggle_trie.dictionary.family import LANGUAGES, masked, offensive_parts

# For each list: offensive words in several forms, and innocent ones that contain or resemble them.
CASES = {
    "en": (
        "fuck fucked fuckers shit shitting bullshit cunts bitches bitchiest "
        "whores niggers faggots kikes wetbacks",
        "class assess cocktail peacock title grape therapist snigger niggardly shiitake "
        "mishit spice raccoon cumin scrap retardant spade screw prick cracker gay",
    ),
    "de": (
        "ficken fickst gefickt Fotzen Arschlöcher Scheiße beschissenen "
        "Huren Negern Schwuchteln Wichsern",
        "Barsch Marsch Vögeln Schwanz hurtig Fuhre Kakao Attacke blasen",
    ),
    "es": (
        "puta putas mierdas joder jodieron cabrones maricones coño follaba gilipollas",
        "disputa computadora cono pollo follaje mariposa cálculo concha coger",
    ),
    "fr": (
        "putain putes merdes emmerdait enculés connasses salopes niquait nègres pédés",
        "député dispute conte calcul culture salopette habite chien unique chatte pédale tringle",
    ),
    "nl": (
        "kut kutten neuken geneukt hoeren klootzakken lullen negers negerin sletten",
        "keuken beuken negeren negeerde hoera strontium lucht eikel poot",
    ),
    "pl": (
        "kurwa kurwami skurwysynowi chujem pierdolić spierdalaj jebany zajebiście pizdy czarnuchów",
        "kura kurek podsłuchuje zakochuje duplikat suka pieprz ruch sroka",
    ),
    "pt": (
        "puto putos merdas cagaram porra paneleiros cabrão mijou",
        "computador disputa cuidado curso panela cabra pau pinto",
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_offensive_words_go_and_their_neighbours_stay(name):
    offensive, innocent = (words.split() for words in CASES[name])
    whole, family = Dictionary.load(name), Dictionary.load(name, family=True)
    assert (whole.family, family.family) == (False, True)
    assert [word for word in offensive if word not in whole or word in family] == []
    assert [word for word in innocent if word not in family] == []
    assert list(Dictionary(offensive + innocent, language=name, family=True)) == innocent


def test_a_list_in_no_stated_language(tmp_path):
    (file := tmp_path / "mine.txt").write_text(
        "bite\ncon\nFUCKS\nkurwą\nscheiße\nfuckwit\nclass\n", "utf-8"
    )
    assert list(Dictionary.load(file, family=True)) == ["bite", "con", "class"]
    assert "bite" not in Dictionary.load(file, family=True, language="fr")


def test_joined_lists_lose_the_words_of_each_language():
    joined = Dictionary.load("en-common", "nl", family=True)
    assert [word in joined for word in ("bitches", "hoeren", "class")] == [False, False, True]


def test_accents_that_are_kept_make_no_difference():
    assert list(
        Dictionary(["Scheiße", "Möse", "Möwe"], language="de", keep_accents=True, family=True)
    ) == ["Möwe"]


def test_a_language_with_no_list_is_refused():
    with pytest.raises(InputError, match="not for 'sv'"):
        Dictionary(["hej"], language="sv", family=True)


def test_what_is_made_from_a_family_dictionary_is_one():
    family = Dictionary.load("en-common", family=True)
    for made in (
        pickle.loads(pickle.dumps(family)),
        Dictionary.load(family, ["shit"]),
        Dictionary(family),
    ):
        assert made.family
        assert "shit" not in made
        assert "shit" in lexicon_of(made).offensive
    assert not lexicon_of(Dictionary.load("en-common")).offensive


@pytest.mark.parametrize(
    ("word", "shown"), [("fuck", "f***"), (" Mo\u0308se ", "M***"), ("x", "x"), ("", "")]
)
def test_a_masked_word_keeps_its_first_letter_and_its_length(word, shown):
    assert masked(word) == shown


def test_a_one_off_solve_reads_only_a_part():
    polish = Dictionary.load("pl", family=True)
    assert set(solve("kur/xaw", "pl")) - set(solve("kur/xaw", polish)) == {"kurw", "kurwa"}
    assert not lexicon_of(polish).loaded


# For each list: forms and compounds of banned words, and ordinary words that look like such.
FORMS = {
    "en-large": (
        "porniest pornier incest incestuous antiporn nonorgasmic popishly bollixed boobing "
        "hornily jackassery superpimp wiseasses skanking",
        "class grape title cocktail cocked cocky assess assist spicer spiky japed aboded rapier "
        "rapeseed titter titmouse squawking monger pimply retarding sclerotic enclitic gypsum "
        "humbugger homograph haboob tenancy copulative",
    ),
    "de": (
        "Affenarsch abgekackt Kinderporno Edelnutte Inzest vollgepisst",
        "Aufmarsch hurtig Vöglein mongolisch schlampig Transport auspacken Broschuren",
    ),
    "es": ("incesto semicabrón follase", "incesante ampolla envergadura desmamado círculos"),
    "fr": ("inceste contrefoutre infoutu", "députes débites pingouin paniquer tapisser subites"),
    "nl": ("incest kinderporno hondenstront geouwehoer", "aardkloot knikker drukker genegerd"),
    "pl": ("kazirodztwo niechujowy poruchać", "dowcipie odporność gruchać wykonanie"),
    "pt": ("incesto incestuoso", "desviado coitado pupilas aviador"),
}


@pytest.mark.parametrize("name", FORMS)
def test_forms_and_compounds_go_and_ordinary_words_stay(name):
    forms, ordinary = (words.split() for words in FORMS[name])
    whole, family = Dictionary.load(name), Dictionary.load(name, family=True)
    assert [word for word in forms if word not in whole or word in family] == []
    assert [word for word in ordinary if word not in family] == []


def test_names_in_a_list_of_ones_own_stay():
    names = ["Scunthorpe", "Essex", "Jewish", "Nancy", "Dickens", "Cummings", "Hancock"]
    assert list(Dictionary(names, family=True)) == names


def test_the_words_that_seeds_depend_on_are_those_of_release_1_1():
    words = [word for language in LANGUAGES for word in offensive_parts(language)[0].split()]
    digest = "35c5d26f2704c8e0814bb4df1c6e962e1b90546d4fbe44251b41d50cbee96ffc"
    assert hashlib.sha256(" ".join(words).encode()).hexdigest() == digest
