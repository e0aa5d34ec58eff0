"""Trains the network that reads pictures: `python -m tools.training`. It is not installed."""
