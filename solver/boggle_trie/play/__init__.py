"""Judging a word, a swiped path and a round."""
