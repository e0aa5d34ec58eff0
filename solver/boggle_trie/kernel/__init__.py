"""The C kernel, built as the extension `compiled`. It gives the answers of dfs.py, faster."""
