"""Where Windows differs: its shells expand no file names, and a closed pipe is another error.

click can expand file names, but it does so in every argument, and "?ats" may be a board.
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
    """Return the value of an option or an argument with its file names expanded.

    It is a callback for click. Raise BadParameter if one name is wanted and several files match.
    """
    if given is None:
        return None
    if not isinstance(given, str):  # the values of a repeatable option
        return tuple(file for name in given for file in expanded(name))
    files = expanded(given)
    if len(files) > 1:
        raise click.BadParameter(f"{quote_path(given)} matches {len(files):,} files; give one.")
    return files[0]


def is_closed_pipe(error: OSError) -> bool:
    """Return whether writing failed because the reader has gone, as `head` does."""
    if isinstance(error, BrokenPipeError):
        return True
    return WINDOWS and error.errno == errno.EINVAL and not error.filename
