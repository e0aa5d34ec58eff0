"""Measures the reader on drawn pictures, for docs/internals/picture-reader.md.

Run `python tests/picture/accuracy.py [SEED [COUNT]]`.
"""

import sys
from collections import Counter
from random import Random

import drawing
import numpy as np
from drawing import FONTS, LETTERS, THEMES, photographed, random_rows

from boggle_trie import InputError, read_picture

SEVERAL = ("Qu", "Th", "CH", "ST", "EN", "IN", "U/M", "A/E", "DE-", "RE-", "-ED", "-ING")
BONUS_OF_BADGE = {
    **{"DL": "dl", "TL": "tl", "DW": "dw", "TW": "tw"},
    **{"2L": "dl", "3L": "tl", "2W": "dw", "3W": "tw", "2M": "dw", "3M": "tw", "2X": "dw"},
}
BADGE_COLOURS = ("#c02030", "#20a030", "#1060b0", "#f0a010", "#b080f0", "#60b0c0", "#101020")


def _app(random, rows, fonts=FONTS):
    style = (
        random.choice(fonts),
        random.choice(THEMES),
        random.choice((0, 0.15, 0.45)),
        random.uniform(0.4, 0.75),
    )
    return rows, drawing.screenshot(
        rows, *style, style[2] < 0.2 and random.random() < 0.5, random.randint(400, 1200)
    )


def screenshots(random):
    rows = random_rows(random, *random.choice(((4, 4), (4, 4), (5, 5), (3, 3), (6, 6), (8, 6))))
    return _app(
        random, [[face.lower() for face in row] for row in rows] if random.random() < 0.25 else rows
    )


def holes(random):
    rows = random_rows(random, 5, 5)
    for row, column in random.sample(list(np.ndindex(5, 5)), 4):
        rows[row][column] = "."
    return _app(random, rows)


def several_letters(random):
    rows = random_rows(random, 4, 4)
    rows[random.randrange(4)][random.randrange(4)] = random.choice(SEVERAL)
    return _app(random, rows)


def other_languages(random):
    own = random.choice(("ÄÖÜß", "Ñ", "ĄĆĘŁŃÓŚŹŻ", "ÇÉÈ", "ÃÕÇ"))
    return _app(random, random_rows(random, 4, 4, LETTERS + own * (9 // len(own))), FONTS[:-1])


def badges(random):
    rows = random_rows(random, *random.choice(((4, 4), (5, 5))))
    image, font = _app(random, rows)[1], random.choice(FONTS)
    corner, rounding = (random.choice((-0.37, 0.37)), -0.37), random.choice((1, 1, 0.3))
    for row, column in random.sample(list(np.ndindex(4, 4)), 5):
        text, fill = random.choice(list(BONUS_OF_BADGE)), random.choice(BADGE_COLOURS)
        drawing.add_badge(image, rows, (row, column), text, fill, font, corner, rounding)
        rows[row][column] += f":{BONUS_OF_BADGE[text]}"
    return rows, image


def dice(random):
    rows = random_rows(random, *random.choice(((4, 4), (5, 5))), [*LETTERS.replace("Q", ""), "Qu"])
    return rows, photographed(
        drawing.dice(rows, random, random.choice((*FONTS[1::2], FONTS[0]))),
        random,
        random.uniform(0, 360),
    )


def printed(random):
    rows = random_rows(random, *(random.choice((10, 12, 15, 20)),) * 2)
    return rows, photographed(
        drawing.printed(rows, random, random.choice(FONTS)), random, random.gauss(0, 8)
    )


def no_board(random):
    return None, random.choice(drawing.NO_BOARDS)(random, random.choice(FONTS))


def _tile(drawn):
    face, colon, bonus = drawn.partition(":")
    return (face if face == "ß" else face.upper().replace("/", "|")) + colon + bonus


def outcome(rows, image, turns):
    try:
        reading = read_picture(drawing.saved(image, "JPEG"))
    except InputError:
        return "refused"
    wanted = [list(map(_tile, row)) for row in rows or []]
    is_right = any(np.rot90(reading.board.rows, turn).tolist() == wanted for turn in range(turns))
    return ("right" if is_right else "wrong") + (", doubted" if reading.doubtful else "")


def main(seed=0, count=50):
    kinds = screenshots, holes, several_letters, other_languages, badges, dice, printed, no_board
    for kind in kinds:
        pictures = (kind(Random(f"{seed} {kind.__name__} {number}")) for number in range(count))
        print(
            kind.__name__,
            dict(Counter(outcome(*picture, 4 if kind is dice else 1) for picture in pictures)),
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
