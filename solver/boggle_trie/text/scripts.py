"""What differs between writing systems: what counts as one letter, and the direction of text."""

import unicodedata

# `\X` is a grapheme cluster of Unicode. The other two lines join what it would split.
CLUSTER = r"""(?x)
    (?: \X (?<=[\u0ccd\u0a4d]) )*  # a virama of Kannada or Gurmukhi joins the next consonant too
    \X
    \p{Mark}*                      # some vowel signs of Burmese would be clusters by themselves
"""


def clusters(text: str) -> list[str]:
    """Return the pieces that a reader sees as one letter each: "नमस्ते" gives न, म and स्ते."""
    if text.isascii():
        return list(text)
    import regex

    return regex.findall(CLUSTER, text)


def is_right_to_left(text: str) -> bool:
    """Return whether most of the letters are of a script such as Hebrew or Arabic."""
    directions = list(map(unicodedata.bidirectional, text))
    right_to_left = directions.count("R") + directions.count("AL")  # AL is an Arabic letter
    return right_to_left > directions.count("L")
