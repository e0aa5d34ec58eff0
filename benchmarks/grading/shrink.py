"""Making a failing case small, by cutting parts from it for as long as it still fails."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from boggle_trie.runtime.deadline import Deadline

from .cases import GradingCase, transposed
from .failures import Failure

Item = TypeVar("Item")


def shrunk(
    failure: Failure, attempt: Callable[[GradingCase], Failure | None], seconds: float
) -> Failure:
    """Return a similar failure on the smallest case that is found in about `seconds`.

    `attempt` gives the solver a case, and returns its failure or None.
    """
    deadline = Deadline(seconds)
    while smaller := _smaller_failure(failure, attempt, deadline):
        failure = smaller
    return failure


def _smaller_failure(
    failure: Failure, attempt: Callable[[GradingCase], Failure | None], deadline: Deadline
) -> Failure | None:
    if failure.case is None:
        return None
    for case in _smaller_cases(failure.case):
        if deadline.left <= 0:
            break
        smaller = attempt(case)
        if failure.is_like(smaller):
            return smaller
    return None


def _smaller_cases(case: GradingCase) -> Iterator[GradingCase]:
    """Yield the case with fewer words, rows or columns.

    Words go first, because a short list makes every later attempt quick.
    """
    for words in _with_a_part_cut(case.words):
        yield case._replace(words=words)
    for rows in _with_a_part_cut(case.rows):
        yield case._replace(rows=rows)
    for columns in _with_a_part_cut(transposed(case.rows)):
        yield case._replace(rows=transposed(columns))


def _with_a_part_cut(items: tuple[Item, ...]) -> Iterator[tuple[Item, ...]]:
    """Yield the items without each half, then without each quarter, and so on to single items."""
    length = len(items) // 2
    while length:
        for start in range(0, len(items), length):
            yield items[:start] + items[start + length :]
        length //= 2
