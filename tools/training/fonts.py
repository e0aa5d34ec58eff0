"""The fonts that the networks learn from.

They are the packages in fonts.txt, checked for their hashes and licences.
"""

import json
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from dictionaries.rebuild.packages import NPM, Package
from PIL import Image, ImageDraw, ImageFont

from boggle_trie.picture.network import Array

LICENCES = ("OFL-1.1", "Apache-2.0")
FONT_WEIGHTS = (300, 400, 500, 700, 900)
FONT_SIZE = 64  # pixels
LAST_LATIN_1 = "\xff"


class Font(NamedTuple):
    """One weight of a family, which comes in two files."""

    latin: Path  # the letters of Latin-1
    extended: Path  # the others, such as Ł; a family may lack this file

    def has(self, text: str) -> bool:
        """Return whether there is a file for the letters of `text`."""
        return self.file_for(text).exists()

    def file_for(self, text: str) -> Path:
        """Return the file that would hold the letters of `text`."""
        return self.latin if max(text) <= LAST_LATIN_1 else self.extended


Family: TypeAlias = list[Font]  # from light to bold


def families(work: Path) -> list[Family]:
    """Return the families of fonts.txt, which are downloaded into `work`.

    Exit if one has the wrong hash, or a licence that is not allowed.
    """
    lines = Path(__file__).with_name("fonts.txt").read_text().splitlines()
    return [_family(requirement, sha256, work) for requirement, sha256 in map(str.split, lines)]


def _family(requirement: str, sha256: str, work: Path) -> Family:
    folder = Package(NPM, requirement, sha256).unpack(work) / "package"
    licence = json.loads((folder / "package.json").read_bytes())["license"]
    if licence not in LICENCES:
        sys.exit(f"{requirement} has the licence {licence}")
    return [
        Font(latin, extended=latin.with_name(latin.name.replace("-latin-", "-latin-ext-")))
        for weight in FONT_WEIGHTS
        for latin in folder.glob(f"files/*-latin-{weight}-normal.woff")
    ]


@cache
def ink_of(font: Font, text: str) -> Array:
    """Return how much of each pixel `text` covers, from 0 to 255, cropped to its bounds."""
    image = Image.new("L", (FONT_SIZE * (len(text) + 1), 2 * FONT_SIZE))
    top_left = FONT_SIZE // 2, FONT_SIZE // 4
    ImageDraw.Draw(image).text(top_left, text, fill=255, font=_opened(font.file_for(text)))
    return np.asarray(image.crop(image.getbbox()))


@cache
def _opened(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, FONT_SIZE, layout_engine=ImageFont.Layout.BASIC)
