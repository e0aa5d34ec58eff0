"""The pinned packages that build the site, and those that it includes."""

import subprocess
import sys
from pathlib import Path

from dictionaries.rebuild.packages import NPM, PIP, Package

PURE_PYTHON = (*PIP, "--platform=any")  # or pip may take a wheel that is compiled for this machine

PYODIDE = Package(
    NPM, "pyodide@314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb"
)
RESVG = Package(
    NPM,
    "@resvg/resvg-wasm@2.6.2",
    "ff51acbb5ee0074601b75c3bea9226a18d346752af787f6d2d3adcdd98493d71",
)
# The package's dependencies. `regex` is left out: it has C, and only drawings and planting use it.
WHEELS = (
    Package(
        PURE_PYTHON,
        "chardet==7.8.0",
        "e3cb7e2dd1522269dc1ac66be97f7c15275d302d08038e43d1cf605fbc63bd11",
    ),
    Package(
        PURE_PYTHON,
        "click==8.5.1",
        "8bb5376d2006950386f8c6427613334a2acadc5f559cb80e638d00b4df957e37",
    ),
    Package(
        PURE_PYTHON,
        "pygtrie==2.6.2",
        "51dcc50ecb8291238e261b4e9f8ecca7313b763da258dd320d208ca2bc86b5f4",
    ),
)
ZIG = "ziglang==0.17.1"  # it has a wheel for each kind of machine, so no one hash can be given


def pip_install(folder: Path, *arguments: str) -> None:
    """Install wheels into a folder of their own."""
    command = [sys.executable, "-m", "pip", "install", "--quiet", "--only-binary=:all:"]
    quietly = ["--disable-pip-version-check", "--root-user-action=ignore", "--no-compile"]
    subprocess.run([*command, *quietly, f"--target={folder}", *arguments], check=True)


def zig_program(downloads: Path) -> Path:
    """Return the Zig compiler, which is installed under `downloads` on first use."""
    folder = downloads / ZIG
    if not folder.exists():
        pip_install(folder, ZIG)
    return folder / "ziglang" / "zig"
