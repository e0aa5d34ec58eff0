"""Bonuses are read by their text, an unclear one is doubtful, and none is invented."""

import json
from random import Random

import pytest
from PIL import Image, ImageDraw, ImageFilter

from boggle_trie import Board, read_picture
from picture.drawing import (
    BOLD,
    SANS,
    THEMES,
    add_badge,
    photographed,
    printed,
    random_rows,
    saved,
    screenshot,
    tile_centre,
)

ROWS = ["PERS", "LATG", "SINE", "TERS"]
BADGES = {
    (0, 0): "DL",
    (0, 1): "TL",
    (0, 3): "DW",
    (1, 0): "TW",
    (1, 2): "2L",
    (1, 3): "3L",
    (2, 1): "2W",
    (2, 2): "3W",
    (2, 3): "3X",
    (3, 0): "2M",
    (3, 1): "3M",
    (3, 3): "2X",
}
WITH_BONUSES = Board.parse("P:dl E:tl R S:dw/L:tw A T:dl G:tl/S I:dw N:tw E:tw/T:dw E:tw R S:dw")


def with_badges(badges, theme=THEMES[3], **style):
    image = screenshot(ROWS, theme=theme, letter=0.5, points=True)
    for cell, text in badges.items():
        add_badge(image, ROWS, cell, text, **style)
    return image


def read(image, form="PNG"):
    return read_picture(saved(image, form))


@pytest.mark.parametrize(
    ("theme", "fill", "font", "rounding"),
    [
        (THEMES[3], "#c02030", BOLD, 1),
        (THEMES[1], "#f0a010", BOLD, 1),
        (THEMES[2], "#3050e0", SANS, 0.3),
        (THEMES[0], "#101020", SANS, 1),
    ],
    ids=["red", "amber", "square", "dark"],
)
def test_every_badge_is_read_by_its_text_in_any_colour(theme, fill, font, rounding):
    image = with_badges(BADGES, theme, fill=fill, font=font, rounding=rounding)
    assert read(image) == (WITH_BONUSES, (), ())


@pytest.mark.parametrize("corner", [(0.37, -0.37), (-0.37, 0.37), (0.42, 0.42), (-0.3, -0.3)])
def test_a_badge_on_any_corner_belongs_to_its_own_tile(corner):
    assert read(with_badges(BADGES, corner=corner)) == (WITH_BONUSES, (), ())


@pytest.mark.parametrize("angle", [10, 90, 180, 270])
def test_badges_turn_with_the_picture(angle):
    image = with_badges(BADGES).rotate(angle, Image.Resampling.BICUBIC, expand=True)
    assert read(image).board == WITH_BONUSES


def test_badges_a_few_pixels_high_on_a_desktop():
    desktop, window = Image.new("RGB", (1600, 900), "#303030"), with_badges(BADGES)
    window.thumbnail((270, 900), Image.Resampling.LANCZOS)  # the badges' text is 6 pixels high
    desktop.paste(window, (900, 200))
    assert read(desktop, "JPEG").board == WITH_BONUSES


def assert_only_a_doubt_on_a(image):
    reading = read(image)
    assert (reading.board, reading.doubtful) == (Board(ROWS), ((1, 1),))
    assert reading.notes == (
        "the bonus on A could not be read for certain; check it, and set it by hand, as in E:tw",
    )


@pytest.mark.parametrize("text", ["4W", "5L", "TP", "3B"])
def test_an_unknown_badge_is_a_doubt_and_no_bonus(text):
    assert_only_a_doubt_on_a(with_badges({(1, 1): text}))


def test_an_unknown_badge_that_looks_like_a_number_is_no_bonus():
    # It is near the border between a badge and a value such as 28. Whether it is also a doubt
    # depends on the spacing of its text, which Pillow does differently on Windows.
    assert read(with_badges({(1, 1): "2B"})).board == Board(ROWS)


def test_a_smudged_badge_is_a_doubt_and_no_bonus():
    image, (x, y) = with_badges({(1, 1): "2W"}), tile_centre(ROWS, (1, 1))
    box = tuple(map(round, (x - 66, y - 62, x - 32, y - 36)))
    image.paste(image.crop(box).filter(ImageFilter.GaussianBlur(4)), box)
    assert_only_a_doubt_on_a(image)


def test_two_badges_on_one_tile_are_a_doubt():
    image = with_badges({(1, 1): "DL"})
    add_badge(image, ROWS, (1, 1), "2X", corner=(0.37, -0.37))
    assert_only_a_doubt_on_a(image)


def test_a_badge_midway_between_tiles_is_given_to_neither():
    reading = read(with_badges({(1, 1): "TW"}, corner=(-0.5, -0.37)))
    assert (reading.board, reading.doubtful) == (Board(ROWS), ((1, 0), (1, 1)))


def test_values_gems_and_icons_are_no_bonuses():
    image = with_badges({(0, 0): "2", (0, 2): "3", (1, 1): "10", (2, 0): "?", (2, 2): ""})
    for column, sides in enumerate((3, 4, 6, 8)):
        x, y = tile_centre(ROWS, (3, column))
        ImageDraw.Draw(image).regular_polygon((x - 44, y + 40, 16), sides, 45, "magenta", "purple")
    assert read(image) == (Board(ROWS), (), ())


@pytest.mark.parametrize("seed", range(2))
def test_the_grain_of_photographed_paper_is_no_badge(seed):
    random = Random(seed)
    rows = random_rows(random, 15, 15)
    assert read(photographed(printed(rows, random), random), "JPEG") == (Board(rows), (), ())


def test_solve_scores_the_bonuses_of_a_picture(boggle):
    options = "--game", "ruzzle", "--format", "json"
    typed = json.loads(boggle("solve", WITH_BONUSES.line(), *options).out)
    run = boggle("solve", "-", *options, stdin=saved(with_badges(BADGES)))
    assert json.loads(run.out) == {**typed, "doubtful": []}
