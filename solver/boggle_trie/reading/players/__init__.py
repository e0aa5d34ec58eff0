"""The words that players typed. `sheet.read_sheet` is the way in.

Only layout is dropped without a note, and no entry is corrected.
"""
