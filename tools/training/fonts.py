"""The fonts that the network learns from.

They are the packages in fonts.txt, checked for their hashes and licences.
"""

import json
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from dictionaries.rebuild.packages import NPM, Package
from PIL import Image, ImageDraw, ImageFont

from boggle_trie.picture.network import Array

LICENCES = ("OFL-1.1", "Apache-2.0")
WEIGHTS = (300, 400, 500, 700, 900)
EM = 64


class Font(NamedTuple):
    """One weight of a family, which comes in two files."""

    latin: Path
    extended: Path

    def has(self, text: str) -> bool:
        """Return whether there is a file for the letters of `text`."""
        return self.file_for(text).exists()

    def file_for(self, text: str) -> Path:
        """Return the file that would hold the letters of `text`."""
        return self.latin if max(text) <= "ÿ" else self.extended


def families(work: Path) -> list[list[Font]]:
    """Return the weights of each family, fetched into `work`.

    Exit if one has a licence that is not allowed.
    """
    found = []
    for line in Path(__file__).with_name("fonts.txt").read_text().splitlines():
        requirement, sha256 = line.split()
        folder = Package(NPM, requirement, sha256).unpack(work) / "package"
        if (
            licence := json.loads((folder / "package.json").read_bytes())["license"]
        ) not in LICENCES:
            sys.exit(f"{requirement} has the licence {licence}")
        paths = [
            path
            for weight in WEIGHTS
            for path in folder.glob(f"files/*-latin-{weight}-normal.woff")
        ]
        found.append(
            [
                Font(path, path.with_name(path.name.replace("-latin-", "-latin-ext-")))
                for path in paths
            ]
        )
    return found


@cache
def glyph(font: Font, text: str) -> Array:
    """Return the ink of `text`, from 0 to 255, cut to its bounds."""
    image = Image.new("L", (EM * (len(text) + 1), 2 * EM))
    ImageDraw.Draw(image).text((EM // 2, EM // 4), text, 255, _opened(font.file_for(text)))
    return np.asarray(image.crop(image.getbbox()))


@cache
def _opened(path: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(path, EM, layout_engine=ImageFont.Layout.BASIC)
