"""The strict notation for tiles, rows and boards, written and read. Nothing here guesses."""
