"""The options that commands share, so that each means the same everywhere.

`settings.py` makes a solver from their values, and `help_sections.py` gives each a heading.
"""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import click

from ..dictionary.dictionary import DEFAULT
from ..errors import quote
from ..notation.tiles import Size
from ..runtime.limits import MAX_SWAPS, checked_size
from ..search.engines import ENGINES
from .windows import file_names

Function = TypeVar("Function", bound=Callable[..., Any])

DICE_HELP = "A dice set from 'boggle games', or 'letters' to draw letters by their frequency."
SEED_HELP = "The random seed. The same seed gives the same boards on any machine."


class GroupedHelp(click.Command):
    """A command whose `--help` has its options under headings."""

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        from .help_sections import write_sections

        write_sections(ctx, formatter)


def _together(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    """Return one decorator that does the same as these, written one above another."""

    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


def _parse_size(_: click.Context, __: click.Parameter, text: str | None) -> Size | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*", text)
    if not match:
        raise click.BadParameter(f"{quote(text)} is not a size; write rows and columns as in 4x5.")
    rows, columns = map(int, match.groups())
    return checked_size((rows, columns))


def _parse_sizes(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> list[Size | None]:
    return [_parse_size(context, option, text) for text in texts]


def format_option(*formats: str) -> Callable[[Function], Function]:
    """Return `--format`, as the parameter `form`. The first format is the default."""
    return click.option(
        "--format",
        "form",
        type=click.Choice(formats),
        default=formats[0],
        show_default=True,
        help="The format of the output.",
    )


def timeout_option(
    default: float | None = None, help_text: str = "Give up after this long, with exit status 3."
) -> Callable[[Function], Function]:
    """Return `--timeout`."""
    return click.option(
        "--timeout",
        type=click.FloatRange(min=0),
        default=default,
        show_default=default is not None,
        metavar="SECONDS",
        help=help_text,
    )


size_option = click.option(
    "--size", metavar="ROWSxCOLS", callback=_parse_size, help="The board's size, such as 4x5."
)
sizes_option = click.option(
    "--size",
    multiple=True,
    metavar="ROWSxCOLS",
    callback=_parse_sizes,
    help="The board's size, such as 4x5. May be repeated, to see how the time grows.",
)
dice_option = click.option("--dice", metavar="NAME", help=DICE_HELP)
seed_option = click.option("--seed", type=int, metavar="N", help=SEED_HELP)
workers_option = click.option(
    "--workers", type=int, metavar="N", help="How many processor cores to use.  [default: all]"
)
engine_option = click.option(
    "--engine",
    type=click.Choice(ENGINES),
    default="auto",
    show_default=True,
    help="Search in C (native) or in Python, which is slower. The answers are the same.",
)
reading_options = _together(
    click.option(
        "--language",
        metavar="CODE",
        help="Use this language's alphabet. For example, with sv (Swedish), ä is not a.",
    ),
    click.option(
        "--keep-accents", is_flag=True, help="Treat each accented letter as a separate letter."
    ),
    click.option(
        "--keep-capitalised", is_flag=True, help="Keep the list's capitalised words, such as names."
    ),
    click.option(
        "--encoding",
        metavar="NAME",
        help="The encoding of files that are not Unicode, such as cp1252.  [default: detected]",
    ),
)


def dictionary_options(
    help_text: str = (
        "A list from 'boggle dictionaries', or a file of words. May be repeated, to join lists.  "
        f"[default: {DEFAULT}]"
    ),
) -> Callable[[Function], Function]:
    """Return the options that `dictionary_from` reads. `help_text` is that of `--dictionary`."""
    return _together(
        click.option(
            "-d", "--dictionary", multiple=True, metavar="LIST", callback=file_names, help=help_text
        ),
        click.option(
            "--exclude",
            multiple=True,
            metavar="FILE",
            callback=file_names,
            help="Leave out the words in this file. May be repeated.",
        ),
        click.option(
            "--family",
            is_flag=True,
            help="Leave out slurs and obscenities, and make no board that spells one.",
        ),
        reading_options,
    )


rule_options = _together(
    click.option(
        "--game",
        metavar="NAME",
        callback=file_names,
        help="A game from 'boggle games', or a .toml file of house rules. "
        "The flags below override its rules.",
    ),
    click.option(
        "--adjacency",
        type=click.Choice([4, 8]),
        help="How many neighbours a cell has: 8 allows diagonal steps, and 4 does not.",
    ),
    click.option(
        "--min-length",
        type=click.IntRange(min=1),
        metavar="N",
        help="Count only words of N letters or more.",
    ),
    click.option(
        "--wrap/--no-wrap",
        default=None,
        help="Let a word leave the board at one edge and come back at the opposite edge.",
    ),
    click.option(
        "--straight/--no-straight",
        default=None,
        help="Allow only straight lines, as in a word search.",
    ),
    click.option("--qu/--no-qu", default=None, help="Play every Q as Qu."),
    click.option(
        "--swaps",
        type=click.IntRange(0, MAX_SWAPS),
        metavar="N",
        help="Let a word change up to N tiles to any letter, as in SpellCast. "
        f"N is 0 to {MAX_SWAPS}.",
    ),
)
# A command takes these as `**settings` and hands them to `solver_from`.
solver_options = _together(dictionary_options(), rule_options, engine_option)
