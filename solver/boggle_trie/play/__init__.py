"""Judging what players found."""
