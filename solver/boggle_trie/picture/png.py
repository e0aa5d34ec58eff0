"""Removing the colour profile and the text from a PNG file, before Pillow reads it.

Pillow refuses a valid file if one of those unpacks to over 1 MB. Its limit is a global setting,
which belongs to the user's program, and it guards against decompression bombs. Reading a board
needs none of that data, so it is removed and never unpacked.
"""

import struct
from collections.abc import Collection, Iterator

SIGNATURE = b"\x89PNG\r\n\x1a\n"
CHUNK_HEADER = struct.Struct(">I4s")  # the length of a chunk's data, and its type
CHECKSUM_BYTES = 4
METADATA_TYPES = (b"iCCP", b"tEXt", b"zTXt", b"iTXt")
LONGEST_KEYWORD = 79

# The text chunks in which Pillow looks for the orientation, each as its type and its keyword.
# The usual place for it is the chunk eXIf, which is never removed.
ORIENTATION_TEXTS = (
    (b"tEXt", b"exif"),
    *(
        (chunk_type, keyword)
        for chunk_type in (b"tEXt", b"zTXt", b"iTXt")
        for keyword in (b"Raw profile type exif", b"XML:com.adobe.xmp")
    ),
)


def without_metadata(png: bytes, keep: Collection[tuple[bytes, bytes]] = ()) -> bytes:
    """Return a PNG file without its colour profile and text.

    One text chunk stays for each type and keyword in `keep`. Any damage stays too, for the decoder
    to report.
    """
    still_to_keep = set(keep)
    result = bytearray()
    copied_up_to = 0
    for chunk_type, start, end in _chunks(png):
        if chunk_type not in METADATA_TYPES:
            continue
        data_start = start + CHUNK_HEADER.size
        keyword, _, _ = png[data_start : data_start + LONGEST_KEYWORD].partition(b"\0")
        if (chunk_type, keyword) in still_to_keep:
            still_to_keep.remove((chunk_type, keyword))
        else:
            result += png[copied_up_to:start]
            copied_up_to = end
    if not result:  # nothing was removed, so a large file need not be copied
        return png
    return b"".join([result, memoryview(png)[copied_up_to:]])


def _chunks(png: bytes) -> Iterator[tuple[bytes, int, int]]:
    """Yield the type, start and end of each chunk. Stop at the picture's end, or at damage."""
    start = len(SIGNATURE)
    while start + CHUNK_HEADER.size <= len(png):
        length, chunk_type = CHUNK_HEADER.unpack_from(png, start)
        end = start + CHUNK_HEADER.size + length + CHECKSUM_BYTES
        is_damaged = end > len(png) or not chunk_type.isalpha()
        if is_damaged or chunk_type == b"IEND":
            return
        yield chunk_type, start, end
        start = end
