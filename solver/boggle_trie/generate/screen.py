"""Keeping new boards fit for children.

No board may spell a word that a family dictionary leaves out.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import count

from ..board.board import Board
from ..dictionary.dictionary import folding_of, offensive_of
from ..dictionary.lexicon import Lexicon
from ..errors import InputError
from ..notes import Wording
from ..rules.scoring import Scoring
from ..runtime.deadline import Deadline
from ..search.cells import cell_counts
from ..search.searcher import Searcher
from ..solver import Solver
from .dice import Stream, mix, scaled

THROWS = 8  # of one board, before it is mended; nearly every large board has some offensive word
MENDINGS = 200

OFFENSIVE_WORD = Wording(
    "offensive-planted-word",
    "cannot plant {word!q}, as an offensive word could be traced along it",
    "leave it out, or leave out family=True",
)


class Screen:
    """Finds the offensive words of boards, however short.

    Unless the dictionary is a family one, there are none.
    """

    def __init__(self, solver: Solver) -> None:
        self._keys, self._folding = offensive_of(solver.dictionary), folding_of(solver.dictionary)
        if self._keys:
            scoring = Scoring(replace(solver.rules, min_length=1), self._folding)
            self._searcher = Searcher(
                Lexicon.of({key: key for key in sorted(self._keys)}), scoring, solver.engine
            )

    def counts(self, lines: Sequence[str], deadline: Deadline) -> list[int]:
        """Return how many offensive words each board has. Raise SearchTimeout."""
        return self._searcher.totals(lines, deadline)[1] if self._keys else [0] * len(lines)

    def check_planted(self, words: Iterable[Sequence[str]]) -> None:
        """Raise InputError for a word, as tiles, whose own path spells an offensive one.

        The path is read in both directions.
        """
        for tiles in words if self._keys else ():
            key = self._folding.fold("".join(tile.strip("[]") for tile in tiles))
            if any(offensive in key or offensive in key[::-1] for offensive in self._keys):
                raise OFFENSIVE_WORD.error(word=key)

    def lines(
        self,
        draw: Callable[[int, range], list[str]],
        key: int,
        numbers: range,
        deadline: Deadline,
        mend: bool = True,
    ) -> list[str]:
        """Return `draw(key, numbers)`, with a board that passes in place of each that does not.

        A board depends only on the key and its number.
        Without `mend`, which moves tiles, it is drawn until it passes.
        Raise InputError if mending fails, and SearchTimeout.
        """
        lines = draw(key, numbers)
        failed: Sequence[int] = range(len(lines) if self._keys else 0)
        for throw in count(1):
            counts = self.counts([lines[index] for index in failed], deadline)
            failed = [index for index, found in zip(failed, counts, strict=True) if found]
            if not failed or (mend and throw == THROWS):
                break
            for index in failed:
                (lines[index],) = draw(mix(key + throw), numbers[index : index + 1])
        for index in failed:
            lines[index] = self._mended(
                Board.parse(lines[index]), Stream(mix(key), numbers[index]), deadline
            )
        return lines

    def _mended(self, board: Board, stream: Stream, deadline: Deadline) -> str:
        """Return a board's line after swapping tiles out of its offensive words.

        It is still a roll of its dice.
        """
        tiles, columns = list(board.tiles), board.size[1]

        def arranged() -> Board:
            return Board(
                [tiles[start : start + columns] for start in range(0, len(tiles), columns)]
            )

        def offending() -> list[int]:
            counts = cell_counts(self._searcher.finds(arranged(), deadline), deadline)
            return [cell for cell, words in enumerate(counts) if words]

        for _ in range(MENDINGS):
            if not (cells := offending()):
                return arranged().line()
            # About one tile of each word goes to another place,
            # and comes back if it offends there too.
            swaps = {
                scaled(stream.bits(), len(tiles)): cell for cell in cells if stream.bits() % 3 == 0
            }
            for other, cell in swaps.items():
                tiles[cell], tiles[other] = tiles[other], tiles[cell]
            for other in filter(swaps.__contains__, offending()):
                tiles[swaps[other]], tiles[other] = tiles[other], tiles[swaps[other]]
        raise InputError(
            "these letters keep spelling offensive words; use other dice or a smaller size"
        )
