"""A damaged picture is refused in one line, or gives a board. Run with -max_total_time=SECONDS."""

import sys
import warnings
import zlib
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1]))

with atheris.instrument_imports(include=["boggle_trie", "PIL", "pillow_heif"]):
    from PIL import ExifTags, Image

    from boggle_trie import Board, InputError, read_picture
    from boggle_trie.picture import layout, pixels  # noqa: F401  (imported now, to be instrumented)
    from picture.drawing import saved, screenshot

IMAGE = screenshot(["CAT", "ORE", "WSD"], width=120).crop((10, 50, 110, 140))
EXIF = Image.Exif()
EXIF.update(
    {ExifTags.Base.Orientation: 6, ExifTags.Base.Make: "camera", ExifTags.Base.XResolution: 72.0}
)
# Random bytes would never get past a signature, so the input is a list of injuries to one of these.
FILES = (
    *(saved(IMAGE, form, exif=EXIF) for form in ("PNG", "JPEG", "WEBP")),
    *(
        saved(IMAGE, form, save_all=True, append_images=[IMAGE.rotate(90)])
        for form in ("PNG", "MPO", "WEBP")
    ),
    saved(IMAGE.convert("P"), transparency=0),
    saved(IMAGE.convert("I;16")),
    saved(IMAGE.convert("CMYK"), "JPEG", progressive=True),
    (Path(__file__).parents[1] / "picture" / "sideways.heic").read_bytes(),
)


def injured(file, injuries):
    """Every four bytes change, insert or delete a byte, or cut the file short.

    Half of these changes are in the file's headers.
    """
    file = bytearray(file)
    for kind, high, low, value in zip(*[iter(injuries)] * 4, strict=False):
        place = (high << 8 | low) % (400 if kind & 1 else len(file) + 1)
        if kind > 250:
            del file[place:]
        else:
            file[place : place + (kind % 16 < 14)] = [value] * (kind % 16 > 1)
    return with_checksums_mended(file) if file.startswith(b"\x89PNG") else file


def with_checksums_mended(png):
    start = 8
    while (end := start + 8 + int.from_bytes(png[start : start + 4])) + 4 <= len(png):
        png[end : end + 4] = zlib.crc32(png[start + 4 : end]).to_bytes(4)
        start = end + 4
    return png


def check(data):
    if len(data) < 5:
        return
    file = bytes(injured(FILES[data[0] % len(FILES)], data[1:]))
    try:
        rgb = pixels.decode(file)
        assert (rgb.dtype, rgb.shape[2:]) == ("uint8", (3,))
        if zlib.crc32(data) % 30:  # finding the board is slow, so most files stop here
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
