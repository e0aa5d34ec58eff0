"""The credits and licences of all that the site passes on to its visitors, as one text."""

import sys
import sysconfig
from pathlib import Path

from .library import DICTIONARIES, PROJECT
from .packages import PYODIDE, WHEELS

PYTHON_LICENCES = (  # where it is on Unix, and on Windows
    Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
    Path(sys.base_prefix, "LICENSE.txt"),
)
TRADEMARK = "Boggle is a trademark of Hasbro, which has no connection with this project."
ABOUT_PYODIDE = f"""\
The npm package {PYODIDE.requirement} is Python built for WebAssembly, by the Pyodide contributors
and Mozilla. It is under the Mozilla Public License 2.0, whose text is in MPL-2.0.txt below.
Its source, with the notices of the libraries in it, is at https://github.com/pyodide/pyodide.
Some modules of its standard library are shipped here as bytecode."""


def licences_text(downloads: Path) -> str:
    """Return each notice under a heading."""
    data_credits = _text_of(DICTIONARIES / "README.md").partition("## Rebuilding")[0]
    notices = {
        "boggle-trie": f"{TRADEMARK}\n\n{_text_of(PROJECT / 'LICENSE')}",
        "Word lists and definitions": data_credits,
        "Pyodide": ABOUT_PYODIDE,
        "Python": _text_of(next(path for path in PYTHON_LICENCES if path.exists())),
    }
    for wheel in WHEELS:
        (licence,) = wheel.unpack(downloads).glob("*.dist-info/licenses/LICENSE*")
        notices[wheel.requirement.replace("==", " ")] = _text_of(licence)
    notices |= {path.name: _text_of(path) for path in sorted(DICTIONARIES.glob("licences/*.txt"))}
    return "".join(f"{title}\n{'=' * 80}\n\n{text}\n\n\n" for title, text in notices.items())


def _text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8").strip()
