"""The classic mistakes of Boggle solvers."""

from enum import Enum


class Mistake(Enum):
    """A mistake, with the words that follow "Likely mistake:"."""

    # Those that lose words. The small case that fails shows which it is.
    BASIC_SEARCH = (
        "the basic search, as this word needs nothing special. Check the steps to the neighbours, "
        "the marks on used cells, and that a whole word counts as a prefix."
    )
    BOUNDS = "the first or last row or column. A bound may be wrong by one."
    FIXED_SIZE = "a fixed size. It must take the size from the board."
    DIRECTIONS = "a missed start or step. A word may start on any cell, and go in any direction."
    GIVES_UP = "giving up too soon. If one cell with the right letter leads nowhere, try the next."
    MISSED_DIAGONALS = "missed diagonals. A cell has eight neighbours."
    CELL_STAYS_USED = "a cell that stays marked. Unmark it when the search steps back."
    REPEATED_LETTER = "marking letters and not cells. A word may have the same letter twice."
    LONG_WORD = "a long word. It may use every cell, and end where no neighbour is free."
    PREFIX = "a word that is a prefix of another. After finding a word, continue the path."
    OBLONG_BOARD = "oblong boards. The numbers of rows and of columns may differ."
    ONE_ROW_BOARD = "one-row boards. A board may have only one row, or only one column."
    NO_WRAP = "edges that do not wrap. In this game, opposite edges are joined."
    MINIMUM_LENGTH = (
        "the minimum length. A word of just that length counts, and a shorter one does not, "
        "even if it is in the list. --min-length changes the rule."
    )
    QU = "Qu. That tile is one cell, the string 'qu', and counts as two letters."

    # Those that add words. The word itself shows which it is.
    REPEATS = "repeats. A word counts once, however many paths it has."
    CAPITALS = "capitals. It must return the words as they are in the list."
    NOT_A_WORD = "text that is not in the list. The start of a word is not always a word."
    REUSED_CELL = "a reused cell. A word may use each cell only once."
    EDGE_WRAPS = (
        "an edge that wraps. A step leaves the board on one side and comes back on another, "
        "as it can with an index of -1, with %, or in a flat list."
    )
    EXTRA_DIAGONALS = "diagonal steps. In this game, a cell has four neighbours."
    BENDS = "a word that bends. In this game, each word keeps one direction."
    NOT_ADJACENT = "cells that are not adjacent. Each step goes to a neighbour."

    # This one can do either.
    LEFTOVERS = "data left over from an earlier call. In a new process, this case came out right."

    @property
    def code(self) -> str:
        """The name for programs, such as "reused-cell"."""
        return self.name.lower().replace("_", "-")

    @property
    def can_crash(self) -> bool:
        """Whether it is a likely cause of an exception too, and not only of a missing word."""
        shapes = (Mistake.BOUNDS, Mistake.FIXED_SIZE, Mistake.OBLONG_BOARD, Mistake.ONE_ROW_BOARD)
        return self in shapes or self is Mistake.QU
