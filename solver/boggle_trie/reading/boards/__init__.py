"""Boards as people type and paste them. `reader.read_text` is the way in.

Every character ends up as a tile, as a separator that is used one way throughout, or in a note
or a refusal.
"""
