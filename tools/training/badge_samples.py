"""Patches to learn badges from: the corners of tiles, with a badge or with other decoration."""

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
from boggle_trie.picture.pixels import Pixels

from .canvas import PITCH, SIDE, Canvas, line_of_ink, rounded_box
from .fonts import glyph
from .painter import Colour, Painter

TILES = (0.5 + 0.5j, -0.5 + 0.5j, 0.5 - 0.5j, -0.5 - 0.5j)  # their centres
VALUES = (*"1112223334456789", "10", "10", "12", "20", "21", "30", "31", "25")
DECORATIONS = {  # and how often each is drawn
    "none": 3,
    "value": 3,
    "word": 3,
    "disc": 4,
    "gem": 3,
    "score": 1,
    "specks": 1,
    "letter": 6,
}
ICONS = "?!+*#$%&@"
# In spans from the middle of a patch. Between these two, either answer would be fair.
IN_VIEW, OUT_OF_VIEW = 0.3, 0.4
WHITE = (255, 255, 255)


class Sample(NamedTuple):
    """A patch, and the outputs that it should give."""

    patch: Array
    label: int
    offset: complex  # of the badge from the middle, in spans


class BadgePainter(Painter):
    """Draws an endless, repeatable series of patches."""

    def samples(self) -> Iterator[Sample]:
        """Yield a wide view and a close view of each scene, and often one of a corner beside it."""
        while True:
            tile = self.pick((TILES[0], TILES[1], self.pick(TILES)))
            spot = tile * self.between(0.02, 0.48) + self._jitter(0.02)
            canvas, label = self._scene(tile, spot)
            pixels, origin, pitch = self._captured(canvas, spot)
            views = [
                (_corner_of(tile) + self._jitter(0.02), WIDE_SPAN),
                (spot + self._jitter(0.012), self.pick(CLOSE_SPANS)),
            ]
            if self.chance(0.3):
                views.append((_corner_of(self.pick(TILES)) + self._jitter(0.03), WIDE_SPAN))
            for centre, span in views:
                across = span * self.between(0.92, 1.08) * 1j ** self.random.gauss(0, 0.015)
                offset = (spot - centre) / across
                distance = max(abs(offset.real), abs(offset.imag))
                if label == NO_BADGE or not IN_VIEW < distance < OUT_OF_VIEW:
                    patch = pixels.patch(
                        origin + centre * pitch, across * pitch, 1j * across * pitch
                    )
                    yield Sample(patch, label if distance <= IN_VIEW else NO_BADGE, offset)

    def _scene(self, tile: complex, spot: complex) -> tuple[Canvas, int]:
        """Return four tiles, with a badge or something else at `spot` on `tile`, and its label."""
        fill = self.pick((self._vivid(), self._vivid(), self._vivid(), self.colour(WHITE)))
        has_badge = self.chance(0.63)
        canvas = self._tiles(tile, fill if self.chance(0.7 if has_badge else 0.3) else None)
        if self.chance(0.12):
            self._path(canvas)
        if has_badge:
            text = self._other_text() if self.chance(0.12) else self.pick(TEXTS)
            label = TEXTS.index(text) if text in TEXTS else OTHER_TEXT
            if label != OTHER_TEXT and self.chance(0.06):  # printed on the tile itself
                self._write(canvas, text, spot, self.between(0.1, 0.16), self._ink_at(canvas, spot))
            else:
                text = text.lower() if text.endswith("X") and self.chance(0.25) else text
                self._badge(canvas, text, spot, fill)
            if self.chance(0.04):  # a finger or a pointer hides some of it
                cover = rounded_box(
                    spot + self._jitter(0.07), self.between(0.05, 0.1) * (1 + 1j), 1
                )
                canvas.polygon(cover, self.colour())
        else:
            label = NO_BADGE
            self._decoration(canvas, spot, fill)
        if self.chance(0.06):
            self._path(canvas)
        return canvas, label

    def _tiles(self, own: complex, border: Colour | None) -> Canvas:
        """Return the tiles with their letters and values. The tile `own` gets the `border`."""
        paper = self.pick((self._light(), self._light(), self.colour()))
        ground = paper if self.chance(0.12) else self.pick((self.colour(), self._vivid(0.05, 0.7)))
        canvas, ink, edge = Canvas(ground), self.colour(paper), self.colour()
        half, rounding = self.between(0.38, 0.495) * (1 + 1j), self.pick((0, 0.1, 0.2, 0.3, 0.5, 1))
        letter_height, value_height = self.between(0.25, 0.65), self.between(0.08, 0.2)
        value_place = self.chance(0.65) * half * self.between(0.6, 0.8) * 1j ** self.pick(range(4))
        has_edges, font = self.chance(0.35), self.font()
        for tile in TILES:
            if tile != own and self.chance(0.2):  # beyond the board, or a hole in it
                if self.chance(0.3):
                    self._write(canvas, self._word(), tile * self.between(0.4, 1), 0.15, edge)
                continue
            outline = rounded_box(tile, half, rounding)
            canvas.polygon(outline, self._vivid() if self.chance(0.08) else paper)
            if has_edges:
                canvas.polygon(outline, edge, 0.015)
            letter = line_of_ink(font, self.pick(PLAIN), 0)
            width = letter_height * letter.shape[1] / letter.shape[0]
            canvas.write(letter, tile, complex(width, letter_height), ink)
            if value_place:
                self._write(canvas, self.pick(VALUES), tile + value_place, value_height, ink)
        if border:
            outline = rounded_box(own, half * self.pick((1, 1, 1, 1.15)), rounding)
            canvas.polygon(outline, border, self.between(0.012, 0.05))
        return canvas

    def _badge(self, canvas: Canvas, text: str, spot: complex, fill: Colour) -> None:
        """Draw `text` on a disc, a rounded square or a pill."""
        radius = self.between(0.115, 0.2)
        half, rounding = radius * (1 + 1j), self.pick((1, 1, 1, 1, 0.5, 0.3, 0.1))
        if self.chance(0.12):
            half = complex(radius * 1.1, radius * self.between(0.6, 0.85))
        ink = self._light() if self.chance(0.85) else self.colour(fill)
        outline = rounded_box(spot, half, rounding)
        if self.chance(0.25):  # a shadow
            canvas.polygon(outline + 0.015j, (30, 30, 30))
        canvas.polygon(outline, fill)
        if self.chance(0.25):  # a shine on its upper half
            shine = rounded_box(spot - 0.4j * half.imag, complex(0.7 * half.real, half.imag / 2), 1)
            canvas.polygon(shine, tuple(min(255, part + 20) for part in fill))
        if self.chance(0.5):
            canvas.polygon(outline, self.pick((ink, ink, self.colour())), self.between(0.006, 0.03))
        if text:
            height = max(0.065, radius * self.random.triangular(0.4, 1, 0.55))
            widest = half.real * self.between(1.3, 1.8)
            shadow = tuple(round(0.7 * part) for part in fill) if self.chance(0.25) else None
            self._write(canvas, text, spot + self._jitter(0.006), height, ink, widest, shadow)

    def _decoration(self, canvas: Canvas, spot: complex, fill: Colour) -> None:
        """Draw something that is no bonus, or nothing."""
        kind = self.random.choices(list(DECORATIONS), list(DECORATIONS.values()))[0]
        if kind in ("value", "word"):
            text = self.pick(VALUES) if kind == "value" else self._word()
            self._write(canvas, text, spot, self.between(0.08, 0.25), self._ink_at(canvas, spot))
        elif kind == "score":  # large, outlined, and floating over the board
            ink = line_of_ink(self.font(), f"+{self.random.randrange(400)}", 4)
            size = self.between(0.2, 0.4) * complex(ink.shape[1] / ink.shape[0], 1)
            centre = spot + self._jitter(0.12)
            for way in (1, 1j, -1, -1j):
                canvas.write(ink, centre + 0.02 * way, size, fill)
            canvas.write(ink, centre, size, self._light())
        elif kind == "letter":
            self._large_letter(canvas, spot)
        elif kind == "specks":  # glints and dirt
            for _ in range(self.random.randint(1, 6)):
                half = complex(self.between(0.005, 0.03), self.between(0.005, 0.03))
                canvas.polygon(rounded_box(spot + self._jitter(0.07), half, 1), self.colour())
        elif kind == "disc":
            text = self.pick((self.pick(VALUES), self.pick(VALUES), self.pick(ICONS), ""))
            self._badge(canvas, text, spot, fill)
        elif kind == "gem":
            corners, dent = self.pick(((4, 1), (6, 1), (6, 1), (10, 0.45), (8, 0.3), (20, 1)))
            shape = 1j ** (np.arange(corners) * 4 / corners - 1) * np.resize((1, dent), corners)
            shape = (shape.real * self.between(0.6, 1) + 1j * shape.imag) * self.between(0.06, 0.18)
            if self.chance(0.3):  # a logo on a disc
                self._badge(canvas, "", spot, self._vivid())
                shape, fill = shape * 0.6, self._light()
            canvas.polygon(spot + shape, fill)
            if self.chance(0.6):  # facets
                canvas.polygon(spot + shape * self.between(0.3, 1), self.colour(), 0.01)

    def _large_letter(self, canvas: Canvas, spot: complex) -> None:
        """Draw a tile's own letter so that it fills a close view, as `are_badges` sees it."""
        text = self.pick((*PLAIN * 3, *PLAIN.lower(), *"MWOQB" * 2, *DIE_FACES))
        angle = self.pick((0, 0, 0, 90, 180, 270, self.between(0, 360)))
        upright = Image.fromarray(glyph(self.font(), text))
        ink = np.asarray(upright.rotate(angle, Image.Resampling.BILINEAR, expand=True))
        size = self.between(0.22, 0.34) * complex(*ink.shape[::-1]) / max(ink.shape)
        paper = self.colour()
        canvas.polygon(rounded_box(spot, self.between(0.2, 0.4) * (1 + 1j), 0.5), paper)
        canvas.write(ink, spot, size, self.colour(paper))

    def _path(self, canvas: Canvas) -> None:
        """Draw a word's path from one tile to another, half transparent or thin."""
        before, thickness = canvas.pixels.copy(), self.pick((0.02, 0.04, self.between(0.05, 0.25)))
        canvas.polygon(self.random.sample(TILES, 2), self._vivid(), thickness)
        opacity = self.between(0.3, 1 if thickness < 0.05 else 0.6)
        cv2.addWeighted(canvas.pixels, opacity, before, 1 - opacity, 0, canvas.pixels)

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
        font = family[max(self.random.randrange(len(family)) for _ in range(2))]
        ink = line_of_ink(font, text, self.random.randint(0, 8))
        width = height * ink.shape[1] / ink.shape[0] * self.between(0.85, 1.1)
        shrink = min(1, widest / width)
        size = complex(width * shrink, height * shrink**0.6)
        if shadow:
            canvas.write(ink, centre + self.pick((0.007j, -0.007j, 0.007 + 0.007j)), size, shadow)
        canvas.write(ink, centre, size, colour)

    def _captured(self, canvas: Canvas, spot: complex) -> tuple[Pixels, complex, float]:
        """Return the scene as a screenshot: cropped, small, blurred and compressed.

        Also return where its point 0 lies, and the pixels from tile to tile.
        """
        pixels = canvas.pixels
        if self.chance(0.3):  # shading, or the grain of wood
            shape = self.random.randint(2, 20), self.random.randint(2, 8)
            light = np.array([self.between(-1, 1) for _ in np.ndindex(shape)], np.float32)
            shade = cv2.cvtColor(cv2.resize(light.reshape(shape), (SIDE, SIDE)), cv2.COLOR_GRAY2RGB)
            pixels = cv2.addWeighted(pixels, 1, shade, self.between(5, 35), 0, dtype=cv2.CV_8U)
        if self.chance(0.08):  # cropped so closely that the top or the left of a badge is lost
            edge = SIDE / 2 * (1 + 1j) + (spot - self.between(0.07, 0.15) * (1 + 1j)) * PITCH
            top, left = self.pick(((round(edge.imag), 0), (0, round(edge.real))))
            pixels = cv2.copyMakeBorder(pixels[top:, left:], top, 0, left, 0, cv2.BORDER_REPLICATE)
        side = round(38 * 4 ** self.random.triangular(0, 1, 0.4))
        if self.chance(0.3):  # scaled twice, the second time with no care
            larger = min(SIDE, round(side * self.between(1.1, 2)))
            pixels = cv2.resize(pixels, (larger, larger), interpolation=cv2.INTER_AREA)
            method = self.pick((cv2.INTER_LINEAR, cv2.INTER_CUBIC))
        else:
            method = cv2.INTER_AREA
        pixels = cv2.resize(pixels, (side, side), interpolation=method)
        if self.chance(0.35):
            pixels = cv2.GaussianBlur(pixels, (5, 5), self.between(0.3, 0.35 + side / 130))
        if self.chance(0.15):  # dimmed, or behind a dialog
            pixels = cv2.convertScaleAbs(pixels, None, self.between(0.35, 0.8), self.between(0, 50))
        if self.chance(0.45):
            quality = cv2.IMWRITE_JPEG_QUALITY, self.random.randint(40, 95)
            jpeg = cv2.imencode(".jpg", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), quality)[1]
            decoded = np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
            pixels = cv2.cvtColor(decoded, cv2.COLOR_BGR2RGB)
        return Pixels(pixels), (side - 1) / 2 * (1 + 1j), PITCH * side / SIDE

    def _other_text(self) -> str:
        """Return what may be a bonus of another game or language, such as 4W, TP or X2."""
        first, second = self.pick((("DT23", "PBSOEC"), ("45Q", "LWX"), ("X+", "235"), (PLAIN,) * 2))
        return self.pick(first) + self.pick(second)

    def _word(self) -> str:
        word = "".join(self.random.choices(PLAIN, k=self.pick((1, 3, 4, 5))))
        number = f"{self.pick(('', '+'))}{self.random.randrange(10, 400)}"
        return self.pick((word, word.title(), number))

    def _jitter(self, spread: float) -> complex:
        return complex(self.random.gauss(0, spread), self.random.gauss(0, spread))

    def _light(self) -> Colour:
        return self.pick((WHITE, tuple(self.random.randint(215, 255) for _ in range(3))))

    def _vivid(self, darkest: float = 0.55, lightest: float = 1.15) -> Colour:
        """Return any hue, so that the network cannot learn a bonus from its colour."""
        value = min(1, self.between(darkest, lightest))
        parts = colorsys.hsv_to_rgb(self.between(0, 1), self.between(0.33, 1), value)
        return tuple(round(255 * part) for part in parts)

    def _ink_at(self, canvas: Canvas, spot: complex) -> Colour:
        """Return a colour that shows on what is at `spot`."""
        x, y = (round(SIDE / 2 + part * PITCH) for part in (spot.real, spot.imag))
        return self.colour(tuple(canvas.pixels[y, x].tolist()))


def _corner_of(tile: complex) -> complex:
    """Return where the reader looks for a badge on the corner of `tile` that is in the scene."""
    return min((tile + corner for corner in CORNERS), key=abs)
