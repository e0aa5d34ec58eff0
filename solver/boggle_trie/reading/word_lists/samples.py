"""Sampling and changing a list of millions of lines, without making a string of each line."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from ...text.buffers import PADDING, chunks, lines
from ..shares import true_for_most

SAMPLE_LINES = 400
SAMPLE_WIDTH = 2000  # characters
INDENT = PADDING.replace("\t", "")  # a tab at the start of a row follows an empty field


def sample_of(text: str) -> list[str]:
    """Return the first lines that are not blank, and as many again from all through a long file."""
    sample = [line[:SAMPLE_WIDTH] for line in islice(non_blank(lines(text)), SAMPLE_LINES)]
    if len(sample) == SAMPLE_LINES:
        step = len(text) // SAMPLE_LINES
        for start in range(step, len(text), step):
            pieces = text[start : start + SAMPLE_WIDTH].split("\n", 2)
            sample += non_blank(pieces[1:-1])  # the first and last pieces may be parts of lines
    return sample


def non_blank(rows: Iterable[str]) -> Iterator[str]:
    """Yield the lines that are not blank, without their padding."""
    return filter(None, (row.rstrip(PADDING).lstrip(INDENT) for row in rows))


def most_lines_match(pattern: re.Pattern[str], text: str) -> bool:
    """Return whether most of the sampled lines of `text` start with a match."""
    return true_for_most(sample_of(text), pattern.match)


def without_matches(pattern: re.Pattern[str], text: str, keep: str = "") -> tuple[str, int]:
    """Return `text` with only `keep` left of each match, and the number of matches."""
    results = [pattern.subn(keep, chunk) for chunk in chunks(text)]
    return "".join(chunk for chunk, _ in results), sum(count for _, count in results)
