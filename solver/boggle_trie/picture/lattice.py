"""Glyphs of one size that stand in rows and columns, at any angle and in perspective."""

from collections.abc import Iterator
from itertools import combinations, islice
from typing import NamedTuple

import cv2
import numpy as np

from .glyphs import Glyphs
from .network import Array

SIZE_RATIO = 1.6  # between a glyph and the typical one
MOST_SEEDS = 80
TOLERANCE = 0.27  # of a step; dice lie loosely in their tray
LEAST_FULLNESS = 0.3  # the letters of prose line up here and there
AROUND = np.array([column + 1j * row for row in (-1, 0, 1) for column in (-1, 0, 1)])


class Lattice(NamedTuple):
    """Places, written column + row * 1j, and where they lie in the picture."""

    glyphs: dict[complex, int]  # the index of the glyph at each place that has one
    homography: Array
    letter_size: float

    def point(self, place: complex) -> complex:
        """Return where the middle of a place lies."""
        return complex(_mapped(self.homography, np.array(place)))

    def steps(self, place: complex) -> tuple[complex, complex]:
        """Return the ways from a place to the next column and to the next row."""
        return self.point(place + 0.5) - self.point(place - 0.5), self.point(
            place + 0.5j
        ) - self.point(place - 0.5j)

    def places(self, points: Array) -> Array:
        """Return where points lie among the places, unrounded."""
        return _mapped(np.linalg.pinv(self.homography), points)

    @property
    def middle(self) -> complex:
        """The mean of the places that have a glyph."""
        return sum(self.glyphs) / len(self.glyphs)

    @property
    def fullness(self) -> float:
        """The share of the places within its bounds that have a glyph."""
        places = np.array(list(self.glyphs))
        return float(len(places) / ((np.ptp(places.real) + 1) * (np.ptp(places.imag) + 1)))

    @property
    def coverage(self) -> float:
        """How well it explains its glyphs.

        Gaps count for little, or a diamond would lose to its own diagonals.
        """
        return float(len(self.glyphs) * self.fullness**0.3 * self.letter_size**0.5)

    @property
    def merit(self) -> float:
        """How much like a board it is: many glyphs, few gaps, and large letters."""
        return self.coverage * self.fullness


def find_lattices(glyphs: Glyphs) -> list[Lattice]:
    """Return lattices that share no glyph, the best first.

    The rows of each are nearer level than its columns.
    """
    found: list[Lattice] = []
    tries = np.zeros(len(glyphs.centres), int)
    for seed in islice((seed for seed in range(len(tries)) if tries[seed] < 3), MOST_SEEDS):
        grown = [_grown(glyphs, start) for start in islice(_corners(glyphs, seed), 3)]
        if best := max(grown, key=lambda lattice: lattice.coverage, default=None):
            found.append(best)
            tries[list(best.glyphs.values())] += 1
    apart: list[Lattice] = []
    for lattice in sorted(found, key=lambda lattice: -lattice.coverage):
        is_new = all(
            set(lattice.glyphs.values()).isdisjoint(other.glyphs.values()) for other in apart
        )
        if is_new and lattice.fullness > LEAST_FULLNESS:
            apart.append(lattice)
    return [
        _trued(glyphs, lattice) for lattice in sorted(apart, key=lambda lattice: -lattice.merit)
    ]


def alike(sizes: Array, size: float) -> Array:
    """Return a mask of the sizes that could share a board with letters of `size`."""
    return (sizes < size * SIZE_RATIO) & (sizes > size / SIZE_RATIO)


def _corners(glyphs: Glyphs, seed: int) -> Iterator[dict[complex, int]]:
    """Yield the seed with two near neighbours at about a right angle to each other, as places."""
    size, ways = glyphs.sizes[seed], glyphs.centres - glyphs.centres[seed]
    near = np.flatnonzero(alike(glyphs.sizes, size) & (abs(ways) > size) & (abs(ways) < 9 * size))
    pairs = combinations(near[np.argsort(abs(ways[near]))][:8], 2)
    for pair in sorted(pairs, key=lambda pair: abs(ways[pair[0]]) + abs(ways[pair[1]])):
        ratio = ways[pair[1]] / ways[pair[0]]
        if abs(ratio.real) < 0.35 * abs(ratio) and abs(ratio) < 4:
            beside, below = sorted(pair, key=lambda index: abs(ways[index].imag / ways[index]))
            yield {
                0j: seed,
                np.sign(ways[beside].real) + 0j: beside,
                np.sign(ways[below].imag) * 1j: below,
            }


def _grown(glyphs: Glyphs, members: dict[complex, int]) -> Lattice:
    """Return the lattice that spreads from a few glyphs.

    It is fitted again after each ring of neighbours.
    """
    for _ in range(60):
        places, indices = np.array(list(members)), list(members.values())
        lattice = Lattice(
            members,
            _fitted(places, glyphs.centres[indices]),
            float(np.median(glyphs.sizes[indices])),
        )
        exact = lattice.places(glyphs.centres)
        nearest = np.round(exact)
        across, down = map(abs, lattice.steps(lattice.middle))
        if min(across, down) < 1:  # the fit has collapsed
            break
        error = exact - nearest
        # Where columns are far apart, a share of a step would be many letters wide.
        miss = np.hypot(error.real * across, error.imag * down) / min(
            across, down, 3 * lattice.letter_size
        )
        fits = (miss < TOLERANCE) & alike(glyphs.sizes, lattice.letter_size)
        fits[fits] = np.isin(nearest[fits], places[:, None] + AROUND)
        chosen = np.flatnonzero(fits)
        members = {
            complex(nearest[index]): int(index) for index in chosen[np.argsort(-miss[chosen])]
        }
        if members == lattice.glyphs or len(members) < len(lattice.glyphs):
            break
    return lattice


def _trued(glyphs: Glyphs, lattice: Lattice) -> Lattice:
    """Return the lattice fitted without a few glyphs that are out of line.

    An example is the D of DE- in a corner.
    """
    places, points = np.array(list(lattice.glyphs)), glyphs.centres[list(lattice.glyphs.values())]
    if len(places) < 12:
        return lattice
    in_line = cv2.findHomography(_pairs(places), _pairs(points), cv2.LMEDS)[1].ravel() > 0
    if not 0 < np.count_nonzero(~in_line) <= 4:  # more than that is the bend of a page
        return lattice
    return lattice._replace(homography=_fitted(places[in_line], points[in_line]))


def _pairs(points: Array) -> Array:
    return np.column_stack([points.real, points.imag])


def _fitted(places: Array, points: Array) -> Array:
    """Return the map from places to points.

    It is affine until there are enough of them to show perspective.
    """
    source, target = _pairs(places), _pairs(points)
    if len(places) >= 10 and np.ptp(source, axis=0).min() >= 2:
        homography = cv2.findHomography(source, target)[0]
        if homography is not None:
            return homography
    affine = np.linalg.lstsq(np.column_stack([source, np.ones(len(source))]), target, rcond=None)[0]
    return np.vstack([affine.T, (0, 0, 1)])


def _mapped(homography: Array, points: Array) -> Array:
    x, y, depth = (row[0] * points.real + row[1] * points.imag + row[2] for row in homography)
    # What lies past the horizon goes far away.
    mapped: Array = (x + 1j * y) / np.maximum(depth, 1e-6)
    return mapped
