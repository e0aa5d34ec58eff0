"""How a board spells words differently from their list, such as BAER for Bär."""

from collections.abc import Callable, Iterable

from .folding import Folding, compose


def respelt_letters(
    words: Iterable[str], folding: Folding, shown: Callable[[str], str]
) -> dict[str, str]:
    """Return the letters of `words` that a board spells differently, as in {"ä": "AE"}.

    `shown` puts text in the board's letter case. A change of case alone does not count.
    """
    letters = sorted({folding.lowercase(char) for word in words for char in compose(word)})
    on_board = {letter: shown(folding.fold(letter)) for letter in letters if letter.isalpha()}
    return {letter: text for letter, text in on_board.items() if text != shown(letter)}


def respelt_words(
    words: Iterable[str], folding: Folding, shown: Callable[[str], str]
) -> dict[str, str]:
    """Return the words that a board spells differently, as in {"Bär": "BAER"}.

    That includes a word that only loses signs, such as the vowel points of Hebrew.
    """
    on_board = {word: shown(folding.fold(word)) for word in words}
    return {word: text for word, text in on_board.items() if text != shown(compose(word))}
