"""The languages: their letters, their spelling on a board, and the encodings of older files."""

from collections.abc import Mapping
from typing import NamedTuple

from ..notes import Wording


class Language(NamedTuple):
    """What is special about one language. The defaults are for text in no stated language."""

    # Accented letters that count as letters of their own. {"n": "ñ"} means that ñ sorts after n.
    own_letters: Mapping[str, str] = {}
    # Letters that a board spells in another way, unless accents are kept: {"ä": "ae"}.
    respellings: Mapping[str, str] = {}
    # The encodings of files that are not in Unicode, the most likely first.
    encodings: tuple[str, ...] = ("Windows-1252",)
    # Vowel signs that are dropped as accents are, written as ranges for a regular expression.
    vowel_points: str = ""


CENTRAL_EUROPEAN = ("Windows-1250", "ISO-8859-2")
LANGUAGES = {
    "ca": Language({"c": "ç"}),
    "cs": Language(
        {
            "a": "á",
            "c": "č",
            "d": "ď",
            "e": "éě",
            "i": "í",
            "n": "ň",
            "o": "ó",
            "r": "ř",
            "s": "š",
            "t": "ť",
            "u": "úů",
            "y": "ý",
            "z": "ž",
        },
        encodings=CENTRAL_EUROPEAN,
    ),
    "da": Language({"z": "æøå"}),
    "de": Language(respellings={"ä": "ae", "ö": "oe", "ü": "ue"}),
    "el": Language(encodings=("Windows-1253", "ISO-8859-7")),
    "en": Language(),
    "es": Language({"n": "ñ"}),
    # Arabic keyboards, and Windows-1256, have their own forms of two Persian letters.
    "fa": Language(
        respellings={"ي": "ی", "ى": "ی", "ك": "ک"},
        encodings=("Windows-1256",),
        vowel_points="\u064b-\u0652",
    ),
    "fi": Language({"z": "åäö"}),
    "fr": Language(),
    "he": Language(
        encodings=("Windows-1255",), vowel_points="\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7"
    ),
    "hr": Language(
        {"c": "čć", "d": "đ", "s": "š", "z": "ž"},
        respellings={"ǆ": "dž"},
        encodings=CENTRAL_EUROPEAN,
    ),
    "hu": Language(
        {"a": "á", "e": "é", "i": "í", "o": "óöő", "u": "úüű"}, encodings=CENTRAL_EUROPEAN
    ),
    "it": Language(),
    "nl": Language(),
    "no": Language({"z": "æøå"}),
    "pl": Language(
        {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"},
        encodings=CENTRAL_EUROPEAN,
    ),
    "pt": Language({"c": "ç"}),
    "ru": Language(respellings={"ё": "е"}, encodings=("Windows-1251", "KOI8-R", "CP866")),
    "sv": Language({"z": "åäö"}),
    "tr": Language(
        {"c": "ç", "g": "ğ", "h": "ı", "o": "ö", "s": "ş", "u": "ü"}, encodings=("Windows-1254",)
    ),
    "uk": Language({"г": "ґ", "е": "є", "и": "ії"}, encodings=("Windows-1251", "KOI8-U")),
}
ALIASES = {"nb": "no", "nn": "no"}

UNKNOWN_LANGUAGE = Wording(
    "unknown-language",
    "there are no rules for the language {language!q}",
    "use {known}, or keep_accents=True",
)


def language_code(language: object) -> str:
    """Return "pt" for "pt", "PT", "pt-BR" or "pt_BR.UTF-8".

    Raise InputError if the language is unknown.
    """
    if isinstance(language, str):
        code = language.lower().replace("_", "-").partition("-")[0]
        code = ALIASES.get(code, code)
        if code in LANGUAGES:
            return code
    raise UNKNOWN_LANGUAGE.error(language=language, known=", ".join(LANGUAGES))


def language_named(name: str | None) -> Language:
    """Return a language, or the defaults for None. Raise InputError if it is unknown."""
    return Language() if name is None else LANGUAGES[language_code(name)]
