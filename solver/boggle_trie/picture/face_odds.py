"""From the network's probabilities to one tile, with what is known about boards.

A board keeps to one case and one way up, and some letters are more common than others.
"""

from typing import NamedTuple

import numpy as np

from ..notation.tiles import HOLE
from .network import ACCENTED, ASKEW, CAPITALS, FACES, SEVERAL, SMALL, Array, by_turn

SURE = 0.85  # a cell that is read with less confidence is doubtful
GUESS = 0.6  # the most confidence in a reading that the user must check

# The tile that each of the network's faces stands for, and then a hole for "nothing".
TILES = (*(face if face in ("ß", SEVERAL) else face.upper() for face in FACES), HOLE)
FIRST_WITH_SAME_TILE = [TILES.index(tile) for tile in TILES]  # so that a and A are added up

BY_FREQUENCY = "EAINORSTLUDCMHGPBKWFVYZJXQ"  # roughly, over the bundled languages
LETTER_COMMONNESS = {letter: 0.95**rank for rank, letter in enumerate(BY_FREQUENCY)}
COMMONNESS = np.array([LETTER_COMMONNESS.get(tile, 0.6) for tile in TILES])

# How much likelier a face is on a board than it was in training.
OUT_OF_STYLE_ODDS = 0.004  # a small letter among capitals, or a turned one among upright ones
SMALL_LETTER_ODDS = 3  # on a board of small letters; training had about a third as many of them
BOARD_TURN_ODDS = 4  # the turn that all the letters have; training had four turns
ACCENT_ODDS = 0.2
UPRIGHT_HEAD_START = 2  # in log likelihood, because most pictures are the right way up


class Face(NamedTuple):
    """A cell as it was read."""

    tile: str
    confidence: float  # from 0 to 1


class Style(NamedTuple):
    """How all the letters of a board are printed."""

    is_small: bool
    turn: int | None  # quarter turns anticlockwise; None for dice, which lie any way up

    def odds(self) -> Array:
        """Return how much likelier than in training each face is, at each turn."""
        cases = [self._case_odds(face) for face in FACES]
        accents = [ACCENT_ODDS if face.upper() in ACCENTED else 1 for face in FACES]
        turns = [self._turn_odds(turn) for turn in range(4)]
        return np.outer(np.multiply(cases, accents), turns)

    def log_likelihood(self, chances: Array) -> float:
        """Return how well this style explains the network's outputs for some cells."""
        of_faces = (by_turn(chances) * self.odds()).sum(axis=(1, 2))
        of_no_face = chances[:, ASKEW:].sum(axis=1)
        head_start = UPRIGHT_HEAD_START if self.turn == 0 else 0
        return float(np.log(of_faces + of_no_face).sum()) + head_start

    def _case_odds(self, face: str) -> float:
        other_case = CAPITALS if self.is_small else SMALL
        if face in other_case:
            return OUT_OF_STYLE_ODDS
        return SMALL_LETTER_ODDS if face in SMALL else 1

    def _turn_odds(self, turn: int) -> float:
        if self.turn is None:
            return 1
        return BOARD_TURN_ODDS if turn == self.turn else OUT_OF_STYLE_ODDS


DICE = Style(is_small=False, turn=None)
STYLES = (DICE, *(Style(is_small, turn) for turn in range(4) for is_small in (False, True)))


def likeliest_style(chances: Array) -> Style:
    """Return the style of a board, from the network's outputs for its cells."""
    return max(STYLES, key=lambda style: style.log_likelihood(chances))


def likeliest_face(face_odds: Array, hole_odds: float) -> Face:
    """Return the best reading of a cell. `face_odds` is indexed by face and turn.

    A common letter wins a near tie, but being common adds nothing to its confidence.
    """
    odds = np.bincount(FIRST_WITH_SAME_TILE, np.append(face_odds.sum(axis=1), hole_odds))
    best = (odds * COMMONNESS).argmax()
    return Face(TILES[best], float(odds[best] / odds.sum()))
