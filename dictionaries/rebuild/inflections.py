"""The inflected forms of English words.

The rules give too many forms, so the caller keeps only those that are in a word list.
"""

import re
from collections.abc import Collection, Container, Iterator

PLURAL = "plural"
THIRD_PERSON = "third person singular"
PRESENT = "present tense"
PAST = "past tense"
PAST_PARTICIPLE = "past participle"
PRESENT_PARTICIPLE = "present participle"
COMPARATIVE = "comparative"
SUPERLATIVE = "superlative"
FORMS_OF_BE = {
    "am": PRESENT,
    "are": PRESENT,
    "is": THIRD_PERSON,
    "was": PAST,
    "were": PAST,
    "been": PAST_PARTICIPLE,
    "being": PRESENT_PARTICIPLE,
}

PARTICIPLE_ENDINGS = ("en", "wn", "rn", "rne", "ain", "done", "gone")  # eaten, known, worn, slain
U_AS_IN_SUNG = re.compile("u(?=[mn][gk]?$)")  # also swum, begun and drunk
ONE_SHORT_SYLLABLE = re.compile("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]")  # hop, squat
ENDS_IN_SHORT_SYLLABLE = re.compile("[^aeiou][aeiou][^aeiouwxy]$")  # visit, admit
ENDS_IN_CONSONANT_AND_Y = re.compile("[^aeiou]y$")  # carry, but not play

InflectedForm = tuple[str, str]  # a word and its inflection, such as ("geese", PLURAL)


def regular_forms(lemma: str, part: str, words: Container[str]) -> Iterator[InflectedForm]:
    """Yield the forms that the spelling rules make from a lemma."""
    if len(lemma) == 1 or lemma == "be":
        return
    if part == "noun":
        yield from ((form, PLURAL) for form in _with_s(lemma))
        if lemma.endswith("man"):
            yield lemma.removesuffix("man") + "men", PLURAL
    elif part == "verb":
        if lemma != "have":
            yield from ((form, THIRD_PERSON) for form in _with_s(lemma))
        yield from ((stem + "ed", PAST) for stem in _stems_before_e(lemma))
        yield from ((stem + "ing", PRESENT_PARTICIPLE) for stem in _stems_before_ing(lemma, words))
    elif part == "adjective":
        for stem in _stems_before_e(lemma):
            if stem + "est" in words:  # "owner" is no comparative, as there is no "ownest"
                yield stem + "er", COMPARATIVE
                yield stem + "est", SUPERLATIVE


def irregular_forms(lemma: str, part: str, forms: Collection[str]) -> Iterator[InflectedForm]:
    """Yield each of the forms that WordNet lists as exceptions of a lemma, with its inflection.

    WordNet does not give the inflection, so it is guessed from the form's ending.
    """
    if (lemma, part) == ("be", "verb"):
        yield from FORMS_OF_BE.items()
        return
    for form in forms:
        if part == "noun":
            yield form, PLURAL
        elif part == "verb":
            yield form, _inflection_of_verb(form, forms)
        else:
            yield form, SUPERLATIVE if form.endswith("st") else COMPARATIVE


def _inflection_of_verb(form: str, all_forms: Container[str]) -> str:
    if form.endswith("ing"):
        return PRESENT_PARTICIPLE
    if form.endswith("s"):
        return THIRD_PERSON
    # "sung" is a participle because there is also "sang". "stung" is a past tense.
    with_a = U_AS_IN_SUNG.sub("a", form)
    is_like_sung = with_a != form and with_a in all_forms
    return PAST_PARTICIPLE if is_like_sung or form.endswith(PARTICIPLE_ENDINGS) else PAST


def _with_s(lemma: str) -> list[str]:
    """Return the possible spellings of a lemma with the ending -s."""
    if ENDS_IN_CONSONANT_AND_Y.search(lemma) or lemma.endswith("quy"):
        return [lemma[:-1] + "ies"]
    if lemma.endswith(("s", "x", "z", "sh")):
        return [lemma + "es"]
    if lemma.endswith(("o", "ch")):  # pianos and heroes, monarchs and churches
        return [lemma + "s", lemma + "es"]
    return [lemma + "s"]


def _stems_before_e(lemma: str) -> list[str]:
    """Return the possible spellings of a lemma before -ed, -er or -est."""
    if lemma.endswith("e"):
        return [lemma[:-1]]
    if ENDS_IN_CONSONANT_AND_Y.search(lemma):
        return [lemma[:-1] + "i"]
    doubled = lemma + lemma[-1]
    if ONE_SHORT_SYLLABLE.fullmatch(lemma):  # "hop" gives "hopped", and never "hoped"
        return [doubled]
    if ENDS_IN_SHORT_SYLLABLE.search(lemma):  # "visited", but "admitted"
        return [lemma, doubled]
    return [lemma]


def _stems_before_ing(lemma: str, words: Container[str]) -> list[str]:
    """Return the possible spellings of a lemma before -ing."""
    is_like_singe = lemma.endswith("nge") and lemma + "ing" in words  # "singeing" keeps its e
    if is_like_singe or lemma.endswith(("y", "ee", "oe", "ye")):
        return [lemma]
    if lemma.endswith("e"):  # "ageing" and "aging"
        return [lemma, lemma[:-1]]
    return _stems_before_e(lemma)
