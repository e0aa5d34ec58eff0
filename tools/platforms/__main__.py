"""`python -m tools.platforms arm|windows [--core] [PYTEST ARGUMENTS]`"""

import argparse
import fcntl
import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tools.site.library import PROJECT

from .arm import Arm
from .install import check_system, copy_project, install_package, install_python
from .target import Target
from .windows import Windows

TARGETS: dict[str, type[Target]] = {"arm": Arm, "windows": Windows}
CACHE = PROJECT / "build" / "platforms"
PYTEST_SETTINGS = (
    "--ignore=tests/web/page",  # these need a browser
    "--ignore=tests/web/unit",  # these are JavaScript
    "--timeout=1800",  # against hangs only; emulated code is many times slower
)
# What depends most on the processor or the system: the C, seeds, pickles, processes and signals.
CORE_TESTS = (
    "tests/kernel",
    "tests/runtime",
    "tests/test_releases.py",
    "tests/cli/test_windows.py",
    "tests/cli/test_tracing.py",
    "tests/web/test_serve.py",
    "tests/web/test_scheduler.py",
    "tests/search/test_engines.py",
)


def main() -> int:
    """Return pytest's exit status. Exit with a message if the tests cannot be started."""
    parser = argparse.ArgumentParser(
        prog="python -m tools.platforms",
        description="Run the tests on Arm Linux under QEMU, or on Windows under Wine.",
        epilog="Other arguments go to pytest. Give paths relative to the project's folder.",
        allow_abbrev=False,  # pytest's --co must not be taken for --core
    )
    parser.add_argument("platform", choices=TARGETS)
    parser.add_argument(
        "--core", action="store_true", help="run only the tests that depend most on the platform"
    )
    options, pytest_arguments = parser.parse_known_args()
    if options.core:
        pytest_arguments += CORE_TESTS

    target = TARGETS[options.platform](CACHE / options.platform)
    check_system(target)
    with only_run_on(target):
        try:
            install_python(target)
            copy_project(target)
            install_package(target)
        except subprocess.CalledProcessError as error:
            sys.exit(f"This command failed: {shlex.join(map(str, error.cmd))}")
        return target.run_python(["-m", "pytest", *PYTEST_SETTINGS, *pytest_arguments])


@contextmanager
def only_run_on(target: Target) -> Iterator[None]:
    """Exit if another run uses the platform's folder, because each run replaces the files there."""
    target.folder.mkdir(parents=True, exist_ok=True)
    with open(target.folder / "lock", "wb") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit(f"Another run is using {target.folder}; wait for it to end.")
        yield


if __name__ == "__main__":
    sys.exit(main())
