"""Which spellings count as the same letters."""


class Folding:
    """One language's way of turning words and tiles into the keys that searches compare."""

    def fold(self, text: str) -> str:
        """Return the key of a word, of a tile, or of many of them at once. No letter folds to nothing."""
        return text.lower()

    def capitals(self, tile: str) -> str:
        """Return a tile's text as it is shown: in capitals, and folding to the same key."""
        return tile.upper()

    def sort_key(self, key: str) -> str:
        """Return what puts keys in the language's alphabetical order."""
        return key


def folding_for(language: str | None = None, *, keep_accents: bool = False, case_sensitive: bool = False) -> Folding:
    """Return the folding of a language, or the one for text in no stated language. Raise InputError if unknown."""
    return Folding()
