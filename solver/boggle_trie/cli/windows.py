"""Where Windows differs: its shells expand no file names, and a closed pipe is another error.

click would expand every argument, and so take the wildcards of a board or a word for patterns.
"""

import errno
import os
from typing import Any

import click

from ..errors import quote_path

WINDOWS = os.name == "nt"


def expanded(name: str) -> list[str]:
    """Return the files that a Unix shell would have given for `~` or `*.txt`.

    Return the name itself if there are none.
    """
    if not WINDOWS or os.path.exists(name):
        return [name]
    from glob import glob

    name = os.path.expanduser(name)
    return sorted(glob(name)) or [name]


def file_names(_: click.Context, __: click.Parameter, given: Any) -> Any:
    """Expand an option or an argument that names a file, or several. It is a callback for click."""
    if not isinstance(given, str):
        return given and tuple(file for name in given for file in expanded(name))
    first, *others = expanded(given)
    if others:
        raise click.BadParameter(
            f"{quote_path(given)} matches {len(others) + 1:,} files; give one."
        )
    return first


def is_closed_pipe(error: OSError) -> bool:
    """Return whether writing failed because the reader has gone, as `head` does."""
    return isinstance(error, BrokenPipeError) or (
        WINDOWS and error.errno == errno.EINVAL and not error.filename
    )
