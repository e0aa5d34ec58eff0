"""The start of a file of boards, for a command that needs them all in memory at once."""

from collections.abc import Iterator

from ..board.board import Board, board_notes
from ..errors import InputError, counted, quote_path
from ..notation.tiles import Size
from ..notes import at
from ..reading.document import EMPTY_CELLS
from ..reading.streams.records import RecordReader
from .inputs import line_stream
from .messages import note


def first_boards(source: str, size: Size | None, enough_cells: int) -> list[str]:
    """Return a file's first boards, each as a line, until they have so many cells in all.

    Raise InputError for a bad one, or none.
    """
    boards, notes, cells = list[str](), dict[str, int](), 0
    for number, board in _boards(source, size):
        if cells >= enough_cells:
            note(f"the first {counted(len(boards), 'board')} are enough, so the rest were not read")
            break
        boards.append(board.line())
        cells += len(board.tiles)
        for message in board_notes(board):
            notes.setdefault(message, number)
    if not boards:
        raise InputError(f"{quote_path(source)} holds no boards; put one on each line")
    for message, number in notes.items():
        note(at(f"line {number} and any like it", message))
    return boards


def _boards(source: str, size: Size | None) -> Iterator[tuple[int, Board]]:
    with line_stream(source) as stream:
        records = RecordReader(stream, size, note)
        while not stream.ended:
            for first, entries, faults in records.ready():
                for number, text in enumerate(entries, first):
                    try:
                        if faults and faults[0][0] == number:
                            raise faults[0][1]
                        if text.strip().strip(EMPTY_CELLS):
                            yield number, Board.parse(text, size=size)
                    except InputError as error:
                        raise InputError(
                            at(f"line {number} of {quote_path(stream.name)}", error)
                        ) from None
