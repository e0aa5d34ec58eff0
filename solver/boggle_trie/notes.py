"""Notes and errors as data: a code, the values that it is about, and a remedy.

The remedy in a `Wording` is for users of the library, and may name an argument such as `size=`.
The command line and the page each have a table from code to their own remedy, and call `worded`.
"""

from collections.abc import Iterable, Mapping
from string import Formatter
from typing import Any, NamedTuple, Self

from .errors import InputError, quote


class Wording(NamedTuple):
    """One kind of note or error.

    `text` and `remedy` are templates for `str.format`. In them, `{name!q}` quotes a user's text.
    """

    code: str
    text: str
    remedy: str = ""
    is_aside: bool = False  # the remedy goes in brackets, because more notes may follow on the line

    def note(self, **values: object) -> "Note":
        """Return a note of this kind about `values`."""
        return Note(self, values)

    def error(self, **values: object) -> InputError:
        """Return an error of this kind about `values`, for the caller to raise."""
        return InputError(Note(self, values))


class Note(str):
    """A message as users of the library see it.

    It keeps its wording and its values, so that a front end can replace the remedy.
    """

    wording: Wording
    values: dict[str, object]  # a value may be another note

    def __new__(cls, wording: Wording, values: dict[str, object]) -> Self:
        note = super().__new__(cls, _filled(wording, wording.remedy, values))
        note.wording, note.values = wording, values
        return note

    def __reduce__(self) -> tuple[Any, ...]:
        return Note, (self.wording, self.values)


AT_PLACE = Wording("at-place", "{place}: {message}")


def worded(message: str | Exception, remedies: Mapping[str, str]) -> str:
    """Return a note or an error as text, with a front end's own `remedies`, by code."""
    note = message_of(message)
    if not isinstance(note, Note):
        return note
    values = {
        name: worded(value, remedies) if isinstance(value, Note) else value
        for name, value in note.values.items()
    }
    return _filled(note.wording, remedies.get(note.wording.code, note.wording.remedy), values)


def message_of(message: str | Exception) -> str:
    """Return the note that an error holds, or else its plain text. Text is returned as it is."""
    if isinstance(message, str):
        return message
    first = message.args[0] if message.args else None
    return first if isinstance(first, Note) else str(message)


def code_of(message: str | Exception) -> str | None:
    """Return the code of a note or an error, or None if it is plain text."""
    note = message_of(message)
    return note.wording.code if isinstance(note, Note) else None


def at(place: str, message: str | Exception) -> Note:
    """Return a note or an error's text with its place in front, as in "line 3: ..."."""
    return AT_PLACE.note(place=place, message=message_of(message))


def in_a_row(messages: Iterable[str], separator: str) -> Note:
    """Return one note that is all of `messages`, with `separator` between them."""
    values: dict[str, object] = {f"part{number}": part for number, part in enumerate(messages)}
    template = separator.join(f"{{{name}}}" for name in values)
    return Note(Wording("several", template), values)


class _QuotingFormatter(Formatter):
    def convert_field(self, value: object, conversion: str | None) -> Any:
        return quote(value) if conversion == "q" else super().convert_field(value, conversion)


def _filled(wording: Wording, remedy: str, values: Mapping[str, object]) -> str:
    """Return a wording's text and this remedy, with the values filled in."""
    template = wording.text
    if remedy:
        template += f" ({remedy})" if wording.is_aside else f"; {remedy}"
    return _QuotingFormatter().vformat(template, (), values)
