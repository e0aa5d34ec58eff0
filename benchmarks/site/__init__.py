"""Measures the static site in Chromium: `python -m benchmarks.site`. It is not installed."""
