"""A file of many boards, as `score` and `bench --boards` read it."""

from collections.abc import Iterable, Iterator

from ..board.board import Board, board_notes
from ..errors import BoggleError, InputError, counted, quote_path
from ..notation.tiles import Size
from ..notes import at, code_of
from ..reading.document import EMPTY_CELLS
from ..reading.streams.reader import BoardStream, BoardTexts
from .inputs import line_stream
from .messages import note, note_each

MOST_NOTES = 20


def board_text_in(entry: str) -> str | None:
    """Return the board's text in an entry of `BoardTexts`, or None for a blank such as ",,,"."""
    has_several_rows = "\n" in entry  # then a space at its start may be a part of the first row
    text = entry if has_several_rows else entry.strip()
    return text if text.strip(EMPTY_CELLS) else None


class FileNotes:
    """Gives each kind of note once for a file, with the first line that it concerns.

    So a million similar boards make only one note.
    """

    def __init__(self) -> None:
        self._kinds_given: set[str] = set()

    def new_among(self, line_number: int, messages: Iterable[str]) -> list[str]:
        """Return those of a line's notes that are of a new kind, with the line's number in front.

        After MOST_NOTES kinds, nothing is returned and `messages` is not read.
        """
        if len(self._kinds_given) >= MOST_NOTES:
            return []
        notes: list[str] = []
        for message in messages:
            # Notes of one code are alike, though each may quote another piece of its line.
            kind = code_of(message) or message
            if kind not in self._kinds_given:
                self._kinds_given.add(kind)
                notes.append(at(f"line {line_number} and any like it", message))
        if len(self._kinds_given) >= MOST_NOTES:
            notes.append("there may be more such notes; 'boggle solve' gives all of a board's")
        return notes


def first_boards(source: str, size: Size | None, enough_cells: int) -> list[str]:
    """Return a file's first boards, each as a line, until they have `enough_cells` in all.

    Raise InputError if one of them cannot be read, or if the file has no boards.
    """
    boards: list[str] = []
    notes: list[str] = []
    file_notes, cells = FileNotes(), 0
    for line_number, board in _numbered_boards(source, size):
        if cells >= enough_cells:
            note(f"the first {counted(len(boards), 'board')} are enough, so the rest were not read")
            break
        boards.append(board.line())
        cells += len(board.tiles)
        notes += file_notes.new_among(line_number, board_notes(board))
    if not boards:
        raise InputError(f"{quote_path(source)} holds no boards; put one on each line")
    note_each(notes)
    return boards


def _numbered_boards(source: str, size: Size | None) -> Iterator[tuple[int, Board]]:
    with line_stream(source) as stream:
        reader = BoardStream(stream, size, note)
        while not stream.ended:
            for chunk in reader.ready():
                yield from _boards_of_chunk(chunk, size, stream.name)


def _boards_of_chunk(
    chunk: BoardTexts, size: Size | None, name: str
) -> Iterator[tuple[int, Board]]:
    """Yield each board with its line's number. Raise InputError at the first bad line."""
    faults: dict[int, BoggleError] = dict(chunk.faults)
    for line_number, entry in enumerate(chunk.entries, chunk.first_line):
        try:
            if line_number in faults:
                raise faults[line_number]
            if text := board_text_in(entry):
                yield line_number, Board.parse(text, size=size)
        except InputError as error:
            raise InputError(at(f"line {line_number} of {quote_path(name)}", error)) from None
