"""Seeded pictures of boards, and of things that are no board.

They use fonts that the network was not trained on.
"""

import calendar
import io
from functools import cache

import cv2
import font_source_sans_pro as sans
import font_source_serif_pro as serif
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

SANS, BOLD, SERIF = sans.SourceSansPro, sans.SourceSansProBold, serif.SourceSerifPro
PILLOWS_OWN = None  # Aileron, which has no accents
FONTS = (SANS, BOLD, SERIF, sans.SourceSansProSemibold, serif.SourceSerifProBold, PILLOWS_OWN)
LETTERS = "EEEEEAAAIIIOOOTTTNNNSSSRRRLLDDHHUUCMPGBFWYVKJXZQ"
WORDS = (
    "the of a quick board score time words found play level hint I "
    "new game best letters round puzzle is in"
)
THEMES = (  # page, tile, ink
    ("white", "#dddddd", "black"),
    ("#111111", "#2b2b2b", "white"),
    ("#4a7d46", "#efcb8e", "black"),
    ("#2a6fc0", "white", "#333333"),
    ("#fdf6e3", "white", "#f08c00"),
    ("#301860", "#7848d0", "white"),
    ("black", "#181818", "#20b0a0"),
    ("#ffe0e8", "#e03060", "#fff8c0"),
)


@cache
def _font(path, size):
    return ImageFont.truetype(path, size) if path else ImageFont.load_default(size)


def _write(draw, centre, text, font, size, ink, width=None):
    while width and _font(font, size).getlength(text) > width:
        size -= 1
    draw.text(centre, text, ink, _font(font, size), anchor="mm")


def _sentence(random, words):
    return " ".join(random.choices(WORDS.split(), k=words))


def random_rows(random, height, width, letters=LETTERS):
    return [random.choices(letters, k=width) for _ in range(height)]


def saved(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(
        file,
        form,
        **{"PNG": {"compress_level": 1}, "JPEG": {"quality": 85}}.get(form, {}),
        **options,
    )
    return file.getvalue()


def _pitch(rows, width):
    return 0.88 * width / max(len(rows[0]), 4)


def tile_centre(rows, cell, width=600):
    """Where `screenshot` puts a cell."""
    (row, column), pitch = cell, _pitch(rows, width)
    x = width / 2 + (column - (len(rows[0]) - 1) / 2) * pitch
    return x, 14 * (width // 30) + (row + 0.5) * pitch


def screenshot(
    rows, font=BOLD, theme=THEMES[0], rounding=0.15, letter=0.6, points=False, width=600
):
    """An app's screen: a clock, a score, buttons, and the tiles. A tile "." is left out."""
    page, tile, ink = theme
    pitch = _pitch(rows, width)
    image = Image.new("RGB", (width, round(width * 0.9 + pitch * len(rows))), page)
    draw, unit = ImageDraw.Draw(image), width // 30
    for x, y, text in [
        (3, 1, "9:41"),
        (26, 1, "5G 87%"),
        (15, 5, "WORDS: 0   SCORE: 1200"),
        (15, 9, "Find them all"),
    ]:
        _write(draw, (x * unit, y * unit), text, font, round(1.4 * unit), "#888888")
    for x, text in [(7, "Hint"), (23, "Rotate")]:
        _write(draw, (x * unit, image.height - 5 * unit), text, font, 2 * unit, "#888888")
    for row, column in np.ndindex(len(rows), len(rows[0])):
        (x, y), half = tile_centre(rows, (row, column), width), 0.46 * pitch
        if (face := rows[row][column]) != ".":
            draw.rounded_rectangle((x - half, y - half, x + half, y + half), rounding * pitch, tile)
            _write(draw, (x, y), face, font, round(letter * pitch), ink, 0.78 * pitch)
            if points:
                _write(
                    draw,
                    (x + 0.32 * pitch, y - 0.32 * pitch),
                    str(ord(face[0]) % 9 + 1),
                    font,
                    round(pitch / 6),
                    ink,
                )
    return image


def add_badge(
    image, rows, cell, text, fill="#c02030", font=BOLD, corner=(-0.37, -0.37), rounding=1
):
    """Draw a badge on a `screenshot`. `corner` is (x, y) from the letter, in tiles."""
    pitch, draw = _pitch(rows, image.width), ImageDraw.Draw(image)
    x, y = tile_centre(rows, cell, image.width) + np.multiply(corner, pitch)
    half = round(0.16 * pitch)
    box = (x - half, y - half, x + half, y + half)
    draw.rounded_rectangle(box, rounding * half, fill, "white", round(pitch / 70))
    _write(draw, (x, y), text, font, round(0.17 * pitch), "white", 1.6 * half)


def printed(rows, random, font=SERIF, pitch=44):
    """A puzzle book's page: a title, the letters in a frame, and the words to find."""
    right, bottom = (len(rows[0]) + 2) * pitch, (len(rows) + 3) * pitch
    image = Image.new("RGB", (right + 2 * pitch, bottom + 5 * pitch), "#f6f3ea")
    draw = ImageDraw.Draw(image)
    _write(draw, (image.width / 2, 1.3 * pitch), "WORD SEARCH", font, pitch, "black")
    draw.rectangle(
        (1.8 * pitch, 2.8 * pitch, right + 0.2 * pitch, bottom + 0.2 * pitch),
        outline="black",
        width=2,
    )
    for row, column in np.ndindex(len(rows), len(rows[0])):
        _write(
            draw,
            ((column + 2.5) * pitch, (row + 3.5) * pitch),
            rows[row][column],
            font,
            round(0.7 * pitch),
            "#222",
        )
    for line, x in np.ndindex(4, 3):
        centre = image.width * (x + 1) / 4, bottom + (1.2 + 0.8 * line) * pitch
        _write(draw, centre, _sentence(random, 1).upper(), font, pitch // 2, "black")
    return image


def dice(rows, random, font=BOLD, pitch=120):
    """A tray on a table. Each die lies loosely and any way up, and M, W and Z are underlined."""
    image = _texture(random, ((len(rows[0]) + 3) * pitch, (len(rows) + 3) * pitch))
    tray = (1.3 * pitch, 1.3 * pitch, image.width - 1.3 * pitch, image.height - 1.3 * pitch)
    ImageDraw.Draw(image).rounded_rectangle(
        tray, pitch / 4, random.choice(("#1560b0", "#e07010", "#202050"))
    )
    ink, side = random.choice(("#102060", "black", "#106878", "#b02020")), round(0.86 * pitch)
    for row, column in np.ndindex(len(rows), len(rows[0])):
        die = Image.new("RGBA", (side, side))
        draw = ImageDraw.Draw(die)
        draw.rounded_rectangle((0, 0, side, side), side / 6, "#c8c0b0")
        draw.ellipse((1, 1, side - 1, side - 1), "#eee6d6")
        _write(
            draw,
            (side / 2, side * 0.48),
            rows[row][column],
            font,
            round(0.68 * side),
            ink,
            0.75 * side,
        )
        if rows[row][column] in "MWZ":
            draw.line((0.3 * side, 0.8 * side, 0.7 * side, 0.8 * side), ink, side // 20)
        die = die.rotate(90 * random.randrange(4) + random.gauss(0, 4), Image.Resampling.BICUBIC)
        image.paste(
            die,
            [round((index + 1.57 + random.gauss(0, 0.025)) * pitch) for index in (column, row)],
            die,
        )
    return image


def photographed(image, random, angle=0, tilt=0.06):
    """The image as a camera sees it: turned, in perspective, unevenly lit, blurred and noisy."""
    pixels = np.asarray(
        image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor="#70604c")
    )
    height, width = pixels.shape[:2]
    corners = np.float32([(0, 0), (width, 0), (width, height), (0, height)])
    moved = corners + np.float32([[random.uniform(0, tilt) for _ in "xy"] for _ in corners]) * (
        (width, height) - 2 * corners
    )
    pixels = cv2.warpPerspective(
        pixels, cv2.getPerspectiveTransform(corners, np.float32(moved)), (width, height)
    )
    noise = np.random.default_rng(random.randrange(1000))
    light = cv2.resize(
        noise.uniform(0.65, 1.05, (3, 3)), (width, height), interpolation=cv2.INTER_CUBIC
    )
    pixels = cv2.GaussianBlur(pixels, (0, 0), 0.9) * light[..., None] + noise.normal(
        0, 3, (height, width, 1)
    )
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8))


def _texture(random, size):
    grain = np.random.default_rng(random.randrange(1000)).normal(
        0, 14, (random.randint(8, 90), 12, 1)
    )
    return Image.fromarray((grain + np.array([160, 125, 90])).astype(np.uint8)).resize(
        size, Image.Resampling.BICUBIC
    )


def text_page(random, font):
    image, size = Image.new("RGB", (700, 900), "white"), random.randint(14, 34)
    text = "\n".join(_sentence(random, 24) for _ in range(50))
    ImageDraw.Draw(image).text(
        (30, 30), random.choice((text, text.upper())), "black", _font(font, size)
    )
    return image


def keyboard(random, font):
    (page, key, ink), case = random.choice(THEMES), random.choice((str.upper, str.lower))
    image = Image.new("RGB", (780, 400), page)
    draw, shifts = ImageDraw.Draw(image), random.choice(((0, 0.5, 1.5), (0, 0.25, 0.75), (0, 0, 0)))
    for row, (keys, shift) in enumerate(
        zip(("qwertyuiop", "asdfghjkl", "zxcvbnm"), shifts, strict=True)
    ):
        for column, letter in enumerate(case(keys)):
            x, y = 70 + (column + shift) * 70, 100 + row * 90
            draw.rounded_rectangle((x - 31, y - 38, x + 31, y + 38), 8, key)
            _write(draw, (x, y), letter, font, 40, ink)
    return image


def month(random, font):
    page, _, ink = random.choice(THEMES)
    image = Image.new("RGB", (640, 640), page)
    for row, week in enumerate(["MTWTFSS", *calendar.monthcalendar(2025, random.randint(1, 12))]):
        for column, day in enumerate(week):
            _write(
                ImageDraw.Draw(image),
                (80 + 80 * column, 80 + 80 * row),
                str(day or ""),
                font,
                36,
                ink,
            )
    return image


def clutter(random, _font):
    image = _texture(random, (800, 600))
    draw = ImageDraw.Draw(image)
    for _ in range(150):
        x, y = random.randrange(800), random.randrange(600)
        shape = random.choice((draw.ellipse, draw.rectangle, draw.line))
        shape(
            (x, y, x + random.randint(5, 70), y + random.randint(5, 70)),
            tuple(random.choices(range(256), k=3)),
        )
    return image.filter(ImageFilter.GaussianBlur(1))


NO_BOARDS = (text_page, keyboard, month, clutter)
