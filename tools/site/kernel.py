"""Compiles the C kernel to WebAssembly, as an extension module that Pyodide can import.

The kernel uses only Python's limited API, so the headers of the Python that runs this will do. Only
their `pyconfig.h` describes a machine, and that is replaced.
"""

import os
import shutil
import subprocess
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

# The macros of `pyconfig.h` for 32-bit WebAssembly, as far as the kernel needs them.
WASM_CONFIG = {
    "SIZEOF_VOID_P": 4,
    "SIZEOF_SIZE_T": 4,
    "SIZEOF_INT": 4,
    "SIZEOF_LONG": 4,
    "SIZEOF_WCHAR_T": 4,
    "ALIGNOF_LONG": 4,
    "ALIGNOF_SIZE_T": 4,
    "SIZEOF_LONG_LONG": 8,
    "_GNU_SOURCE": 1,
    "HAVE_SSIZE_T": 1,
    "HAVE_SYS_TYPES_H": 1,
    "HAVE_WCHAR_H": 1,
    "HAVE_PTHREAD_H": 1,
}
# WASI gives the C library's headers. Its functions come from Pyodide when the module is loaded.
COMPILE = (
    "cc",
    "-target",
    "wasm32-wasi",
    "-mcpu=generic",
    "-std=c11",
    "-O3",
    "-g0",
    "-DNDEBUG",
    "-fPIC",
    "-fvisibility=hidden",
)
LINK = (
    "wasm-ld",
    "-shared",
    "--experimental-pic",
    "--unresolved-symbols=import-dynamic",
    "-Bsymbolic",
    "--export=PyInit_compiled",
    "--strip-all",
)
HEADERS = Path(sysconfig.get_path("include"))


def compile_kernel(zig: Path, sources: Path, module: Path) -> None:
    """Compile every C file under `sources`, and link them into the file `module`."""
    with TemporaryDirectory() as name:
        work = Path(name)
        headers = shutil.copytree(HEADERS, work / "include")
        definitions = (f"#define {macro} {value}\n" for macro, value in WASM_CONFIG.items())
        (headers / "pyconfig.h").write_text("".join(definitions), encoding="utf-8")

        def compiled(source: Path) -> Path:
            output = work / "-".join(source.relative_to(sources).with_suffix(".o").parts)
            command = [zig, *COMPILE, "-isystem", headers, "-c", source, "-o", output]
            subprocess.run(list(map(str, command)), check=True)
            return output

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compiled, sorted(sources.rglob("*.c"))))
        subprocess.run([zig, *LINK, *objects, "-o", module], check=True)
