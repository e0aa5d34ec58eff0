"""What the library raises, and how messages quote a user's text and count things."""

from typing import Any, Literal

QUOTED_CHARACTERS = 40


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
    """Return a short, one-line, harmless picture of `value` for a message."""
    if not isinstance(value, str):
        import reprlib

        return escape(reprlib.repr(value)[:limit])
    return f"'{escape(value[:limit])}{'...' if len(value) > limit else ''}'"


def quote_path(path: object) -> str:
    """Quote a file's path, keeping its end, where the name is."""
    text = str(path)
    return quote(text if len(text) <= 120 else "..." + text[-117:], 120)


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return "1 word" or "2,290 words". `plural` is for a noun that does not just add an s."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def unboxed(value: Any) -> Any:
    """Return a NumPy number or array as Python's own number or list, and anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") and not isinstance(value, type) else value


def is_keyed(value: object) -> bool:
    """Return whether `value` is a mapping or a data frame, which a loop would take for its keys."""
    return hasattr(value, "columns") or (hasattr(value, "keys") and not hasattr(value, "tolist"))


def whole_number(name: str, value: object, least: int, most: int | None = None) -> int:
    """Return `value` as an int.

    Raise InputError unless it is a whole number within the bounds.
    """
    value = value if type(value) is int else unboxed(value)
    if (
        isinstance(value, int)
        and not isinstance(value, bool)
        and least <= value <= (value if most is None else most)
    ):
        return value
    bounds = f"of {least:,} or more" if most is None else f"from {least:,} to {most:,}"
    raise InputError(f"{name} must be a whole number {bounds}, not {quote(value)}")


def checked_adjacency(adjacency: object) -> Literal[4, 8]:
    """Return the number of a cell's neighbours as an int.

    Raise InputError unless it is 4 or 8.
    """
    if not isinstance(adjacency := unboxed(adjacency), int) or adjacency not in (4, 8):
        raise InputError(f"adjacency must be 4 or 8, not {quote(adjacency)}")
    return 4 if adjacency == 4 else 8
