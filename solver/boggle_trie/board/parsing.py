"""Boards as people type and paste them: unwrap the text, split it into rows and cells, and give those a shape.

Every character ends up as a tile, as a separator that is used one way throughout, or in a note or a refusal.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from math import isqrt

from ..errors import InputError, counted, quote
from ..notation.rows import (
    EMPTY,
    EMPTY_BOARD,
    SEVERAL_BOARDS,
    TITLE_HINT,
    Legend,
    Notes,
    check_size,
    common_width,
    read_rows,
)
from ..notation.tiles import HOLE, Reading, Size
from ..runtime.limits import (
    MAX_BOARD_CHARACTERS,
    MAX_BOARD_LETTERS,
    MAX_MESSAGE_CHARACTERS,
    checked_size,
)
from .pasted import (
    BARE_BONUS,
    ENCLOSED,
    clean,
    read_literal,
    respelled,
    take_header,
    unquote,
    untable,
    unwrap,
)

ALPHABET = "abcdefghijklmnopqrstuvwxyz"  # as spreadsheets head their columns
SEPARATORS = ";|,\t- "  # of two that are equally common, the earlier ends the rows
LONGEST_BARE_TILE = 4
DIE_FACES = frozenset(
    ("An", "Er", "He", "In", "Qu", "Th")
)  # these pairs need no lone capital beside them
DASH_NOTE = "read '-' as a separator; write a hole as '.', and a tile that starts or ends a word as [re-] or [-ing]"
PRINCETON_NOTE = (
    "read Q as Qu, as files that start with 'rows columns' mean it; write [q] for a plain Q"
)

PLAIN = r"(?:[ ,;\t]*+[a-z][a-z ,;\t/]*+\n?)++$|(?:[ ,;\t]*+[A-Z][A-Z ,;\t/]*+\n?)++$"  # no line stands out
CELL = r"(?<![^\s,;|/])(?:{})(?![^\s,;|/])"


def read_text(text: str, size: Size | None, case_sensitive: bool) -> Reading:
    """Read a board from any text, or raise InputError."""
    if not isinstance(text, str):
        raise InputError(
            f"{quote(text)} is not text; pass a string, or give a list of rows to Board()"
        )
    if len(text) > MAX_BOARD_CHARACTERS:
        raise InputError(
            f"the board's text has over {MAX_BOARD_CHARACTERS:,} characters; use a smaller board"
        )
    text, read = (
        clean(text),
        partial(_read_whole, None if size is None else checked_size(size), case_sensitive),
    )
    try:
        found, tiles, notes = whole = read(text)
    except InputError as error:
        if len(text) > MAX_MESSAGE_CHARACTERS:
            raise
        from .prose import board_in

        found, tiles, notes = board_in(text, read, error)
    else:
        is_odd = (
            found[0] != found[1]
            and ("\n" in text.strip() or "*" in text)
            and (notes or not re.match(PLAIN, text))
        )
        if (
            (notes.skipped or is_odd)
            and size is None
            and not case_sensitive
            and len(text) <= MAX_MESSAGE_CHARACTERS
        ):
            from .prose import square_in

            found, tiles, notes = square_in(text, read, whole)
    return found, tiles, notes.lines()


def _read_whole(
    size: Size | None, case_sensitive: bool, text: str
) -> tuple[Size, tuple[str, ...], Notes]:
    """Read text that holds nothing but a board and its wrapping."""
    text = unwrap(text, notes := Notes())
    if (
        len(text) > MAX_BOARD_LETTERS
    ):  # refuse what is plainly too large, before splitting it costs time and memory
        counts = {char: text.count(char) for char in " -+=\n\t/,;|\"'[](){}"}
        check_size((1, max(count for char, count in counts.items() if char not in " -+=") // 2))
        if len(text) - sum(counts.values()) > MAX_BOARD_LETTERS:
            raise InputError(f"the board has over {MAX_BOARD_LETTERS:,} letters; use a smaller one")
    if isinstance(literal := read_literal(text, notes), list):
        found, tiles, _ = read_rows(literal)
    else:
        text, header, princeton = take_header(literal)
        found, tiles = Layout(checked_size(header) if header else size, case_sensitive, notes).read(
            text, princeton
        )
        check_size(found, header, "the first line says")
    check_size(found, size)
    if found[1] <= 2 and all(len(tile) > 3 and tile.isalpha() for tile in tiles):
        notes.append(
            f"read {quote(tiles[0])} as one tile; if it is a row, remove the brackets round it"
        )
    return found, tiles, notes


class Layout:
    """Text on its way to being rows, in which each character is a tile or stands for one. Steps raise InputError."""

    def __init__(self, size: Size | None, case_sensitive: bool, notes: Notes) -> None:
        self.size, self.case_sensitive, self.notes, self.legend = (
            size,
            case_sensitive,
            notes,
            Legend(typed=True),
        )
        self.packed = (
            True  # nothing separates the cells, so two letters may yet turn out to be one tile
        )
        self.lone_run = False  # nothing separates the rows

    def read(self, text: str, princeton: bool) -> tuple[Size, tuple[str, ...]]:
        """Return the board's size and its tiles. Under Princeton's header, every Q outside brackets is Qu."""
        legend = self.legend
        text = self._respelled(legend.mask(unquote(untable(text, self.notes))))
        legend.check(rows := self._split(text))
        rows = self._shaped(rows)
        if not self.size:
            self.notes += self._doubts(text, rows)
        for char in set("".join(rows)) if princeton else ():
            if (written := legend.spelling(char)).partition(":")[0] in ("q", "Q"):
                rows = [
                    row.replace(char, legend.join(f"{written[0]}u{written[1:]}")) for row in rows
                ]
                self.notes.append(PRINCETON_NOTE)
        return (len(rows), len(rows[0])), legend.tiles(rows)

    def _respelled(self, text: str) -> str:
        def tile(match: re.Match[str]) -> str:
            return self.legend.join(respelled(match, self.notes))

        if not self.case_sensitive and re.search(r"[DTdt23][LWlw]", text):
            if re.search(CELL.format(r"\w"), text):
                text = re.sub(CELL.format(BARE_BONUS), tile, text, flags=re.IGNORECASE)
            elif re.sub(BARE_BONUS, r"\1", text).replace("Qu", "Q").isupper():
                text = re.sub(BARE_BONUS, tile, text)
        return re.sub(ENCLOSED, tile, text) if "(" in text or "{" in text else text

    # Splitting: finding the rows and the cells.

    def _split(self, text: str) -> list[str]:
        if "/" in text and sum("/" in line.strip(" \t/") for line in text.split("\n")) > 1:
            raise InputError(SEVERAL_BOARDS)
        lines = [
            line
            for line in text.replace(" / ", "/").replace("/", "\n").split("\n")
            if line.strip(" ")
        ]
        if not (filled := [line for line in lines if line.strip(SEPARATORS + EMPTY)]):
            raise InputError(EMPTY_BOARD)
        if len(filled) > 1 or "/" in text or (self.size and self.size[0] == len(lines) > 1):
            return self._split_rows(lines)
        # One line, whose separators may lie between rows, between cells, or both.
        line, core = filled[0], re.sub("  +", " ", filled[0].strip(SEPARATORS))
        for char in SEPARATORS.strip(" "):  # a space beside another separator is only decoration
            core = core.replace(f" {char}", char).replace(f"{char} ", char)
        kinds = sorted((char for char in SEPARATORS if char in core), key=core.count)
        if len(kinds) > 1:  # the rarer kind ends the rows
            rows = core.split(" ") if kinds[0] == " " else line.split(kinds[0])
            return self._split_rows([row.strip(" ") for row in rows if row.strip(" ")])
        if "-" in text and (text.count("-") > core.count("-") or "--" in core):
            self.notes.append(DASH_NOTE)
        groups = core.replace(kinds[0], " ").split() if kinds else [core]
        cells = _cells(_with_commas(line))
        cells_fit = self.size and self.size[0] * self.size[1] == len(cells) > 1
        are_rows = min(map(len, groups)) > 1 or 2 * sum(len(group) > 2 for group in groups) >= len(
            groups
        )
        if not cells_fit and (len(groups) == 1 or (are_rows and set(groups) != {"Qu"})):
            self.lone_run = len(groups) == 1
            return groups
        self.lone_run = True
        return self._joined([cells])

    def _split_rows(self, lines: list[str]) -> list[str]:
        lines = _with_commas("\n".join(self._spaces_as_holes(self._dashes_as_holes(lines)))).split(
            "\n"
        )
        runs = [run for line in lines if (run := line.strip(" ,"))]
        indents = {
            line.count(",", 0, len(line) - len(rest))
            for line in lines
            if (rest := line.lstrip(" ,"))
        }
        if len(indents) == 1 and not any(" " in run or "," in run for run in runs):
            return runs
        is_packed = [
            len(run := line.strip()) > 1 and " " not in run and "," not in run for line in lines
        ]
        if is_packed[0] and len(lines) > 2 and not any(is_packed[1:]):
            first = quote(self.legend.spelling(lines[0].strip()))
            raise InputError(
                f"row 1, {first}, is not split into cells as the others are; split it, or {TITLE_HINT}"
            )
        if any(is_packed):
            self.notes.append(
                f"read each letter of row {is_packed.index(True) + 1} as a tile; write one tile as [qu]"
            )
        return self._joined(
            list(line.strip()) if is_packed[n] else _cells(line) for n, line in enumerate(lines)
        )

    def _dashes_as_holes(self, lines: list[str]) -> list[str]:
        """Leave dashes that are every row's bullet or part all cells. Others are holes, if the rows are then equal."""
        if all(line.lstrip(" ").startswith("- ") for line in lines):
            lines = [line.replace("-", " ", 1) for line in lines]
        if "-" not in (text := "".join(line.strip(" ") for line in lines)):
            return lines
        if all(
            re.fullmatch(r" *[^-\s,;|]+(?: *- *[^-\s,;|]+)+[ ,;]*", line) for line in lines
        ) and _are_cells(lines):
            return lines
        if is_packed := not re.search(r"[ \t,;|]", text):
            holed = [line.strip(" ").replace("-", HOLE) for line in lines]
        else:
            holed = [re.sub(CELL.format("-"), HOLE, line) for line in lines]
        widths = {
            len(re.sub("(?i)qu", "q", line) if is_packed else _cells(_with_commas(line)))
            for line in holed
        }
        are_holes = (
            len(widths) == 1
            and "-" not in "".join(holed)
            and min(line.count("-") for line in lines) < 2
        )
        self.notes.append("read '-' as a hole" if are_holes else DASH_NOTE)
        return holed if are_holes else lines

    def _spaces_as_holes(self, lines: list[str]) -> list[str]:
        """In lines of one length, make a hole of each space that stands where a cell should."""
        if (
            " " not in (text := "".join(lines))
            or len(set(map(len, lines))) > 1
            or re.search(r"[-\t,;|]", text)
        ):
            return lines
        if (
            len(places := set(map(_places, lines))) == 1 and b"xx" not in places.pop()
        ):  # single letters, lined up
            return lines
        left = min(len(line) - len(line.lstrip(" ")) for line in lines)
        right = max(len(line.rstrip(" ")) for line in lines)
        is_spaced = not any(line[left + 1 :: 2].strip(" ") for line in lines)
        rows = [line[left : right : 1 + is_spaced] for line in lines]
        is_regular = not is_spaced and " " in rows[0].strip() and _are_cells(rows)
        pairs = (
            len(re.findall("[A-Z][a-z]|qu|QU", row)) for row in rows
        )  # one tile each, which may offset a space
        if (
            is_regular
            or len(rows[0]) > 2 * len(rows)
            or " " not in "".join(rows)
            or len(set(pairs)) > 1
        ):
            return lines
        self.notes.append("read the spaces that stand for cells as holes")
        return [row.replace(" ", HOLE) for row in rows]

    def _joined(self, rows: Iterable[list[str]]) -> list[str]:
        """Return rows in which each cell is one tile. Refuse cells that are more likely words or whole rows."""
        joined, total, doubtful, self.packed = [], 0, "", False
        for number, cells in enumerate(rows, 1):
            check_size((1, (total := total + len(cells)) // 2))  # empty cells may yet come off
            if len(row := "".join(cells)) > len(cells):
                longest, has_letter = max(cells, key=len), min(map(len, cells)) == 1
                if len(longest) > (LONGEST_BARE_TILE if has_letter else 2):
                    remedy = (
                        "write a long tile as [ing], and for several boards, score them together"
                    )
                    remedy += f"; {TITLE_HINT}" if number == 1 else ""
                    raise InputError(
                        f"row {number} has {quote(self.legend.spelling(longest))} in one cell; {remedy}"
                    )
                if len(longest) > 2 or not (has_letter or longest.title() in DIE_FACES):
                    doubtful = (
                        doubtful or f"read {quote(self.legend.spelling(longest))} as one tile"
                    )
                row = "".join(
                    [cell if len(cell) == 1 else self.legend.join(cell) for cell in cells]
                )
            joined.append(row)
        self.notes += [doubtful] if doubtful else []
        return joined

    # Shaping: Qu becomes one tile, padding comes off, and a lone run is folded.

    def _shaped(self, rows: list[str]) -> list[str]:
        """Return rows of equal length. The size shapes a lone run; the caller checks other layouts."""
        if self.size and len(rows) == self.size[0] * self.size[1] and set(map(len, rows)) == {1}:
            rows, self.packed, self.lone_run = ["".join(rows)], False, True
        if self.packed and not self.case_sensitive:
            rows = self._join_by_case(rows)
        if self.packed and not self._fit(rows):
            rows = self._join_qu(rows)
        if any(EMPTY in row for row in rows):
            rows = self._trimmed(rows)
        check_size((1, count := sum(map(len, rows))))
        if not self.lone_run:
            common_width(rows, typed=True)
            return rows
        height, width = self.size or (isqrt(count),) * 2
        if height * width == count:
            return [rows[0][start : start + width] for start in range(0, count, width)]
        tiles = f"{counted(count, 'tile')} {'does' if count == 1 else 'do'} not make"
        if self.size:
            raise InputError(f"{tiles} a board of {height}x{width}; check the letters and the size")
        size = next(
            f"{height}x{count // height}" for height in range(height, 0, -1) if count % height == 0
        )
        raise InputError(
            f"{tiles} a square; check the letters, put '/' between the rows, or give the size {size}"
        )

    def _fit(self, rows: list[str]) -> bool:
        return set(map(len, rows)) == {self._row_length(rows)}

    def _row_length(self, rows: list[str]) -> int:
        """Return the length at which the rows would be regular, with the fewest letters joined."""
        if self.lone_run:
            return self.size[0] * self.size[1] if self.size else isqrt(len(rows[0])) ** 2
        return self.size[1] if self.size else min(map(len, rows))

    def _join_by_case(self, rows: list[str]) -> list[str]:
        """Make one tile of each pair like Qu or Th, if they hold all the small letters and stand among capitals."""
        text = "\n".join(rows)
        initials = {char: self.legend.spelling(char)[0] for char in sorted(set(text))}
        capitals = "".join(char for char, initial in initials.items() if initial.isupper())
        small = "".join(
            char for char, initial in initials.items() if initial.islower() and initial != "ß"
        )
        if not (capitals and small) or re.search(f"(?<![{capitals}])[{small}]", text):
            return rows
        pairs = re.findall(pair := f"[{capitals}][{small}]", text)
        only_faces = len(pairs) > len(rows) and DIE_FACES.issuperset(pairs)
        if not (only_faces or re.search(f"[{capitals}](?![{small}])", text)):
            return rows
        joined = re.sub(pair, self.legend.join, text).split("\n")
        if not self._fit(rows) or "Qu" in text:
            return joined
        one, two = (
            "one tile; for two, write both letters in capitals",
            "two tiles, to make the board regular",
        )
        self.notes.append(
            f"read {quote(self.legend.spelling(pairs[0]))} as {one if self._fit(joined) else two}"
        )
        return joined if self._fit(joined) else rows

    def _join_qu(self, rows: list[str]) -> list[str]:
        """Make one tile of each qu in the rows that are too long, if exactly that makes the board regular."""
        length = self._row_length(rows)
        us = "".join(
            char for char in set("".join(rows)) if self.legend.spelling(char)[:2].lower() == "u:"
        )
        joined = [
            re.sub(f"[qQ][uU{us}]", self.legend.join, row) if len(row) > length else row
            for row in rows
        ]
        if max(map(len, joined)) > length or min(map(len, rows)) < length:
            return rows
        if unsure := next((number for number, row in enumerate(joined, 1) if len(row) < length), 0):
            raise InputError(
                f"row {unsure} fits if some 'qu' is one tile, but which? Write that one as [qu]"
            )
        self.notes.append("read 'qu' as one tile, to make the board regular")
        return joined

    def _trimmed(self, given: list[str]) -> list[str]:
        """Drop the wholly empty rows and columns round the board, unless the size counts them. The others stay."""
        rows = [given[0].removesuffix(EMPTY)] if self.lone_run and not self._fit(given) else given
        if not self.lone_run and self.size != (len(rows), max(map(len, rows))):
            filled = [index for index, row in enumerate(rows) if row.strip(EMPTY)]
            left = min(len(rows[index]) - len(rows[index].lstrip(EMPTY)) for index in filled)
            right = max(len(rows[index].rstrip(EMPTY)) for index in filled)
            rows = [row[left:right] for row in rows[filled[0] : filled[-1] + 1]]
            if len(rows) > len(filled) == right - left > 2 and self.size != (
                len(rows),
                right - left,
            ):
                gap = next(
                    index
                    for index, row in enumerate(given)
                    if index > filled[0] and not row.strip(EMPTY)
                )
                raise InputError(
                    f"row {gap + 1} is empty; remove it, or write '.' in its cells if they are holes"
                )
        if rows != given:
            self.notes.append(
                "skipped the empty cells round the board; write '.' to keep one as a hole"
            )
        if any(EMPTY in row for row in rows):
            self.notes.append("read the empty cells as holes")
        return rows

    def _doubts(self, text: str, rows: list[str]) -> Iterator[str]:
        """Yield each sign that `text`, though it makes a board, was meant as another. Refuse a stack of boards."""
        height, width, cells = len(rows), len(rows[0]), "".join(rows)
        if (
            height > width > 1
            and sum("\n" in block.strip() for block in re.split(r"\n[ \t,;]*\n", text)) > 1
        ):
            raise InputError(f"{SEVERAL_BOARDS}; if it is one, remove its blank lines")
        if (
            height != width
            and "-" in text
            and _is_square(len(cells) + text.count("-"))
            and HOLE not in cells
        ):
            yield DASH_NOTE
        for mark in (mark for mark in "*._" if height > 1 and mark in text and mark in rows[0]):
            is_regular = len({re.sub(f"[^{mark}]", "x", row) for row in rows}) == 1
            if is_regular and (mark == "*" or height == width - rows[0].count(mark) > 2):
                yield f"read each '{mark}' as a cell; if they are punctuation or Markdown, remove them"
        if "/" in text:
            return
        places = (
            {_places(line.rstrip()) for line in text.split("\n") if line.strip()}
            if " " in text
            else set()
        )
        if (
            len(places) > 1
            and {place.count(b"x") for place in places} == {width}
            and max(cells) < EMPTY
        ):
            yield "the rows are not lined up; if a space stands for a hole, write '.' there"
        if self.packed and 1 < height != width >= 9 and _is_square(width):
            yield f"read one board of {height}x{width}; if each row is a board, score them together"
        if width == 1 and height >= 9 and _is_square(height):
            yield f"read one column of {height:,} cells; for a square, give the size {isqrt(height)}x{isqrt(height)}"
        if width == height + 1 > 3 and ALPHABET.startswith(cells[::width].lower()):
            yield f"read {quote(cells[::width])} as column 1; if those letters name the rows, remove them"
        ends = {1: cells[width:], height: cells[:-width]} if height == width + 1 > 3 else {}
        for number, rest in ends.items():
            stands_out = (
                (row := rows[number - 1]).isalpha()
                and row.istitle()
                and (rest.islower() or rest.isupper())
            )
            if stands_out or (number == 1 and ALPHABET.startswith(row.lower())):
                yield f"read {quote(row)} as row {number}; if it is a title or a remark, remove it"


def _is_square(count: int) -> bool:
    return isqrt(count) ** 2 == count


def _places(line: str) -> bytes:
    return line.encode("ascii", "replace").translate(
        b"x" * 32 + b" " + b"x" * 223
    )  # all but a space becomes x


def _are_cells(lines: list[str]) -> bool:
    """Return whether the groups of letters are tiles, as opposed to pieces of rows with gaps between them."""
    rows = [line.strip(",; ").replace("-", " ").split() for line in lines]
    usual = sum(len(cell) == 1 or cell.title() in DIE_FACES for row in rows for cell in row)
    return len(set(map(len, rows))) == 1 and (
        2 * usual > len(rows) * len(rows[0]) or len(rows[0]) >= len(rows)
    )


def _with_commas(text: str) -> str:
    """Return `text` with commas for the separators that can enclose an empty cell, and spaces for the others."""
    tab = " " if any(char in text for char in ",;|") else ","
    return text.replace("\t", tab).replace(";", ",").replace("|", ",").replace("-", " ")


def _cells(line: str) -> list[str]:
    fields = line.split(",")
    return (
        [cell for field in fields for cell in field.split() or [EMPTY]]
        if fields[1:]
        else line.split() or [EMPTY]
    )
