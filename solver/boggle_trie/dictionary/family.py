"""The slurs and obscenities that a family dictionary leaves out.

`dictionaries/offensive/` has them in every form.
"""

from collections.abc import Collection, Iterable

from ..notes import Wording
from ..text.buffers import lines
from ..text.folding import Folding
from .bundled import bundled, data_path

LANGUAGES = ("en", "de", "es", "fr", "nl", "pl", "pt")

NO_FILTER = Wording(
    "no-family-filter",
    "offensive words are listed for {known}, but not for {language!q}",
    "leave out family=True, and exclude a list of your own",
)


def offensive_keys(
    languages: Collection[str], folding: Folding, spellings: Iterable[str]
) -> frozenset[str]:
    """Return the keys to leave out of lists in these languages.

    Raise InputError if one has no list of them.

    With no language they are the English ones, and any others that are among the buffers of
    `spellings` and are not also English words, as "bite" and "con" are.
    """
    if unknown := set(languages).difference(LANGUAGES):
        raise NO_FILTER.error(known=", ".join(LANGUAGES), language=min(unknown))
    if languages:
        return _listed(languages, folding)
    foreign = _listed(LANGUAGES[1:], folding).intersection(lines(folding.fold("".join(spellings))))
    return _listed(["en"], folding) | foreign.difference(
        lines(bundled()["en"].read()) if foreign else ()
    )


def offensive_file(language: str) -> str:
    """Return the name of a language's list in the `dictionaries` package."""
    return f"offensive/{language}.txt"


def _listed(languages: Iterable[str], folding: Folding) -> frozenset[str]:
    keys: list[str] = []
    for language in languages:
        with open(data_path(offensive_file(language)), "rb") as file:
            keys += folding.fold(file.read().decode()).split()
    return frozenset(keys)
