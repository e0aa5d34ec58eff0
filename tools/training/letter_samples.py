"""Patches to learn from: a face on a tile, a die or a page, among what games and cameras add."""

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

from .fonts import Font, glyph
from .painter import Colour, Painter

SIDE = 104  # drawn at twice the patch's scale, with room to turn
MIDDLE = SIDE // 2
UNDERLINED = "MWZN"  # dice mark the letters that look like another when turned
TALL = "bdfghijklpqy"  # beside the other small letters
SYMBOLS = (*"123456789", *"23456789", *"#%&*+=<>@?:;.,~^")


class LetterPainter(Painter):
    """Draws an endless, repeatable series of patches."""

    def __init__(self, families: list[list[Font]], seed: int) -> None:
        super().__init__(families, seed)
        noise = np.random.default_rng(seed).normal(size=(64, 64, 3)).astype(np.float32)
        self.clouds = (
            cv2.resize(noise + 2 * noise[..., :1], (1024, 1024), interpolation=cv2.INTER_CUBIC) / 3
        )
        # Rendering text is slow, so the tiles of several letters and the words come from pools.
        self.several = [(self.font(), self._several()) for _ in range(6000)]
        self.words = [(self.font(), self._word()) for _ in range(3000)]

    def sample(self) -> tuple[Array, int]:
        """Return a patch, with any face upright, and the output that it should give."""
        font, face = self.font(), self._face()
        while not font.has(face):
            font = self.font()
        text, label, span = face, 4 * FACES.index(face), self.between(29, 54)
        angle = self.random.gauss(0, self.pick((0.5, 3, 7)))
        offset = complex(self.random.gauss(0, 2.5), self.random.gauss(0, 2.5))
        if face == SEVERAL:
            (font, text), span = self.pick(self.several), self.between(40, 84)
        elif face in DIE_FACES:
            text, span = (
                face.upper() if face == "Qu" and self.chance(0.25) else face,
                self.between(36, 76),
            )
        elif face.upper() in ACCENTED or face in TALL:
            span, offset = span * self.between(1, 1.25), offset + 1j * self.random.gauss(0, 3)
        if len(text) > 1 and self.chance(0.3):  # the view may be centred on one of the letters
            offset += span * self.between(-0.28, 0.28)

        kind = self.random.random()
        if kind < 0.05:
            label, angle = ASKEW, self.between(27, 63)
        elif kind < 0.31:
            label, angle = NOTHING, self.between(0, 90) if self.chance(0.2) else angle
            font, text, span, offset = self._no_letter(font, span, offset)
        return self._photographed(self._scene(font, text, span, offset), angle), label

    def _no_letter(
        self, font: Font, span: float, offset: complex
    ) -> tuple[Font, str, float, complex]:
        """Return a sample changed so that its middle shows no lone letter of the right size."""
        aside = 1j ** self.between(0, 4)
        word_font, word = self.pick(self.words)
        number = str(self.random.randrange(10, 32))
        choices = {
            (font, "", span, offset): 6,
            (font, self.pick(PLAIN), span, self.between(20, 40) * aside): 2.5,
            (font, self.pick(PLAIN), self.between(9, 24), offset / 2): 3.5,  # a whole tile
            (
                font,
                self.pick(PLAIN + "abdegopq"),
                self.between(76, 170),
                self.between(0, 35) * aside,
            ): 3.5,
            (
                font,
                self.pick((number, *SYMBOLS, number, number, number)),
                min(span, 60),
                offset,
            ): 4.5,
            (word_font, word, self.between(24, 50) * len(word), offset + self.between(-12, 12)): 6,
        }
        return self.random.choices(list(choices), list(choices.values()))[0]

    def _face(self) -> str:
        kinds = (
            PLAIN,
            UNDERLINED,
            PLAIN.lower(),
            ACCENTED,
            ACCENTED.lower() + "ß",
            ["Qu"],
            DIE_FACES,
            [SEVERAL],
        )
        return self.pick(self.random.choices(kinds, (48, 6, 17, 10, 6, 2.5, 4, 6.5))[0])

    def _several(self) -> str:
        form = self.pick(("{}{}", "{}{}", "{}{}", "{}/{}", "{}{}-", "-{}{}", "{}{}{}", "-{}{}{}"))
        text = form.format(*self.random.choices(PLAIN.replace("Q", ""), k=3))
        text = self.pick((text, text, text, text.title()))
        return self._several() if text in DIE_FACES else text

    def _word(self) -> str:
        word = "".join(self.random.choices(PLAIN + "EEAAIOTNS", k=self.random.randint(4, 6)))
        return self.pick((word, word.lower(), word.lower(), word.title()))

    def _point(self, reach: float, centre: complex = 0) -> tuple[int, int]:
        x, y = (
            round(MIDDLE + part + self.between(-reach, reach))
            for part in (centre.real, centre.imag)
        )
        return x, y

    def _scene(self, font: Font, text: str, span: float, offset: complex) -> Array:
        """Return `text`, with a longer side of `span`, in its surroundings."""
        paper = self.colour()
        colour = self.colour(paper)
        size = min(span, 60)
        is_word = len(text) > 3 and span > 90
        tiled = not is_word and self.chance(0.65)
        pitch = max(span * self.between(1.3 if tiled else 1.2, 2.4), self.between(40, 50))
        scene = self._ground(paper, pitch, tiled=tiled)
        if not text:
            for _ in range(self.pick((0, 0, 1, 2, 4, 8))):
                self._shape(scene, self.pick((colour, self.colour())))
            grain = self._cloud(self.pick((1, 2, 4)))
            return cv2.addWeighted(
                scene, 1, grain, self.pick((0, 0, 0, 20, 60)), 0, dtype=cv2.CV_8U
            )

        ink: Array = np.zeros((SIDE, SIDE), np.uint8)
        shape = glyph(font, text)
        scale = span / max(shape.shape)
        stretch = self.between(0.65, 1) if len(text) > 1 else self.between(0.92, 1.1)
        width, height = _stamp(ink, shape, offset, scale, stretch)
        if len(text) == 1 and self.chance(0.45 if text in UNDERLINED else 0.03):
            left, top = self._point(
                1, offset + complex(-width / 2, height * self.between(0.58, 0.72))
            )
            start = left + round(width) if self.chance(0.1) else left  # a dot in place of the line
            cv2.line(
                ink, (start, top), (left + round(width), top), (255,), self.random.randint(2, 5)
            )
        if is_word:
            for side in (-1j, 1j):
                _stamp(
                    ink,
                    glyph(*self.pick(self.words)),
                    offset + side * height * self.between(1.2, 2),
                    scale,
                )
        elif pitch < 70:
            for step in (1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
                if self.chance(0.8):
                    other = glyph(font, self.pick(PLAIN.lower() if text.islower() else PLAIN))
                    _stamp(ink, other, offset + step * pitch, min(scale, size / max(other.shape)))
        if self.chance(0.35):  # points in a corner
            corner = complex(
                self.pick((-1, 1)) * (width / 2 + 9),
                self.pick((-1, 1)) * size * self.between(0.45, 0.8),
            )
            _stamp(
                ink,
                glyph(font, str(self.random.randint(1, 12))),
                offset + corner,
                self.between(0.2, 0.4),
            )
        if self.chance(0.15):  # a badge
            centre = self._point(
                4, (1 + 1j) * 1j ** self.random.randrange(4) * size * self.between(0.65, 0.9)
            )
            cv2.circle(scene, centre, self.random.randint(5, 14), self.colour(), -1)
        if self.chance(0.1):
            self._path(scene, colour, self.random.randint(6, 36))
        if self.chance(0.15):
            ink = cv2.dilate(ink, np.ones((2, 2), np.uint8))
        if self.chance(0.15):  # a shadow or an outline
            spread = cv2.dilate(ink, np.ones((self.random.randint(3, 6),) * 2, np.uint8))
            shade = np.roll(spread, self.pick((0, 0, 1, 2)), 0) / np.float32(270)
            scene = cv2.blendLinear(_flat(self.colour(colour)), scene, shade, 1 - shade)
        alpha = ink * np.float32(1 / 255)
        if self.chance(0.2):  # worn or shining paint
            alpha *= np.clip(0.8 + 0.3 * self._cloud(self.pick((1, 3, 6)))[..., 0], 0.25, 1)
        scene = cv2.blendLinear(_flat(colour), scene, alpha, 1 - alpha)
        if self.chance(0.13):
            self._path(scene, colour, self.random.randint(2, 14))
        return scene

    def _ground(self, paper: Colour, pitch: float, *, tiled: bool) -> Array:
        if not tiled:
            return _flat(paper)
        scene = _flat(self.colour())
        half = pitch * self.between(0.44, 0.5)
        radius = round(half * self.pick((0, 0.2, 0.4, 0.6, 1)))
        shift = complex(self.between(-3, 3), self.between(-3, 3))
        for step in (0, 1, -1, 1j, -1j, 1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j):
            centre, corner = shift + step * pitch, (half - radius) * (1 + 1j)
            corners = self._point(0, centre - corner), self._point(0, centre + corner)
            cv2.rectangle(scene, *corners, paper, -1)
            cv2.rectangle(scene, *corners, paper, 2 * radius)
        rounding = self.pick((1, 1, 1, 5, 11))  # dice darken towards their edges
        return cv2.blur(scene, (rounding, rounding))

    def _shape(self, scene: Array, colour: Colour) -> None:
        """Draw something that is no letter: a blob, a block or a long edge."""
        kind = self.random.randrange(3)
        if kind == 0:
            axes = self.random.randint(10, 30), self.random.randint(10, 30)
            cv2.ellipse(
                scene,
                self._point(self.pick((3, 40))),
                axes,
                self.between(0, 180),
                0,
                360,
                colour,
                -1,
            )
        elif kind == 1:
            reach = complex(self.between(14, 40), self.between(14, 40))
            centre = self.pick((0, self.between(10, 50) * 1j ** self.between(0, 4)))
            cv2.rectangle(
                scene, self._point(2, centre - reach), self._point(2, centre + reach), colour, -1
            )
        else:
            way = 80 * 1j ** self.pick((0, 1, self.between(0, 2)))
            through = self.pick((0, self.between(0, 40) * 1j ** self.between(0, 4)))
            ends = self._point(2, through - way), self._point(2, through + way)
            cv2.line(scene, *ends, colour, self.random.randint(1, 14))

    def _path(self, scene: Array, ink: Colour, thickness: int) -> None:
        """Draw a word's path through the cell, in a colour that is not the letter's."""
        layer, colour, hub = scene.copy(), self.colour(), self._point(4)
        while max(abs(one - other) for one, other in zip(colour, ink, strict=True)) < 90:
            colour = self.colour()
        for _ in range(self.random.randint(1, 2)):
            cv2.line(
                layer,
                hub,
                self._point(3, 80 * 1j ** (self.random.randrange(8) / 2)),
                colour,
                thickness,
            )
        opacity = self.between(0.3, 1 if thickness < 9 else 0.75)
        cv2.addWeighted(layer, opacity, scene, 1 - opacity, 0, scene)

    def _cloud(self, fineness: int) -> Array:
        top, left = (self.random.randrange(1024 - SIDE * fineness) for _ in range(2))
        return self.clouds[top::fineness, left::fineness][:SIDE, :SIDE]

    def _photographed(self, scene: Array, angle: float) -> Array:
        """Return the scene as a patch: unevenly lit, turned, sheared, blurred and compressed."""
        if self.chance(0.4):
            scene = cv2.addWeighted(
                scene, 1, self._cloud(self.pick((1, 1, 4))), self.between(2, 14), 0, dtype=cv2.CV_8U
            )
        matrix = cv2.getRotationMatrix2D((MIDDLE - 0.5, MIDDLE - 0.5), angle, 1)
        shear = self.random.gauss(0, 0.04)
        matrix[0] += (0, shear, -shear * MIDDLE)
        matrix[:, 2] -= MIDDLE - PATCH
        scene = cv2.warpAffine(
            scene, matrix, (2 * PATCH, 2 * PATCH), borderMode=cv2.BORDER_REPLICATE
        )
        patch = cv2.resize(scene, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
        if self.chance(0.6):
            patch = cv2.GaussianBlur(patch, (5, 5), self.between(0.4, 1.2))
        if self.chance(0.2):
            jpeg = cv2.imencode(
                ".jpg", patch, (cv2.IMWRITE_JPEG_QUALITY, self.random.randint(40, 90))
            )[1]
            return np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR))
        return patch


def _flat(colour: Colour) -> Array:
    return cv2.rectangle(np.empty((SIDE, SIDE, 3), np.uint8), (0, 0), (SIDE, SIDE), colour, -1)


def _stamp(
    ink: Array, shape: Array, offset: complex, scale: float, stretch: float = 1
) -> tuple[float, float]:
    """Add `shape` to `ink`, centred at `offset` from the middle.

    Return its width and height there.
    """
    width, height = shape.shape[1] * scale * stretch, shape.shape[0] * scale
    left, top = MIDDLE + offset.real - width / 2, MIDDLE + offset.imag - height / 2
    matrix = np.array([[scale * stretch, 0, left], [0, scale, top]])
    cv2.max(ink, cv2.warpAffine(shape, matrix, (SIDE, SIDE)), ink)
    return width, height
