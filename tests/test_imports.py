"""Imports run one way, and a one-off solve makes few of them."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import boggle_trie

PACKAGE = Path(boggle_trie.__file__).parent
GUIDE = Path(__file__).parents[1] / "docs" / "contributing.md"


def imports():
    """Returns the top-level modules that each top-level module of the package imports, anywhere in its code."""
    graph = {}
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE).with_suffix("").parts
        found = graph.setdefault(parts[0], set())
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ImportFrom) and node.level == len(parts) and node.module:
                found.add(node.module.split(".")[0])
    ignored = {"__init__", "__main__", "_kernel", "_dice", "dictionaries"}
    return {name: found - ignored - {name} for name, found in graph.items() if name not in ignored}


def test_imports_follow_the_layers_in_the_guide():
    table = GUIDE.read_text(encoding="utf-8").split("| Layer |")[1].split("\n\n")[0]
    layers = {name: row for row, line in enumerate(table.splitlines()) for name in re.findall(r"`(\w+)/?`", line)}
    graph = imports()
    assert [(name, other) for name, found in graph.items() for other in found if layers[other] > layers[name]] == []
    assert set(TopologicalSorter(graph).static_order()) == set(layers) - {"kernel"}  # which raises on a cycle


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
    added = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stderr.split()
    packages = {name.split(".")[0] for name in added}
    assert packages - sys.stdlib_module_names == {"boggle_trie"}
    assert not packages & {"json", "csv", "tomllib", "concurrent"}
