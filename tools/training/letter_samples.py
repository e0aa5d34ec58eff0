"""Patches to learn letters from: a face on a tile, a die or a page, as a camera sees it.

Lengths are in pixels of the scene, which is drawn at twice the scale of a patch. Points are complex
numbers, as in `Pixels`, with 0 at the scene's middle. `1j ** turns` is a direction in quarter
turns. "Ink" is an array of how much of each pixel a text covers, from 0 to 255.
"""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from boggle_trie.picture.network import (
    ACCENTED,
    ASKEW,
    DIE_FACES,
    FACES,
    NOTHING,
    PATCH,
    PLAIN,
    SEVERAL,
    Array,
)

from .effects import after_jpeg, flat_picture, painted, with_noise
from .fonts import Family, Font, ink_of
from .painter import Colour, Painter

SIDE = 104  # of a scene; it is more than two patches, to leave room for turning it
MIDDLE = SIDE // 2
LARGEST_LETTER = 60  # a longer span is a long text, or a letter that is too large to count
NOISE_SIDE = 1024
NEIGHBOURS = (1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)

UNDERLINED = "MWZN"  # dice mark the letters that look like another when turned
TALL = "bdfghijklpqy"  # compared with the other small letters
SYMBOLS = (*"123456789", *"23456789", *"#%&*+=<>@?:;.,~^")
LONG_TILE_FORMS = ("{}{}", "{}{}", "{}{}", "{}/{}", "{}{}-", "-{}{}", "{}{}{}", "-{}{}{}")

FACE_GROUPS: tuple[tuple[float, Sequence[str]], ...] = (  # each with how often it is drawn
    (48, PLAIN),
    (6, UNDERLINED),
    (17, PLAIN.lower()),
    (10, ACCENTED),
    (6, ACCENTED.lower() + "ß"),
    (2.5, ["Qu"]),
    (4, DIE_FACES),
    (6.5, [SEVERAL]),
)
ASKEW_SHARE = 0.05  # of the samples
ASKEW_OR_NOTHING_SHARE = 0.31


class Subject(NamedTuple):
    """The text that a scene is about."""

    font: Font
    text: str
    span: float  # the length of its longer side
    centre: complex

    @property
    def letter_size(self) -> float:
        """The size that the things around it are scaled to."""
        return min(self.span, LARGEST_LETTER)

    @property
    def is_word(self) -> bool:
        """Whether it is a word of prose, and so has no tile."""
        return len(self.text) > 3 and self.span > 90


class LetterPainter(Painter):
    """Draws an endless, repeatable series of patches."""

    def __init__(self, families: list[Family], seed: int) -> None:
        super().__init__(families, seed)
        self._smooth_noise = _smooth_noise(seed)
        # Rendering a new text is slow, so long tiles and words come from fixed lists.
        self._long_tiles = [(self.font(), self._long_tile_text()) for _ in range(6000)]
        self._words = [(self.font(), self._word()) for _ in range(3000)]

    def sample(self) -> tuple[Array, int]:
        """Return a patch, and the output that it should give. If it shows a face, it is upright."""
        font = self.font()
        face = self.pick(self.pick_by_weight(FACE_GROUPS))
        while not font.has(face):
            font = self.font()
        span = self.between(29, 54)
        degrees = self.random.gauss(0, self.pick((0.5, 3, 7)))
        subject = self._fitted_to_face(Subject(font, face, span, self.jitter(2.5)))

        kind = self.random.random()
        if kind < ASKEW_SHARE:
            label = ASKEW
            degrees = self.between(27, 63)
        elif kind < ASKEW_OR_NOTHING_SHARE:
            label = NOTHING
            if self.chance(0.2):
                degrees = self.between(0, 90)
            subject = self._no_letter(subject)
        else:
            label = 4 * FACES.index(face)  # the first of its four turns
        return self._photographed(self._scene(subject), degrees), label

    # What a sample shows

    def _fitted_to_face(self, subject: Subject) -> Subject:
        """Return a subject whose text is one of the `FACES`, with the size that such a face has."""
        font, text, span, centre = subject
        if text == SEVERAL:
            font, text = self.pick(self._long_tiles)
            span = self.between(40, 84)
        elif text in DIE_FACES:
            if text == "Qu" and self.chance(0.25):
                text = "QU"
            span = self.between(36, 76)
        elif text.upper() in ACCENTED or text in TALL:
            span *= self.between(1, 1.25)
            centre += 1j * self.random.gauss(0, 3)
        if len(text) > 1 and self.chance(0.3):  # the view may be centred on one of the letters
            centre += span * self.between(-0.28, 0.28)
        return Subject(font, text, span, centre)

    def _no_letter(self, subject: Subject) -> Subject:
        """Return a subject that puts no single letter of the right size in the middle."""
        font, _, span, centre = subject
        direction = 1j ** self.between(0, 4)
        word_font, word = self.pick(self._words)
        number = str(self.random.randrange(10, 32))

        empty = Subject(font, "", span, centre)
        off_centre = Subject(font, self.pick(PLAIN), span, self.between(20, 40) * direction)
        too_small = Subject(font, self.pick(PLAIN), self.between(9, 24), centre / 2)
        too_large = Subject(
            font,
            self.pick(PLAIN + "abdegopq"),
            self.between(76, 170),
            self.between(0, 35) * direction,
        )
        symbol_text = self.pick((number, *SYMBOLS, number, number, number))
        symbol = Subject(font, symbol_text, subject.letter_size, centre)
        word_span = self.between(24, 50) * len(word)
        prose = Subject(word_font, word, word_span, centre + self.between(-12, 12))
        return self.pick_by_weight(
            [
                (6, empty),
                (2.5, off_centre),
                (3.5, too_small),
                (3.5, too_large),
                (4.5, symbol),
                (6, prose),
            ]
        )

    def _long_tile_text(self) -> str:
        """Return a text such as CH, U/M or -ING, but none of the `DIE_FACES`."""
        while True:
            form = self.pick(LONG_TILE_FORMS)
            text = form.format(*self.random.choices(PLAIN.replace("Q", ""), k=3))
            text = self.pick((text, text, text, text.title()))
            if text not in DIE_FACES:
                return text

    def _word(self) -> str:
        word = "".join(self.random.choices(PLAIN + "EEAAIOTNS", k=self.random.randint(4, 6)))
        return self.pick((word, word.lower(), word.lower(), word.title()))

    # The scene

    def _scene(self, subject: Subject) -> Array:
        """Return the subject in its surroundings, in RGB."""
        paper = self.colour()
        ink_colour = self.colour(apart_from=paper)
        has_tiles = not subject.is_word and self.chance(0.65)
        least_spacing = 1.3 if has_tiles else 1.2
        step = max(subject.span * self.between(least_spacing, 2.4), self.between(40, 50))
        scene = self._tiles(paper, step) if has_tiles else flat_picture(SIDE, SIDE, paper)
        if not subject.text:
            return self._with_clutter(scene, ink_colour)

        ink = self._ink(subject, step)
        if self.chance(0.15):
            self._draw_badge(scene, subject.letter_size)
        if self.chance(0.1):  # under the letter
            self._draw_path(scene, ink_colour, thickness=self.random.randint(6, 36))
        scene = self._printed(scene, ink, ink_colour)
        if self.chance(0.13):  # over the letter
            self._draw_path(scene, ink_colour, thickness=self.random.randint(2, 14))
        return scene

    def _tiles(self, paper: Colour, step: float) -> Array:
        """Return a scene of 3x3 blank tiles, whose centres are `step` apart."""
        scene = flat_picture(SIDE, SIDE, self.colour())
        half_side = step * self.between(0.44, 0.5)
        radius = round(half_side * self.pick((0, 0.2, 0.4, 0.6, 1)))
        shift = complex(self.between(-3, 3), self.between(-3, 3))
        to_corner = (half_side - radius) * (1 + 1j)
        for place in (0, *NEIGHBOURS):
            centre = shift + place * step
            corners = self._pixel(centre - to_corner), self._pixel(centre + to_corner)
            cv2.rectangle(scene, *corners, paper, cv2.FILLED)
            cv2.rectangle(scene, *corners, paper, 2 * radius)  # a thick outline has round corners
        blur = self.pick((1, 1, 1, 5, 11))  # dice darken towards their edges
        return cv2.blur(scene, (blur, blur))

    def _ink(self, subject: Subject, step: float) -> Array:
        """Return the ink of the subject, and of the other text around it."""
        font, text, span, centre = subject
        ink = np.zeros((SIDE, SIDE), np.uint8)
        shape = ink_of(font, text)
        scale = span / max(shape.shape)
        stretch = self.between(0.65, 1) if len(text) > 1 else self.between(0.92, 1.1)
        width, height = _stamp(ink, shape, centre, scale, stretch)
        if len(text) == 1 and self.chance(0.45 if text in UNDERLINED else 0.03):
            self._underline(ink, centre, width, height)
        if subject.is_word:
            for above_or_below in (-1j, 1j):
                other_word = ink_of(*self.pick(self._words))
                to_other_word = above_or_below * height * self.between(1.2, 2)
                _stamp(ink, other_word, centre + to_other_word, scale)
        elif step < 70:  # with a longer step, the neighbours are out of view
            self._stamp_neighbours(ink, subject, step, scale)
        if self.chance(0.35):
            self._stamp_value(ink, subject, width)
        return ink

    def _underline(self, ink: Array, centre: complex, width: float, height: float) -> None:
        below_left = centre + complex(-width / 2, height * self.between(0.58, 0.72))
        left, y = self._pixel(below_left, within=1)
        right = left + round(width)
        if self.chance(0.1):  # a dot in place of the line
            left = right
        cv2.line(ink, (left, y), (right, y), (255,), thickness=self.random.randint(2, 5))

    def _stamp_neighbours(self, ink: Array, subject: Subject, step: float, scale: float) -> None:
        alphabet = PLAIN.lower() if subject.text.islower() else PLAIN
        for place in NEIGHBOURS:
            if self.chance(0.8):
                shape = ink_of(subject.font, self.pick(alphabet))
                largest_scale = subject.letter_size / max(shape.shape)
                _stamp(ink, shape, subject.centre + place * step, min(scale, largest_scale))

    def _stamp_value(self, ink: Array, subject: Subject, width: float) -> None:
        """Add the letter's points, as a small number in a corner."""
        x = self.pick((-1, 1)) * (width / 2 + 9)
        y = self.pick((-1, 1)) * subject.letter_size * self.between(0.45, 0.8)
        value = ink_of(subject.font, str(self.random.randint(1, 12)))
        _stamp(ink, value, subject.centre + complex(x, y), scale=self.between(0.2, 0.4))

    def _printed(self, scene: Array, ink: Array, colour: Colour) -> Array:
        """Return the scene with the ink on it."""
        if self.chance(0.15):  # bolder
            ink = _thickened(ink, 2)
        if self.chance(0.15):  # a shadow or an outline
            outline = _thickened(ink, self.random.randint(3, 6))
            drop = self.pick((0, 0, 1, 2))
            shadow_opacity = np.roll(outline, drop, axis=0) / np.float32(270)  # almost opaque
            scene = painted(scene, self.colour(apart_from=colour), shadow_opacity)
        opacity = ink * np.float32(1 / 255)
        if self.chance(0.2):  # worn or shining paint
            wear = self._noise(fineness=self.pick((1, 3, 6)))[..., 0]
            opacity *= np.clip(0.8 + 0.3 * wear, 0.25, 1)
        return painted(scene, colour, opacity)

    def _draw_badge(self, scene: Array, letter_size: float) -> None:
        corner = (1 + 1j) * 1j ** self.random.randrange(4)
        centre = self._pixel(corner * letter_size * self.between(0.65, 0.9), within=4)
        radius = self.random.randint(5, 14)
        cv2.circle(scene, centre, radius, self.colour(), cv2.FILLED)

    def _draw_path(self, scene: Array, ink_colour: Colour, thickness: int) -> None:
        """Draw a word's path through the cell, in a colour that is not the letter's."""
        colour = self.colour()
        middle = self._pixel(0, within=4)
        while np.abs(np.subtract(colour, ink_colour)).max() < 90:
            colour = self.colour()
        with_path = scene.copy()
        for _ in range(self.random.randint(1, 2)):  # the path ends here, or goes through
            direction = 1j ** (self.random.randrange(8) / 2)
            cv2.line(with_path, middle, self._pixel(80 * direction, within=3), colour, thickness)
        opacity = self.between(0.3, 1 if thickness < 9 else 0.75)
        cv2.addWeighted(with_path, opacity, scene, 1 - opacity, 0, dst=scene)

    # Scenes without text

    def _with_clutter(self, scene: Array, ink_colour: Colour) -> Array:
        """Return the scene with some shapes that are no letters, and perhaps with grain."""
        for _ in range(self.pick((0, 0, 1, 2, 4, 8))):
            colour = self.pick((ink_colour, self.colour()))
            draw = self.pick((self._draw_blob, self._draw_block, self._draw_long_edge))
            draw(scene, colour)
        grain = self._noise(fineness=self.pick((1, 2, 4)))
        return with_noise(scene, grain, strength=self.pick((0, 0, 0, 20, 60)))

    def _draw_blob(self, scene: Array, colour: Colour) -> None:
        axes = self.random.randint(10, 30), self.random.randint(10, 30)
        centre = self._pixel(0, within=self.pick((3, 40)))
        degrees = self.between(0, 180)
        cv2.ellipse(scene, centre, axes, degrees, 0, 360, colour, cv2.FILLED)

    def _draw_block(self, scene: Array, colour: Colour) -> None:
        to_corner = complex(self.between(14, 40), self.between(14, 40))
        centre = self.pick((0, self.between(10, 50) * 1j ** self.between(0, 4)))
        top_left = self._pixel(centre - to_corner, within=2)
        bottom_right = self._pixel(centre + to_corner, within=2)
        cv2.rectangle(scene, top_left, bottom_right, colour, cv2.FILLED)

    def _draw_long_edge(self, scene: Array, colour: Colour) -> None:
        to_end = 80 * 1j ** self.pick((0, 1, self.between(0, 2)))
        centre = self.pick((0, self.between(0, 40) * 1j ** self.between(0, 4)))
        ends = self._pixel(centre - to_end, within=2), self._pixel(centre + to_end, within=2)
        cv2.line(scene, *ends, colour, thickness=self.random.randint(1, 14))

    # The camera

    def _photographed(self, scene: Array, degrees: float) -> Array:
        """Return the scene as a patch: unevenly lit, turned, sheared, blurred and compressed."""
        if self.chance(0.4):
            light = self._noise(fineness=self.pick((1, 1, 4)))
            scene = with_noise(scene, light, strength=self.between(2, 14))
        matrix = cv2.getRotationMatrix2D((MIDDLE - 0.5, MIDDLE - 0.5), degrees, scale=1)
        shear = self.random.gauss(0, 0.04)
        matrix[0] += (0, shear, -shear * MIDDLE)
        matrix[:, 2] -= MIDDLE - PATCH  # to cut out the middle
        scene = cv2.warpAffine(
            scene, matrix, (2 * PATCH, 2 * PATCH), borderMode=cv2.BORDER_REPLICATE
        )
        patch = cv2.resize(scene, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
        if self.chance(0.6):
            patch = cv2.GaussianBlur(patch, (5, 5), self.between(0.4, 1.2))
        if self.chance(0.2):
            return after_jpeg(patch, quality=self.random.randint(40, 90))
        return patch

    # Random choices that the steps above share

    def _pixel(self, point: complex, within: float = 0) -> tuple[int, int]:
        """Return the x and y of a random pixel near a point."""
        x = round(MIDDLE + point.real + self.between(-within, within))
        y = round(MIDDLE + point.imag + self.between(-within, within))
        return x, y

    def _noise(self, fineness: int) -> Array:
        """Return smooth noise of a scene's size. A higher `fineness` gives smaller spots."""
        top = self.random.randrange(NOISE_SIDE - SIDE * fineness)
        left = self.random.randrange(NOISE_SIDE - SIDE * fineness)
        return self._smooth_noise[top::fineness, left::fineness][:SIDE, :SIDE]


def _smooth_noise(seed: int) -> Array:
    """Return a large RGB picture like clouds, with values around 0."""
    noise = np.random.default_rng(seed).normal(size=(64, 64, 3)).astype(np.float32)
    mostly_grey = noise + 2 * noise[..., :1]
    return cv2.resize(mostly_grey, (NOISE_SIDE, NOISE_SIDE), interpolation=cv2.INTER_CUBIC) / 3


def _thickened(ink: Array, pen_width: int) -> Array:
    return cv2.dilate(ink, np.ones((pen_width, pen_width), np.uint8))


def _stamp(
    ink: Array, shape: Array, centre: complex, scale: float, stretch: float = 1
) -> tuple[float, float]:
    """Add `shape` to `ink`, and return its width and height there. `stretch` widens it."""
    rows, columns = shape.shape
    width, height = columns * scale * stretch, rows * scale
    left, top = MIDDLE + centre.real - width / 2, MIDDLE + centre.imag - height / 2
    matrix = np.array([[scale * stretch, 0, left], [0, scale, top]])
    cv2.max(ink, cv2.warpAffine(shape, matrix, (SIDE, SIDE)), dst=ink)
    return width, height
