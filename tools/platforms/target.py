"""What a run needs to know about the platform that it tests."""

import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path

PYTHON_VERSION = "3.11"


def inherited_environment() -> dict[str, str]:
    """Return our environment variables, without those that are meant for this machine's Python.

    PYTHONPATH could lead to the wrong package, and PYTHONDONTWRITEBYTECODE would make each emulated
    process compile all its imports again.
    """
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")}


class Target(ABC):
    """A platform, with its own Python and its own copy of the project in `folder`."""

    conda_platform: str
    wheel_platforms: Sequence[str]
    # pip chooses dependencies for the machine that it runs on, and so misses these.
    extra_requirements: Sequence[str] = ()
    # Each program or file that must exist, with the Debian package that has it.
    system_packages: Sequence[tuple[str, str]]
    kernel_file_name: str

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python_home = folder / "python"
        self.project = folder / "project"

    def missing_packages(self) -> list[str]:
        """Return the Debian packages that are needed and not installed."""
        return [
            package
            for needed, package in self.system_packages
            if not (shutil.which(needed) or Path(needed).is_file())
        ]

    @property
    @abstractmethod
    def site_packages(self) -> Path:
        """The folder from which the platform's Python imports installed packages."""

    @abstractmethod
    def compiler_command(self, sources: Sequence[Path]) -> list[str | Path]:
        """Return the command that makes an extension module, without the name of its output."""

    @abstractmethod
    def run_python(self, arguments: Sequence[str]) -> int:
        """Run the platform's Python in the copy of the project, and return its exit status."""
