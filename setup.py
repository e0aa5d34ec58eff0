"""The C extensions. They are optional: without a compiler the install still works, on the python engine."""

import sys
from pathlib import Path

from setuptools import Extension, setup

KERNEL = Path("solver/boggle_trie/kernel")
FLAGS = ["/std:c11"] if sys.platform == "win32" else ["-std=c11", "-O3", "-fvisibility=hidden"]


def extension(name: str, sources: set[Path]) -> Extension:
    return Extension(
        f"boggle_trie.{name}",
        sources=sorted(source.as_posix() for source in sources),
        depends=sorted(header.as_posix() for header in KERNEL.glob("*.h")),
        extra_compile_args=FLAGS,
        optional=True,
        py_limited_api=True,
    )


dice = set(KERNEL.glob("dice*.c"))
setup(
    ext_modules=[extension("_kernel", set(KERNEL.glob("*.c")) - dice), extension("_dice", dice)],
    options={"bdist_wheel": {"py_limited_api": "cp311"}},
)
