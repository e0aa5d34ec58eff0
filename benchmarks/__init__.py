"""Seeded, answer-checked benchmarks. Run them with `python -m benchmarks`."""
