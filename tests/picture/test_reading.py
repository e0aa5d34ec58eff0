"""Boards are read from pictures in fonts that training did not see.

What is unsure is never passed off as sure.
"""

from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from boggle_trie import Board, InputError, read_picture
from picture.drawing import (
    BOLD,
    FONTS,
    NO_BOARDS,
    SANS,
    THEMES,
    dice,
    keyboard,
    photographed,
    printed,
    random_rows,
    saved,
    screenshot,
    text_page,
    tile_centre,
)

ROWS = ["PERS", "LATG", "SINE", "TERS"]


def read(image, **options):
    return read_picture(saved(image), **options)


def centre_of(row, column):
    return tuple(map(round, tile_centre(ROWS, (row, column))))


@pytest.mark.parametrize(
    ("theme", "font"), list(zip(THEMES, FONTS * 2, strict=False)), ids=range(len(THEMES))
)
def test_a_screenshot_in_any_colours(theme, font):
    reading = read(screenshot(ROWS, font, theme, points=True))
    assert reading == (Board(ROWS), (), ())


@pytest.mark.parametrize(
    "rows",
    [
        ["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWXY", "ZEBRA"],
        ["abcde", "fghij", "klmno", "pqrst", "uvwxy", "zebra"],
        [".PAU.", "GROVT", "FD.YI", "URSEN", ".CIC."],
        ["..A..", ".RES.", "TINOP", ".GLE.", "..D.."],
        ["CAT", "ORE", "WSD"],
        ["ÄRÖS", "TÜßE", "AÑOÇ", "ŁĄĘŚ"],
    ],
    ids=lambda rows: rows[0],
)
def test_letters_and_shapes(rows):
    assert read(screenshot(rows)).board == Board(rows)


@pytest.mark.parametrize("face", ["Qu", "Th", "CH", "EN", "U/M", "DE-", "-ING"])
@pytest.mark.parametrize(
    ("cell", "theme"), [((2, 1), THEMES[0]), ((3, 3), THEMES[7])], ids=["inside", "corner"]
)
def test_a_tile_of_several_letters(face, cell, theme):
    rows = np.array(list(map(list, ROWS)), object)
    rows[cell] = face
    image = screenshot(rows, SANS, theme, letter=0.5)
    rows[cell] = face.replace("/", "|")
    assert read(image).board == Board(rows.tolist())


def test_prose_beside_a_board_is_no_second_board():
    image = Image.new("RGB", (1300, 1070), "white")
    image.paste(screenshot(ROWS))
    image.paste(text_page(Random(1), SANS), (600, 0))
    reading = read(image)
    assert (reading.board, reading.doubtful) == (Board(ROWS), ())


def test_a_die_that_lies_far_from_its_place():
    image, (x, y) = screenshot(ROWS, theme=("white", "white", "black")), centre_of(3, 0)
    image.paste(image.crop((x - 100, y - 50, x + 50, y + 100)), (x - 72, y - 72))
    assert read(image).board == Board(ROWS)


@pytest.mark.parametrize("angle", [0, 30, 90, 200])
def test_dice_any_way_up_in_a_tray_at_any_angle(angle):
    rows, random = (
        [["M", "W", "Z", "N"], ["Qu", "E", "C", "U"], ["P", "D", "T", "I"], ["A", "V", "L", "H"]],
        Random(1),
    )
    board = read(photographed(dice(rows, random), random, angle)).board
    assert board in [Board(np.rot90(rows, turn).tolist()) for turn in range(4)]


@pytest.mark.parametrize("angle", [-30, 90, 180])
def test_a_turned_page_is_read_the_way_its_letters_stand(angle):
    assert read(photographed(screenshot(ROWS), Random(1), angle)).board == Board(ROWS)


def test_a_large_printed_puzzle():
    random = Random(1)
    rows = random_rows(random, 20, 20)
    assert read(photographed(printed(rows, random), random, 4)).board == Board(rows)


@pytest.mark.parametrize("cell", [(0, 0), (1, 2)])
def test_a_covered_letter_is_doubtful(cell):
    image, (x, y) = screenshot(ROWS), centre_of(*cell)
    ImageDraw.Draw(image).ellipse((x - 25, y - 35, x + 70, y + 50), "#c08060")
    assert read(image).doubtful == (cell,)


def test_a_row_that_cannot_be_read_is_not_dropped_in_silence():
    image = screenshot(ROWS)
    for x, y in (centre_of(3, column) for column in range(4)):
        ImageDraw.Draw(image).ellipse((x - 30, y - 30, x + 30, y + 30), "black")
    assert read(image).doubtful
    reading = read(image, size=(4, 4))
    assert reading.board.rows[:3] == Board(ROWS).rows[:3]
    assert reading.doubtful == ((3, 0), (3, 1), (3, 2), (3, 3))


def test_two_boards_make_every_cell_doubtful():
    one = screenshot(ROWS)
    reading = read(Image.fromarray(np.hstack([one, np.roll(screenshot(ROWS[::-1]), 60, axis=0)])))
    assert len(reading.doubtful) == 16
    assert "more than one board" in reading.notes[0]


def test_noughts_and_crosses_are_doubtful():
    reading = read(screenshot(["OXO", "XXO", "OOX"]))
    assert len(reading.doubtful) == 9
    assert "may be a pattern" in reading.notes[0]


def test_a_size_lets_a_tiny_board_be_read():
    image = screenshot(["CA", "TS"])
    assert read(image, size=(2, 2)).board == Board(["CA", "TS"])
    with pytest.raises(InputError, match="found no board"):
        read(image)


@pytest.mark.parametrize("size", [(3, 3), (4, 3), (5, 5), (4, 5), (9, 9)])
def test_a_size_that_disagrees_is_refused(size):
    with pytest.raises(InputError, match=f"is 4x4, not {size[0]}x{size[1]}"):
        read(screenshot(ROWS), size=size)


def test_a_size_does_not_cut_off_the_line_that_has_a_highlighted_tile():
    image, (x, y) = screenshot(ROWS), centre_of(3, 0)
    ImageDraw.floodfill(image, (x - 45, y), (255, 160, 0))
    with pytest.raises(InputError, match="is 4x4, not 3x4"):
        read(image, size=(3, 4))


def test_a_size_settles_an_edge_with_a_stray_letter():
    image = screenshot([*ROWS, ".A.."])
    assert "not clear where the board ends" in read(image).notes[0]
    assert read(image, size=(4, 4)) == (Board(ROWS), (), ())


def test_a_size_tells_the_last_row_from_a_row_of_buttons():
    rows = ["WORD", *ROWS]
    image = screenshot(rows)
    for x, y in (tile_centre(rows, (0, column)) for column in range(4)):
        ImageDraw.floodfill(image, (round(x) - 55, round(y)), (255, 160, 0))
    assert read(image, size=(4, 4)) == (Board(ROWS), (), ())


@pytest.mark.parametrize("size", [None, (4, 4)])
@pytest.mark.parametrize("draw", NO_BOARDS)
def test_a_picture_with_no_board_is_refused(draw, size):
    with pytest.raises(InputError, match="found no board"):
        read(draw(Random(1), BOLD), size=size)


@pytest.mark.parametrize("size", [(5, 5), (2, 10), (3, 10)])
@pytest.mark.parametrize("seed", range(4))
def test_a_keyboard_is_no_board_of_any_size(seed, size):
    with pytest.raises(InputError, match="found no board"):
        read(keyboard(Random(seed), FONTS[seed]), size=size)
