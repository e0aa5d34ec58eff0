"""Windows on x86-64. Wine runs the real Windows build of Python, and provides the Windows API."""

import subprocess
from collections.abc import Sequence
from pathlib import Path, PureWindowsPath

from .target import Target, inherited_environment

COMPILER = "x86_64-w64-mingw32-gcc"
LIBRARY_OVERRIDES = (
    "ucrtbase=native,builtin",  # Microsoft's C library, from conda; Wine's is too small for NumPy
    "mscoree,mshtml=",  # do not offer to download .NET and a browser
    "winedbg.exe=",  # a crash must end the process, not wait in a debugger
)


class Windows(Target):
    conda_platform = "win-64"
    wheel_platforms = ("win_amd64",)
    extra_requirements = ("colorama",)
    system_packages = (("wine", "wine"), (COMPILER, "gcc-mingw-w64-x86-64-win32"))
    kernel_file_name = "compiled.pyd"

    @property
    def site_packages(self) -> Path:
        return self.python_home / "Lib" / "site-packages"

    def compiler_command(self, sources: Sequence[Path]) -> list[str | Path]:
        headers = self.python_home / "include"
        limited_api = self.python_home / "python3.dll"
        # Python's headers define MS_WIN64 only for Microsoft's compiler.
        return [COMPILER, "-shared", "-DMS_WIN64", "-I", headers, *sources, limited_api]

    def run_python(self, arguments: Sequence[str]) -> int:
        command = ["wine", str(self.python_home / "python.exe"), *arguments]
        environment = inherited_environment() | self._wine_settings()
        # Under Wine, Python cannot start if its output is a Linux file, so it goes through `cat`.
        with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as cat:
            try:
                return subprocess.run(
                    command,
                    cwd=self.project,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=cat.stdin,
                    stderr=cat.stdin,
                ).returncode
            finally:
                # End what a failed test left running. This reaches only our own WINEPREFIX.
                subprocess.run(["wineserver", "--kill"], env=environment)

    def _wine_settings(self) -> dict[str, str]:
        conda_libraries = self.python_home / "Library" / "bin"
        return {
            "WINEPREFIX": str(self.folder / "wine"),  # drive C: and the registry
            "WINEPATH": str(PureWindowsPath("Z:", conda_libraries)),  # drive Z: is the Linux root
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ";".join(LIBRARY_OVERRIDES),
            "LC_ALL": "C.UTF-8",  # how Wine encodes file names
        }
