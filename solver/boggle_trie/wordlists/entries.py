"""What each layout of a file gives, before its entries are sifted."""

from collections.abc import Sequence
from typing import NamedTuple


class Entries(NamedTuple):
    """What may be words, one on each line, and an account of the rest of the file."""

    buffer: str
    layout: str = ""  # empty for one word a line
    skipped: Sequence[str] = ()
    remarks: Sequence[str] = ()
