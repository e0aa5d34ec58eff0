"""The bonus badges on the corners of tiles, such as DL and 3W.

A wide view of each corner finds a badge, and close views of it read its text. Colour is no guide:
red is a double word in one game and a triple word in another.
"""

from typing import NamedTuple

import numpy as np

from .network import Array, run_network, softmax
from .pixels import Pixels

BONUS_OF_TEXT = {
    **dict.fromkeys(("DL", "2L"), "dl"),
    **dict.fromkeys(("TL", "3L"), "tl"),
    **dict.fromkeys(("DW", "2W", "2M", "2X"), "dw"),
    **dict.fromkeys(("TW", "3W", "3M", "3X"), "tw"),
}
TEXTS = tuple(BONUS_OF_TEXT)

WEIGHTS = "badges.npz"
# The network's outputs are each of the texts, and then these.
OTHER_TEXT = len(TEXTS)  # a badge that says something else, such as 4W
NO_BADGE = OTHER_TEXT + 1  # also a letter's value, a gem or a logo
OFFSET = NO_BADGE + 1  # x and y of the badge from the middle of the view, in the view's widths

# Points and widths are in steps from tile to tile, and a tile's letter is at 0.
CORNERS = tuple(0.37 * way for way in (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j))
WIDE_SPAN = 0.56
CLOSE_SPANS = (0.29, 0.33, 0.39)
TEXT_SPAN = 0.22
LETTER_SPAN = 0.5
BORDER = 0.5  # between two tiles
NEAR_BORDER = 0.025  # a badge so near to it may belong to either tile
SPAN_OF_SHAPE = 1.2  # in the shape's own widths; a badge fills that view as it does a close one
FAINTEST = 0.1  # of the letter's contrast, for a badge's text

WORTH_A_LOOK = 0.05  # the probability of a badge, in a wide view
SEEN = 0.8  # the same, in the close views
LIKELY = 0.7  # the probability of a bonus that is put on the board
SURE = 0.9  # and of one that needs no check


class Square(NamedTuple):
    """Where a tile lies in the picture."""

    centre: complex
    across: complex  # the step to the next tile, in the direction of writing
    down: complex

    def turned(self, turn: int) -> "Square":
        """Return the square of a tile that is so many quarter turns anticlockwise from upright."""
        across, down = self.across, self.down
        for _ in range(turn):
            across, down = -down, across
        return Square(self.centre, across, down)

    def view(self, pixels: Pixels, point: complex, span: float) -> Array:
        """Return a patch around a point of the tile."""
        centre = self.centre + point.real * self.across + point.imag * self.down
        return pixels.patch(centre, span * self.across, span * self.down)


class Badge(NamedTuple):
    """A badge that was seen on a tile."""

    bonus: str  # such as "dl"; empty if it could not be read
    is_doubtful: bool


UNREAD = Badge("", is_doubtful=True)


def read_badge(pixels: Pixels, square: Square) -> Badge | None:
    """Return the badge on any corner of a tile, or None if it has none."""
    chances, offsets = _outputs([square.view(pixels, corner, WIDE_SPAN) for corner in CORNERS])
    points = (CORNERS + WIDE_SPAN * offsets)[1 - chances[:, NO_BADGE] > WORTH_A_LOOK]
    badges = {_read_closely(pixels, square, point) for point in points} - {None}
    if len(badges) > 1:  # a tile can hold only one bonus
        return UNREAD
    return badges.pop() if badges else None


def are_badges(pixels: Pixels, centres: Array, sizes: Array) -> Array:
    """Return a mask of the shapes that are upright bonus badges."""
    views = [
        pixels.patch(centre, span, 1j * span)
        for centre, span in zip(centres, SPAN_OF_SHAPE * sizes, strict=True)
    ]
    if not views:
        return np.zeros(0, bool)
    mask: Array = _outputs(views)[0][:, :OTHER_TEXT].sum(axis=1) > LIKELY
    return mask


def _read_closely(pixels: Pixels, square: Square, point: complex) -> Badge | None:
    """Return the badge near a point, or None if there is none or it is the next tile's."""
    span = CLOSE_SPANS[-1]
    point += span * _outputs([square.view(pixels, point, span)])[1][0]
    if _is_bare(pixels, square, point):
        return None
    chances = _outputs([square.view(pixels, point, span) for span in CLOSE_SPANS])[0].mean(axis=0)
    past_border = max(abs(point.real), abs(point.imag)) - BORDER
    if 1 - chances[NO_BADGE] < SEEN or past_border > NEAR_BORDER:
        return None
    bonus, chance = _likeliest_bonus(chances)
    if chance < LIKELY or past_border > -NEAR_BORDER:
        return UNREAD
    return Badge(bonus, is_doubtful=chance < SURE)


def _is_bare(pixels: Pixels, square: Square, point: complex) -> bool:
    """Return whether nothing is printed at a point.

    The network sees each view at full contrast, so it can find text in the grain of bare paper.
    """
    views = square.view(pixels, point, TEXT_SPAN), square.view(pixels, 0, LETTER_SPAN)
    contrast, letter_contrast = (view.std(axis=(0, 1)).max() for view in views)
    return bool(contrast < FAINTEST * letter_contrast)


def _likeliest_bonus(chances: Array) -> tuple[str, float]:
    """Return a bonus and its probability, which is that of all the texts that mean it."""
    totals = dict.fromkeys(BONUS_OF_TEXT.values(), 0.0)
    for text, chance in zip(TEXTS, chances[:OTHER_TEXT], strict=True):
        totals[BONUS_OF_TEXT[text]] += float(chance)
    return max(totals.items(), key=lambda item: item[1])


def _outputs(views: list[Array]) -> tuple[Array, Array]:
    """Return each view's probabilities, and the offset of its badge."""
    outputs = run_network(WEIGHTS, np.array(views))
    return softmax(outputs[:, :OFFSET]), outputs[:, OFFSET] + 1j * outputs[:, OFFSET + 1]
