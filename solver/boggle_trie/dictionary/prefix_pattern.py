"""A regular expression for the prefixes that may be on a board.

It chooses the runs of a packed list that are worth reading. It matches text in which each letter is
next to the following one somewhere on the board. That lets a cell be used twice, so it matches
every prefix of every word on the board, and also some other texts.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from itertools import islice, pairwise

from .lexicon import Outline

# With more than this, the pattern matches so much that reading the whole list is better.
MOST_CELLS = 64
MOST_WILDCARDS = 2
WILDCARD = ""  # its text in an `Outline`


def prefix_pattern(board: Outline) -> re.Pattern[str] | None:
    """Return the pattern, for use with `fullmatch`; or None if it would match too much."""
    cells = list(islice(board, MOST_CELLS + 1))
    texts_of = [texts for texts, _ in cells]
    wildcards = sum(1 for texts in texts_of if WILDCARD in texts)
    if len(cells) > MOST_CELLS or wildcards > MOST_WILDCARDS:
        return None
    followers: defaultdict[str, set[str]] = defaultdict(set)  # the letters that can follow each
    next_to_wildcard: set[str] = set()
    for texts, neighbours in cells:
        around = [text for cell in neighbours for text in texts_of[cell]]
        for text in texts:
            if text == WILDCARD:
                next_to_wildcard.update(around)
                continue
            for letter, following in pairwise(text):
                followers[letter].add(following)
            followers[text[-1]].update(other[:1] for other in around)
    chain = _chain(followers)
    if not wildcards:
        return re.compile(chain)
    return re.compile(f"{chain}(?:{_wildcard(next_to_wildcard)}{chain}){{0,{wildcards}}}")


def _chain(followers: Mapping[str, Collection[str]]) -> str:
    """Return a pattern that takes as many letters as can follow one another, perhaps none."""
    steps = [f"{re.escape(letter)}(?={_one_of(after)})" for letter, after in followers.items()]
    any_step = "|".join(steps) or _one_of([])
    last_letter = _one_of(followers)
    # An atomic group does the job of *+, which is faulty before Python 3.11.5.
    return f"(?>(?:{any_step})*{last_letter}|)"


def _wildcard(texts_around: Collection[str]) -> str:
    """Return a pattern for a wildcard that joins two chains.

    A chain never gives back a letter. So the wildcard spells either the letter after the chain, or
    the chain's own last letter.
    """
    neighbour = "." if WILDCARD in texts_around else _one_of(texts_around)
    is_next_letter = f"(?:^|(?<={neighbour}))."  # at the start, or after a neighbour
    was_last_letter = f"(?<=^.)|(?<={neighbour}.)"  # likewise
    can_go_on = f"(?={neighbour}|$)"
    return f"(?:{is_next_letter}|{was_last_letter}){can_go_on}"


def _one_of(texts: Collection[str]) -> str:
    """Return a pattern for any letter of the texts.

    The class also has a space, which is in no word, because an empty class is an error.
    """
    return f"[ {re.escape(''.join(texts))}]"
