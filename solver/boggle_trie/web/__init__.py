"""The page and JSON API of `boggle serve`: a thin layer on the library.

It needs the `web` extra.
"""
