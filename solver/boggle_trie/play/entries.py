"""Reading the words that players typed. Only layout is dropped without a note, and nothing is mended."""

import json
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import takewhile, zip_longest
from typing import Any

from ..errors import InputError, quote
from ..text import tables
from ..text.tables import PLAIN_HEADINGS, PLAYER_HEADINGS, Header, fields_of

NOTED_ITEMS, MOST_COLUMNS = 5, 100
SEPARATORS = re.compile(
    r"(?:[\s,;:./\\|+&=()\[\]{}<>\"“”„«»•◦▪‣–—…、，。；：\u200b\ufeff]|--+|(?<![lL])·|·(?![lL]))+"
)
# A chat's time stamp; terminal colours, a byte-order mark, a code fence.
STAMP = r"\[[\d/., ]+:\d[^]]{,22}]|\d[\d/., ]{6,16}:\d\d(?:\s[APap][Mm])? - "
MARKUP = re.compile(
    rf"\x1b\[[0-9;]*m|^\ufeff?(?:```(?:json|[ct]sv|te?xt|md|markdown)?\s*$|{STAMP})?"
)
COMMENT = re.compile(r"^(?:#+|//) +[^\n]*", re.MULTILINE)
NUMBERING = re.compile(r"^(?:[-*+] *)?(?:\(?(?:[0-9]+[.):]|[0-9]+ +- |[a-zA-Z]\))|\[[xX]])")
OWNED = re.compile(r"\b(\w+)['’]s (?:words|list)\b", re.IGNORECASE)
SCORE = re.compile(r"\W*+\d[\W\d]*+(?:(?:pts?|points?)\W*)?")  # as in "cat: 1"
# Headings that sort one player's words, and name nobody: "3 letters", "Round 2", "More".
GROUP = re.compile(
    r"^\d|\b(?:letters?|words?|points?|round|bonus|extras?|total|score|^more|^short|^long)\b", re.I
)
USUAL_HEADINGS = (*tables.WORD_HEADINGS, *tables.OTHER_HEADINGS)
QUOTES = "'‘’`"


class Heading(str):
    """Text that stands above or before some entries: a player's name, perhaps."""


class Sheet:
    """A text as its entries under their headings. `scores` tells whether a word is worth points on the board."""

    def __init__(
        self, text: str, name: str, scores: Callable[[str], bool], several: bool = False
    ) -> None:
        """Raise InputError for JSON that is too deep, or that holds several lists unless `several` allows it."""
        self._name, self._scores, self._several = name, scores, several
        self._skipped: dict[str, list[str]] = {"column": [], "field": [], "number": []}
        self._sections: list[tuple[str, list[str]]] = [("", [])]
        for part in self._parts(
            "\n".join(MARKUP.sub("", line) for line in text.splitlines()).lstrip("\n")
        ):
            if isinstance(part, Heading):
                self._sections.append((part.strip(), []))
            else:
                self._sections[-1][1].extend(item for item in _items(part) if not item.isdecimal())
                self._skipped["number"] += filter(str.isdecimal, _items(part))

    def as_one(self) -> tuple[list[str], list[str]]:
        """Return all the entries in order, and notes on what was skipped."""
        headings, lists = zip(*self._sections, strict=True)
        return [entry for entries in lists for entry in entries], self._notes(
            [*filter(None, headings)]
        )

    def by_player(self) -> tuple[dict[str, list[str]], list[str]]:
        """Return the entries under each name, and notes. Any above the first name go under the text's own."""
        players: dict[str, list[str]] = {}
        player, skipped, spelt = "", [], dict[str, str]()
        for heading, entries in self._sections:
            name = owned[1] if (owned := OWNED.search(heading)) else " ".join(_items(heading))
            if (
                name
                and not GROUP.search(name)
                and {entry[0].upper() for entry in entries} != {name.upper()}
            ):
                player = spelt.setdefault(name.lower(), name)
            elif heading:
                skipped.append(heading)
            if player or any(map(self._scores, entries)):
                players.setdefault(player or self._name, []).extend(entries)
            elif entries:
                skipped.append(" ".join(entries))
        titles = list(takewhile(lambda name: not players[name], players))
        return dict([*players.items()][len(titles) :]), self._notes(titles + skipped)

    def _notes(self, headings: list[str]) -> list[str]:
        return [
            _note(kind, items)
            for kind, items in {"heading": headings, **self._skipped}.items()
            if items
        ]

    def _all_score(self, text: str) -> bool:
        return all(map(self._scores, _items(text) or [""]))

    def _some_score(self, text: str, but: Collection[str] = ()) -> bool:
        return any(self._scores(item) for item in _items(text) if item.lower() not in but)

    def _parts(self, text: str) -> Iterator[str]:
        """Return the headings and the stretches of text that hold entries, be it JSON, a table or plain lines."""
        if (bare := COMMENT.sub("", text).strip()).startswith(("[", "{")):
            for candidate in (
                bare,
                f"[{','.join(filter(None, bare.splitlines()))}]",
            ):  # one value, or one on each line
                with suppress(
                    json.JSONDecodeError, RecursionError
                ):  # brackets typed by hand are just separators
                    value = json.loads(candidate, parse_int=str, parse_float=str)
                    return self._json([*map(Heading, COMMENT.findall(text)), value])
        lines = tables.one_row_a_line(text, COMMENT).removesuffix("\n").split("\n")
        for number, line in enumerate(lines[: tables.HEADER_LINES]):
            if (header := Header.find(line, tables.WORD_HEADINGS)) and not self._all_score(line):
                row = fields_of("".join(lines[number + 1 : number + 2]), header.separator)
                # With no row below it, "term, type" is two entries, and "word, points" is an empty table.
                is_table = len(row) == len(header.names) or header.heading.lower() in PLAIN_HEADINGS
                if (
                    is_table
                    and header.is_certain(row)
                    and not self._some_score(line, but=USUAL_HEADINGS)
                ):
                    return self._table(lines[:number], header, lines[number + 1 :])
        return self._lines(
            [line.strip(" ") if line.strip() else "" for line in text.rstrip().split("\n")]
        )

    def _json(self, value: list[Any]) -> Iterator[str]:
        """Yield the words of a JSON list, of an object's "word" or "words", or of an object from word to points."""

        def parts(whole: list[Any] | dict[str, Any]) -> list[Any]:
            if isinstance(whole, list):
                return whole
            lists = [key for key, item in whole.items() if isinstance(item, list | dict)]
            wanted = [key for key in whole if key.lower() in PLAIN_HEADINGS] or lists
            if len(wanted) > 1 and not self._several:
                raise InputError(
                    f"the JSON of {quote(self._name)} holds several lists; give each player their own"
                )
            if len(wanted) != 1:
                names = {*wanted} or {
                    key for key in whole if key.istitle() and not SCORE.fullmatch(str(whole[key]))
                }
                return [
                    part
                    for key in wanted or whole
                    for part in (Heading(key) if key in names else key, whole[key])
                ]
            self._skipped["field"] += [key for key in whole if key.lower() not in PLAIN_HEADINGS]
            return [
                *(Heading(whole[key]) for key in whole if key.lower() in PLAYER_HEADINGS),
                whole[wanted[0]],
            ]

        for leaf in tables.json_leaves(value, parts, f"the list of {quote(self._name)}", depth=0):
            if isinstance(leaf, str):
                yield leaf
            elif leaf is not None:
                self._skipped["field"].append(json.dumps(leaf))

    def _table(self, above: list[str], header: Header, rows: list[str]) -> Iterator[str]:
        """Yield each row's player and word. A line with other fields than the header's is no row, and stays whole."""
        self._skipped["column"] += [name for name in header.others if name not in PLAYER_HEADINGS]
        for line in filter(_items, above):
            are_words = self._all_score(line) or (line[:1].islower() and self._some_score(line))
            yield line if are_words else Heading(line)
        owners = [
            column for column, name in enumerate(header.names) if name.lower() in PLAYER_HEADINGS
        ]
        for line in rows:
            if len(fields := fields_of(line, header.separator)) == len(
                header.names
            ) and not COMMENT.match(line):
                yield from (
                    *(Heading(fields[column]) for column in owners[:1]),
                    fields[header.column],
                )
            else:
                yield Heading(line) if COMMENT.match(line) else line

    def _lines(self, lines: list[str]) -> Iterator[str]:
        """Yield each line's heading and the rest of it. A heading of words that score is words, unless it is a name."""
        pairs = [_marked(lines, number) for number in range(len(lines))]
        if self._several and not any(heading for heading, _ in pairs):
            pairs = self._unmarked([NUMBERING.sub("", line) for line in lines])
        names = any(heading and not self._all_score(heading) for heading, _ in pairs)
        for heading, rest in pairs:
            is_name = len(_items(heading)) == 1 and (names or heading.istitle())
            yield from (
                Heading(heading)
                if heading and (is_name or not self._all_score(heading))
                else heading,
                rest,
            )

    def _unmarked(self, lines: list[str]) -> list[tuple[str, str]]:
        """Return names and their words, if capitals set names apart: above columns or blocks, or starting rows."""
        rows, plain = list(map(_items, lines)), [("", line) for line in lines]
        names = [
            list(takewhile(str.isupper if "".join(rows[0]).isupper() else str.istitle, row))
            for row in rows
        ]
        heads = {number for number, name in enumerate(names) if name}
        starts = {
            number for number, row in enumerate(rows) if row and not (number and rows[number - 1])
        }
        for tops in (
            starts,
            heads,
        ):  # with no blank line above it, a name must be no word of the board
            found = [self._scores(word) for top in tops for word in names[top]]
            alone = all(names[top] == rows[top] and any(rows[top + 1 : top + 3]) for top in tops)
            if (
                len(tops) > 1
                and 0 in tops
                and alone
                and not (all if starts == heads else any)(found)
            ):
                return [
                    (line, "") if number in tops else ("", line)
                    for number, line in enumerate(lines)
                ]
        if heads == {0} and names[0] == rows[0] and not all(found) and len(found) < MOST_COLUMNS:
            cells = (fields_of(line, max(tables.SEPARATORS, key=lines[0].count)) for line in lines)
            columns = [
                (name, " ".join(words)) for name, *words in zip_longest(*cells, fillvalue="")
            ]
            return (
                columns
                if columns[1:] and all(name or not self._some_score(x) for name, x in columns)
                else plain
            )
        in_rows = not any(found) and all(
            0 < len(name) < len(row) for name, row in zip(names, rows, strict=True) if row
        )
        pairs = [
            (" ".join(name), " ".join(row[len(name) :]))
            for name, row in zip(names, rows, strict=True)
        ]
        return pairs if len(heads) > 1 and in_rows else plain


def _marked(lines: list[str], number: int) -> tuple[str, str]:
    """Return a line's heading, such as "Ann:", "# Ann" or "Ann's words", or ""; and the rest, less numbering."""
    line, below = lines[number].strip(), "".join(lines[number + 1 : number + 2]).strip()
    starts_block = not number or not lines[number - 1]
    if (
        COMMENT.match(line)
        or OWNED.fullmatch(line)
        or (line and starts_block and re.fullmatch("[=-]{3,}", below))
    ):
        return line, ""
    is_apart = (
        not number
        and len(lines) > 4
        and not below.strip("-")
        and re.fullmatch(r"[^:]*\w \w[^:]*", line[:200])
    )
    if (
        is_apart
        and not line.islower()
        and not re.search(r"[^\W\d]{2}[^\w\n]+[^\W\d]{2}", "\n".join(lines[2:]))
    ):
        return line, ""  # a phrase above single words
    label, colon, rest = (line := NUMBERING.sub("", line)).partition(":")
    has_words = any(map(str.isalpha, rest))
    is_separator = has_words and (
        ":" in rest or rest[0].isalnum() or re.search(r"[,;/|\t]", label)
    )  # "cat:dog"
    is_label = (
        colon and any(map(str.isalpha, label)) and not is_separator and not SCORE.fullmatch(rest)
    )
    return (label + colon, rest) if is_label else ("", line)


def _items(text: str) -> list[str]:
    """Return the items of some text, without bullets, emphasis or quotes. A lone apostrophe is part of an item."""
    items = (item.lstrip("-*_#¡¿✓✔☐☑→●○■□").rstrip("*_!?✓✔") for item in SEPARATORS.split(text))
    items = (
        item[1:-1] if len(item) > 1 and item[0] in QUOTES and item[-1] in QUOTES else item
        for item in items
    )
    return [item for item in items if any(map(str.isalnum, item))]


def _note(kind: str, items: list[str]) -> str:
    named = ", ".join(map(quote, [*dict.fromkeys(items)][:NOTED_ITEMS])) + ", ..." * (
        len(set(items)) > NOTED_ITEMS
    )
    return (
        f"skipped the {kind} {named}"
        if len(items) == 1
        else f"skipped {len(items):,} {kind}s: {named}"
    )
