"""Trains the networks that read pictures: `python -m tools.training`. It is not installed."""
