"""What is seen at each place of a lattice: a letter, other marks, or nothing.

The "paper" is the colour behind a board's letters, and the "gap" is the colour between its tiles.
"""

import cmath
import math
from typing import NamedTuple

import numpy as np

from .faces import Frame, classify_cells
from .glyphs import Glyphs, similar_sizes
from .lattice import Lattice
from .network import ASKEW, Array, no_single_face
from .pixels import Pixels

SAME_SIZE_RATIO = math.exp(0.2)  # at most, between a loose glyph and the letters of its board
SAME_COLOUR = 28  # of 255; two colours are the same if no channel differs by so much
FLAT = 0.2  # of a typical letter's contrast; a cell with less has no marks

# The small patch that shows a letter with some paper around it.
SWATCH_SPAN = 1.3  # in letter sizes
SWATCH_SIDE = 16  # pixels
SWATCH_BORDER = 3  # pixels


class LatticeCells(NamedTuple):
    """What is seen at the places of a lattice. Each field is an array of rows and columns."""

    places: Array
    frames: Array
    chances: Array  # the network's outputs, along a third axis
    is_letter: Array  # the network sees a face
    has_glyph: Array  # a glyph of the lattice is there
    is_on_paper: Array
    is_blank: Array  # it shows only the paper or the gap

    @property
    def is_board_letter(self) -> Array:
        """A mask of the letters that look like the board's, and not like a score or a button."""
        mask: Array = self.is_letter & self.has_glyph & self.is_on_paper & ~self.is_prose
        return mask

    @property
    def is_prose(self) -> Array:
        """A mask of the cells with marks that are not one face of a die."""
        return ~self.is_blank & (no_single_face(self.chances) > 0.5)


def places_with_margin(lattice: Lattice) -> Array:
    """Return the rows and columns of a lattice's places, and one more line on each side.

    The margin is in case a whole row or column had no clean outlines.
    """
    filled = lattice.filled_places
    columns = np.arange(filled.real.min() - 1, filled.real.max() + 2)
    rows = np.arange(filled.imag.min() - 1, filled.imag.max() + 2)
    places: Array = columns + 1j * rows[:, None]
    return places


def examine_cells(pixels: Pixels, glyphs: Glyphs, lattice: Lattice, places: Array) -> LatticeCells:
    """Return what is seen at some rows and columns of `places`."""
    shifts = _glyph_shifts(glyphs, lattice)
    frames = [_frame(lattice, place, shifts.get(place, 0)) for place in places.flat]
    chances = classify_cells(pixels, frames)
    has_glyph = np.isin(places.ravel(), lattice.filled_places)
    is_on_paper, is_blank = _backgrounds(pixels, lattice, frames, has_glyph)
    # A letter may lie so far from the middle of its place that the middle is blank.
    places_of_letters = np.round(lattice.places_at(_centres_of_letter_size(glyphs, lattice)))
    is_blank &= ~np.isin(places.ravel(), places_of_letters)

    shape = places.shape
    return LatticeCells(
        places=places,
        frames=np.fromiter(frames, object).reshape(shape),
        chances=chances.reshape(*shape, -1),
        is_letter=(chances[:, :ASKEW].sum(axis=1) > 0.5).reshape(shape),
        has_glyph=has_glyph.reshape(shape),
        is_on_paper=is_on_paper.reshape(shape),
        is_blank=is_blank.reshape(shape),
    )


def count_stray_letters(pixels: Pixels, glyphs: Glyphs, lattice: Lattice, places: Array) -> int:
    """Return how many letters lie between or just beside the `places`, out of line with them.

    A letter counts only if it has the size and the background of the board's own.
    """
    span = SWATCH_SPAN * lattice.letter_size

    def background(point: complex) -> Array:
        return _edge_colour(pixels.patch(point, span, 1j * span, SWATCH_SIDE))

    strays = 0
    for centre in _centres_of_letter_size(glyphs, lattice):
        distances = abs(lattice.places_at(centre) - places.ravel())  # in steps
        if 0.45 < distances.min() < 1.25:
            nearest_cell = lattice.point(places.flat[distances.argmin()])
            if _is_same_colour(background(centre), background(nearest_cell)):
                strays += 1
    return strays


def _centres_of_letter_size(glyphs: Glyphs, lattice: Lattice) -> Array:
    """Return the centres of all the glyphs that have the size of a lattice's letters."""
    return glyphs.select(similar_sizes(glyphs.sizes, lattice.letter_size, SAME_SIZE_RATIO)).centres


def _glyph_shifts(glyphs: Glyphs, lattice: Lattice) -> dict[complex, complex]:
    """Return how far each glyph lies from the middle of its place, in pixels.

    A glyph far more out of line than the rest is left out. It is only a part of its tile, such as
    the H of CH.
    """
    shifts = {
        place: glyphs.centres[index] - lattice.point(place)
        for place, index in lattice.members.items()
    }
    typical = float(np.median(np.abs(list(shifts.values()))))
    limit = max(0.2 * lattice.letter_size, 3 * typical)
    return {place: shift for place, shift in shifts.items() if abs(shift) < limit}


def _frame(lattice: Lattice, place: complex, glyph_shift: complex) -> Frame:
    across, down = lattice.steps(place)
    middle_across, middle_down = lattice.steps(lattice.middle)
    # In perspective, a letter that is nearer to the camera is larger.
    area_ratio = abs(across * down / (middle_across * middle_down))
    magnification = float(np.clip(area_ratio**0.5, 0.5, 2))
    # Sizes were measured with upright boxes, which are too large for a tilted letter.
    box_excess = 1 + 0.1 * abs(np.sin(2 * np.angle(across)))
    size = lattice.letter_size * magnification / box_excess
    centre = lattice.point(place)
    return Frame(
        centre=centre,
        glyph_centre=centre + glyph_shift,
        across=size * _unit_vector(across),
        down=size * _unit_vector(down),
        width=abs(across) / size,
    )


def _unit_vector(vector: complex) -> complex:
    return cmath.rect(1, cmath.phase(vector))


def _backgrounds(
    pixels: Pixels, lattice: Lattice, frames: list[Frame], has_glyph: Array
) -> tuple[Array, Array]:
    """Return masks of the cells that are on the paper, and of those that are blank."""
    swatches = np.array([_swatch(pixels, frame) for frame in frames])
    edge_colours = np.array([_edge_colour(swatch) for swatch in swatches])
    paper = np.median(edge_colours[has_glyph], axis=0)

    middles = swatches[:, SWATCH_BORDER:-SWATCH_BORDER, SWATCH_BORDER:-SWATCH_BORDER]
    contrasts = middles.std(axis=(1, 2)).max(axis=1)
    is_flat = contrasts < FLAT * np.median(contrasts[has_glyph])
    colours = middles.mean(axis=(1, 2))
    gap = _gap_colour(pixels, lattice)
    is_blank = is_flat & (_is_same_colour(colours, paper) | _is_same_colour(colours, gap))
    return _is_same_colour(edge_colours, paper), is_blank


def _swatch(pixels: Pixels, frame: Frame) -> Array:
    across, down = SWATCH_SPAN * frame.across, SWATCH_SPAN * frame.down
    return pixels.patch(frame.glyph_centre, across, down, SWATCH_SIDE)


def _gap_colour(pixels: Pixels, lattice: Lattice) -> Array:
    """Return the typical colour at the points where four tiles meet."""
    corners = [lattice.point(place + 0.5 + 0.5j) for place in lattice.members]
    colours = [pixels.patch(corner, 2, 2j, side=1).ravel() for corner in corners]
    colour: Array = np.median(colours, axis=0)
    return colour


def _edge_colour(patch: Array) -> Array:
    """Return the typical colour of a patch's outermost pixels."""
    edges = np.concatenate([patch[0], patch[-1], patch[:, 0], patch[:, -1]])
    colour: Array = np.median(edges, axis=0)
    return colour


def _is_same_colour(colours: Array, colour: Array) -> Array:
    mask: Array = np.abs(colours - colour).max(axis=-1) < SAME_COLOUR
    return mask
