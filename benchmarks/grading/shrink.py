"""Making a failing case small, by cutting parts from it for as long as it still fails."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from boggle_trie.runtime.deadline import Deadline

from .cases import Case
from .failures import Failure

Item = TypeVar("Item")


def shrunk(failure: Failure, attempt: Callable[[Case], Failure | None], seconds: float) -> Failure:
    """Return a like failure on the smallest case that is found in about so many seconds."""
    deadline = Deadline(seconds)
    while smaller := _smaller_failure(failure, attempt, deadline):
        failure = smaller
    return failure


def _smaller_failure(
    failure: Failure, attempt: Callable[[Case], Failure | None], deadline: Deadline
) -> Failure | None:
    for case in _smaller_cases(failure.case) if failure.case else ():
        if deadline.left <= 0:
            break
        if failure.is_like(smaller := attempt(case)):
            return smaller
    return None


def _smaller_cases(case: Case) -> Iterator[Case]:
    """Yield the case with fewer words, rows or columns.

    Words go first, because a short list makes every later attempt quick.
    """
    for words in _with_a_part_cut(case.words):
        yield case._replace(words=words)
    for rows in _with_a_part_cut(case.rows):
        yield case._replace(rows=rows)
    for columns in _with_a_part_cut(tuple(zip(*case.rows, strict=True))):
        yield case._replace(rows=tuple(zip(*columns, strict=True)))


def _with_a_part_cut(items: tuple[Item, ...]) -> Iterator[tuple[Item, ...]]:
    """Yield the items without each half, then without each quarter, and so on to single items."""
    length = len(items) // 2
    while length:
        for start in range(0, len(items), length):
            yield items[:start] + items[start + length :]
        length //= 2
