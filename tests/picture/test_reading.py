"""Boards are read from pictures in fonts that training did not see."""

import pytest

from boggle_trie import Board, read_picture
from picture.drawing import THEMES, saved, screenshot

ROWS = ["PERS", "LATG", "SINE", "TERS"]


@pytest.mark.parametrize("theme", THEMES)
def test_a_screenshot_in_any_colours(theme):
    reading = read_picture(saved(screenshot(ROWS, theme=theme, points=True)))
    assert reading.board == Board(ROWS)
