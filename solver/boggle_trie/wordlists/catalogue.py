"""The bundled word lists. `python -m dictionaries.rebuild` makes their files."""

import os
from collections.abc import Mapping
from importlib import import_module
from typing import NamedTuple

SCOWL = "SCOWL 2020.12.07, by Kevin Atkinson"
ENABLE = "ENABLE, by M. Cooper and Alan Beale"
UKACD = "UKACD, Copyright (c) J Ross Beresford 1993-1999. All Rights Reserved."
ALREADY_FOLDED = ("en", "en-common", "en-large", "enable", "pl")  # every spelling is its own key
UNPACKED = ("en", "enable")  # stored as plain text, because unpacking would be felt in every one-off solve


class BundledList(NamedTuple):
    """One bundled list. Its words are in the code-point order of their keys."""

    name: str
    title: str
    language: str
    words: int
    licence: str
    source: str

    @property
    def file_name(self) -> str:
        """The name of its file in the `dictionaries` package."""
        return self.name + (".txt" if self.name in UNPACKED else ".packed.gz")

    def read(self) -> str:
        """Return its spellings, each on an ended line."""
        folder = import_module("..dictionaries", __package__).__path__[0]
        with open(os.path.join(folder, self.file_name), "rb") as file:
            data = file.read()
        if self.name in UNPACKED:
            return data.decode()
        from .packing import unpack

        return unpack(data)


_LISTS = (
    BundledList("en", "English, the default", "en", 173_623, "SCOWL notice", f"{ENABLE}; {SCOWL}"),
    BundledList("en-common", "English, everyday words", "en", 39_134, "SCOWL notice", SCOWL),
    BundledList("en-large", "English, all dialects", "en", 255_225, "SCOWL notice", f"{ENABLE}; {SCOWL}; {UKACD}"),
    BundledList("enable", "English, ENABLE1 unchanged", "en", 172_823, "public domain", ENABLE),
    BundledList("de", "German", "de", 675_650, "CC0-1.0", "enz/german-wordlist"),
    BundledList("es", "Spanish", "es", 589_917, "MPL-1.1", "LibreOffice's es_ES 2.8, by Santiago Bosio and others"),
    BundledList("fr", "French", "fr", 414_723, "MPL-2.0", "Grammalecte 7.5, by Olivier R. and others"),
    BundledList("nl", "Dutch", "nl", 348_507, "BSD-3-Clause", "OpenTaal 2.20.19"),
    BundledList("pl", "Polish", "pl", 3_216_661, "CC-BY-4.0", "SJP.PL's list for word games"),
    BundledList(
        "pt", "Portuguese", "pt", 384_423, "MPL-1.1", "ispell.pt, by J. J. de Almeida, A. Simões and R. Vilela"
    ),
)


def bundled() -> Mapping[str, BundledList]:
    """Return the bundled lists by name."""
    return {record.name: record for record in _LISTS}
