"""What the library raises, and how messages quote a user's text and count things."""

from typing import Any, Literal

QUOTED_CHARACTERS = 40
QUOTED_PATH_CHARACTERS = 120


class BoggleError(Exception):
    """The base of every error that this library raises on purpose."""


class InputError(BoggleError, ValueError):
    """A board, word, word list or setting cannot be used.

    The message gives the cause and the remedy.
    """


class SearchTimeout(BoggleError, TimeoutError):
    """A search ran out of time. Nothing is known about its answer."""


def escape(text: str) -> str:
    """Return `text` with everything that a terminal could act on written as an escape."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quote(value: object, limit: int = QUOTED_CHARACTERS) -> str:
    """Return `value` for a message: on one line, escaped, and cut after `limit` characters."""
    if not isinstance(value, str):
        import reprlib

        try:
            return escape(reprlib.repr(value)[:limit])
        except ValueError:  # Python refuses to write an int of thousands of digits
            return "a value with far too many digits"
    return f"'{escape(value[:limit])}{'...' if len(value) > limit else ''}'"


def quote_path(path: object) -> str:
    """Return a file's path for a message. A long one loses its start, so that the name stays."""
    text = str(path)
    if len(text) > QUOTED_PATH_CHARACTERS:
        kept = QUOTED_PATH_CHARACTERS - len("...")
        text = "..." + text[-kept:]
    return quote(text, QUOTED_PATH_CHARACTERS)


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return "1 word" or "2,290 words". `plural` is for a noun that does not just add an s."""
    if number == 1:
        return f"{number:,} {noun}"
    return f"{number:,} {plural or noun + 's'}"


def unboxed(value: Any) -> Any:
    """Return a NumPy number or array as Python's own number or list, and anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") and not isinstance(value, type) else value


def is_keyed(value: object) -> bool:
    """Return whether a loop over `value` gives its keys, as for a mapping or a data frame."""
    is_data_frame = hasattr(value, "columns")
    is_mapping = hasattr(value, "keys") and not hasattr(value, "tolist")  # a Series has both
    return is_data_frame or is_mapping


def is_number(value: object) -> bool:
    """Return whether `value` is an int or a float. True and False are not numbers here."""
    return isinstance(value, int | float) and not isinstance(value, bool)


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    """Return `value` as an int. Raise InputError unless it is a whole number within the bounds."""
    value = value if type(value) is int else unboxed(value)
    if isinstance(value, int) and not isinstance(value, bool):
        is_too_large = most is not None and value > most
        if value >= least and not is_too_large:
            return value
    bounds = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise InputError(f"{name} must be a whole number {bounds}, not {quote(value)}")


def checked_adjacency(adjacency: object) -> Literal[4, 8]:
    """Return the number of a cell's neighbours as an int. Raise InputError unless it is 4 or 8."""
    adjacency = unboxed(adjacency)
    if not isinstance(adjacency, int) or adjacency not in (4, 8):
        raise InputError(f"adjacency must be 4 or 8, not {quote(adjacency)}")
    return 4 if adjacency == 4 else 8
