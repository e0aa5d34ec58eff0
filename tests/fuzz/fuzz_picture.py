"""A damaged picture is refused in one line, or gives a board. Run with -max_total_time=SECONDS."""

import struct
import sys
import warnings
import zlib
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))

with atheris.instrument_imports(include=["boggle_trie", "PIL", "pillow_heif"]):
    from PIL import ExifTags, Image, PngImagePlugin

    from boggle_trie import Board, InputError, read_picture
    from boggle_trie.picture import decoding, layout  # noqa: F401  (to be instrumented)
    from picture.drawing import saved, screenshot

IMAGE = screenshot(["CAT", "ORE", "WSD"], width=120).crop((10, 50, 110, 140))
EXIF = Image.Exif()
EXIF.update(
    {ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "camera", ExifTags.Base.XResolution: 72.0}
)
TEXT = PngImagePlugin.PngInfo()
TEXT.add_text("Comment", "a board", zip=True)
TEXT.add_itxt("XML:com.adobe.xmp", '<x tiff:Orientation="6"/>', zip=True)
# Random bytes would never get past a signature, so the input is a list of edits to one of these.
FILES = (
    *(saved(IMAGE, form, exif=EXIF) for form in ("PNG", "JPEG", "WEBP")),
    *(
        saved(IMAGE, form, save_all=True, append_images=[IMAGE.rotate(90)])
        for form in ("PNG", "MPO", "WEBP")
    ),
    saved(IMAGE, pnginfo=TEXT, icc_profile=bytes(100)),
    saved(IMAGE.convert("P"), transparency=0),
    saved(IMAGE.convert("I;16")),
    saved(IMAGE.convert("CMYK"), "JPEG", progressive=True),
    (Path(__file__).parents[1] / "picture" / "sideways.heic").read_bytes(),
)
HEADER_BYTES = 400
FULL_READ_ONE_IN = 30


def damaged(file, edits):
    """Return the file after some edits, which are four bytes each.

    An edit changes, inserts or deletes a byte, or cuts the file short. Half are in the headers.
    """
    file = bytearray(file)
    for start in range(0, len(edits) - 3, 4):
        kind, place, value = struct.unpack_from(">BHB", edits, start)
        is_in_headers = kind % 2 == 1
        place %= HEADER_BYTES if is_in_headers else len(file) + 1
        if kind > 250:
            del file[place:]
        elif kind % 16 < 2:
            del file[place : place + 1]
        elif kind % 16 >= 14:
            file.insert(place, value)
        else:
            file[place : place + 1] = [value]
    return with_checksums_fixed(file) if file.startswith(b"\x89PNG") else file


def with_checksums_fixed(png):
    start = 8
    while (end := start + 8 + int.from_bytes(png[start : start + 4])) + 4 <= len(png):
        png[end : end + 4] = zlib.crc32(png[start + 4 : end]).to_bytes(4)
        start = end + 4
    return png


def check(data):
    if len(data) < 5:
        return
    file = bytes(damaged(FILES[data[0] % len(FILES)], data[1:]))
    try:
        rgb = decoding.decode(file)
        assert (rgb.dtype, rgb.shape[2:]) == ("uint8", (3,))
        if (
            zlib.crc32(data) % FULL_READ_ONE_IN
        ):  # finding the board is slow, so most files stop here
            return
        reading = read_picture(file, size=(3, 3) if data[0] > 200 else None)
    except InputError as error:
        messages = [str(error)]
    else:
        messages = reading.notes
        assert Board.parse(reading.board.line()) == reading.board
    assert all(message.isprintable() for message in messages)


if __name__ == "__main__":
    warnings.simplefilter("error")
    atheris.Setup([*sys.argv, "-len_control=0", "-max_len=41"], check)
    atheris.Fuzz()
