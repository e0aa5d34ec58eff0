"""Builds the page as a static site: `python -m tools.site`. It needs only Python, pip and npm."""
