"""Players' words in a table that has a header."""

from collections.abc import Iterator

from ..tables import (
    PLAYER_HEADINGS,
    USUAL_HEADINGS,
    WORD_HEADINGS,
    WORD_OR_WORDS,
    Header,
    fields_of,
    one_row_a_line,
    possible_headers,
)
from .parts import COMMENT, BoardWords, Heading, Part, SkippedItem, items_of


def parts_of_table(text: str, board: BoardWords) -> Iterator[Part] | None:
    """Return the parts of a table with a column of words, or None for other text."""
    lines = one_row_a_line(text, COMMENT.match).removesuffix("\n").split("\n")
    for header in possible_headers(lines, WORD_HEADINGS):
        if _is_header(header, lines[header.line], board):
            return _parts_around_header(header, lines, board)
    return None


def _is_header(header: Header, line: str, board: BoardWords) -> bool:
    """Return whether a line such as "word,points" is a header, and not a player's entries."""
    unusual_names = " ".join(name for name in header.others if name not in USUAL_HEADINGS)
    if board.has_all(line) or board.has_any(unusual_names):
        return False
    if header.is_certain() and header.fits_first_row:
        return True
    if header.heading.lower() not in WORD_OR_WORDS:  # "term" or "entry" may be a player's word
        return False
    has_player_column = header.column_of(PLAYER_HEADINGS) is not None
    if header.is_certain():
        # With no row below it, "word, points" is an empty table, but "name, word" is two entries.
        return not (has_player_column and board.is_typed_list(line))
    # The other columns may have any names, as in "player,word,team", if a row follows.
    has_second_word_column = any(name in WORD_OR_WORDS for name in header.others)
    if not header.fits_first_row or not header.others or has_second_word_column:
        return False
    if has_player_column:
        return ":" not in line and not board.is_typed_list(line)
    return ", " not in line and not board.has_any(line)


def _parts_around_header(header: Header, lines: list[str], board: BoardWords) -> Iterator[Part]:
    """Yield the columns that are skipped, the lines above the header, and then the rows.

    A plain string holds entries. Lines with no letter or digit, such as "|---|", are left out.
    """
    player_column = header.column_of(PLAYER_HEADINGS)
    for column, name in enumerate(header.names):
        if name and column not in (header.column, player_column):
            yield SkippedItem("column", name.lower())
    for line in filter(items_of, lines[: header.line]):
        yield line if _are_entries(line, board) else Heading(line)
    for line in filter(items_of, lines[header.line + 1 :]):
        if COMMENT.match(line):
            yield Heading(line)
        elif player_column is None:
            yield _word_in(line, header)
        else:
            yield from _player_and_words_in(line, header, player_column)


def _word_in(line: str, header: Header) -> str:
    """Return a row's word. If the line has too few or too many fields, they are all entries."""
    fields = fields_of(line, header.separator)
    return fields[header.column] if len(fields) == len(header.names) else line


def _player_and_words_in(line: str, header: Header, player_column: int) -> Iterator[Part]:
    """Yield a row's player and word. Any fields after the last column are more words."""
    fields = fields_of(line, header.separator)
    if len(fields) <= max(player_column, header.column):
        yield line
        return
    if fields[player_column]:  # a spreadsheet may give the name only in the player's first row
        yield Heading(fields[player_column], is_player=True)
    yield fields[header.column]
    yield from fields[len(header.names) :]


def _are_entries(line: str, board: BoardWords) -> bool:
    """Return whether a line above the header has entries. "Pat:" is a name, even if it scores."""
    if line.istitle() and (line.rstrip().endswith(":") or COMMENT.match(line)):
        return False
    return board.has_all(line) or (line[:1].islower() and board.has_any(line))
