"""Patches to learn badges from: the corners of tiles, with a badge or with other decoration.

Points and lengths are those of `canvas`: four tiles meet at 0, and a step between tiles is 1.
`1j ** turns` is a direction in quarter turns. The `spot` is where the badge or decoration is drawn.
"""

import colorsys
from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from boggle_trie.picture.badges import (
    CLOSE_SPANS,
    CORNERS,
    NO_BADGE,
    OTHER_TEXT,
    TEXTS,
    WIDE_SPAN,
)
from boggle_trie.picture.network import DIE_FACES, PLAIN, Array

from .canvas import Canvas, disc, rounded_box, spaced_ink, width_for
from .fonts import ink_of
from .painter import Colour, Painter
from .screenshot import take_screenshot

# The centres of the four tiles, each named for its corner that is in the scene.
TOP_LEFT, TOP_RIGHT = 0.5 + 0.5j, -0.5 + 0.5j
BOTTOM_LEFT, BOTTOM_RIGHT = 0.5 - 0.5j, -0.5 - 0.5j
TILES = (TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT)

VALUES = (*"1112223334456789", "10", "10", "12", "20", "21", "30", "31", "25")  # of letters
ICONS = "?!+*#$%&@"
# M, W, O, Q and B come more often than the other letters.
LARGE_LETTERS = (*PLAIN * 3, *PLAIN.lower(), *"MWOQB" * 2, *DIE_FACES)
# The choices for the first and the second character of another game's badge.
OTHER_TEXTS = (("DT23", "PBSOEC"), ("45Q", "LWX"), ("X+", "235"), (PLAIN, PLAIN))
# A gem's number of corners, and how far out every second corner lies. Under 1, it is a star.
GEMS = ((4, 1), (6, 1), (6, 1), (10, 0.45), (8, 0.3), (20, 1))

# How far a badge is from the middle of a patch, in the patch's widths. Between these two, either
# label would be fair, so no sample is made.
IN_VIEW = 0.3
OUT_OF_VIEW = 0.4

WHITE = (255, 255, 255)
SHADOW = (30, 30, 30)


class Sample(NamedTuple):
    """A patch, and the outputs that it should give."""

    patch: Array
    label: int
    offset: complex  # of the badge from the middle, in the patch's widths


class BadgePainter(Painter):
    """Draws an endless, repeatable series of patches."""

    def samples(self) -> Iterator[Sample]:
        """Yield the samples of one scene after another."""
        while True:
            tile = self.pick((TOP_LEFT, TOP_RIGHT, self.pick(TILES)))  # most badges are at the top
            spot = tile * self.between(0.02, 0.48) + self.jitter(0.02)
            canvas, label = self._scene(tile, spot)
            screenshot = take_screenshot(self, canvas, spot)
            for centre, span in self._views(tile, spot):
                across = span * self.between(0.92, 1.08) * 1j ** self.random.gauss(0, 0.015)
                offset = (spot - centre) / across
                distance = max(abs(offset.real), abs(offset.imag))
                if distance <= IN_VIEW:
                    yield Sample(screenshot.patch(centre, across), label, offset)
                elif distance >= OUT_OF_VIEW or label == NO_BADGE:
                    yield Sample(screenshot.patch(centre, across), NO_BADGE, offset)

    def _views(self, tile: complex, spot: complex) -> list[tuple[complex, float]]:
        """Return the centre and span of a wide view, a close view, and perhaps another corner's."""
        views = [
            (_corner_of(tile) + self.jitter(0.02), WIDE_SPAN),
            (spot + self.jitter(0.012), self.pick(CLOSE_SPANS)),
        ]
        if self.chance(0.3):
            views.append((_corner_of(self.pick(TILES)) + self.jitter(0.03), WIDE_SPAN))
        return views

    def _scene(self, tile: complex, spot: complex) -> tuple[Canvas, int]:
        """Return a drawing of four tiles, and the class that the network should predict.

        It has a badge, or something that is not one, at `spot` on `tile`.
        """
        badge_colour = self.pick((self._vivid(), self._vivid(), self._vivid(), self.colour(WHITE)))
        has_badge = self.chance(0.63)
        has_border = self.chance(0.7 if has_badge else 0.3)
        canvas = self._tiles(tile, border=badge_colour if has_border else None)
        if self.chance(0.12):  # under the badge
            self._draw_path(canvas)
        if has_badge:
            label = self._draw_bonus(canvas, spot, badge_colour)
        else:
            label = NO_BADGE
            self._draw_decoration(canvas, spot, badge_colour)
        if self.chance(0.06):  # over the badge
            self._draw_path(canvas)
        return canvas, label

    # The board

    def _tiles(self, own_tile: complex, border: Colour | None) -> Canvas:
        """Return the tiles with their letters and values. `own_tile` gets the `border`."""
        paper = self.pick((self._light(), self._light(), self.colour()))
        gap = paper if self.chance(0.12) else self.pick((self.colour(), self._vivid(0.05, 0.7)))
        ink_colour = self.colour(apart_from=paper)
        edge_colour = self.colour()
        to_corner = self.between(0.38, 0.495) * (1 + 1j)
        rounding = self.pick((0, 0.1, 0.2, 0.3, 0.5, 1))
        letter_height = self.between(0.25, 0.65)
        value_height = self.between(0.08, 0.2)
        has_values = self.chance(0.65)
        to_value = to_corner * self.between(0.6, 0.8) * 1j ** self.pick(range(4))
        has_edges = self.chance(0.35)
        font = self.font()

        canvas = Canvas(gap)
        for tile in TILES:
            if tile != own_tile and self.chance(0.2):  # beyond the board, or a hole in it
                if self.chance(0.3):
                    word = self._word()
                    self._write(canvas, word, tile * self.between(0.4, 1), 0.15, edge_colour)
                continue
            outline = rounded_box(tile, to_corner, rounding)
            canvas.fill(outline, self._vivid() if self.chance(0.08) else paper)
            if has_edges:
                canvas.stroke(outline, edge_colour, thickness=0.015)
            letter = ink_of(font, self.pick(PLAIN))
            size = complex(width_for(letter, letter_height), letter_height)
            canvas.write(letter, tile, size, ink_colour)
            if has_values:
                self._write(canvas, self.pick(VALUES), tile + to_value, value_height, ink_colour)
        if border:
            outline = rounded_box(own_tile, to_corner * self.pick((1, 1, 1, 1.15)), rounding)
            canvas.stroke(outline, border, thickness=self.between(0.012, 0.05))
        return canvas

    def _draw_path(self, canvas: Canvas) -> None:
        """Draw a word's path from one tile to another. A thick path is half transparent."""
        before = canvas.pixels.copy()
        thickness = self.pick((0.02, 0.04, self.between(0.05, 0.25)))
        canvas.stroke(self.random.sample(TILES, 2), self._vivid(), thickness)
        opacity = self.between(0.3, 1 if thickness < 0.05 else 0.6)
        cv2.addWeighted(canvas.pixels, opacity, before, 1 - opacity, 0, dst=canvas.pixels)

    # Badges

    def _draw_bonus(self, canvas: Canvas, spot: complex, fill: Colour) -> int:
        """Draw a bonus, and return its label."""
        text = self._other_text() if self.chance(0.12) else self.pick(TEXTS)
        label = TEXTS.index(text) if text in TEXTS else OTHER_TEXT
        if label != OTHER_TEXT and self.chance(0.06):
            self._write_on_tile(canvas, text, spot, height=self.between(0.1, 0.16))
        else:
            if text.endswith("X") and self.chance(0.25):
                text = text.lower()
            self._draw_badge(canvas, text, spot, fill)
        if self.chance(0.04):  # a finger or a pointer hides some of it
            cover = disc(spot + self.jitter(0.07), radius=self.between(0.05, 0.1))
            canvas.fill(cover, self.colour())
        return label

    def _draw_badge(self, canvas: Canvas, text: str, spot: complex, fill: Colour) -> None:
        """Draw `text` on a disc, a rounded square or a pill."""
        radius = self.between(0.115, 0.2)
        rounding = self.pick((1, 1, 1, 1, 0.5, 0.3, 0.1))
        half_width = half_height = radius
        if self.chance(0.12):  # a pill
            half_width, half_height = radius * 1.1, radius * self.between(0.6, 0.85)
        ink_colour = self._light() if self.chance(0.85) else self.colour(apart_from=fill)

        outline = rounded_box(spot, complex(half_width, half_height), rounding)
        if self.chance(0.25):
            canvas.fill(outline + 0.015j, SHADOW)
        canvas.fill(outline, fill)
        if self.chance(0.25):  # a shine on its upper half
            to_corner = complex(0.7 * half_width, half_height / 2)
            shine = rounded_box(spot - 0.4j * half_height, to_corner, rounding=1)
            canvas.fill(shine, _lighter(fill))
        if self.chance(0.5):
            rim_colour = self.pick((ink_colour, ink_colour, self.colour()))
            canvas.stroke(outline, rim_colour, thickness=self.between(0.006, 0.03))
        if text:
            height = max(0.065, radius * self.random.triangular(low=0.4, high=1, mode=0.55))
            widest = half_width * self.between(1.3, 1.8)
            shadow = _darker(fill) if self.chance(0.25) else None
            self._write(canvas, text, spot + self.jitter(0.006), height, ink_colour, widest, shadow)

    # Things that are no bonus

    def _draw_decoration(self, canvas: Canvas, spot: complex, fill: Colour) -> None:
        """Draw something that is no bonus, or nothing."""
        kinds = [
            (3, "nothing"),
            (3, "value"),
            (3, "word"),
            (4, "disc"),
            (3, "gem"),
            (1, "score"),
            (1, "specks"),
            (6, "letter"),
        ]
        match self.pick_by_weight(kinds):
            case "value":
                self._write_on_tile(canvas, self.pick(VALUES), spot, self.between(0.08, 0.25))
            case "word":
                self._write_on_tile(canvas, self._word(), spot, self.between(0.08, 0.25))
            case "disc":
                text = self.pick((self.pick(VALUES), self.pick(VALUES), self.pick(ICONS), ""))
                self._draw_badge(canvas, text, spot, fill)
            case "gem":
                self._draw_gem(canvas, spot, fill)
            case "score":
                self._draw_score(canvas, spot, outline_colour=fill)
            case "specks":
                self._draw_specks(canvas, spot)
            case "letter":
                self._draw_large_letter(canvas, spot)

    def _draw_gem(self, canvas: Canvas, spot: complex, fill: Colour) -> None:
        corners, inner_radius = self.pick(GEMS)
        directions = 1j ** (np.arange(corners) * 4 / corners - 1)  # the first is straight up
        shape = directions * np.resize((1, inner_radius), corners)
        narrowed = shape.real * self.between(0.6, 1) + 1j * shape.imag
        shape = narrowed * self.between(0.06, 0.18)
        if self.chance(0.3):  # a logo on a disc
            self._draw_badge(canvas, "", spot, self._vivid())
            shape = shape * 0.6
            fill = self._light()
        canvas.fill(spot + shape, fill)
        if self.chance(0.6):  # facets
            canvas.stroke(spot + shape * self.between(0.3, 1), self.colour(), thickness=0.01)

    def _draw_score(self, canvas: Canvas, spot: complex, outline_colour: Colour) -> None:
        """Draw a score such as +120: large, outlined, and floating over the board."""
        ink = spaced_ink(self.font(), f"+{self.random.randrange(400)}", spacing=4)
        size = self.between(0.2, 0.4) * complex(width_for(ink, height=1), 1)
        centre = spot + self.jitter(0.12)
        for direction in (1, 1j, -1, -1j):
            canvas.write(ink, centre + 0.02 * direction, size, outline_colour)
        canvas.write(ink, centre, size, self._light())

    def _draw_specks(self, canvas: Canvas, spot: complex) -> None:
        """Draw glints or dirt."""
        for _ in range(self.random.randint(1, 6)):
            to_corner = complex(self.between(0.005, 0.03), self.between(0.005, 0.03))
            speck = rounded_box(spot + self.jitter(0.07), to_corner, rounding=1)
            canvas.fill(speck, self.colour())

    def _draw_large_letter(self, canvas: Canvas, spot: complex) -> None:
        """Draw a tile's own letter so that it fills a close view, as `are_badges` sees it."""
        text = self.pick(LARGE_LETTERS)
        degrees = self.pick((0, 0, 0, 90, 180, 270, self.between(0, 360)))
        upright = Image.fromarray(ink_of(self.font(), text))
        ink = np.asarray(upright.rotate(degrees, Image.Resampling.BILINEAR, expand=True))
        rows, columns = ink.shape
        size = self.between(0.22, 0.34) * complex(columns, rows) / max(rows, columns)
        paper = self.colour()
        canvas.fill(rounded_box(spot, self.between(0.2, 0.4) * (1 + 1j), rounding=0.5), paper)
        canvas.write(ink, spot, size, self.colour(apart_from=paper))

    # Text and colours

    def _write(
        self,
        canvas: Canvas,
        text: str,
        centre: complex,
        height: float,
        colour: Colour,
        widest: float = 2,
        shadow: Colour | None = None,
    ) -> None:
        """Draw `text` in any font, most often a bold one."""
        family = self.pick(self.families)
        bolder_of_two = max(self.random.randrange(len(family)), self.random.randrange(len(family)))
        ink = spaced_ink(family[bolder_of_two], text, spacing=self.random.randint(0, 8))
        width = width_for(ink, height) * self.between(0.85, 1.1)
        shrink = min(1, widest / width)
        size = complex(width * shrink, height * shrink**0.6)  # it gets narrower more than lower
        if shadow:
            canvas.write(ink, centre + self.pick((0.007j, -0.007j, 0.007 + 0.007j)), size, shadow)
        canvas.write(ink, centre, size, colour)

    def _write_on_tile(self, canvas: Canvas, text: str, spot: complex, height: float) -> None:
        """Draw `text` with no badge under it, in a colour that shows there."""
        self._write(canvas, text, spot, height, self.colour(apart_from=canvas.colour_at(spot)))

    def _other_text(self) -> str:
        """Return what may be a bonus of another game or language, such as 4W, TP or X2."""
        first, second = self.pick(OTHER_TEXTS)
        return self.pick(first) + self.pick(second)

    def _word(self) -> str:
        """Return a few random letters, or a number."""
        word = "".join(self.random.choices(PLAIN, k=self.pick((1, 3, 4, 5))))
        number = self.pick(("", "+")) + str(self.random.randrange(10, 400))
        return self.pick((word, word.title(), number))

    def _light(self) -> Colour:
        return self.pick((WHITE, tuple(self.random.randint(215, 255) for _ in range(3))))

    def _vivid(self, darkest: float = 0.55, lightest: float = 1.15) -> Colour:
        """Return any hue, so that the network cannot learn a bonus from its colour.

        A `lightest` above 1 makes full brightness more likely.
        """
        brightness = min(1, self.between(darkest, lightest))
        hue, saturation = self.between(0, 1), self.between(0.33, 1)
        return tuple(round(255 * part) for part in colorsys.hsv_to_rgb(hue, saturation, brightness))


def _lighter(colour: Colour) -> Colour:
    return tuple(min(255, part + 20) for part in colour)


def _darker(colour: Colour) -> Colour:
    return tuple(round(0.7 * part) for part in colour)


def _corner_of(tile: complex) -> complex:
    """Return where the reader looks for a badge on the corner of `tile` that is in the scene."""
    return min((tile + corner for corner in CORNERS), key=abs)
