"""Finding words: `dfs` is the search, `exists` its one-word case, `searcher` what a Solver runs."""
