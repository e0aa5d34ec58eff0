"""What Python in a browser cannot do. `python -m tools.site.testing` runs tests there."""

import sys

import pytest


def skip_in_pyodide(reason):
    """Skip the rest of a test in Pyodide. `reason` goes on from "Pyodide ..."."""
    if sys.platform == "emscripten":
        pytest.skip(f"Pyodide {reason}")
