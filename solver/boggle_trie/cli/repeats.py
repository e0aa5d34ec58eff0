"""The rule for an option that takes one value and is given several: the last wins, with a note.

Refusing it would break an alias that sets `--format json` and is then overridden.
"""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import click

from ..errors import quote_path

Value = TypeVar("Value")


def each_once(values: Sequence[Value]) -> list[Value]:
    """Return the values of a repeatable option without duplicates. The last value stays last.

    For example, [a, b, b, a] gives [b, a].
    """
    if not values:
        return []
    last = values[-1]
    return [*dict.fromkeys(value for value in values if value != last), last]


def repeat_notes(command: click.Command, args: Sequence[str]) -> Iterator[str]:
    """Yield a note for each option of a command line that has a value which will be ignored."""
    flags = [arg for arg in args if arg.startswith("-")]
    if len(flags) < 2:  # the usual case, which is not worth a second parse
        return
    options = [option for option in command.params if isinstance(option, click.Option)]
    given = _all_values(options, args)
    for option in options:
        values = given.get(option.name or "", ())
        if option.multiple or len(values) < 2:
            continue
        *earlier, used = values
        ignored = [
            _shown(option, value)
            for value in dict.fromkeys(earlier)
            if _converted(option, value) != _converted(option, used)
        ]
        if ignored:
            name = "/".join([max(option.opts, key=len), *option.secondary_opts])
            yield (
                f"{name} was given more than once; "
                f"using {_shown(option, used)} and ignoring {', '.join(ignored)}"
            )


def _all_values(
    options: Sequence[click.Option], args: Sequence[str]
) -> dict[str, tuple[object, ...]]:
    """Return every value of each option, as it was typed.

    click keeps only the last value. So the arguments are parsed again here, for a copy of the
    command in which every option may be repeated.
    """
    collectors: list[click.Parameter] = [
        click.Option(
            # " /--no-wrap" is how click declares the off switch of a pair.
            [option.name or "", *option.opts, *(f" /{off}" for off in option.secondary_opts)],
            is_flag=option.is_flag or option.count or None,
            nargs=option.nargs,
            multiple=True,
        )
        for option in options
    ]
    command = click.Command(None, params=collectors, add_help_option=False)
    try:
        return command.make_context(None, list(args), allow_extra_args=True).params
    except click.UsageError:  # a mistake or --help, which the real command deals with
        return {}


def _converted(option: click.Option, value: object) -> object:
    """Return a value converted to the option's type, so that "1" and "1.0" seconds are equal."""
    try:
        return option.type(value)
    except click.BadParameter:
        return value


def _shown(option: click.Option, value: object) -> str:
    if option.secondary_opts:
        return max(option.opts if value else option.secondary_opts, key=len)
    return quote_path(value)
