"""The parts of the site's build that need no download. The browser tests run the whole of it."""

import subprocess
import sys

import pytest

from tools.site.hashed_files import HashedFiles
from tools.site.library import PROJECT


def test_an_address_changes_with_any_name_or_content(tmp_path):
    def folder_of(files, site):
        return HashedFiles(tmp_path / site).add_folder(files)

    first = folder_of({"a.js": b"1", "b.js": b"2"}, "first")
    assert folder_of({"b.js": b"2", "a.js": b"1"}, "same") == first
    assert folder_of({"a.js": b"1", "b.js": b"3"}, "edited") != first
    assert folder_of({"a.js": b"1", "c.js": b"2"}, "renamed") != first
    assert (tmp_path / "first" / first / "b.js").read_bytes() == b"2"


@pytest.mark.parametrize(("target", "cause"), [(".", "holds other files"), ("a.txt", "is a file")])
def test_the_build_replaces_nothing_but_an_earlier_build(tmp_path, target, cause):
    (tmp_path / "a.txt").write_text("mine")
    command = [sys.executable, "-m", "tools.site", tmp_path / target]
    run = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert run.returncode == 1
    assert cause in run.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]
