"""Finding lattices: glyphs of one size in rows and columns, at any angle and in perspective.

A point is a position in the picture. A place is a position in a lattice, written column + row * 1j.
A step is the distance from one place to the next.
"""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple, TypeAlias

import cv2
import numpy as np

from .glyphs import Glyphs, similar_sizes
from .network import Array

SIZE_RATIO = 1.6  # at most, between a glyph and the typical glyph of its lattice
TOLERANCE = 0.27  # of a step, between a glyph and its place; dice lie loosely in their tray
LEAST_FULLNESS = 0.3  # the letters of prose line up here and there

# A lattice starts as a corner: a first glyph and two of its neighbours.
MOST_FIRST_GLYPHS = 80
MOST_LATTICES_PER_GLYPH = 3  # a glyph that is in so many does not start another
CORNERS_PER_GLYPH = 3
NEAREST_NEIGHBOURS = 8  # among which a corner is looked for
LONGEST_STEP = 9  # in glyph sizes
MOST_STEP_RATIO = 4  # of a corner's longer side to its shorter
MOST_COSINE = 0.35  # of a corner's angle, which is then from 70 to 110 degrees
MOST_RINGS = 60  # of neighbours, that a lattice grows by

FEWEST_FOR_PERSPECTIVE = 10  # glyphs
FEWEST_TO_TELL_OUTLIERS = 12
MOST_OUTLIERS = 4  # if more glyphs are out of line, the cause is a bent page

# From a place to itself and to its eight neighbours.
AROUND = np.array([column + 1j * row for row in (-1, 0, 1) for column in (-1, 0, 1)])

Members: TypeAlias = dict[complex, int]  # the index of the glyph at each place that has one


class Lattice(NamedTuple):
    """Some glyphs with their places, and the map from places to points."""

    members: Members
    homography: Array
    letter_size: float

    def point(self, place: complex) -> complex:
        """Return where the middle of a place lies in the picture."""
        return complex(_transformed(self.homography, np.array(place)))

    def steps(self, place: complex) -> tuple[complex, complex]:
        """Return the vectors in the picture from a place to the next column and to the next row."""
        across = self.point(place + 0.5) - self.point(place - 0.5)
        down = self.point(place + 0.5j) - self.point(place - 0.5j)
        return across, down

    def places_at(self, points: Array) -> Array:
        """Return the places of some points, not rounded."""
        return _transformed(np.linalg.pinv(self.homography), points)

    @property
    def filled_places(self) -> Array:
        """The places that have a glyph."""
        return np.array(list(self.members))

    @property
    def middle(self) -> complex:
        """The mean of the places that have a glyph."""
        return sum(self.members) / len(self.members)

    @property
    def fullness(self) -> float:
        """The share of the places within its bounds that have a glyph."""
        places = self.filled_places
        columns, rows = np.ptp(places.real) + 1, np.ptp(places.imag) + 1
        return float(len(places) / (columns * rows))

    @property
    def coverage(self) -> float:
        """A score for choosing among lattices of the same glyphs.

        Gaps count for little. Otherwise a diamond-shaped board would lose to the lattice of its
        diagonals, which is a full square.
        """
        return float(len(self.members) * self.fullness**0.3 * self.letter_size**0.5)

    @property
    def board_likeness(self) -> float:
        """A score for choosing the board: many glyphs, few gaps, and large letters."""
        return self.coverage * self.fullness


def find_lattices(glyphs: Glyphs) -> list[Lattice]:
    """Return lattices that share no glyph, the most like a board first.

    The rows of each are nearer to horizontal than its columns are.
    """
    kept: list[Lattice] = []
    used_glyphs: set[int] = set()
    for lattice in sorted(_candidates(glyphs), key=lambda lattice: -lattice.coverage):
        if lattice.fullness > LEAST_FULLNESS and used_glyphs.isdisjoint(lattice.members.values()):
            kept.append(lattice)
            used_glyphs.update(lattice.members.values())
    kept.sort(key=lambda lattice: -lattice.board_likeness)
    return [_refitted_without_outliers(glyphs, lattice) for lattice in kept]


def _candidates(glyphs: Glyphs) -> Iterator[Lattice]:
    """Yield the best lattice that grows from each of the most certain glyphs. They may overlap."""
    count = len(glyphs.centres)
    times_used = np.zeros(count, int)
    # This is lazy, so it sees the counts that the loop updates.
    first_glyphs = (index for index in range(count) if times_used[index] < MOST_LATTICES_PER_GLYPH)
    for first in islice(first_glyphs, MOST_FIRST_GLYPHS):
        corners = islice(_corners(glyphs, first), CORNERS_PER_GLYPH)
        if grown := [_grown(glyphs, corner) for corner in corners]:
            best = max(grown, key=lambda lattice: lattice.coverage)
            times_used[list(best.members.values())] += 1
            yield best


def _corners(glyphs: Glyphs, first: int) -> Iterator[Members]:
    """Yield a glyph with two of its neighbours at about a right angle, the nearest first."""
    size = glyphs.sizes[first]
    offsets = glyphs.centres - glyphs.centres[first]
    distances = abs(offsets)
    is_a_step_away = (distances > size) & (distances < LONGEST_STEP * size)
    neighbours = np.flatnonzero(is_a_step_away & similar_sizes(glyphs.sizes, size, SIZE_RATIO))
    nearest = neighbours[np.argsort(distances[neighbours])][:NEAREST_NEIGHBOURS]

    def total_distance(pair: tuple[int, int]) -> float:
        return float(sum(abs(offsets[index]) for index in pair))

    def steepness(index: int) -> float:
        return float(abs(offsets[index].imag / offsets[index]))

    for nearer, farther in sorted(combinations(nearest, 2), key=total_distance):
        ratio = offsets[farther] / offsets[nearer]  # its angle is the angle between the two
        is_right_angle = abs(ratio.real) < MOST_COSINE * abs(ratio)
        if is_right_angle and abs(ratio) < MOST_STEP_RATIO:
            in_row, in_column = sorted((nearer, farther), key=steepness)
            left_or_right = np.sign(offsets[in_row].real) + 0j
            up_or_down = np.sign(offsets[in_column].imag) * 1j
            yield {0j: first, left_or_right: in_row, up_or_down: in_column}


def _grown(glyphs: Glyphs, members: Members) -> Lattice:
    """Return the lattice that grows from a few glyphs. It is fitted again after each ring."""
    for _ in range(MOST_RINGS):
        centres, sizes = glyphs.select(np.array(list(members.values())))
        homography = _fitted(np.array(list(members)), centres)
        lattice = Lattice(members, homography, float(np.median(sizes)))
        members = _members_with_next_ring(glyphs, lattice)
        if members == lattice.members or len(members) < len(lattice.members):
            break
    return lattice


def _members_with_next_ring(glyphs: Glyphs, lattice: Lattice) -> Members:
    """Return the glyphs that lie on a lattice's filled places, or on the places around those."""
    across, down = map(abs, lattice.steps(lattice.middle))
    if min(across, down) < 1:  # a step of under a pixel means that the fit has failed
        return {}
    exact = lattice.places_at(glyphs.centres)
    nearest = np.round(exact)
    offsets = exact - nearest
    # Where columns are far apart, a share of a step would be many letters wide, so cap the step.
    step = min(across, down, 3 * lattice.letter_size)
    errors = np.hypot(offsets.real * across, offsets.imag * down) / step
    has_right_size = similar_sizes(glyphs.sizes, lattice.letter_size, SIZE_RATIO)
    in_line = np.flatnonzero((errors < TOLERANCE) & has_right_size)
    chosen = in_line[np.isin(nearest[in_line], lattice.filled_places[:, None] + AROUND)]
    # Of two glyphs at one place, the one with the smaller error comes later, and so stays.
    worst_first = chosen[np.argsort(-errors[chosen])]
    return {complex(nearest[index]): int(index) for index in worst_first}


def _refitted_without_outliers(glyphs: Glyphs, lattice: Lattice) -> Lattice:
    """Return the lattice fitted without a few glyphs that are out of line.

    An example is the D of a tile "DE-", which is left of its tile's middle.
    """
    places = lattice.filled_places
    if len(places) < FEWEST_TO_TELL_OUTLIERS:
        return lattice
    points = glyphs.centres[list(lattice.members.values())]
    _, inliers = cv2.findHomography(_as_xy(places), _as_xy(points), cv2.LMEDS)
    is_in_line = inliers.ravel() > 0
    if not 0 < np.count_nonzero(~is_in_line) <= MOST_OUTLIERS:
        return lattice
    return lattice._replace(homography=_fitted(places[is_in_line], points[is_in_line]))


def _as_xy(points: Array) -> Array:
    return np.column_stack([points.real, points.imag])


def _fitted(places: Array, points: Array) -> Array:
    """Return the 3x3 matrix that maps places to points.

    It is affine until there are enough of them to show perspective.
    """
    source, target = _as_xy(places), _as_xy(points)
    spans_3x3 = np.ptp(source, axis=0).min() >= 2
    if len(places) >= FEWEST_FOR_PERSPECTIVE and spans_3x3:
        homography, _ = cv2.findHomography(source, target)
        if homography is not None:
            return homography
    with_ones = np.column_stack([source, np.ones(len(source))])
    affine, *_ = np.linalg.lstsq(with_ones, target, rcond=None)
    return np.vstack([affine.T, (0, 0, 1)])


def _transformed(homography: Array, positions: Array) -> Array:
    """Apply a 3x3 perspective matrix to positions that are complex numbers, x + y * 1j."""
    x, y, depth = (
        times_x * positions.real + times_y * positions.imag + constant
        for times_x, times_y, constant in homography
    )
    # A point past the horizon has a negative depth. Send it far away, not to the opposite side.
    transformed: Array = (x + 1j * y) / np.maximum(depth, 1e-6)
    return transformed
