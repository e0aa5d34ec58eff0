"""The strong search for one word, for boards on which plain backtracking stalls.

A word becomes a row of `slots`: for each step of its path, the set of cells that could take it. `one_path` finds a
path through the slots, helped by `pruning`, and `many_paths` builds the other answers from that.
"""
