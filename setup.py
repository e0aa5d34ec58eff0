"""The C kernel. It is optional: without a compiler the install still works, on the python engine."""

import sys
import sysconfig
from pathlib import Path

from setuptools import Extension, find_packages, setup

KERNEL = Path("solver/boggle_trie/kernel")
FLAGS = ["/std:c11"] if sys.platform == "win32" else ["-std=c11", "-O3", "-fvisibility=hidden"]
FREE_THREADED = bool(sysconfig.get_config_var("Py_GIL_DISABLED"))  # such a Python has no limited API

kernel = Extension(
    "boggle_trie.kernel.compiled",
    sources=sorted(source.as_posix() for source in KERNEL.rglob("*.c")),
    depends=sorted(header.as_posix() for header in KERNEL.rglob("*.h")),
    define_macros=[("Py_GIL_DISABLED", "1")] if FREE_THREADED else [],  # on Windows, its headers do not say so
    extra_compile_args=FLAGS,
    optional=True,
    py_limited_api=not FREE_THREADED,
)
setup(
    packages=[*find_packages("solver"), "boggle_trie.dictionaries", "boggle_trie.benchmarks"],
    ext_modules=[kernel],
    options={} if FREE_THREADED else {"bdist_wheel": {"py_limited_api": "cp311"}},
)
