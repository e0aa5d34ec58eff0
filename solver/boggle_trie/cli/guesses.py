"""The notes that `solve` would give on a board, for a stream of boards."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice

from ..board import Board
from ..dictionary import folding_of
from ..errors import InputError
from ..grid import Grid
from ..limits import MAX_SPECIAL_TILES
from ..solver import Solver
from .mismatches import mismatches

MOST_NOTES = 20
LONGEST_KERNEL_LINE = 400  # 64 tiles in brackets, with separators
# A pattern for each case, because one that starts with a plain letter is found several times faster.
LONE_Q = (re.compile(r"q(?![uU])"), re.compile(r"Q(?![uU])"))
LOOSE_QU = (re.compile(r"qu(?!])"), re.compile(r"QU(?!])"))


def telling_boards(text: str, first_line: int) -> Iterator[tuple[int, Board]]:
    """Yield with their line numbers the few boards of a chunk that stand for all those that the kernel read.

    It reports nothing, but its only guess is to join a qu, and a lone Q or a wrong alphabet needs just one example.
    """
    lone_q, loose_qu = ([each for each in both if each.pattern[0] in text] for both in (LONE_Q, LOOSE_QU))
    starts = [0, *(match.start() for pattern in lone_q if (match := pattern.search(text)))]
    yield from _boards_at(text, first_line, sorted(starts))
    for pattern in loose_qu:
        boards = _boards_at(text, first_line, (match.start() for match in pattern.finditer(text)))
        yield from islice(((number, board) for number, board in boards if board.notes), 1)


def _boards_at(text: str, number: int, positions: Iterable[int]) -> Iterator[tuple[int, Board]]:
    """Yield the board on the line of each position, once. The positions rise."""
    start, end = 0, -1
    for position in positions:
        if position > end:
            number += text.count("\n", start, position)
            start, end = text.rfind("\n", 0, position) + 1, text.find("\n", position) % (len(text) + 1)
            if end - start <= LONGEST_KERNEL_LINE:
                with suppress(InputError):
                    yield number, Board.parse(text[start:end])


class Guesses:
    """Gives each note once, with the first line that it concerns, so that a million like boards make one note."""

    def __init__(self, solver: Solver, qu_chosen: bool) -> None:
        self._solver = solver
        self._qu_chosen = qu_chosen
        self._given: set[str] = set()
        self._tiles: set[str] = set()

    def on(self, number: int, board: Board) -> list[str]:
        """Return the notes on a line's board that are new."""
        if len(self._given) >= MOST_NOTES:
            return []
        messages = list(board.notes)
        if len(self._tiles) < MAX_SPECIAL_TILES and (tiles := set(board.tiles) - self._tiles):
            self._tiles |= tiles
            rules, folding = self._solver.rules, folding_of(self._solver.dictionary)
            grid = Grid(Board([sorted(tiles)]), folding, rules.adjacency, qu=rules.qu)
            messages += mismatches(self._solver, grid, self._qu_chosen)
        new = [message for message in messages if message not in self._given]
        self._given.update(new)
        last = ["there may be more such notes; 'boggle solve' gives all of a board's"] * (
            len(self._given) >= MOST_NOTES
        )
        return [f"line {number} and any like it: {message}" for message in new] + last
