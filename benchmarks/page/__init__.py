"""Measures the tables of docs/performance.md: `python -m benchmarks.page`, in a clone. It is not installed."""
