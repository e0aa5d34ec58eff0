"""The strict notation for tiles, rows and boards, written and read. Nothing here guesses.

Words that this package and `reading/` use:

- A tile's *face* is its text without the bonus: "qu" in "qu:dw".
- A *packed* row has nothing between its tiles: "cat", as opposed to "c a t".
- A *run* is all the tiles of a board with no sign of where its rows end: "perslatgsineters".
"""
