"""Finding words: `dfs` is the search, `exists` its case of one word, and `searcher` what a Solver runs."""
