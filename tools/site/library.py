"""Lays out the package and its dependencies as Pyodide needs them, and runs programs on that."""

import shutil
import subprocess
from pathlib import Path

from .kernel import compile_kernel
from .packages import PYODIDE, WHEELS, zig_program

HERE = Path(__file__).parent
PROJECT = HERE.parents[1]
PACKAGE = PROJECT / "solver" / "boggle_trie"
DICTIONARIES = PROJECT / "dictionaries"
DOWNLOADS = PROJECT / "build" / "downloads"
NOT_FOR_PYODIDE = ("__pycache__", "*.c", "*.h", "*.so", "*.pyd", "*.pyi", "*.npz", "unbuilt.txt")


def lay_out_library(work: Path, downloads: Path) -> None:
    """Fill `work`/library with the Python sources, their data, and the kernel as WebAssembly."""
    library = work / "library"
    for wheel in WHEELS:
        leave_out = shutil.ignore_patterns("*.dist-info")
        shutil.copytree(wheel.unpack(downloads), library, ignore=leave_out, dirs_exist_ok=True)
    package = library / PACKAGE.name
    shutil.copytree(PACKAGE, package, ignore=shutil.ignore_patterns(*NOT_FOR_PYODIDE, "static"))
    leave_out = shutil.ignore_patterns("__pycache__", ".*", "*.md", "licences", "rebuild")
    shutil.copytree(DICTIONARIES, package / "dictionaries", ignore=leave_out)
    module = package / "kernel" / "compiled.abi3.so"
    compile_kernel(zig_program(downloads), PACKAGE / "kernel", module)


def run_in_pyodide(module: str, work: Path, downloads: Path, *arguments: str) -> None:
    """Run a module that is in `work` or its library. Raise CalledProcessError if it fails."""
    pyodide = PYODIDE.unpack(downloads) / "package"
    command = ["node", HERE / "pyodide.mjs", pyodide, work, module, *arguments]
    subprocess.run(list(map(str, command)), check=True)
