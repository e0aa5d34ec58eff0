"""A text as its entries under their headings, which may be the names of several players."""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import chain, takewhile
from typing import NamedTuple

from ...errors import quote
from ...notes import Wording
from ..document import TERMINAL_COLOUR, colon_title
from ..json_text import json_if_valid, starts_like_json
from .chains import split_chains
from .json_parts import parts_of_json
from .lines import OWNER, parts_of_lines
from .parts import COMMENT, BoardWords, Heading, Part, SkippedItem, items_of
from .table import parts_of_table

MOST_NAMED_ITEMS = 5
KNOWN_FENCE = r"```(?:json|[ct]sv|te?xt|md|markdown)?\s*$"  # another name may be an entry
TIME_STAMP = r"""(?x)
    \[ [\d/., ]++ :\d [^]]{,22} ]                             # [25/12/26, 10:02]
  | \d [\d/., ]{6,16} :\d\d (?: \s [APap][Mm] )? [ ]-[ ]      # 25/12/26, 10:02 -
"""
# Words of headings that divide one list into groups: "3 letters", "Round 2", "Not sure".
GROUP_WORDS = frozenset(
    (
        *("letter", "letters", "word", "words", "point", "points", "round", "total", "score"),
        *("bonus", "extra", "extras", "other", "others", "nouns", "verbs", "adjectives"),
        *("found", "missed", "sure", "unsure", "maybe", "guess", "guesses"),
        *("valid", "invalid", "wrong", "correct"),
    )
)
FIRST_GROUP_WORDS = frozenset(("more", "short", "long"))  # later in a heading, they are surnames

SKIPPED_ONE = Wording("skipped-one", "skipped the {kind} {named}")
SKIPPED_MANY = Wording("skipped-many", "skipped {count:,} {kind}s: {named}")


class Section(NamedTuple):
    """A heading, and the entries under it."""

    heading: Heading
    entries: list[str]


class PlayersText:
    """The words of one player or several, in sections. `name` is what the user calls the text."""

    def __init__(self, name: str, parts: Iterable[Part], board: BoardWords) -> None:
        self._name, self._board = name, board
        self._sections = [Section(Heading(""), [])]
        self._skipped: dict[str, list[str]] = defaultdict(list)
        for part in parts:
            self._add(part)
        self._notes_on_chains: list[str] = []
        for section in self._sections:
            section.entries[:], notes = split_chains(section.entries, board)
            self._notes_on_chains += notes

    def _add(self, part: Part) -> None:
        if isinstance(part, Heading):
            self._sections.append(Section(part._replace(text=part.text.strip()), []))
        elif isinstance(part, SkippedItem):
            self._skipped[part.kind].append(part.text)
        else:
            for item in items_of(part):
                if item.isdecimal():
                    self._skipped["number"].append(item)
                else:
                    self._sections[-1].entries.append(item)

    @property
    def has_player_column(self) -> bool:
        """Whether the text itself says which of its words are the names of players."""
        return any(section.heading.is_player for section in self._sections)

    def as_one(self) -> tuple[list[str], list[str]]:
        """Return all the entries in order, and notes on what was skipped."""
        entries = [entry for section in self._sections for entry in section.entries]
        headings = [section.heading.text for section in self._sections if section.heading.text]
        return entries, self._notes(headings)

    def by_player(self) -> tuple[dict[str, list[str]], list[str]]:
        """Return the entries under each player's name, and notes on what was skipped.

        Entries above the first name go under the text's own name, if any of them scores.
        """
        players: dict[str, list[str]] = {}
        first_spellings: dict[str, str] = {}  # "ANN" and "Ann" are one player
        player, skipped = "", []
        has_player_column = self.has_player_column
        for section in self._sections:
            may_name_player = section.heading.is_player or not has_player_column
            name = _player_named_by(section) if may_name_player else ""
            if name:
                player = first_spellings.setdefault(name.lower(), name)
            elif section.heading.text:
                skipped.append(section.heading.text)
            if player or any(map(self._board.has, section.entries)):
                players.setdefault(player or self._name, []).extend(section.entries)
            elif section.entries:
                skipped.append(" ".join(section.entries))
        # A name at the top with no words under it, such as "Friday:", is a title.
        titles = [] if has_player_column else _first_names_without_entries(players)
        for title in titles:
            del players[title]
        return players, self._notes(titles + skipped)

    def _notes(self, headings: list[str]) -> list[str]:
        skipped = {"heading": headings, **dict(sorted(self._skipped.items()))}
        notes = [_note_on_skipped(kind, items) for kind, items in skipped.items() if items]
        return notes + list(dict.fromkeys(self._notes_on_chains))[:MOST_NAMED_ITEMS]


def read_players_text(
    text: str, name: str, board: BoardWords, *, may_hold_several: bool = False
) -> PlayersText:
    """Return the sections of a text that is JSON, a table or plain lines.

    Raise InputError for JSON that is too deep, or that has several lists when `may_hold_several`
    is false.
    """
    text = "\n".join(map(_without_markup, text.splitlines())).lstrip("\n")
    parts = (
        _parts_if_json(text, name, may_hold_several)
        or parts_of_table(text, board)
        or parts_of_lines(text, board, may_hold_several)
    )
    return PlayersText(name, parts, board)


def read_players(
    text: str, name: str, board: BoardWords, *, is_only_text: bool
) -> tuple[dict[str, list[str]], list[str]] | None:
    """Return each player's entries and the notes, if the text holds several players; or else None.

    A user who gave several texts has said that each is one player. So unless this `is_only_text`,
    it is split only if it has a column of players.
    """
    players_text = read_players_text(text, name, board, may_hold_several=is_only_text)
    if not is_only_text and not players_text.has_player_column:
        return None
    players, notes = players_text.by_player()
    return (players, notes) if len(players) > 1 else None


def _parts_if_json(text: str, name: str, may_hold_several: bool) -> Iterable[Part] | None:
    """Return the parts of JSON, which may have comments and a title; or None for other text."""
    headings = COMMENT.findall(text)
    body = COMMENT.sub("", text).strip()
    first, _, rest = body.partition("\n")
    if not starts_like_json(body) and (colon_title(first + "\n") or OWNER.fullmatch(first)):
        headings.append(first)
        body = rest
    value = json_if_valid(body, f"the list of {quote(name)}")
    if value is None:
        return None
    return chain(map(Heading, headings), parts_of_json(value, name, may_hold_several))


def _without_markup(line: str) -> str:
    """Return a line without terminal colours, and without a code fence or a chat's time stamp."""
    line = re.sub(TERMINAL_COLOUR, "", line).removeprefix("\ufeff")
    markup = re.match(KNOWN_FENCE, line) or re.match(TIME_STAMP, line)
    return line[markup.end() :] if markup else line


def _first_names_without_entries(players: dict[str, list[str]]) -> list[str]:
    return list(takewhile(lambda name: not players[name], players))


def _player_named_by(section: Section) -> str:
    """Return the name in a section's heading, or "" if the heading only names a group of words."""
    heading = section.heading
    if heading.is_player:
        is_total_row = heading.text.lower().startswith("total") and not section.entries
        return "" if is_total_row else " ".join(items_of(heading.text))
    owned = OWNER.search(heading.text)
    words = [owned["name"]] if owned else items_of(heading.text)
    name = " ".join(words)
    if not name or name[0].isdigit() or words[0].lower() in FIRST_GROUP_WORDS:
        return ""
    is_group = not GROUP_WORDS.isdisjoint(name.lower().split())
    is_initial = {entry[0].upper() for entry in section.entries} == {name.upper()}  # P: pea, pat
    return "" if is_group or is_initial else name


def _note_on_skipped(kind: str, items: list[str]) -> str:
    distinct = list(dict.fromkeys(items))
    named = ", ".join(map(quote, distinct[:MOST_NAMED_ITEMS]))
    if len(distinct) > MOST_NAMED_ITEMS:
        named += ", ..."
    wording = SKIPPED_ONE if len(items) == 1 else SKIPPED_MANY
    return wording.note(count=len(items), kind=kind, named=named)
