"""Every example in the README and the manual prints what it shows, and every link works."""

import doctest
import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
MANUAL = sorted((ROOT / "docs").rglob("*.md"))
PAGES = [README, ROOT / "dictionaries" / "README.md", *MANUAL]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def name_of(page):
    return page.relative_to(ROOT).as_posix()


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


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=name_of)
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


def without_code_blocks(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def local_links(page):
    """Return the targets of the page's links within the project, such as "games.md#swaps"."""
    prose = re.sub(r"`[^`]*`", "", without_code_blocks(page))
    return [target for target in re.findall(r"]\(([^)]+)\)", prose) if "://" not in target]


def anchors(page):
    """Return the anchors that GitHub gives the headings: "## Qu, holes" gets "qu-holes"."""
    headings = re.findall(r"^#+ (.+)$", without_code_blocks(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def broken_links(page):
    """Return the page's links to a file or a heading that does not exist."""
    broken = []
    for link in local_links(page):
        file_name, _, anchor = link.partition("#")
        target = page.parent / file_name if file_name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    return broken


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links_lead_somewhere(page):
    assert broken_links(page) == []


def test_a_missing_file_or_heading_is_a_broken_link(tmp_path):
    (tmp_path / "other.md").write_text("## A board's `size`\n```sh\n# comment\n```\n")
    page = tmp_path / "page.md"
    page.write_text(
        "# Top\n"
        "[good](#top) [good](other.md) [good](other.md#a-boards-size) `[code](gone.md)`\n"
        "[bad](gone.md) [bad](#gone) [bad](other.md#top) [bad](other.md#comment)\n"
    )
    assert broken_links(page) == ["gone.md", "#gone", "other.md#top", "other.md#comment"]


def test_the_readme_links_to_every_page():
    linked = {ROOT / link for link in local_links(README)}
    assert [name_of(page) for page in MANUAL if page not in linked] == []
