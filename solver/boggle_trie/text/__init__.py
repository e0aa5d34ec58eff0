"""Text in any language: which spellings are equal, what a letter is, and very long texts."""
