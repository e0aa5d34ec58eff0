"""The end of a round: what each player's words are worth, and who won."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import TypeAlias

from ..board.board import BoardLike
from ..dictionary.loader import remarks_on_keys
from ..errors import InputError, counted, quote
from ..reading.players.parts import BoardWords
from ..reading.players.sheet import read_players, read_sheet
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_PLAYER_CHARACTERS
from ..search.finds import Finds
from ..search.searcher import Searcher
from ..search.swaps.changes import Swap
from ..solution import Solution
from .judge import Verdict, faults, fit_to_show, is_banned, why_missing

Lists: TypeAlias = Mapping[str, str | Iterable[str]]

MISSED_SHOWN = 10  # of the best words that nobody found


@dataclass(frozen=True)
class Entry:
    """One item on a player's list, as it was typed. A word that `family` excludes is masked."""

    word: str
    verdict: Verdict
    points: int


@dataclass(frozen=True)
class Scorecard:
    """One player's entries, in the order typed.

    `notes` say what in their text was not taken as an entry, and why any entry is masked.
    """

    name: str
    entries: tuple[Entry, ...]
    notes: tuple[str, ...]

    @property
    def score(self) -> int:
        """The points of all the entries."""
        return sum(entry.points for entry in self.entries)


@dataclass(frozen=True)
class Round:
    """The players' scorecards, all the board's words, and those that are on nobody's list.

    The scorecards are in the order given.
    """

    players: tuple[Scorecard, ...]
    solution: Solution
    missed: Solution

    @property
    def winners(self) -> tuple[str, ...]:
        """The names of those with the most points: several in a tie, none if nobody scored."""
        best = max(player.score for player in self.players)
        return tuple(player.name for player in self.players if player.score == best > 0)


def play_round(
    searcher: Searcher,
    board: BoardLike,
    lists: Lists,
    timeout: float | None,
    *,
    several: bool = False,
) -> Round:
    """Return what `score_round` does, and raise as it does.

    With `several`, one text may hold several players.
    """
    if not isinstance(lists, Mapping) or not lists:
        raise InputError(
            f"lists must map each player's name to their words, as {{'Ann': 'cat'}}, "
            f"not {quote(lists)}"
        )
    finds = searcher.finds(board, Deadline(timeout))
    typed = dict(_players(lists, searcher, finds, several))
    listed: set[str] = set()
    shared: set[str] = set()
    for words, _ in typed.values():
        keys = set(map(finds.folding.fold, words))
        shared |= keys & listed
        listed |= keys
    cancelled = shared if searcher.scoring.rules.cancel_shared else set()
    players = tuple(
        Scorecard(
            name,
            tuple(_entries(words, searcher, finds, cancelled)),
            (*map(str, notes), *_family_notes(words, searcher)),
        )
        for name, (words, notes) in typed.items()
    )
    return Round(players, Solution(finds), Solution(finds.only(finds.keys() - listed)))


def swaps_for(entry: Entry, result: Round) -> tuple[Swap, ...]:
    """Return the tiles that an entry changes. Only one that scores changes any."""
    return result.solution.swaps(entry.word) if entry.verdict == "scoring" else ()


def _players(
    lists: Lists, searcher: Searcher, finds: Finds, several: bool
) -> Iterator[tuple[str, tuple[list[str], list[str]]]]:
    """Yield each player's name, with their words and the notes on reading them."""
    fold, taken = finds.folding.fold, set(lists)
    board = BoardWords(
        has=lambda word: fold(word) in finds,
        in_dictionary=lambda word: fold(word) in searcher.lexicon,
    )
    for name, words in lists.items():
        if not isinstance(name, str):
            raise InputError(f"a player's name must be text, not {quote(name)}")
        if not isinstance(words, str):
            yield name, _collected(name, words)
            continue
        _check_length(name, len(words))
        found = read_players(words, name, board, is_only_text=len(lists) == 1) if several else None
        if found is None:
            yield name, read_sheet(words, name, board).as_one()
            continue
        players, notes = found
        notes.insert(0, f"read as the first of {counted(len(players), 'player')} in {quote(name)}")
        for player, entries in players.items():
            taken.add(
                unique := f"{player} ({name})" if player in taken and player != name else player
            )
            yield unique, (entries, notes)
            notes = []


def _collected(name: str, words: object) -> tuple[list[str], list[str]]:
    notes = remarks_on_keys(words)
    entries = (
        list(islice(words, MAX_PLAYER_CHARACTERS + 1)) if isinstance(words, Iterable) else None
    )
    if entries is None or not all(isinstance(entry, str) for entry in entries):
        raise InputError(
            f"the list of {quote(name)} must be text or a collection of strings, not {quote(words)}"
        )
    _check_length(name, sum(map(len, entries)) + len(entries))
    return entries, notes


def _check_length(name: str, characters: int) -> None:
    if characters > MAX_PLAYER_CHARACTERS:
        raise InputError(
            f"the list of {quote(name)} has over {MAX_PLAYER_CHARACTERS:,} characters; "
            "is it a player's?"
        )


def _family_notes(words: Sequence[str], searcher: Searcher) -> list[str]:
    """Return the note that says why some entries are masked, if any are."""
    banned = sum(is_banned(searcher, word) for word in words)
    return [f"the family filter excludes {counted(banned, 'word')} of this list"] if banned else []


def _entries(
    words: Sequence[str], searcher: Searcher, finds: Finds, cancelled: set[str]
) -> Iterator[Entry]:
    seen: set[str] = set()
    for word in words:
        key = finds.folding.fold(word)
        if key in seen:
            yield Entry(fit_to_show(searcher, word), "repeated", 0)
        elif key not in finds:
            yield Entry(fit_to_show(searcher, word), why_missing(faults(searcher, key)), 0)
        elif key in cancelled:
            yield Entry(word, "cancelled", 0)
        else:
            yield Entry(word, "scoring", finds[key].points)
        seen.add(key)
