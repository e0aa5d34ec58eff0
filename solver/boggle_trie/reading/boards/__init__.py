"""Boards as people type and paste them. Start at `reader.read_text`.

No character is lost in silence. Each one becomes a tile, or is a separator that has one meaning
in the whole text, or is named in a note or an error.
"""
