"""The end of a round: what each player's words are worth, and who won."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias

from ..board import BoardLike
from ..dictionary import DEFAULT, Dictionary, DictionaryLike, folding_of
from ..errors import InputError, quote
from ..rules import Rules
from ..runtime.limits import MAX_PLAYER_CHARACTERS
from ..search.finds import Finds
from ..solution import Solution, finds_of
from ..solver import Solver
from .entries import read_entries

Verdict: TypeAlias = Literal[
    "scoring", "cancelled", "repeated", "too short", "not on the board", "not in the dictionary"
]
Lists: TypeAlias = Mapping[str, str | Iterable[str]]


@dataclass(frozen=True)
class Entry:
    """One item on a player's list, as it was typed."""

    word: str
    verdict: Verdict
    points: int


@dataclass(frozen=True)
class Scorecard:
    """One player's entries, in the order typed. `notes` say what in their text was not taken as an entry."""

    name: str
    entries: tuple[Entry, ...]
    notes: tuple[str, ...]

    @property
    def score(self) -> int:
        """The points of all the entries."""
        return sum(entry.points for entry in self.entries)


@dataclass(frozen=True)
class Round:
    """The players' scorecards in the order given, all the board's words, and those that are on nobody's list."""

    players: tuple[Scorecard, ...]
    solution: Solution
    missed: Solution

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of those with the most points: several in a tie, none if nobody scored."""
        best = max(player.score for player in self.players)
        return tuple(player.name for player in self.players if player.score == best > 0)


def score_round(
    board: BoardLike,
    lists: Lists,
    dictionary: DictionaryLike = DEFAULT,
    rules: Rules | None = None,
    *,
    engine: str = "auto",
    timeout: float | None = None,
) -> Round:
    """Return the result of a round. `lists` maps each name to text as it was typed, or to a collection of words.

    Raise InputError for bad input, and SearchTimeout if the board is not solved in `timeout` seconds.
    """
    return judge(Solver(dictionary, rules, engine=engine), board, lists, timeout)


def judge(solver: Solver, board: BoardLike, lists: Lists, timeout: float | None) -> Round:
    """Return what `score_round` does, with a solver that is already made."""
    if not isinstance(lists, Mapping) or not lists:
        raise InputError(f"lists must map each player's name to their words, as {{'Ann': 'cat'}}, not {quote(lists)}")
    typed = {name: _words_and_notes(name, words) for name, words in lists.items()}
    solution = solver.solve(board, timeout=timeout)
    finds = finds_of(solution)
    listed: set[str] = set()
    shared: set[str] = set()
    for words, _ in typed.values():
        keys = set(map(finds.folding.fold, words))
        shared |= keys & listed
        listed |= keys
    cancelled = shared if solver.rules.cancel_shared else set()
    players = tuple(
        Scorecard(name, tuple(_entries(words, solver, finds, cancelled)), tuple(notes))
        for name, (words, notes) in typed.items()
    )
    return Round(players, solution, Solution(finds.only(finds.keys() - listed)))


def faults(word: str, dictionary: Dictionary, rules: Rules) -> list[Verdict]:
    """Return all that keeps a word from counting on any board: "too short", "not in the dictionary", both or none."""
    found: list[Verdict] = []
    if len(folding_of(dictionary).fold(word)) < rules.min_length:
        found.append("too short")
    if word not in dictionary:
        found.append("not in the dictionary")
    return found


def why_missing(word: str, solver: Solver) -> Verdict:
    """Return the verdict on a word that is not in the solver's solution of a board."""
    return next(iter(faults(word, solver.dictionary, solver.rules)), "not on the board")


def _words_and_notes(name: object, words: object) -> tuple[list[str], list[str]]:
    if not isinstance(name, str):
        raise InputError(f"a player's name must be text, not {quote(name)}")
    if isinstance(words, str):
        _check_length(name, len(words))
        return read_entries(words, name)
    entries = list(islice(words, MAX_PLAYER_CHARACTERS + 1)) if isinstance(words, Iterable) else None
    if entries is None or not all(isinstance(entry, str) for entry in entries):
        raise InputError(f"the list of {quote(name)} must be text or a collection of strings, not {quote(words)}")
    _check_length(name, sum(map(len, entries)) + len(entries))
    return entries, []


def _check_length(name: str, characters: int) -> None:
    if characters > MAX_PLAYER_CHARACTERS:
        raise InputError(f"the list of {quote(name)} has over {MAX_PLAYER_CHARACTERS:,} characters; is it a player's?")


def _entries(words: Sequence[str], solver: Solver, finds: Finds, cancelled: set[str]) -> Iterator[Entry]:
    seen: set[str] = set()
    for word in words:
        key = finds.folding.fold(word)
        if key in seen:
            yield Entry(word, "repeated", 0)
        elif key not in finds:
            yield Entry(word, why_missing(word, solver), 0)
        elif key in cancelled:
            yield Entry(word, "cancelled", 0)
        else:
            yield Entry(word, "scoring", finds[key].points)
        seen.add(key)
