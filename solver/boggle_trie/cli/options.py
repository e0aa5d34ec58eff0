"""The options that commands share, so that each means the same everywhere."""

import re
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

import click

from ..dictionary.dictionary import DEFAULT, Dictionary, dictionary_notes
from ..errors import quote
from ..rules.rules import Rules, rules_of_game
from ..runtime.limits import MAX_SWAPS, checked_size
from ..search.engines import ENGINES, why_no_kernel
from ..solver import Solver
from .inputs import text_of
from .messages import note
from .windows import file_names

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*options: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Return one decorator that applies several, in the order of the help text."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _size(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"\s*([1-9]\d{0,8})\s*[xX×]\s*([1-9]\d{0,8})\s*", text)
    if not match:
        raise click.BadParameter(f"{quote(text)} is not a size; write rows and columns as in 4x5.")
    return checked_size((int(match[1]), int(match[2])))


def _sizes(
    context: click.Context, option: click.Parameter, texts: tuple[str, ...]
) -> list[tuple[int, int] | None]:
    return [_size(context, option, text) for text in texts]


def format_option(*formats: str) -> Callable[[Command], Command]:
    """Return `--format`, as the parameter `form`. The first format is the default."""
    return click.option(
        "--format", "form", type=click.Choice(formats), default=formats[0], help="How to print it."
    )


def timeout_option(default: float | None = None) -> Callable[[Command], Command]:
    """Return `--timeout`."""
    return click.option(
        "--timeout",
        type=click.FloatRange(min=0),
        default=default,
        show_default=default is not None,
        metavar="SECONDS",
        help="Give up after this long, with exit status 3.",
    )


size_option = click.option(
    "--size", metavar="ROWSxCOLS", callback=_size, help="The board's shape, such as 4x5."
)
sizes_option = click.option(
    "--size",
    multiple=True,
    metavar="ROWSxCOLS",
    callback=_sizes,
    help="The board's shape, such as 4x5; repeat it for a curve.",
)
dice_option = click.option(
    "--dice",
    metavar="NAME",
    help="A dice set from 'boggle games', or 'letters' to draw letters by their frequency.",
)
seed_option = click.option(
    "--seed", type=int, help="The same seed gives the same boards everywhere."
)
workers_option = click.option(
    "--workers", type=int, metavar="N", help="Cores to use.  [default: all]"
)
engine_option = click.option(
    "--engine",
    type=click.Choice(ENGINES),
    default="auto",
    help="The C kernel or pure Python; the answers are the same.",
)
reading_options = together(
    click.option(
        "--language", metavar="CODE", help="Match letters as this language does, such as sv or tr."
    ),
    click.option(
        "--keep-accents", is_flag=True, help="Treat accented letters as letters of their own."
    ),
    click.option(
        "--keep-capitalised", is_flag=True, help="Keep a list's capitalised entries, such as names."
    ),
    click.option(
        "--encoding",
        metavar="NAME",
        help="The encoding of files that are not Unicode.  [default: detected]",
    ),
)
dictionary_options = together(
    click.option(
        "-d",
        "--dictionary",
        multiple=True,
        metavar="LIST",
        callback=file_names,
        help=f"A bundled name or a word-list file; repeat it to join lists.  [default: {DEFAULT}]",
    ),
    click.option(
        "--exclude",
        multiple=True,
        metavar="FILE",
        callback=file_names,
        help="Ban the words in this file; may be repeated.",
    ),
    click.option(
        "--family", is_flag=True, help="Leave out slurs and obscenities; new boards spell none."
    ),
    reading_options,
)
rule_options = together(
    click.option(
        "--game",
        metavar="NAME",
        callback=file_names,
        help="A game from 'boggle games', or a .toml file of house rules.",
    ),
    click.option(
        "--adjacency", type=click.Choice([4, 8]), help="8 allows diagonal steps, 4 does not."
    ),
    click.option(
        "--min-length",
        type=click.IntRange(min=1),
        metavar="N",
        help="The shortest word that counts.",
    ),
    click.option("--wrap/--no-wrap", default=None, help="Join opposite edges."),
    click.option(
        "--straight/--no-straight",
        default=None,
        help="Keep each word to one direction, as in a word search.",
    ),
    click.option("--qu/--no-qu", default=None, help="Play every Q as Qu."),
    click.option(
        "--swaps",
        type=click.IntRange(0, MAX_SWAPS),
        metavar="N",
        help="Let a word change up to N tiles to any letter, as in SpellCast.",
    ),
)
# A command takes these as `**settings` and hands them to `solver_from`.
solver_options = together(dictionary_options, rule_options, engine_option)


def dictionary_from(settings: dict[str, Any], phrases: bool = False) -> Dictionary:
    """Load what `dictionary_options` name, and pass its notes on to the user."""
    reading = {
        name: settings[name]
        for name in ("exclude", "language", "keep_accents", "keep_capitalised", "encoding")
    }
    dictionary = Dictionary.load(
        *(settings["dictionary"] or [DEFAULT]),
        **reading,
        family=settings["family"],
        phrases=phrases,
    )
    for message in dictionary_notes(dictionary):
        note(message)
    return dictionary


def rules_from(settings: dict[str, Any]) -> Rules:
    """Return the rules that `rule_options` describe."""
    names = ("adjacency", "min_length", "wrap", "straight", "qu", "swaps")
    given = {name: settings[name] for name in names if settings[name] is not None}
    if settings["game"] is None:
        return Rules(**given)
    return rules_of_game(Rules, settings["game"], given, lambda path: text_of(path, "the rules"))


def solver_from(settings: dict[str, Any], *, finds_phrases: bool = False) -> Solver:
    """Return the solver that `solver_options` describe.

    With `finds_phrases`, the list of a straight-line game keeps its phrases. A command that makes
    boards must not ask for that: phrases would change the dice, and so the boards of a seed.
    """
    rules = rules_from(settings)
    dictionary = dictionary_from(settings, phrases=finds_phrases and rules.straight)
    solver = Solver(dictionary, rules, engine=settings["engine"])
    if settings["engine"] == "auto" and solver.engine == "python":
        note(f"using the slower python engine: {why_no_kernel()}")
    return solver


def announce(notes: Iterable[str], seed: int, given_seed: int | None) -> None:
    """Pass notes on to the user, and the seed if it was picked for them."""
    for message in notes:
        note(message)
    if given_seed is None:
        note(f"to repeat this, pass --seed {seed}")
