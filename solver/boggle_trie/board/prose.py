"""Finding the board in a message: take the one block that makes a grid, and name all that is left out.

This file only proposes blocks. Whether one is a board is for the caller's `read` to say.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, product
from typing import NamedTuple, TypeAlias

from ..errors import InputError, quote
from ..notation.rows import BRACKETED, SEVERAL_BOARDS, Notes
from ..notation.tiles import Size

Found: TypeAlias = tuple[Size, tuple[str, ...], Notes]
Reader: TypeAlias = Callable[[str], Found]

TILE = r"""(?:(?:\[[^][\s]{1,20}]|[^\W\d]|[?*.#])(?::[DTdt][LWlw])?)"""
SYMBOL = r"""[^][\w\s?*.#|,;"'`/-]"""  # no part of a board: an emoji, a bullet, an arrow
NUMBER = r"(?:[(#]|\| *|(?i:row) )?\d+(?:[.)\u20e3 \t,;] ?|(?=\|))|[A-Za-z](?:\)|\.(?= \w\w)) "
# Before a row: a speaker or a label, words before capitals, its number, a box to tick, a symbol.
LEAD = rf"(?: *+(?:.{{0,80}}: +|{NUMBER}|.{{0,80}}[a-z]{{2}}\W+(?=[A-Z]{{2}}[^a-z]*$)|[-*] \[[ x]] |{SYMBOL}++ ?))*+"
# After it: an aside, a time or a score, a smile, a line break, a symbol; a column of words; words after capitals.
REMARK = rf" ++(?:\(.*\)|\d[\d:.]*+(?: ?[AaPp][Mm])?|[:;]-?[DPp()])| *+(?:<br ?/?>|(?!:){SYMBOL}++)"
TAIL = rf"(?:{REMARK})++ *$|(?<=\b\w)[,;\t]\w{{5}}.*|(?<=[A-Z]{{2}})[!,.]? (?=.*[a-z]{{2}}).*"
WORD_LINE = r"(?m)^ *[^\W\d_]+[ .?]*$"
SIZE = r"\d\d? \d\d? *"
LONE_LETTERS = r"\b[^\W\d]\b[-\s,;|\"]+[^\W\d]\b"
BULLETS = r"(?:[*#+]+ .*(?:\n|\Z))+"
EMPHASIS = (
    r"(?s)(?<![\w*])(\*{1,3}|_{1,3}|~~)(?![*_\s,;|\"\'/])(.{1,400}?)(?<![*_\s,;|\"\'/])\1(?![*_])"
)
SLASHED = (
    r"(?<![^\s,;|])[^\W\d_](?:/[^\W\d_]){1,3}(?![^\s,;|])"  # A/E, some solvers' either/or tile
)
LIST = r"""\[(?=\s*[\["'])(?:[^][]|\[[^][]*+])*+]"""
WITHIN_A_LINE = rf"""(?x) (?<![\w/]) (?:
    (?:{TILE}|-){{2,}}+ (?:\ ?/\ ?(?:{TILE}|-)++)++                         # rows between slashes
  | (?:[Qq][Uu]|{TILE}) (?:(?:\ ?[,;/|]\ ?|\ )(?:[Qq][Uu]|{TILE}|-)(?![\w'])){{8,}}+  # cells
  | {TILE}{{16,}}+ | ^{TILE}{{9}}(?=\W+\d) | (?<=\d[.)]\ ){TILE}{{9}}$      # a run
  | (?:Qu|[A-Z]){{3,}}+ (?:[ ,;|-]++(?:Qu|[A-Z]){{3,}}+){{2,}}+             # rows in capitals
  | (?:qu|\w){{4}} (?:,?\ (?:qu|\w){{4}}\b){{3,}} | (?:qu|\w){{5}} (?:,?\ (?:qu|\w){{5}}\b){{4,}}
) (?![\w/])"""

POSSIBLE, BROKEN, GRID = range(
    3
)  # how surely a block was meant: tiny or like words, rows that make no grid, a grid


class Block(NamedTuple):
    rank: int
    is_square: bool
    outcome: Found | InputError


def board_in(text: str, read: Reader, error: InputError) -> Found:
    """Return the one block that is surest to be a board. Else raise InputError, with `error` if there is none."""
    blocks = (
        list(_blocks(text, read)) if text.count("[") == text.count("]") else []
    )  # or a list has lost rows
    rank = max((block.rank for block in blocks), default=BROKEN)
    best = [block.outcome for block in blocks if block.rank == rank] or [error]
    if (
        isinstance(best[0], InputError)
        or len({found[:2] for found in best if isinstance(found, tuple)}) > 1
    ):
        choice = re.search(SLASHED, text)
        hint = (
            f"; if {quote(choice[0])} is one tile, write [{choice[0].replace('/', '|')}]"
            if choice
            else ""
        )
        raise InputError(f"{best[0] if rank == BROKEN else SEVERAL_BOARDS}{hint}")
    return best[0]


def square_in(text: str, read: Reader, whole: Found) -> Found:
    """Return the square in `text` if `whole`, its reading as one board, is smaller, or has stray words or marks."""
    with suppress(InputError):
        (side, other), tiles, notes = found = board_in(text, read, InputError())
        dropped = {piece for piece in notes.skipped if piece.strip(" :") not in whole[2].skipped}
        words = {
            word for word in re.findall(WORD_LINE, text) if word[1:].islower() or word.isupper()
        }
        are_stray = all(re.fullmatch(r"[\W_]*|\w\.", piece) for piece in dropped - words) or set(
            notes
        ) < set(whole[2])
        are_stray &= not (
            "?" in tiles and "?" not in text and "*" in "".join(dropped)
        )  # stars mean one thing
        if side == other > 2 and (
            len(tiles) > len(whole[1]) or (are_stray and whole[0][0] != whole[0][1])
        ):
            return found
    return whole


def _blocks(text: str, read: Reader) -> Iterator[Block]:
    """Yield the lists, the runs of lines, and the parts of other lines, that were perhaps meant as a board."""
    for match in re.finditer(rf"{LIST}(?:[\s,]*{LIST})*", text):
        yield from _tried(read, text[: match.start()], match[0], text[match.end() :])
    lines = re.sub(LIST, lambda match: re.sub(".", "!", match[0]), text).split("\n")
    texts, is_empty = text.split("\n"), [not line.strip(" >") for line in lines]
    # A blank line ends a run, unless there is one after every line, as in some mail.
    spacers = {
        n
        for n in range(len(lines))
        if is_empty[n] and any(is_empty[n - 2 : n - 1] + is_empty[n + 2 : n + 3])
    }
    shown = (number for number in range(len(lines)) if number not in spacers)
    for are_rows, group in groupby(shown, lambda number: _may_be_row(_parts(lines[number])[1])):
        numbers = list(group)
        stacks = list(_stacks(read, texts, numbers)) if are_rows else []
        yield from sorted(stacks, key=lambda block: (-block.is_square, -block.rank))[:1]
        for number in numbers if all(block.rank == BROKEN for block in stacks) else ():
            for match in re.finditer(WITHIN_A_LINE, lines[number]):
                start = sum(map(len, lines[:number])) + number + match.start()
                yield from _tried(read, text[:start], match[0], text[start + len(match[0]) :])


def _stacks(read: Reader, texts: list[str], numbers: list[int]) -> Iterator[Block]:
    """Yield the readings of a run of lines, of which up to two at each end may be no rows. The longest come first."""
    parts, is_ragged = {number: _parts(texts[number]) for number in numbers}, True
    for top, bottom in sorted(product(range(3), repeat=2), key=sum):
        if len(kept := numbers[top : max(len(numbers) - bottom, 0)]) < 2:
            continue
        leads, rows, tails = zip(*map(parts.__getitem__, kept), strict=True)
        before, after = "\n".join(texts[: kept[0]]), "\n".join(texts[kept[-1] + 1 :])
        for block in _tried(read, before, "\n".join(rows), after, leads + tails):
            # All rows have the same margins, though words may run into a square, and on from it.
            runs_on = block.is_square and _is_capitals(rows[0]) == _is_capitals(rows[-1])
            is_even = len(set(map(_kind, leads[runs_on or ":" in leads[0] :]))) == 1
            is_even &= len(set(map(_kind, tails[: len(tails) - runs_on]))) == 1
            others = [parts[number] for number in numbers if number not in kept]
            row = max(
                map(parts.__getitem__, kept[1:]), key=lambda part: any(map(str.isalpha, part[1]))
            )
            if is_even and all(
                _is_unlike(line, row, block.is_square and is_ragged) for line in others
            ):
                is_ragged &= block.rank == BROKEN
                yield block


def _tried(
    read: Reader, before: str, block: str, after: str, margins: Sequence[str] = ()
) -> list[Block]:
    """Return the block, read with or without its Markdown and its full stop; nothing if it is plainly no board."""
    plain = re.sub(
        EMPHASIS,
        r"\2",
        re.sub(r"(?m)^[*#+]+ ", "", block) if re.fullmatch(BULLETS, block) else block,
    )
    is_words = re.fullmatch(r"(?:[\s,]*+[^\W\d]{2,}+)+", plain) is not None and not plain.isupper()
    is_phrase = is_words and "\n" not in plain
    beside = re.findall(r"(\w+)[\s,;|/]*\Z", before[-80:]) + re.findall(r"\A[\s,;|/]*(\w+)", after)
    lengths = {
        len(word) for word in beside if word.isalpha() and _is_capitals(word) == _is_capitals(block)
    }
    blocks = []
    for spelling in dict.fromkeys([plain, block, re.sub(rf"(?:[.?]|{SYMBOL})+$", "", plain)]):
        try:
            (height, width), _, notes = found = read(spelling)
        except InputError as error:
            if spelling == block and max(block.count("\n"), block.count("/")) > 1:
                blocks.append(Block(BROKEN, False, error))
            continue
        notes.skipped += [
            *before.split("\n"),
            *margins,
            *(Counter(block) - Counter(spelling)),
            *after.split("\n"),
        ]
        is_square, side = height == width > 2, min(height, width)
        loses_cells = re.search(LONE_LETTERS, f"{before}!!{after}") and not (
            is_square and "\n" in block
        )
        loses_cells = loses_cells or (
            (1 if _is_cells(block) else width) in lengths and not is_square
        )
        if (
            side > 1 + is_words
            and not loses_cells
            and not (is_phrase and re.match("[A-Z][^u]", plain))
        ):
            is_sure = side > 2 and not (is_phrase and (" " in plain or side < 4))
            blocks.append(Block(GRID if is_sure else POSSIBLE, is_square, found))
    return sorted(blocks, key=lambda block: (block.rank == BROKEN, not block.is_square))[:1]


def _parts(line: str) -> tuple[str, str, str]:
    """Return what stands before a line's row, the row, and what stands after it."""
    row = re.split(TAIL, rest := re.sub(LEAD, "", line, count=1), maxsplit=1)[0]
    return (
        ("", line, "")
        if re.fullmatch(SIZE, line)
        else (line[: len(line) - len(rest)], row, rest[len(row) :])
    )


def _kind(margin: str) -> int:
    """Return what like margins share. Symbols are counted, since more in one row than another may stand for cells."""
    return -1 if re.search(r"\w|>", margin) else len(margin.strip())


def _is_cells(row: str, longest: int = 1) -> bool:
    words = re.findall(
        r"""[^\s,;|"'`/-]+""", re.sub(BRACKETED, "x", re.sub(r":[DTdt][LWlw]|\*\*|__", "", row))
    )
    return 2 * sum(len(word) <= longest for word in words) > len(words) > 1


def _may_be_row(row: str) -> bool:
    """Return whether it is one word, or mostly letters that stand alone. A mistyped row is still a row."""
    is_word = len(row.strip("*#+-| ").split()) < 2 and not re.search(r"\w/\w", row)
    return bool(re.search(rf"[^\W\d]|[-?*.#]|{SIZE}", row)) and (is_word or _is_cells(row, 2))


def _is_unlike(line: tuple[str, str, str], row: tuple[str, str, str], is_odd_one: bool) -> bool:
    """Return whether a line can be told from a row by its case or spacing; or, if a square needs that, by less."""
    if is_odd_one and row[0] and not line[0]:
        return True
    if re.search(f"{LONE_LETTERS}|^{SIZE}$", line[1]) or (_is_cells(line[1], 2) and not is_odd_one):
        return False
    one, other = (
        re.sub(rf"{BRACKETED}|[Qq]u|:\w\w", "?", parts[1].strip(" ,;/")) for parts in (line, row)
    )
    return (
        (is_odd_one and len(one) != len(other))
        or _is_cells(row[1])
        or _is_capitals(one) != _is_capitals(other)
    )


def _is_capitals(text: str) -> bool:
    return sum(map(str.isupper, text)) > sum(map(str.islower, text))
