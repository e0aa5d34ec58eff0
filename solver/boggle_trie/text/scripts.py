"""What differs between writing systems: what counts as one letter, and the way that lines run."""

import unicodedata

# `\X` is a grapheme cluster of Unicode. That leaves two cases open, which are added here.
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
    classes = list(map(unicodedata.bidirectional, text))
    return classes.count("R") + classes.count("AL") > classes.count("L")
