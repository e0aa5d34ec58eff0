"""The strong search for one word, for boards on which plain backtracking stalls.

A word becomes a row of `slots`: for each step of its path, the set of cells that could take it.
`one_path` finds a path through a row, `pruning` removes cells that no path can use, and
`many_paths` answers the questions about all the paths. `Pathfinder` joins them.

A path has three forms. These are all the same path on a board of four columns:

    Path      ((0, 1), (1, 1))   rows and columns, for users
    NumberedPath     (1, 5)             cell numbers, for searches
    BitPath  [0b10, 0b100000]   a bitboard for each cell, only inside this package

A *walk* is like a path, but may use a cell twice.
"""
