"""The licence and credit notices, copied unchanged from the packages that the lists come from."""

from pathlib import Path

from . import packages

COMMON_LICENCES = Path("/usr/share/common-licenses")
TANGLET = "usr/share/tanglet/gamedata"
# The name of each notice, its package, and the files there that it is made of.
NOTICES = (
    ("en", packages.SCOWL, ["usr/share/doc/scowl/copyright"]),
    ("de", packages.TANGLET, [f"{TANGLET}/de/README", f"{TANGLET}/de/language.ini"]),
    ("es", packages.SPANISH, ["package/license"]),
    ("fr", packages.FRENCH, ["package/license"]),
    ("nl", packages.DUTCH, ["usr/share/doc/wdutch/copyright"]),
    ("pl", packages.TANGLET, [f"{TANGLET}/pl/README", f"{TANGLET}/pl/language.ini"]),
    ("pt", packages.PORTUGUESE, ["usr/share/doc/wportuguese/copyright"]),
    ("wordnet", packages.WORDNET, ["usr/share/doc/wordnet-base/copyright"]),
    ("naughty-words", packages.NAUGHTY_WORDS, ["package/LICENSE"]),
    ("cuss", packages.CUSS, ["package/license"]),
)


def notices(work: Path) -> dict[str, bytes]:
    """Return the contents of each file in `licences`, by its path."""
    texts = {
        name: (COMMON_LICENCES / name).read_bytes() for name in ("CC0-1.0", "MPL-1.1", "MPL-2.0")
    }
    for name, package, files in NOTICES:
        texts[name] = b"\n".join((package.unpack(work) / file).read_bytes() for file in files)
    return {f"licences/{name}.txt": text for name, text in texts.items()}
