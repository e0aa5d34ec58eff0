"""Measures the tables of docs/performance.md.

Run `python -m benchmarks.page` in a clone. It is not installed.
"""
