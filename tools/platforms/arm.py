"""Linux on 64-bit Arm. QEMU's user mode translates each instruction, and passes system calls on."""

import shlex
import subprocess
from collections.abc import Sequence
from pathlib import Path

from .target import PYTHON_VERSION, Target, inherited_environment

QEMU = "qemu-aarch64"
COMPILER = "aarch64-linux-gnu-gcc"
ARM_LIBRARIES = "/usr/aarch64-linux-gnu"


class Arm(Target):
    conda_platform = "linux-aarch64"
    wheel_platforms = ("manylinux_2_28_aarch64", "manylinux2014_aarch64")
    system_packages = (
        (QEMU, "qemu-user"),
        (COMPILER, "gcc-aarch64-linux-gnu"),
        (f"{ARM_LIBRARIES}/include/stdlib.h", "libc6-dev-arm64-cross"),
    )
    kernel_file_name = "compiled.abi3.so"

    @property
    def site_packages(self) -> Path:
        return self.python_home / "lib" / f"python{PYTHON_VERSION}" / "site-packages"

    def compiler_command(self, sources: Sequence[Path]) -> list[str | Path]:
        headers = self.python_home / "include" / f"python{PYTHON_VERSION}"
        return [COMPILER, "-shared", "-fPIC", "-fvisibility=hidden", "-I", headers, *sources]

    def run_python(self, arguments: Sequence[str]) -> int:
        programs = self.python_home / "bin"
        _write_launchers(programs)
        environment = inherited_environment()
        environment["PATH"] = f"{programs}:{environment['PATH']}"
        command = [str(programs / "python"), *arguments]
        return subprocess.run(command, cwd=self.project, env=environment).returncode


def _write_launchers(programs: Path) -> None:
    """Write shell scripts for the programs that tests start: `python`, `boggle` and `cc`.

    Linux cannot start an Arm program by itself, so `sys.executable` has to be a script that starts
    QEMU. Python takes `sys.executable` from its own name, which QEMU's option -0 sets.
    """
    python = str(programs / "python")
    arm_python = str(programs / f"python{PYTHON_VERSION}")
    commands = {
        "python": [QEMU, "-L", ARM_LIBRARIES, "-0", python, arm_python],
        "boggle": [python, "-m", "boggle_trie"],
        "cc": [COMPILER],
    }
    for name, command in commands.items():
        script = programs / name
        script.unlink(missing_ok=True)  # `python` starts as a link to the real program
        script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n', encoding="utf-8")
        script.chmod(0o755)
