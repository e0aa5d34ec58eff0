"""Build the page as a folder that any static host can serve, from any path."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .build import build_site
from .hashed_files import FOLDER
from .kernel import HEADERS
from .library import DOWNLOADS, PROJECT


def main() -> None:
    """Build as the command line says."""
    parser = argparse.ArgumentParser(prog="python -m tools.site", description=__doc__)
    default = PROJECT / "build" / "site"
    parser.add_argument("folder", nargs="?", type=Path, default=default, help="default: build/site")
    parser.add_argument(
        "--downloads", type=Path, default=DOWNLOADS, help="where the tools are kept between builds"
    )
    settings = parser.parse_args()
    problem = _problem_with_folder(settings.folder) or _missing_tool()
    if problem:
        sys.exit(f"error: {problem}")
    settings.downloads.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as built:  # so that a build that fails leaves the old site whole
        try:
            build_site(Path(built), settings.downloads.resolve())
        except subprocess.CalledProcessError as error:
            command = " ".join(map(str, error.cmd))
            sys.exit(f"error: this step failed, for the reason above: {command}")
        shutil.rmtree(settings.folder / FOLDER, ignore_errors=True)
        settings.folder.mkdir(parents=True, exist_ok=True)
        for path in Path(built).iterdir():
            shutil.move(path, settings.folder / path.name)
    print(
        f"Built the site. To try it, run: python3 -m http.server -b 127.0.0.1 -d {settings.folder}"
    )


def _missing_tool() -> str | None:
    """Return a message about a tool that the build needs and does not find, or None."""
    if not (shutil.which("node") and shutil.which("npm")):
        return "the build needs Node.js 20 or later, with npm; install them"
    if not (HEADERS / "Python.h").exists():
        return "Python's C headers are missing; install them (python3-dev on Debian)"
    return None


def _problem_with_folder(folder: Path) -> str | None:
    """Return why the site must not be written there. Only an earlier build may be replaced."""
    if folder.is_file():
        return f"{folder} is a file; name a folder"
    is_earlier_build = any(folder.glob(f"{FOLDER}/*/built.js"))
    has_visible_files = any(folder.glob("[!.]*"))
    if has_visible_files and not is_earlier_build:
        return f"{folder} holds other files; name a new or empty folder"
    return None


if __name__ == "__main__":
    main()
