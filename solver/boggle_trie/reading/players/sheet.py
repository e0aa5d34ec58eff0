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
from .chains import unchained
from .json_sheets import parts_of_json
from .lines import OWNER, parts_of_lines
from .parts import COMMENT, BoardWords, Heading, Part, Skipped, items_of
from .table import parts_of_table

NOTED_ITEMS = 5
KNOWN_FENCE = r"```(?:json|[ct]sv|te?xt|md|markdown)?\s*$"  # another name may be an entry
TIME_STAMP = r"""(?x)
    \[ [\d/., ]++ :\d [^]]{,22} ]                             # [25/12/26, 10:02]
  | \d [\d/., ]{6,16} :\d\d (?: \s [APap][Mm] )? [ ]-[ ]      # 25/12/26, 10:02 -
"""
# Words of the headings that sort one player's list: "3 letters", "Round 2", "Not sure".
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


class Sheet:
    """The sections of one text. `name` is what the user calls that text."""

    def __init__(self, name: str, parts: Iterable[Part], board: BoardWords) -> None:
        self._name, self._board = name, board
        self._sections = [Section(Heading(""), [])]
        self._skipped: dict[str, list[str]] = defaultdict(list)
        for part in parts:
            if isinstance(part, Heading):
                self._sections.append(Section(part._replace(text=part.text.strip()), []))
            elif isinstance(part, Skipped):
                self._skipped[part.kind].append(part.text)
            else:
                for item in items_of(part):
                    is_number = item.isdecimal()
                    (self._skipped["number"] if is_number else self._sections[-1].entries).append(
                        item
                    )
        self._notes_on_chains: list[str] = []
        for section in self._sections:
            section.entries[:], notes = unchained(section.entries, board)
            self._notes_on_chains += notes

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
        first_spellings: dict[str, str] = {}
        player, skipped = "", []
        has_player_column = self.has_player_column
        for section in self._sections:
            may_name_player = section.heading.is_player or not has_player_column
            if may_name_player and (name := _player_named_by(section)):
                player = first_spellings.setdefault(name.lower(), name)
            elif section.heading.text:
                skipped.append(section.heading.text)
            if player or any(map(self._board.has, section.entries)):
                players.setdefault(player or self._name, []).extend(section.entries)
            elif section.entries:
                skipped.append(" ".join(section.entries))
        # A name at the top with no words under it, such as "Friday:", is a title.
        titles = [] if has_player_column else list(takewhile(lambda top: not players[top], players))
        for title in titles:
            del players[title]
        return players, self._notes(titles + skipped)

    def _notes(self, headings: list[str]) -> list[str]:
        skipped = {"heading": headings, **dict(sorted(self._skipped.items()))}
        notes = [_note(kind, items) for kind, items in skipped.items() if items]
        return notes + list(dict.fromkeys(self._notes_on_chains))[:NOTED_ITEMS]


def read_sheet(text: str, name: str, board: BoardWords, *, may_hold_several: bool = False) -> Sheet:
    """Read JSON, a table or plain lines.

    Raise InputError for JSON that is too deep, or that has several lists and may not.
    """
    text = "\n".join(map(_without_markup, text.splitlines())).lstrip("\n")
    parts = (
        _parts_if_json(text, name, may_hold_several)
        or parts_of_table(text, board)
        or parts_of_lines(text, board, may_hold_several)
    )
    return Sheet(name, parts, board)


def read_players(
    text: str, name: str, board: BoardWords, *, is_only_text: bool
) -> tuple[dict[str, list[str]], list[str]] | None:
    """Return what `Sheet.by_player` does if the text holds several players, or else None.

    One text for each player is what the user stated, so only a player column overrules that.
    """
    sheet = read_sheet(text, name, board, may_hold_several=is_only_text)
    if not is_only_text and not sheet.has_player_column:
        return None
    players, notes = sheet.by_player()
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


def _player_named_by(section: Section) -> str:
    """Return the name in a section's heading, or "" if the heading only sorts a list."""
    heading = section.heading
    if heading.is_player:
        is_total_row = heading.text.lower().startswith("total") and not section.entries
        return "" if is_total_row else " ".join(items_of(heading.text))
    owned = OWNER.search(heading.text)
    words = [owned["name"]] if owned else items_of(heading.text)
    if not words or words[0][0].isdigit() or words[0].lower() in FIRST_GROUP_WORDS:
        return ""
    name = " ".join(words)
    is_group = not GROUP_WORDS.isdisjoint(name.lower().split())
    is_initial = {entry[0].upper() for entry in section.entries} == {name.upper()}  # P: pea, pat
    return "" if is_group or is_initial else name


def _note(kind: str, items: list[str]) -> str:
    distinct = list(dict.fromkeys(items))
    named = ", ".join(map(quote, distinct[:NOTED_ITEMS]))
    if len(distinct) > NOTED_ITEMS:
        named += ", ..."
    wording = SKIPPED_ONE if len(items) == 1 else SKIPPED_MANY
    return wording.note(count=len(items), kind=kind, named=named)
