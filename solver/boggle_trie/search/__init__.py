"""Finding words. Start at `dfs.py`, which is the search, and `exists.py`, its one-word case.

    searcher.py       what a `Solver` runs; it returns `finds.py`
    engines.py        the choice between `native.py`, which calls the C, and `python_engine.py`
    stalled.py        finishes a search that has used up its steps, with `pathfinder/`
    swaps/            the search in which a word may change some tiles
    cells.py          which words pass through which cells
    reasons.py        why a word is not on a board
    trace.py          the search, step by step; `work.py` counts those steps

A *key* is a folded word. A search *stalls* when it uses up the steps that it was allowed.
"""
