"""Finding what separates the fields on the lines of a word list."""

import re

from ..shares import share_of
from .report import Use

SEPARATORS = ("\t", ",", ";", "|", ":", "，", "、")
AFTER_FIRST_FIELD = re.compile(
    r"""(?x)
    [|,;\t]*+ [ ]*+                         # empty fields, or the border of a Markdown table
    (?: "[^"]*+" | [^\s,;|:，、]*+ ) [ ]*+  # the first field, with or without quotes
    (?P<next> .? )
    """
)
WORDS_IN_DEFINITION = 4  # with this many after the first word, a line is too long for a phrase


def field_separator(sample: list[str], is_csv: bool, use: Use) -> str | None:
    """Return what separates the fields of a line, or None if a line is one word or one phrase.

    `is_csv` says whether the file's name ends in .csv or .tsv.
    """
    separator = _usual_punctuation(sample, is_csv)
    if separator:
        return separator
    is_one_line = len(sample) == 1
    if not _spaces_separate_fields(sample, may_be_phrases=use == "planted" and not is_one_line):
        return None
    if use == "planted" and is_one_line:
        # The line may start with a phrase, as in "hot dog, bun, jam".
        return next((mark for mark in ",;" if mark in sample[0]), " ")
    return " "


def _usual_punctuation(sample: list[str], is_csv: bool) -> str | None:
    """Return the one of `SEPARATORS` that most often follows the first field, or None if rare.

    Only that place counts, because a comma inside a definition is not a separator.
    """
    matches = filter(None, map(AFTER_FIRST_FIELD.match, sample))
    after_first_field = [match["next"] for match in matches]
    commonest = max(SEPARATORS, key=after_first_field.count)
    if is_csv:
        return commonest if commonest in after_first_field else ","
    half_have_it = share_of(sample, lambda line: commonest in line) >= 1 / 2
    quarter_have_it_there = after_first_field.count(commonest) >= len(sample) / 4
    return commonest if half_have_it and quarter_have_it_there else None


def _spaces_separate_fields(sample: list[str], *, may_be_phrases: bool) -> bool:
    """Return whether lines are like "cat 12" or "CAT a pet", and not phrases like "ice cream"."""
    split_lines = [line.split(maxsplit=1) for line in sample]
    pairs = [fields for fields in split_lines if len(fields) == 2]
    nearly_all_have_spaces = len(pairs) >= 0.9 * len(sample)
    if nearly_all_have_spaces and not may_be_phrases:
        return True
    with_data = [word for word, rest in pairs if _is_data_after_word(word, rest)]
    numbered = [first for first, _ in pairs if first.isdecimal()]
    if max(len(with_data), len(numbered)) > len(sample) / 2:
        return True
    later_words = sum(len(rest.split()) for _, rest in pairs)
    return len(sample) > 1 and later_words >= WORDS_IN_DEFINITION * len(sample)


def _is_data_after_word(word: str, rest: str) -> bool:
    """Return whether a line is like "cat 12", "cat [n]" or "CAT a pet"."""
    return not rest[0].isalpha() or (word.isupper() and not rest.isupper())
