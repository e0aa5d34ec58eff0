"""The inflected forms of English words.

The rules give too many, so only forms that are in a word list are used.
"""

import re
from collections.abc import Collection, Container, Iterator

PLURAL, THIRD_PERSON, PRESENT = "plural", "third person singular", "present tense"
PAST, PARTICIPLE, ING = "past tense", "past participle", "present participle"
COMPARATIVE, SUPERLATIVE = "comparative", "superlative"
BE = {
    "am": PRESENT,
    "are": PRESENT,
    "is": THIRD_PERSON,
    "was": PAST,
    "were": PAST,
    "been": PARTICIPLE,
    "being": ING,
}

Form = tuple[str, str]  # a word, and what it is of its lemma


def regular_forms(lemma: str, part: str, words: Container[str]) -> Iterator[Form]:
    """Yield what the spelling rules make of a lemma."""
    if len(lemma) == 1 or lemma == "be":
        return
    if part == "noun":
        yield from ((form, PLURAL) for form in _with_s(lemma))
        if lemma.endswith("man"):
            yield lemma.removesuffix("an") + "en", PLURAL
    elif part == "verb":
        yield from ((form, THIRD_PERSON) for form in _with_s(lemma) if lemma != "have")
        yield from ((stem + "ed", PAST) for stem in _stems(lemma))
        yield from ((stem + "ing", ING) for stem in _ing_stems(lemma, words))
    elif part == "adjective":
        for stem in _stems(lemma):
            if stem + "est" in words:  # or an owner would be more own
                yield from ((stem + "er", COMPARATIVE), (stem + "est", SUPERLATIVE))


def irregular_forms(lemma: str, part: str, forms: Collection[str]) -> Iterator[Form]:
    """Yield WordNet's exceptions for a lemma.

    WordNet does not say which form each is, so that is told from its ending.
    """
    if (lemma, part) == ("be", "verb"):
        yield from BE.items()
        return
    for form in forms:
        if part == "noun":
            yield form, PLURAL
        elif part != "verb":
            yield form, SUPERLATIVE if form.endswith("st") else COMPARATIVE
        elif form.endswith("ing"):
            yield form, ING
        elif form.endswith("s"):
            yield form, THIRD_PERSON
        else:
            as_in_sung = form != (sang := re.sub("u(?=[mn][gk]?$)", "a", form)) and sang in forms
            yield (
                form,
                PARTICIPLE if as_in_sung or re.search("(en|wn|rne?|ain|[dg]one)$", form) else PAST,
            )


def _with_s(lemma: str) -> list[str]:
    if re.search("[^aeiou]y$|quy$", lemma):
        return [lemma[:-1] + "ies"]
    if re.search("([sxz]|sh)$", lemma):
        return [lemma + "es"]
    return [lemma + "s", lemma + "es"] if lemma.endswith(("o", "ch")) else [lemma + "s"]


def _stems(lemma: str) -> list[str]:
    """Return what may stand before an ending that starts with e."""
    if lemma.endswith("e"):
        return [lemma[:-1]]
    if re.search("[^aeiou]y$", lemma):
        return [lemma[:-1] + "i"]
    # For example, hop gives hopped, and never hoped.
    if re.fullmatch("(s?qu|[^aeiou]*)[aeiou][^aeiouwxy]", lemma):
        return [lemma + lemma[-1]]
    return (
        [lemma, lemma + lemma[-1]] if re.search("[^aeiou][aeiou][^aeiouwxy]$", lemma) else [lemma]
    )


def _ing_stems(lemma: str, words: Container[str]) -> list[str]:
    if lemma.endswith(("y", "ee", "oe", "ye")) or (
        lemma.endswith("nge") and lemma + "ing" in words
    ):
        return [lemma]
    return [lemma, *_stems(lemma)] if lemma.endswith("e") else _stems(lemma)
