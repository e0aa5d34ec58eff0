"""Runs tests in Pyodide: `python -m tools.site.testing [PYTEST ARGUMENTS]`."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .library import DOWNLOADS, PROJECT, lay_out_library, run_in_pyodide
from .packages import pip_install

TEST_TOOLS = ("pytest==9.2.0", "hypothesis==6.179.0")
FOR_PYODIDE = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14")
DEFAULT_TESTS = ("tests/kernel", "tests/search", "tests/in_browser")
PYTEST_SETTINGS = (
    "--quiet",
    "--capture=sys",  # by default, this and the next use file descriptors
    "-pno:faulthandler",
    "-Wignore:Unknown config option",  # those of pytest-timeout, which needs threads
)


def main() -> None:
    """Exit with an error if a test fails."""
    DOWNLOADS.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as name:
        work = Path(name)
        lay_out_library(work, DOWNLOADS)
        pip_install(work / "library", *FOR_PYODIDE, *TEST_TOOLS)
        leave_out = shutil.ignore_patterns("__pycache__")
        shutil.copytree(PROJECT / "tests", work / "tests", ignore=leave_out)
        benchmarks = work / "library" / "boggle_trie" / "benchmarks"  # for its textbook solvers
        shutil.copytree(PROJECT / "benchmarks", benchmarks, ignore=leave_out)
        shutil.copy(PROJECT / "pyproject.toml", work)
        tests = sys.argv[1:] or DEFAULT_TESTS
        try:
            run_in_pyodide("pytest", work, DOWNLOADS, *PYTEST_SETTINGS, *tests)
        except subprocess.CalledProcessError as error:
            sys.exit(error.returncode)


if __name__ == "__main__":
    main()
