"""The search for one word on boards where plain backtracking stalls, such as a board of all A.

It treats the word as a constraint problem. These terms are used in every file:

    bitboard  a set of cells as an integer, in which bit `n` stands for cell `n`
    step      a position in a path: step 0 is its first cell
    slot      the cells that could take one step, as a bitboard. The slots of CAT are all the
              cells with C, all those with A, and all those with T
    table     slots that keep only the cells which are next to a cell of the neighbouring slots
    settled   a step whose slot has one cell left. A step with more is *open*

Start at `pathfinder.py`, which has the questions that can be asked. It uses, in this order:

    cuts.py        turns the word into slots, with `letter_index.py`
    one_path.py    finds one path through the slots. It tries `slots.py` first, and then
                   `deduction.py` and `winding.py` by turns
    pruning.py     removes cells that no path can use, as `matching.py` and `rooms.py` do
    many_paths.py  finds all the paths, or all the cells on them
    bonuses.py     finds the path with the most points

A path has three forms. These are all the same path on a board of four columns:

    Path          ((0, 1), (1, 1))   rows and columns, for users
    NumberedPath  (1, 5)             cell numbers, for searches
    BitPath       [0b10, 0b100000]   a bitboard for each cell, only inside this package
"""
