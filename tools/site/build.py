"""Puts the site together: the package's own page, and the Python that answers it."""

import json
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory
from typing import Any

from .hashed_files import HashedFiles
from .library import HERE, PACKAGE, lay_out_library, run_in_pyodide
from .licences import licences_text
from .packages import PYODIDE, RESVG

STATIC = PACKAGE / "web" / "static"
# The large files that Python needs to start. The others are fetched when a request needs them.
START_FILES = ("pyodide.asm.wasm", "python_stdlib.zip", "code.bundle", "words.bundle")
CACHE_PREFIX = "boggle-trie "  # the site's address follows, as other sites may share the host
ROOT_TYPES = {
    "index.html": "text/html; charset=utf-8",
    "manifest.webmanifest": "application/manifest+json",
}


def build_site(site: Path, downloads: Path) -> None:
    """Write the site into an empty folder. The tools that it needs are kept in `downloads`."""
    hashed = HashedFiles(site)
    pyodide = PYODIDE.unpack(downloads) / "package"
    large_files, facts = _python_files(downloads)
    large_files["pyodide.asm.wasm"] = (pyodide / "pyodide.asm.wasm").read_bytes()
    downloadable = {
        name: {
            "path": hashed.add(name, content),
            "size": len(content),
            "title": facts["first_use"].get(name, "the solver"),
        }
        for name, content in sorted(large_files.items())
    }
    # With a byte-order mark, browsers read it as UTF-8 whatever the host says.
    licences = hashed.add("licences.txt", licences_text(downloads).encode("utf-8-sig"))
    constants = {
        "CACHE_PREFIX": CACHE_PREFIX,
        "FILES": downloadable,
        "LANGUAGES": facts["languages"],
        "OPTIONS": facts["options"],
        "PYODIDE": _add_pyodide_scripts(hashed, pyodide),
        "START_FILES": START_FILES,
    }
    page_files = _page_files(downloads) | {"built.js": _built_module(constants)}
    page_folder = hashed.add_folder(page_files)

    scripts = [name for name in page_files if name.endswith(".js") and name != "worker.js"]
    manifest = Template(_text_of(HERE / "manifest.webmanifest"))
    root = {  # the files whose addresses have no hash
        "index.html": _index_html(page_folder, licences, scripts),
        "manifest.webmanifest": manifest.substitute(page=page_folder),
    }
    first_use = {downloadable[name]["path"] for name in facts["first_use"]}
    root["service-worker.js"] = _service_worker(page_folder, root, hashed.integrity, first_use)
    for name, text in root.items():
        (site / name).write_bytes(text.encode())


def _python_files(downloads: Path) -> tuple[dict[str, bytes], dict[str, Any]]:
    """Return the files that `archives.py` packs, and the facts that it reports."""
    with TemporaryDirectory() as name:
        work = Path(name)
        lay_out_library(work, downloads)
        shutil.copy(HERE / "archives.py", work)
        run_in_pyodide("archives", work, downloads)
        return _files_in(work / "packed"), json.loads(_text_of(work / "facts.json"))


def _add_pyodide_scripts(hashed: HashedFiles, pyodide: Path) -> dict[str, object]:
    """Add Pyodide's two scripts. Return what worker.js needs to start it."""

    def added(name: str) -> str:
        """Add a script, and return its address as seen from worker.js."""
        content = (pyodide / f"{name}.mjs").read_bytes()
        path = hashed.add(f"{name}.js", content)  # not every host knows that .mjs is JavaScript
        return f"../../{path}"

    about = json.loads(_text_of(pyodide / "pyodide-lock.json"))["info"]
    lock_file = {"info": about, "packages": {}}  # so it has nothing to fetch from another host
    return {"loader": added("pyodide"), "module": added("pyodide.asm"), "lockFile": lock_file}


def _page_files(downloads: Path) -> dict[str, bytes]:
    """Return the package's scripts and styles, the site's own on top of them, and the icons."""
    files = _files_in(STATIC) | _files_in(HERE / "page")
    del files["index.html"]
    resvg = RESVG.unpack(downloads) / "package"
    with TemporaryDirectory() as icons:
        subprocess.run(["node", HERE / "icons.mjs", resvg, STATIC / "icon.svg", icons], check=True)
        return files | _files_in(Path(icons))


def _built_module(constants: Mapping[str, object]) -> bytes:
    """Return built.js. The version is the name of its own folder, which depends on every file."""
    version = 'export const VERSION = import.meta.url.split("/").at(-2);\n'
    return (_declarations("export const", constants) + version).encode()


def _index_html(page_folder: str, licences: str, scripts: list[str]) -> str:
    """Return the package's page, with the parts of additions.html."""
    html = _text_of(STATIC / "index.html").replace('="static/', f'="{page_folder}/')
    # Without these, a browser learns of each script only from the one that imports it.
    preloads = "\n".join(
        f'  <link rel="modulepreload" href="{page_folder}/{name}">' for name in scripts
    )
    additions = Template(_text_of(HERE / "additions.html"))
    filled = additions.substitute(page=page_folder, licences=licences, preloads=preloads)
    _opening_comment, *places_and_parts = re.split(r"<!-- before: (.*) -->", filled)
    for place, part in zip(places_and_parts[::2], places_and_parts[1::2], strict=True):
        if html.count(place) != 1:
            raise ValueError(f"index.html must have {place} once, for additions.html")
        html = html.replace(place, f"{part.strip()}\n{place}")
    return html


def _service_worker(
    page_folder: str, root: Mapping[str, str], integrity: Mapping[str, str], first_use: set[str]
) -> str:
    """Return service-worker.js, with the constants that its opening comment describes."""
    constants = {
        "VERSION": Path(page_folder).name,
        "CACHE_PREFIX": CACHE_PREFIX,
        "ROOT_FILES": {name: {"text": root[name], "type": ROOT_TYPES[name]} for name in ROOT_TYPES},
        "ESSENTIAL": {path: integrity[path] for path in integrity if path not in first_use},
        "ON_FIRST_USE": {path: integrity[path] for path in integrity if path in first_use},
    }
    return _declarations("const", constants) + _text_of(HERE / "service-worker.js")


def _declarations(keyword: str, constants: Mapping[str, object]) -> str:
    return "".join(f"{keyword} {name} = {json.dumps(each)};\n" for name, each in constants.items())


def _files_in(folder: Path) -> dict[str, bytes]:
    paths = sorted(folder.iterdir())
    return {path.name: path.read_bytes() for path in paths if not path.name.startswith(".")}


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")
