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
OFFSET = NO_BADGE + 1  # two outputs: the badge's x and y from the view's middle, in view widths
OUTPUTS = OFFSET + 2

# Points and spans are in steps from tile to tile, and a tile's letter is at 0.
# The span of a view is its width.
CORNERS = tuple(0.37 * direction for direction in (-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j))
WIDE_SPAN = 0.56
CLOSE_SPANS = (0.29, 0.33, 0.39)
TEXT_SPAN = 0.22
LETTER_SPAN = 0.5
BORDER = 0.5  # between two tiles
NEAR_BORDER = 0.025  # a badge so near to it may belong to either tile

SPAN_OF_SHAPE = 1.2  # in the shape's own widths; a badge fills that view as it does a close one
FAINTEST_TEXT = 0.1  # of the contrast of the tile's letter

# The probability that there is a badge.
WORTH_A_LOOK = 0.05  # in a wide view, for close views to be taken
BADGE_SEEN = 0.8  # in the close views
# The probability of one bonus.
LIKELY_BONUS = 0.7  # for it to be put on the board
SURE_BONUS = 0.9  # for it to need no check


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
    points = CORNERS + WIDE_SPAN * offsets
    may_have_badge = 1 - chances[:, NO_BADGE] > WORTH_A_LOOK
    badges = {_read_closely(pixels, square, point) for point in points[may_have_badge]} - {None}
    if len(badges) > 1:  # a tile can hold only one bonus
        return UNREAD
    return badges.pop() if badges else None


def are_badges(pixels: Pixels, centres: Array, sizes: Array) -> Array:
    """Return a mask of the shapes that are upright bonus badges."""
    if not len(centres):
        return np.zeros(0, bool)
    chances, _ = _outputs(pixels.upright_patches(centres, SPAN_OF_SHAPE * sizes))
    mask: Array = chances[:, :OTHER_TEXT].sum(axis=1) > LIKELY_BONUS
    return mask


def _read_closely(pixels: Pixels, square: Square, point: complex) -> Badge | None:
    """Return the badge near a point, or None if there is none or it is the next tile's."""
    widest = max(CLOSE_SPANS)
    _, (offset,) = _outputs([square.view(pixels, point, widest)])
    point += widest * offset
    if _is_blank(pixels, square, point):
        return None
    chances_by_view, _ = _outputs([square.view(pixels, point, span) for span in CLOSE_SPANS])
    chances = chances_by_view.mean(axis=0)
    past_border = max(abs(point.real), abs(point.imag)) - BORDER
    is_on_next_tile = past_border > NEAR_BORDER
    if is_on_next_tile or 1 - chances[NO_BADGE] < BADGE_SEEN:
        return None
    bonus, chance = _likeliest_bonus(chances)
    may_be_on_next_tile = past_border > -NEAR_BORDER
    if may_be_on_next_tile or chance < LIKELY_BONUS:
        return UNREAD
    return Badge(bonus, is_doubtful=chance < SURE_BONUS)


def _is_blank(pixels: Pixels, square: Square, point: complex) -> bool:
    """Return whether nothing is printed at a point.

    The network sees each view at full contrast, so it can find text in the grain of blank paper.
    """
    text, letter = square.view(pixels, point, TEXT_SPAN), square.view(pixels, 0, LETTER_SPAN)
    return bool(_contrast(text) < FAINTEST_TEXT * _contrast(letter))


def _contrast(view: Array) -> float:
    """Return the standard deviation of the colour channel that varies most."""
    return float(view.std(axis=(0, 1)).max())


def _likeliest_bonus(chances: Array) -> tuple[str, float]:
    """Return a bonus and its probability, which is that of all the texts that mean it."""
    totals = dict.fromkeys(BONUS_OF_TEXT.values(), 0.0)
    for text, chance in zip(TEXTS, chances[:OTHER_TEXT], strict=True):
        totals[BONUS_OF_TEXT[text]] += float(chance)
    best = max(totals, key=totals.__getitem__)
    return best, totals[best]


def _outputs(views: list[Array] | Array) -> tuple[Array, Array]:
    """Return each view's probabilities, and the offset of its badge."""
    outputs = run_network(WEIGHTS, np.array(views))
    return softmax(outputs[:, :OFFSET]), outputs[:, OFFSET] + 1j * outputs[:, OFFSET + 1]
