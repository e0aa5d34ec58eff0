"""An install without the kernel works, and says why it has none."""

import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

import boggle_trie
from platforms import skip_in_pyodide


@pytest.fixture
def kernel(tmp_path):
    """The kernel's folder, in a copy of the package that has nothing compiled."""
    skip_in_pyodide("cannot start a process")
    unwanted = shutil.ignore_patterns("*.so", "*.pyd", "*.npz", "*.packed", "unbuilt.txt")
    shutil.copytree(Path(boggle_trie.__file__).parent, tmp_path / "boggle_trie", ignore=unwanted)
    (tmp_path / "words").write_text("act\ncat\ntax\n")
    return tmp_path / "boggle_trie/kernel"


def run(kernel, *args):
    folder = kernel.parents[1]
    # With -S, no editable install can lend its own kernel.
    path = os.pathsep.join(
        [str(folder), *(entry for entry in sys.path if "site-packages" in entry)]
    )
    command = [sys.executable, "-S", "-m", "boggle_trie", *args]
    return subprocess.run(
        command, cwd=folder, env={**os.environ, "PYTHONPATH": path}, capture_output=True, text=True
    )


def test_it_works_and_says_so(kernel):
    solved = run(kernel, "solve", "ca/tx", "-d", "words", "--format", "words")
    assert (solved.returncode, solved.stdout) == (0, "act\ncat\ntax\n")
    assert "python engine" in solved.stderr
    assert "python engine" in run(kernel, "--version").stdout
    refused = run(kernel, "solve", "ca/tx", "-d", "words", "--engine", "native")
    assert refused.returncode == 2
    assert "C compiler" in refused.stderr


def test_the_cause_that_the_build_left_is_told(kernel):
    (kernel / "unbuilt.txt").write_text("the headers are missing")
    assert "not built, because the headers are missing" in run(kernel, "--version").stdout


def test_a_kernel_that_does_not_load_is_not_blamed_on_the_compiler(kernel):
    (kernel / f"compiled{EXTENSION_SUFFIXES[0]}").write_text("damaged")
    told = run(kernel, "--version").stdout
    assert "does not load" in told
    assert "compiler" not in told
