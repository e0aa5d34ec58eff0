"""The C kernel, which is built into the extension `compiled`. It gives the answers of search/dfs.py, faster."""
