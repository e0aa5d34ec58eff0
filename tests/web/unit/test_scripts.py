"""Runs the unit tests of the page's scripts, which need Node.js but no browser."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

FOLDER = Path(__file__).parent


def test_the_unit_tests_of_the_page_pass():
    node = shutil.which("node")
    if not node:
        give_up = pytest.fail if os.environ.get("BOGGLE_REQUIRE_BROWSER") == "1" else pytest.skip
        give_up("the page's unit tests need Node.js on PATH")
    files = sorted([*FOLDER.rglob("*.test.js"), *FOLDER.rglob("*.test.mjs")])
    assert files
    run = subprocess.run([node, "--test", *files], capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
