"""Remedies for users of the page, by the code of the note or error.

They replace those remedies of the library that a user of the page cannot follow, such as one that
names an argument of a function.
"""

from ..notes import worded

REMEDIES = {
    "run-not-square": "check the letters, put '/' between the rows, or choose {rows}x{columns}",
    "column-may-be-square": "for a square, choose the size {side}x{side}",
    "several-boards": "give one",
    "rows-may-be-boards": "if each row is a board, give one at a time",
    "word-in-cell": "write a long tile as [ing]{hint}",
    "value-of-folded-letter": "choose a word list in the game's language",
    "guessed-encoding": "if that is wrong, choose the list's language, or save it as UTF-8",
    "wrong-encoding": "save it as UTF-8",
    "accents-ignored": "choose the list's language, or keep accents",
    "looks-german": "choose German to read ä as ae",
    "names-skipped": "“Keep capitalised words” keeps them",
    "letter-bonuses-ignored": "choose a game that has them: {titles}",
    "needs-no-swaps": "leave out swaps",
    "seed-spells-offensive-word": "turn the family filter on, or leave out the seed",
    "no-family-filter": "turn the family filter off",
    "unclear-badges": "check it, and set it by hand",  # the page has buttons for them
    "directions-without-words": "give with_words, or leave out directions",
    "directions-need-straight": "turn straight on, or play word-find",
    "diagonal-direction": "leave it out, or set adjacency to 8",
}


def for_the_page(message: str | Exception) -> str:
    """Return a note or an error of the library, with a remedy that the page's user can follow."""
    return worded(message, REMEDIES)
