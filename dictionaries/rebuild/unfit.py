"""Which senses are unfit for children: the sexual ones, obscenities and slurs.

A language model wrote these rules, and read samples of what they keep and drop. A meaning is unfit
if any of these holds:

1. Its definition or its main word has sexual wording, or the wording of a slur.
2. It is one of the `TOPICS`, or a kind of one.
3. It is defined only by meanings that are unfit by 1 or 2, as "a lover who necks" is.

The biology of animals and plants is fit, unless its definition has `SEXUAL` wording.

Those rules hold for every word that has the meaning. `wordnet.py` also marks a sense of a single
word: if WordNet labels that use as offensive, if the word is banned, if it is slang for a person or
the body, or if the definition has a banned word.
"""

import re
from collections.abc import Container, Iterator, Mapping

from .synsets import ANIMALS, DERIVED, KIND, PERTAINS, PLANTS, SIMILAR, USAGE, Synset

# The ids of synsets. The names beside them are only for the reader.
TOPICS = {
    "00844254n": "sexual activity",
    "07487955n": "sexual desire",
    "14037619n": "sexual arousal",
    "07493527n": "sexual pleasure",
    "04686935n": "sex appeal",
    "13931765n": "sexual relationship",
    "00774107n": "sex crime",
    "01428871v": "to copulate",
    "02131073a": "sexy",
    "00361509a": "unchaste",
    "10485440n": "prostitute",
    "10433737n": "pimp",
    "10323752n": "kept woman",
    "10257647n": "libertine",
    "10419047n": "pervert",
    "05514081n": "genitals",
    "03096593n": "contraceptive",
    "00851994n": "birth control",
    "14133159n": "venereal disease",
    "04903368n": "lewdness",
}
OFFENSIVE_USES = {"06717170n": "disparagement", "06718862n": "slur", "07124340n": "obscenity"}
# Banned words that are harmless in definitions, where they mean "of horn" and "slow down".
HARMLESS_IN_GLOSSES = {"horny", "retard", "retards"}


def _any_of(patterns: str) -> re.Pattern[str]:
    """Return a pattern that matches any of these regular expressions at the start of a word.

    They are separated by white space. `_` stands for a space, and `#` starts a comment.
    """
    choices = "|".join(re.sub("#.*", "", patterns).split()).replace("_", " ")
    return re.compile(rf"\b(?:{choices})")


# A sense that matches one of these two is listed last, with or without the family filter.
LABELLED_OFFENSIVE = re.compile(
    r"""
    # "offensive term for ..."
    \b(offensive|obscene|vulgar|derogatory|disparaging|pejorative|insulting)
    [ ](terms?|names?|words?|slang|expression)[ ](for|of)
    # "(ethnic slur) ..."
    | \((ethnic[ ]slur|offensive|obscene|vulgar|derogatory|disparaging|pejorative)
    # "slang for sexual ...", "slang terms for female ..."
    | slang[ ](terms?[ ])?for[ ](sex|fem|male)
    """,
    re.VERBOSE,
)
EXPLICIT = re.compile(
    r"""
    sexual(ly)?[ ](intercourse|arous|excit|attractive|stimul|promisc)
    | oral[ ](sex|stim)
    | prostitut
    | ejaculat
    | copulat(?!ive)  # but not the grammatical term "copulative"
    | (?<!scl)erotic  # but not "sclerotic"
    """,
    re.VERBOSE,
)

SEXUAL = _any_of(
    r"""
    # Sex itself. The bare word is ordinary, as in "a young person of either sex".
    (psycho)?sexual(ly|ity)?\b sexy sex.(appeal|acts?\b|object|drive|crime|offen|life|partner)
    (has|had|have|having|suggest|exchange|exploitation_of)_sex\b(?!_(cell|chromosome|hormone))
    coit(us|al) foreplay orgasm mak(e|es|ing)_love lovemaking mate_with$ masturbat fornicat
    lover_who by_their_lover undue_intimacy homosexual_(desire|love|relation|act)

    # Desire
    aphrodis libid erogenous lust(s|ful\w*)?\b carnal(ly|ity)?\b (sado)?masoch voyeur sensuality
    sensual_(pleasure|desire|gratif) amorous_(affair|intention) seduc(er|tress|tion)

    # Morals
    lewd lascivi lecher salaci prurien bawd ribald risque licentious promiscu debauch dissolute
    adulter(y|er|ess|ous) extramarital cuckold incest molester unchaste chastity virginity
    (loose|easy|immoral)_(wom[ae]n|morals|virtue)

    # The sex trade, and bodies on show
    porn brothel whore concubin courtesan harem strip.?teas exotic_dancer nudity minimal_attire
    extremely_explicit
    (seductive|voluptuous).*wom[ae]n wom[ae]n.*seductive (large|big|full).bosom developed_buttocks

    # Health
    contracepti spermicid condoms?\b venereal syphili gonorrh erectile_dysf phall(us|ic)
    """
)
ANATOMY = _any_of(
    r"""
    genital peni(s|le) vagin(a|al|itis)\b vulva clitor testic scrot(um|al) semen\b foreskin hymen\b
    pudend sex_organ
    """
)
SLUR = _any_of(
    r"""
    (now_considered|regarded_as|sometimes|often)_(offensive|derogatory|disparaging)
    (derogatory|disparaging|offensive)_(reference|term|name) slang_term_for_a_woman effeminate
    subnormal_intelligence mental_age_of mentally_retarded moron\b negro skin_rich_in
    race_with_skin unattractive.*(girl|woman) unsuitable_feminine term_used_by.*soldiers
    """
)
# Wording that looks sexual and is not. It is removed before the patterns above are tried.
HARMLESS = _any_of(
    r"""
    sexual(ly)?_(reproduc|produced|characteristic|differen|matur|generation|phase|spore|cell)
    sexual_(and_asexual|fusion|identi|role) without_sexual_implications
    """
)
BIOLOGY = _any_of(
    r"""
    animals?\b mammal horse stallion cattle fowl bird insect plants?\b flower organism species
    gamet spore ovum offspring genetic hybrid hormone \(biology \(zoology \(botany
    """
)
PEOPLE = _any_of(r"person human wom[ae]n\b m[ae]n\b")


def unfit_synsets(synsets: Mapping[str, Synset]) -> set[str]:
    """Return the ids of the meanings that are unfit for children, whichever word has them."""
    unfit = {synset_id for synset_id, synset in synsets.items() if _has_unfit_wording(synset)}
    for topic in TOPICS:
        unfit.update(_kinds_of(topic, synsets))
    defined_by_unfit = set()
    for synset_id, synset in synsets.items():
        sources = _defined_by(synset, synsets)
        if sources and sources <= unfit and not _is_biology(synset):
            defined_by_unfit.add(synset_id)
    return unfit | defined_by_unfit


def is_offensive_use(word: str, synset: Synset) -> bool:
    """Return whether WordNet itself says that a word is offensive or explicit in this meaning."""
    if LABELLED_OFFENSIVE.search(synset.gloss) or EXPLICIT.search(synset.gloss):
        return True
    return any(
        pointer.kind == USAGE and pointer.target in OFFENSIVE_USES and word in pointer.words
        for pointer in synset.pointers
    )


def has_offensive_word(gloss: str, offensive: Container[str]) -> bool:
    """Return whether a definition uses a banned word."""
    words = set(re.findall("[A-Za-z]+", gloss)) - HARMLESS_IN_GLOSSES
    return any(word in offensive for word in words)


def _has_unfit_wording(synset: Synset) -> bool:
    gloss, main_word = HARMLESS.sub("", synset.gloss), synset.words[0]
    if any(pattern.search(gloss) for pattern in (LABELLED_OFFENSIVE, EXPLICIT, SEXUAL, SLUR)):
        return True
    if SEXUAL.match(main_word) or ANATOMY.match(main_word):
        return synset.subject not in (ANIMALS, PLANTS)
    return bool(ANATOMY.search(gloss)) and not _is_biology(synset)


def _is_biology(synset: Synset) -> bool:
    if synset.subject in (ANIMALS, PLANTS):
        return True
    return bool(BIOLOGY.search(synset.gloss)) and not PEOPLE.search(synset.gloss)


def _kinds_of(synset_id: str, synsets: Mapping[str, Synset]) -> Iterator[str]:
    """Yield the ids of a synset and of all its kinds and their kinds, except for biology."""
    synset = synsets[synset_id]
    if _is_biology(synset):
        return
    yield synset_id
    if synset_id in TOPICS:  # an adjective has no kinds, so take the similar ones
        yield from synset.targets(SIMILAR)
    for kind in synset.targets(KIND):
        yield from _kinds_of(kind, synsets)


def _defined_by(synset: Synset, synsets: Mapping[str, Synset]) -> set[str]:
    """Return the ids of the synsets that this one is derived from, and that its gloss names."""

    def is_used(word: str) -> bool:
        stem = word.replace("_", " ").removesuffix("e")
        return bool(re.search(rf"\b{re.escape(stem)}", synset.gloss))

    sources = synset.targets(DERIVED, PERTAINS)
    return {source for source in sources if any(map(is_used, synsets[source].words))}
