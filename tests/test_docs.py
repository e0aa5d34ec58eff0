"""Every example in the README and the manual runs, and prints what it shows."""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page):
    return re.findall(
        r"^```(console|pycon)\n(.*?)^```$",
        page.read_text(encoding="utf-8"),
        re.DOTALL | re.MULTILINE,
    )


def run_console(block):
    if not shutil.which("bash"):
        pytest.skip("the examples are written for bash")
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    for command, shown in re.findall(
        r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE
    ):
        printed = subprocess.run(
            ["bash", "-c", command],
            env={**os.environ, "PATH": path, "COLUMNS": "80"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        ).stdout
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), (
            f"$ {command}\n{printed}"
        )


@pytest.mark.parametrize(
    "page", [page for page in PAGES if examples(page)], ids=lambda page: page.name
)
def test_examples(page, tmp_path, monkeypatch):
    if page.name == "pictures.md":
        pytest.importorskip("cv2", reason="needs the pictures extra")
    monkeypatch.chdir(tmp_path)
    names = {"__name__": "__main__"}
    for kind, block in examples(page):
        if kind == "console":
            run_console(block)
        else:
            test = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            assert not doctest.DocTestRunner(optionflags=FLAGS).run(test, clear_globs=False).failed
            names = test.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = [target for target in re.findall(r"]\(([^)#]+)", prose) if "://" not in target]
    assert [target for target in targets if not (page.parent / target).exists()] == []
