"""Swaps, as in SpellCast: a word may change a few of its tiles to any letter.

`search.py` finds the words, and is the specification of `kernel/swaps.c`. `changes.py` works out
which tiles a path changes, and `limits.py` refuses boards on which the search would be too slow.
"""
