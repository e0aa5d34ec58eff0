"""Each language's folding rules, as data. `folding.py` applies them."""

from collections.abc import Mapping
from types import MappingProxyType

# Accented letters that a language keeps apart, under the letter that they follow in its alphabet.
OWN_LETTERS: Mapping[str, Mapping[str, str]] = MappingProxyType(
    {
        "da": {"z": "æøå"},
        "de": {},
        "el": {},
        "en": {},
        "es": {"n": "ñ"},
        "fi": {"z": "åäö"},
        "fr": {},
        "it": {},
        "nl": {},
        "no": {"z": "æøå"},
        "pl": {"a": "ą", "c": "ć", "e": "ę", "l": "ł", "n": "ń", "o": "ó", "s": "ś", "z": "źż"},
        "pt": {"c": "ç"},
        "ru": {},
        "sv": {"z": "åäö"},
        "tr": {"c": "ç", "g": "ğ", "h": "ı", "o": "ö", "s": "ş", "u": "ü"},
        "uk": {"г": "ґ", "е": "є", "и": "ії"},
    }
)

# Letters that a language writes on the board in a way of its own, unless accents are kept.
RESPELLINGS: Mapping[str | None, Mapping[str, str]] = MappingProxyType(
    {
        "de": {"ä": "ae", "ö": "oe", "ü": "ue"},
        "ru": {"ё": "е"},
    }
)

# Ligatures and struck letters, which Unicode does not take apart as it does accented ones.
PLAIN_FORMS: Mapping[str, str] = MappingProxyType(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ħ": "h", "ŧ": "t", "ı": "i"}
)

DOTLESS_I = "tr"  # the language in which I is the capital of ı, and İ that of i
ALIASES: Mapping[str, str] = MappingProxyType({"nb": "no", "nn": "no"})
