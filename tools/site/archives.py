"""Packs Python's side of the site into /work/packed. This script runs in Pyodide.

Compiling sources would more than double the time to the first answer, so they are shipped as
bytecode, which only Pyodide's own Python can make. Bytecode is larger, so the modules of the
standard library that the page does not use stay as sources.
"""

import gzip
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from boggle_trie.dictionary.bundled import bundled
from boggle_trie.dictionary.definitions import FILE as DEFINITIONS
from boggle_trie.text.languages import LANGUAGES
from boggle_trie.web.in_browser import BrowserApi

LIBRARY = Path("library")
WORD_LISTS = LIBRARY / "boggle_trie" / "dictionaries"
PACKED = Path("packed")
STANDARD_LIBRARY = "/lib/python{}{}.zip".format(*sys.version_info)
# These come with the solver.
FIRST_LISTS = ("en", "en-common")  # the default, and the one that tells which words are common
BOARD = {"board": "pers/latg/sine/ters"}
# These are run before packing. The modules of the standard library that they import get bytecode.
TYPICAL_REQUESTS = (
    ("board", {"board": "P E R S\nL A T G\nS I N E\nT E R S"}),
    ("solve", {**BOARD, "details": True, "common": True, "family": True}),
    ("solve", {**BOARD, "dictionary": "fr", "game": "spellcast", "swaps": 1}),
    ("word", {**BOARD, "word": "zebra"}),
    ("define", {"word": "qwerty-uiop"}),
    ("roll", {"best_of": 2}),
    ("round", {**BOARD, "players": [{"name": "A", "words": "pea, zebra"}]}),
)
# The rest of a `.pyc` header, as in PEP 552: flag 1 is "do not check the source", so its hash is 0.
UNCHECKED_HEADER = (1).to_bytes(4, "little") + bytes(8)


def main() -> None:
    """Write the archives, the files that are fetched on first use, and `facts.json`."""
    api = BrowserApi()
    if api.engine != "native":
        raise RuntimeError("the kernel does not load in Pyodide")
    for route, fields in TYPICAL_REQUESTS:
        answer_of(api, route, json.dumps(fields))

    PACKED.mkdir()
    write_zip("python_stdlib.zip", standard_library())
    first_use = move_first_use_files()

    # The code changes more often than the words, and chardet is needed only for a user's own list.
    words = files_under(WORD_LISTS)
    chardet = files_under(LIBRARY / "chardet")
    command_line = files_under(LIBRARY / "boggle_trie" / "cli")
    write_bundle("words", as_shipped(words))
    write_bundle("chardet", as_shipped(chardet))
    write_bundle("code", as_shipped(files_under(LIBRARY) - words - chardet - command_line))

    options = answer_of(api, "options", "")
    facts = {"options": options, "languages": list(LANGUAGES), "first_use": first_use}
    Path("facts.json").write_text(json.dumps(facts), encoding="utf-8")


def move_first_use_files() -> dict[str, str]:
    """Move out the files that are fetched on first use. Return by name what the page calls each."""
    titles = {
        Path(record.path).name: f"the word list “{record.title}”"
        for record in bundled().values()
        if Path(record.path).stem not in FIRST_LISTS
    }
    titles[DEFINITIONS] = "the definitions"
    for name in titles:
        (WORD_LISTS / name).rename(PACKED / name)
    return titles


def answer_of(api: BrowserApi, route: str, body: str) -> object:
    """Return the answer to a request that must succeed."""
    outcome = api.handle(route, body)
    if outcome.get("status") != 200:
        raise RuntimeError(f"{route} failed in Pyodide: {outcome}")
    return json.loads(outcome["body"])


def standard_library() -> dict[str, bytes]:
    """Return its files by name, with bytecode in place of the modules that have been imported."""
    origins = {getattr(module, "__file__", None) for module in sys.modules.values()}
    files = {}
    with zipfile.ZipFile(STANDARD_LIBRARY) as archive:
        for name in archive.namelist():
            if f"{STANDARD_LIBRARY}/{name}" in origins:
                files[name + "c"] = bytecode(archive.read(name), name)
            else:
                files[name] = archive.read(name)
    return files


def files_under(folder: Path) -> set[Path]:
    """Return the files in a folder, at any depth."""
    return {path for path in folder.rglob("*") if path.is_file()}


def as_shipped(paths: Iterable[Path]) -> dict[str, bytes]:
    """Return files of the library by name, with bytecode in place of each source."""
    files = {}
    for path in sorted(paths):
        name = path.relative_to(LIBRARY).as_posix()
        if path.suffix == ".py":
            files[name + "c"] = bytecode(path.read_bytes(), name)
        else:
            files[name] = path.read_bytes()
    return files


def bytecode(source: bytes, name: str) -> bytes:
    """Return the `.pyc` file of a module, without its docstrings and asserts."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HEADER + marshal.dumps(code)


def write_zip(name: str, files: Mapping[str, bytes]) -> None:
    """Write an archive with no dates in it, so that the same files give the same bytes."""
    with zipfile.ZipFile(PACKED / name, "w") as archive:
        for path, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(path), content, zipfile.ZIP_DEFLATED, compresslevel=9)


def write_bundle(name: str, files: Mapping[str, bytes]) -> None:
    """Write files for worker.js to unpack, which is much quicker than Python unpacking a zip.

    A bundle is gzipped. Its first line is JSON with each file's path and size. The files follow.
    """
    index = json.dumps([[path, len(content)] for path, content in files.items()])
    content = b"".join([index.encode(), b"\n", *files.values()])
    (PACKED / f"{name}.bundle").write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main()
