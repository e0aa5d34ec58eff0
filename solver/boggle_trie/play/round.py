"""The end of a round: what each player's words are worth, and who won."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeAlias

from ..board.board import BoardLike
from ..dictionary.loader import remarks_on_keys
from ..errors import InputError, counted, quote
from ..reading.players.parts import BoardWords
from ..reading.players.reader import read_players, read_players_text
from ..runtime.deadline import Deadline
from ..runtime.limits import MAX_PLAYER_CHARACTERS
from ..search.finds import Finds
from ..search.searcher import Searcher
from ..search.swaps.changes import Swap
from ..solution import Solution
from .judge import Verdict, faults, fit_to_show, is_banned, why_missing

Lists: TypeAlias = Mapping[str, str | Iterable[str]]

MOST_PLAYERS_NAMED = 8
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
        if best <= 0:
            return ()
        return tuple(player.name for player in self.players if player.score == best)


class _PlayerList(NamedTuple):
    """One player's words, and the notes on reading them."""

    words: list[str]
    notes: list[str]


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
    player_lists = dict(_player_lists(lists, searcher, finds, several))
    listed: set[str] = set()
    shared: set[str] = set()
    for words, _ in player_lists.values():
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
        for name, (words, notes) in player_lists.items()
    )
    missed = finds.only(finds.keys() - listed)
    return Round(players, Solution(finds), Solution(missed))


def swaps_for(entry: Entry, result: Round) -> tuple[Swap, ...]:
    """Return the tiles that an entry changes. Only one that scores changes any."""
    return result.solution.swaps(entry.word) if entry.verdict == "scoring" else ()


def _note_on_players(text_name: str, players: list[str]) -> str:
    """Return a note that names the players of one text, so that a missing one is noticed."""
    named = ", ".join(map(quote, players[:MOST_PLAYERS_NAMED]))
    more = ", ..." if len(players) > MOST_PLAYERS_NAMED else ""
    return f"{quote(text_name)} has {counted(len(players), 'player')}: {named}{more}"


def _player_lists(
    lists: Lists, searcher: Searcher, finds: Finds, several: bool
) -> Iterator[tuple[str, _PlayerList]]:
    """Yield each player's name and list. Raise InputError for one that cannot be read."""
    fold, taken_names = finds.folding.fold, set(lists)
    board = BoardWords(
        has=lambda word: fold(word) in finds,
        in_dictionary=lambda word: fold(word) in searcher.lexicon,
    )
    for name, words in lists.items():
        if not isinstance(name, str):
            raise InputError(f"a player's name must be text, not {quote(name)}")
        if not isinstance(words, str):
            yield name, _from_collection(name, words)
            continue
        _check_length(name, len(words))
        found = read_players(words, name, board, is_only_text=len(lists) == 1) if several else None
        if found is None:
            yield name, _PlayerList(*read_players_text(words, name, board).as_one())
            continue
        players, notes = found
        notes.insert(0, _note_on_players(name, list(players)))
        for player, entries in players.items():
            is_taken = player in taken_names and player != name
            unique_name = f"{player} ({name})" if is_taken else player
            taken_names.add(unique_name)
            yield unique_name, _PlayerList(entries, notes)
            notes = []  # only the first player of a text gets its notes


def _from_collection(name: str, words: object) -> _PlayerList:
    """Return a list that was given as separate strings. Raise InputError if it is anything else."""
    notes = remarks_on_keys(words)
    if isinstance(words, Iterable):
        entries = list(islice(words, MAX_PLAYER_CHARACTERS + 1))  # it may be endless
        if all(isinstance(entry, str) for entry in entries):
            _check_length(name, sum(map(len, entries)) + len(entries))
            return _PlayerList(entries, notes)
    raise InputError(
        f"the list of {quote(name)} must be text or a collection of strings, not {quote(words)}"
    )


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
    """Yield each of one player's words with its verdict and its points."""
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
