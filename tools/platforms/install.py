"""Installs a Python, the test dependencies and the package for another platform."""

import os
import shutil
import subprocess
import sys
import tomllib

from tools.site.library import PROJECT
from tools.site.packages import pip_install

from .target import PYTHON_VERSION, Target

COMPILER_FLAGS = ("-std=c11", "-O3")  # as in setup.py


def check_system(target: Target) -> None:
    """Exit with a list of what to install, if anything is missing."""
    problems = []
    if packages := target.missing_packages():
        problems.append(f"System packages are missing: apt-get install {' '.join(packages)}")
    if not shutil.which("micromamba"):
        problems.append("micromamba is missing: it downloads the other platform's Python")
    if problems:
        sys.exit("\n".join(problems))


def install_python(target: Target) -> None:
    """Install Python and the test dependencies, unless an earlier run installed the same."""
    requirements = [*requirements_of_extra("test"), *target.extra_requirements]
    wanted = "\n".join([f"python {PYTHON_VERSION}", *requirements])
    record = target.python_home / "installed.txt"
    if record.exists() and record.read_text(encoding="utf-8") == wanted:
        return

    print(f"Installing Python {PYTHON_VERSION} in {target.python_home}", flush=True)
    shutil.rmtree(target.python_home, ignore_errors=True)
    create = ["micromamba", "create", "--yes", "--quiet", f"--prefix={target.python_home}"]
    source = ["--override-channels", "--channel=conda-forge", f"--platform={target.conda_platform}"]
    subprocess.run([*create, *source, f"python={PYTHON_VERSION}"], check=True)
    pip_install(
        target.site_packages,
        "--upgrade",  # conda's Python comes with a few packages
        f"--python-version={PYTHON_VERSION}",
        *(f"--platform={platform}" for platform in target.wheel_platforms),
        *requirements,
    )
    record.write_text(wanted, encoding="utf-8")  # last, so that a broken install is repeated


def requirements_of_extra(extra: str) -> list[str]:
    """Return what `pip install ".[extra]"` would install, apart from the package itself."""
    project = tomllib.loads((PROJECT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    own_extras = f"{project['name']}["  # an extra can include others: "boggle-trie[pictures,web]"
    requirements = set(project["dependencies"])
    for requirement in project["optional-dependencies"][extra]:
        if requirement.startswith(own_extras):
            for included in requirement.removeprefix(own_extras).removesuffix("]").split(","):
                requirements.update(requirements_of_extra(included.strip()))
        else:
            requirements.add(requirement)
    return sorted(requirements)


def copy_project(target: Target) -> None:
    """Copy every file that git does not ignore.

    The tests run on this copy, so that the platforms do not share pytest's cached bytecode, and so
    that the project can be edited during a long run.
    """
    shutil.rmtree(target.project, ignore_errors=True)
    list_files = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(list_files, cwd=PROJECT, encoding="utf-8").split("\0")
    for name in names:
        if (PROJECT / name).is_file():  # git also lists a deleted file, until the next commit
            (target.project / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(PROJECT / name, target.project / name)


def install_package(target: Target) -> None:
    """Build a wheel from the copy of the project, unpack it, and cross-compile its kernel."""
    wheels = target.project / "dist"
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--disable-pip-version-check"]
    no_compiler = {**os.environ, "CC": "false"}  # a kernel for this machine would be of no use
    subprocess.run([*build, "--no-deps", "-w", wheels, target.project], env=no_compiler, check=True)
    (wheel,) = wheels.iterdir()
    for earlier in target.site_packages.glob("boggle_trie*"):
        shutil.rmtree(earlier)
    shutil.unpack_archive(wheel, target.site_packages, "zip")

    kernel = target.site_packages / "boggle_trie" / "kernel"
    (kernel / "unbuilt.txt").unlink()  # the note that setup.py leaves when the compiler fails
    sources = sorted((target.project / "solver" / "boggle_trie" / "kernel").rglob("*.c"))
    command = target.compiler_command(sources)
    subprocess.run([*command, *COMPILER_FLAGS, "-o", kernel / target.kernel_file_name], check=True)
