"""The optional C kernel. Without a compiler the install still works, on the python engine."""

import shutil
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import BaseError, CCompilerError, PlatformError

KERNEL = Path("solver/boggle_trie/kernel")
FLAGS = ["/std:c11"] if sys.platform == "win32" else ["-std=c11", "-O3", "-fvisibility=hidden"]
# Free-threaded Python has no limited API.
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))
# On Windows, Python's own headers do not define this macro.
MACROS = [("Py_GIL_DISABLED", "1")] if FREE_THREADED else []


class BuildKernel(build_ext):
    """A build that, if it fails, leaves the cause where `search/engines.py` can report it.

    That is needed because pip hides what a build prints.
    """

    def build_extension(self, extension: Extension) -> None:
        module = Path(self.get_ext_fullpath(extension.name))
        folder = KERNEL if self.editable_mode else module.parent
        note = folder / "unbuilt.txt"
        note.unlink(missing_ok=True)
        try:
            super().build_extension(extension)
        except (BaseError, CCompilerError) as error:
            folder.mkdir(parents=True, exist_ok=True)
            note.write_text(self.cause(error), encoding="utf-8")
            raise

    def cause(self, error: Exception) -> str:
        """Return why the build failed, and what the user can do about it."""
        # Microsoft's compiler has no such command. If it is missing, the error is a PlatformError.
        command = getattr(self.compiler, "compiler_so", None)
        if isinstance(error, PlatformError) or (command and not shutil.which(command[0])):
            return "no C compiler was found; install one, then boggle-trie again"
        if not any(Path(folder, "Python.h").exists() for folder in self.include_dirs):
            return (
                "Python's C headers are missing; "
                "install them (python3-dev on Debian), then boggle-trie again"
            )
        return "the C compiler failed; install boggle-trie again with pip's -v to see why"


kernel = Extension(
    "boggle_trie.kernel.compiled",
    sources=sorted(source.as_posix() for source in KERNEL.rglob("*.c")),
    depends=sorted(header.as_posix() for header in KERNEL.rglob("*.h")),
    define_macros=MACROS,
    extra_compile_args=FLAGS,
    optional=True,
    py_limited_api=not FREE_THREADED,
)
setup(
    packages=[
        *find_packages("solver"),
        "boggle_trie.dictionaries",
        "boggle_trie.benchmarks",
        "boggle_trie.benchmarks.grading",
        "boggle_trie.benchmarks.report",
    ],
    ext_modules=[kernel],
    cmdclass={"build_ext": BuildKernel},
    options={} if FREE_THREADED else {"bdist_wheel": {"py_limited_api": "cp311"}},
)
