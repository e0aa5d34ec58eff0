"""A one-off solve makes few imports. The layers are kept by import-linter."""

import subprocess
import sys


def test_a_plain_solve_imports_no_library_but_click():
    script = """
import sys, click
before = set(sys.modules)
from boggle_trie.cli import main
try:
    main(["solve", "pers/latg/sine/ters"])
finally:
    print(*set(sys.modules) - before, file=sys.stderr)
"""
    added = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    ).stderr.split()
    packages = {name.split(".")[0] for name in added}
    assert packages - sys.stdlib_module_names == {"boggle_trie"}
    assert not packages & {"json", "csv", "tomllib", "concurrent"}
    assert "boggle_trie.reading.decoding" not in added
    assert not {"boggle_trie.cli.tracing", "boggle_trie.search.trace"}.intersection(added)
