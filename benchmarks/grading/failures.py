"""What is wrong with one answer of a solver."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from boggle_trie import Board, Solver
from boggle_trie.board.paths import Path
from boggle_trie.errors import counted

from ..workload import with_words
from .cases import GradingCase
from .extra_words import explain_extra
from .mistakes import Mistake
from .process import SolverTimeout
from .user_code import SolverError

SolverVerdict: TypeAlias = Literal["right", "wrong", "error", "timeout"]

MOST_WORDS = 5  # that a failure lists as missing, as extra, and as repeated


class WrongWord(NamedTuple):
    """A word that is missing, extra or repeated. An extra one may have no path at all."""

    word: str
    path: Path | None


class Failure(NamedTuple):
    """Why a solver is not right. There is no case if it failed before it was given one."""

    verdict: SolverVerdict
    message: str
    case: GradingCase | None = None
    mistake: Mistake | None = None
    missing: Sequence[WrongWord] = ()
    extra: Sequence[WrongWord] = ()
    repeated: Sequence[WrongWord] = ()

    def is_like(self, other: "Failure | None") -> bool:
        """Return whether another failure seems to have the same cause."""
        if other is None or (self.verdict, self.mistake) != (other.verdict, other.mistake):
            return False
        if self.verdict == "wrong":
            return bool(self.extra) == bool(other.extra)
        return self.message == other.message


def failure_from_error(error: SolverError, case: GradingCase | None) -> Failure:
    """Return the failure of a solver that crashed or ran out of time."""
    if isinstance(error, SolverTimeout):
        return Failure("timeout", str(error), case)
    if case and case.mistake and case.mistake.can_crash:
        return Failure("error", str(error), case, case.mistake)
    return Failure("error", str(error), case)


def failure_in_answer(answer: Sequence[str], case: GradingCase, ours: Solver) -> Failure | None:
    """Return what is wrong with an answer under our solver's rules, or None if it is right."""
    solution = with_words(ours, case.words).solve(Board(case.rows))
    right, counts = set(solution.words), Counter(answer)
    missing = sorted(right.difference(counts))
    extra = sorted(counts.keys() - right)
    repeated = sorted(word for word in right if counts[word] > 1)
    if not (missing or extra or repeated):
        return None

    explained = {word: explain_extra(word, case, ours.rules) for word in extra[:MOST_WORDS]}
    if extra:
        mistake, _ = explained[extra[0]]
    elif missing:
        mistake = case.mistake
    else:
        mistake = Mistake.REPEATS

    def with_paths(words: list[str]) -> list[WrongWord]:
        return [WrongWord(word, solution.path(word)) for word in words[:MOST_WORDS]]

    faults = {"misses": missing, "adds": extra, "repeats": repeated}
    phrases = [f"{verb} {counted(len(words), 'word')}" for verb, words in faults.items() if words]
    return Failure(
        "wrong",
        f"it {' and '.join(phrases)}",
        case,
        mistake,
        missing=with_paths(missing),
        extra=[WrongWord(word, path) for word, (_, path) in explained.items()],
        repeated=with_paths(repeated),
    )
