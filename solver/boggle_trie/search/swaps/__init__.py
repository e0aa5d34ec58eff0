"""Swaps, as in SpellCast: a word may change a few of its tiles to any letter.

`walk` is the search, and the specification of `kernel/swaps.c`. `changes` works out which tiles a
path changes, and `limits` refuses the boards on which the search would be too slow.
"""
