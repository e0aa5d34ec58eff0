"""A last row such as "Total,19", which a spreadsheet adds below a table of words and numbers.

There are two signs of such a row: its entry is a word for "total", and one of its numbers is the
sum of its column. A row with both is skipped. With only one, it may hold a real word, so it is
kept. The user gets a note in either case.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from math import isclose
from typing import TypeAlias

from ...errors import quote
from ...notes import Wording
from ..tables import field_at
from .report import LONGEST_EXAMPLE, ListReport

AllRows: TypeAlias = Callable[[], Iterable[list[str]]]  # each call starts again at the first row

WORDS_FOR_TOTAL = frozenset(
    (
        *("total", "totals", "subtotal", "sum", "totale", "totaal", "totalt", "somme", "soma"),
        *("suma", "summa", "summe", "gesamt", "gesamtergebnis", "razem", "celkem", "ukupno"),
        *("yhteensä", "összesen", "toplam", "σύνολο", "итого", "всего", "разом"),
    )
)
# Such as 12, 1.5, 1,5 or 12%. A mark before exactly three digits separates thousands: 1,200.
NUMBER = re.compile(
    r"""(?x)
    (?P<whole> [1-9][0-9]{0,2} (?: [,.'\s][0-9]{3} ){1,9} | [0-9]{1,30} )
    (?: [.,] (?P<fraction> [0-9]{1,30} ) )?
    \s? %?
    """
)
# A short column often adds up by chance, as the points 1, 1, 2 do. So a sum of two numbers counts
# only beside a word for "total".
FEWEST_NUMBERS_WITH_WORD = 2
FEWEST_NUMBERS_WITHOUT_WORD = 3
MOST_COLUMNS = 10  # each may need a pass over the table, so this limit keeps the time linear

MAY_BE_TOTALS = Wording(
    "word-may-be-total", "took {word!q} for a word", "if the last row holds totals, remove it"
)


def skips_last_row(last_row: list[str], column: int, all_rows: AllRows, report: ListReport) -> bool:
    """Return whether the last row is to be skipped as totals, and put any note in `report`.

    `column` is the one with the words.
    """
    if not any(map(_number_in, last_row)):
        return False
    entry = field_at(last_row, column)
    says_total = not WORDS_FOR_TOTAL.isdisjoint(re.findall(r"\w+", entry.lower()))
    fewest_numbers = FEWEST_NUMBERS_WITH_WORD if says_total else FEWEST_NUMBERS_WITHOUT_WORD
    adds_up = _has_a_sum(last_row, all_rows, fewest_numbers)
    if says_total and adds_up and report.use != "banned":  # a banned word must never be lost
        report.skipped.append(f"a row of totals ({quote(entry, LONGEST_EXAMPLE)})")
        return True
    if (says_total or adds_up) and entry.isalpha():
        report.remarks.append(MAY_BE_TOTALS.note(word=entry))
    return False


def _has_a_sum(last_row: list[str], all_rows: AllRows, fewest_numbers: int) -> bool:
    """Return whether a number in the last row is the sum of the numbers above it."""
    for column, field in enumerate(last_row[:MOST_COLUMNS]):
        total = _number_in(field)
        if total and _is_sum(total, _numbers_above_last_row(all_rows(), column), fewest_numbers):
            return True
    return False


def _is_sum(total: float, numbers: Iterable[float], fewest_numbers: int) -> bool:
    """Return whether there are enough numbers, and `total` is their sum."""
    count, sum_so_far = 0, 0.0
    for number in numbers:
        count += 1
        sum_so_far += number
        if sum_so_far > total and not isclose(sum_so_far, total):
            return False  # in a list with no totals, this ends the work after a few rows
    may_be_row_numbers = count == 2 and total == 3  # the ranks 1, 2, 3 add up too
    return isclose(sum_so_far, total) and count >= fewest_numbers and not may_be_row_numbers


def _numbers_above_last_row(rows: Iterable[list[str]], column: int) -> Iterator[float]:
    """Yield the numbers of a column, except zeros. Text is left out, as in a spreadsheet's sum."""
    for row, _next_row in pairwise(filter(any, rows)):
        if number := _number_in(field_at(row, column)):
            yield number


def _number_in(field: str) -> float | None:
    """Return the number that a field is, or None if it is negative or not a number."""
    match = NUMBER.fullmatch(field)
    if not match:
        return None
    whole = "".join(filter(str.isdecimal, match["whole"]))
    return float(f"{whole}.{match['fraction'] or 0}")
