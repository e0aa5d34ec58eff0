"""Trains the network that reads pictures: `python -m training`. It is not installed."""
