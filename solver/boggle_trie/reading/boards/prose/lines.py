"""One line of a message: the decoration at its two ends, and what may be a row between them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ....notation.stand_ins import BRACKETED
from ...document import FENCE
from ...shares import true_for_most
from ...tokens import Tokenizer

TILE = r"""(?x:
    (?: \[ [^][\s]{1,20} ] | [^\W\d] | [?*.\#] )    # [qu], a letter, a wildcard or a hole
    (?: : [DTdt][LWlw] )?                           # and its bonus
)"""
SYMBOL = r"""[^][\w\s?*.#|,;"'`/-]"""  # never in a board: an emoji, a bullet, an arrow
TOKENIZER = Tokenizer(gap=r"[ \t,;|/-]", word=rf"(?:{TILE})++", number=r"\d++")

ONLY_A_SIZE = r"\d\d?(?: |x)\d\d? *"  # "4 4" or "4x4"
LONE_LETTERS = r"""\b[^\W\d]\b[-\s,;|"]++[^\W\d]\b"""  # two of them, as in "a b"
BONUS_OR_BOLD = r":[DTdt][LWlw]|\*\*|__"

# These limits keep the time linear in the length of a line.
MOST_DECORATIONS = 8  # at each end
LONGEST_ENDING = 200  # characters


class Decoration(NamedTuple):
    """Something that people write beside a row."""

    example: str
    pattern: str


BEFORE_A_ROW = (
    Decoration("[10:32] Ann: ", r".{0,80}: ++"),
    Decoration("1. ", r"(?:[(#]|(?i:row) )?\d++[.)\u20e3 \t,;] ?"),
    Decoration("| 1 ", r"\| *+\d++ *+(?=\|)"),
    Decoration("1", r"\d++(?=\|)"),
    Decoration("a) ", r"[A-Za-z](?:\)|\.(?= \w\w)) "),
    Decoration("try this ", r".{0,80}[a-z]{2}\W++(?=[A-Z]{2}[^a-z]*+$)"),  # before capitals
    Decoration("- [ ] ", r"[-*] \[[ x]] "),
    Decoration("> ", rf"{SYMBOL}++ ?"),
)
AFTER_A_ROW = (
    Decoration(",checked", r"(?<=\b\w)[,;\t]\w{5}.*+"),  # after single letters
    Decoration(" good luck", r"(?<=[A-Z]{2})[!,.]? (?=.*[a-z]{2}).*+"),  # after capitals
    Decoration(" (easy)", r" ++\(.*\) *+"),
    Decoration(" 10:32 PM", r" ++\d[\d:.]*+(?: ?[AaPp][Mm])? *+"),
    Decoration(" :D", r" ++[:;]-?[DPp()] *+"),
    Decoration("<br>", r" *+<br ?/?> *+"),
    Decoration(" 😀", rf" *+(?!:){SYMBOL}++ *+"),
)


class DecoratedLine(NamedTuple):
    """A line split into three parts: "1. CAT (easy)" is "1. ", "CAT" and " (easy)"."""

    start: int  # in the message
    before: str
    row: str
    after: str

    @classmethod
    def of(cls, text: str, start: int) -> "DecoratedLine":
        """Return the parts of the line `text`, which is at `start` in its message."""
        if re.fullmatch(ONLY_A_SIZE, text):
            return cls(start, "", text, "")
        row_start = _end_of_decoration(text)
        row = _without_endings(text[row_start:])
        return cls(start, text[:row_start], row, text[row_start + len(row) :])

    @property
    def end(self) -> int:
        """Where the line ends in the message."""
        return self.start + len(self.before) + len(self.row) + len(self.after)

    @property
    def may_be_row(self) -> bool:
        """Whether it is one word, or mostly short cells. A mistyped row is still a row."""
        if re.fullmatch(ONLY_A_SIZE, self.row):
            return True
        has_tile = re.search(r"[^\W\d]|[-?*.#]", self.row)
        if not has_tile or re.fullmatch(FENCE, self.row):
            return False
        is_one_word = len(self.row.strip("*#+-| ").split()) < 2
        is_whole_board = re.search(r"\w/\w", self.row)  # such as "cat/dog"
        return (is_one_word and not is_whole_board) or is_split_into_cells(self.row, longest=2)


def is_split_into_cells(row: str, longest: int = 1) -> bool:
    """Return whether a row has several cells, and most have at most `longest` letters."""
    plain = re.sub(BONUS_OR_BOLD, "", row)
    cells = re.findall(r"""[^\s,;|"'`/-]+""", re.sub(BRACKETED, "x", plain))
    return len(cells) > 1 and true_for_most(cells, lambda cell: len(cell) <= longest)


def is_mostly_capitals(text: str) -> bool:
    """Return whether `text` has more capitals than small letters."""
    return sum(map(str.isupper, text)) > sum(map(str.islower, text))


def _end_of_decoration(line: str) -> int:
    """Return where the row starts, after all the decoration before it."""
    position = 0
    patterns = [re.compile(f" *+(?:{decoration.pattern})") for decoration in BEFORE_A_ROW]
    for _ in range(MOST_DECORATIONS):
        match = _first_match(pattern.match(line, position) for pattern in patterns)
        if not match:
            break
        position = match.end()
    return position


def _without_endings(row: str) -> str:
    """Return `row` without all the decoration after it."""
    patterns = [re.compile(f"(?:{decoration.pattern})$") for decoration in AFTER_A_ROW]
    for _ in range(MOST_DECORATIONS):
        earliest = max(len(row) - LONGEST_ENDING, 0)
        match = _first_match(pattern.search(row, earliest) for pattern in patterns)
        if not match:
            break
        row = row[: match.start()]
    return row


def _first_match(results: Iterable[re.Match[str] | None]) -> re.Match[str] | None:
    return next(filter(None, results), None)
