"""Pictures as files: their formats, their limits, and the commands that take them."""

import json
import struct
import subprocess
import sys
import tracemalloc
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps, PngImagePlugin

from boggle_trie import Board, InputError, read_picture
from boggle_trie.picture.decoding import decode
from boggle_trie.runtime.limits import MAX_PICTURE_BYTES
from picture.drawing import saved, screenshot

ROWS = ["PERS", "LATG", "SINE", "TERS"]
LINE = "/".join(ROWS)
IMAGE = screenshot(ROWS, width=300)
# IMAGE, stored on its side with an orientation.
HEIC = Path(__file__).with_name("sideways.heic")


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP"])
def test_the_cameras_orientation_is_honoured(form):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = (
        5  # mirrored too, so that the letters alone could not put it right
    )
    assert read_picture(
        saved(IMAGE.transpose(Image.Transpose.TRANSPOSE), form, exif=exif)
    ).board == Board(ROWS)


def test_heic_by_path():
    assert read_picture(HEIC).board == read_picture(str(HEIC)).board == Board(ROWS)


@pytest.mark.parametrize(
    ("mode", "form"), [("L", "JPEG"), ("CMYK", "JPEG"), ("P", "PNG"), ("LA", "PNG")]
)
def test_any_kind_of_colour(mode, form):
    assert read_picture(saved(IMAGE.convert(mode), form)).board == Board(ROWS)


def test_damaged_metadata_is_passed_over():
    assert read_picture(HEIC.read_bytes().replace(b"Exif", b"Exi\xa0", 1)).board == Board(ROWS)
    exif = Image.Exif()
    exif.update({ExifTags.Base.Orientation: 2, ExifTags.Base.Make: "camera"})
    text_for_a_width = exif.tobytes().replace(b"\x01\x0f", b"\x01\x00")
    assert read_picture(
        saved(ImageOps.mirror(IMAGE), "JPEG", exif=text_for_a_width)
    ).board == Board(ROWS)


def with_chunk(png, chunk_type, data, before=b"IDAT"):
    """Return a PNG file with one more chunk, in front of the first chunk of the type `before`."""
    chunk = len(data).to_bytes(4) + chunk_type + data + zlib.crc32(chunk_type + data).to_bytes(4)
    place = png.index(before) - 4
    return png[:place] + chunk + png[place:]


TWO_MEGABYTES = zlib.compress(b" " * 2**21)
MIRRORED_XMP = b'<x tiff:Orientation="2"/>'


@pytest.mark.parametrize(
    ("chunk_type", "data", "before"),
    [
        (b"iCCP", b"printer\0\0" + TWO_MEGABYTES, b"IDAT"),
        (b"zTXt", b"Comment\0\0" + TWO_MEGABYTES, b"IDAT"),
        (b"zTXt", b"Comment\0\0" + TWO_MEGABYTES, b"IEND"),
        (b"iTXt", b"XML:com.adobe.xmp\0\1\0\0\0" + TWO_MEGABYTES, b"IDAT"),
        (b"zTXt", b"Raw profile type exif\0\0" + TWO_MEGABYTES, b"IEND"),
        (b"tEXt", b"Raw profile type exif\0\n\n\nnot hexadecimal", b"IDAT"),
        (b"eXIf", b"not EXIF", b"IDAT"),
        # Pillow keeps text in one dict with its own settings, which have these names.
        (b"tEXt", b"transparency\0none", b"IDAT"),
        (b"tEXt", b"bbox\0none", b"IDAT"),
        (b"zTXt", b"exif\0\0" + zlib.compress(b"none"), b"IDAT"),
    ],
    ids=range(10),
)
def test_no_metadata_makes_a_png_unreadable(chunk_type, data, before):
    limit = PngImagePlugin.MAX_TEXT_CHUNK
    assert read_picture(with_chunk(saved(IMAGE), chunk_type, data, before)).board == Board(ROWS)
    assert limit == PngImagePlugin.MAX_TEXT_CHUNK


def test_a_pngs_orientation_is_honoured_beside_a_large_colour_profile():
    mirrored = saved(ImageOps.mirror(IMAGE), icc_profile=bytes(2**21))
    png = with_chunk(mirrored, b"iTXt", b"XML:com.adobe.xmp\0\0\0\0\0" + MIRRORED_XMP)
    assert read_picture(png).board == Board(ROWS)


@pytest.mark.parametrize("keyword", [b"Comment", b"XML:com.adobe.xmp"])
def test_a_decompression_bomb_in_a_pngs_text_is_not_unpacked(keyword):
    png = with_chunk(saved(IMAGE), b"zTXt", keyword + b"\0\0" + zlib.compress(bytes(50 * 2**20)))
    tracemalloc.start()
    try:
        decode(png)
        _, peak_bytes = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak_bytes < 10 * 2**20


def test_sixteen_bits():
    assert read_picture(
        saved(Image.fromarray(np.asarray(IMAGE.convert("L"), np.uint16) * 200 + 999))
    ).board == Board(ROWS)


@pytest.mark.parametrize("ink", ["black", "white"])
def test_letters_on_nothing(ink):
    image = Image.new("RGBA", IMAGE.size, ink)
    image.putalpha(ImageOps.invert(IMAGE.convert("L")))
    assert read_picture(saved(image)).board == Board(ROWS)


@pytest.mark.parametrize("form", ["PNG", "JPEG", "WEBP", "HEIC"])
@pytest.mark.parametrize("share", [0.02, 0.7])
def test_a_file_that_is_cut_short(form, share):
    data = HEIC.read_bytes() if form == "HEIC" else saved(IMAGE, form)
    with pytest.raises(InputError, match="damaged or cut short"):
        read_picture(data[: int(share * len(data))])


@pytest.mark.parametrize(
    "size", [(8400, 8400), (10_000, 10_000), (60_000, 60_000), (1, 60_000_000)]
)
def test_too_many_pixels_are_refused_before_they_are_decoded(size):
    data = saved(IMAGE)
    header = b"IHDR" + struct.pack(">II", *size) + data[24:29]
    with pytest.raises(InputError, match="over 70,000,000 pixels"):
        read_picture(data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:])


def test_too_many_bytes():
    with pytest.raises(InputError, match="over 200 MB"):
        read_picture(saved(IMAGE).ljust(MAX_PICTURE_BYTES + 1))


@pytest.mark.parametrize("size", [(1, 1), (5000, 1), (3, 4000), (300, 300)])
def test_a_blank_picture(size):
    with pytest.raises(InputError, match="found no board"):
        read_picture(saved(Image.new("RGB", size)))


@pytest.mark.parametrize(
    ("source", "size", "message"),
    [
        (b"pers/latg", None, "not a PNG, JPEG, WebP or HEIC"),
        ("missing.png", None, "there is no file"),
        (0, None, "pass a file's path or its bytes"),
        (HEIC, 4, r"size must be \(rows, columns\)"),
    ],
)
def test_bad_arguments(source, size, message):
    with pytest.raises(InputError, match=message):
        read_picture(source, size=size)


def test_solve_knows_a_picture_by_its_content(boggle, tmp_path):
    (path := tmp_path / "board.txt").write_bytes(saved(IMAGE))
    typed = json.loads(boggle("solve", LINE, "--format", "json").out)
    for run in (
        boggle("solve", path, "--format", "json"),
        boggle("solve", "-", "--format", "json", stdin=saved(IMAGE)),
    ):
        assert json.loads(run.out) == {**typed, "doubtful": []}
        assert "bonus" not in run.err


@pytest.mark.parametrize("form", ["GIF", "BMP", "TIFF"])
def test_another_kind_of_picture_is_not_taken_for_text(boggle, form):
    assert (
        "not a PNG, JPEG, WebP or HEIC picture; save it as"
        in boggle("solve", "-", stdin=saved(IMAGE.convert("P"), form)).err
    )


def test_solve_marks_the_doubts_and_gives_a_line_to_paste_back(boggle):
    image = IMAGE.copy()
    ImageDraw.Draw(image).ellipse((168, 220, 215, 262), "#c08060")
    drawing, sentence, *_ = boggle("solve", "-", stdin=saved(image)).out.split("\n\n")
    assert [index for index, label in enumerate(drawing.split()) if label.endswith("?")] == [6]
    assert sentence == "Check (1,2) against the picture, which was read as PERS/LA.G/SINE/TERS"
    assert json.loads(boggle("solve", "-", "--format", "json", stdin=saved(image)).out)[
        "doubtful"
    ] == [[1, 2]]


@pytest.mark.parametrize(
    "arguments",
    [("exists", HEIC, "pers"), ("check", HEIC, "-"), ("solve", HEIC, "--format", "csv")],
)
def test_other_outputs_say_what_was_read(boggle, arguments):
    run = boggle(*arguments, stdin="plaster")
    assert run.out == boggle(arguments[0], LINE, *arguments[2:], stdin="plaster").out
    assert f"the picture was read as {LINE}" in run.err


def test_without_the_extra_text_is_solved_and_a_picture_names_the_remedy(tmp_path):
    (text := tmp_path / "board.txt").write_text(LINE)
    program = (
        "import sys; sys.modules.update(cv2=None, numpy=None, PIL=None); "
        "from boggle_trie.cli import main; main()"
    )
    typed, pictured = (
        subprocess.run(
            [sys.executable, "-c", program, "solve", path], capture_output=True, text=True
        )
        for path in (text, HEIC)
    )
    assert (typed.returncode, pictured.returncode) == (0, 2)
    assert 'pip install ".[pictures]"' in pictured.stderr
