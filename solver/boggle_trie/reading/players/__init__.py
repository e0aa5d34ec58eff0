"""The words that players typed. Start at `reader.read_players_text`.

An *entry* is what a player offers as a word. No entry is corrected, and only layout is dropped
without a note. Each format (JSON, a table, plain lines) is first turned into the same `parts`.
"""
