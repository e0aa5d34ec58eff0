"""`boggle games`: the bundled games and dice sets."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

from ...errors import InputError, quote
from ...formats.output import write_json
from ...formats.terminal import GAP, flowed, heading, paint
from ...rules.games import NAMES, bundled_table, bundled_text, suggestion, title_of
from ...rules.rules import Rules
from ..options import format_option
from ..windows import file_names


@click.command("games")
@click.argument("name", required=False, callback=file_names)
@format_option("text", "json")
def command(name: str | None, form: str) -> None:
    """List the bundled games and dice sets.

    With a NAME, print that game's rule file, to start house rules from.

    \b
    Examples:
      boggle games
      boggle games ruzzle > house.toml
    """
    if name is not None and name not in NAMES:
        raise InputError(f"unknown game {quote(name)}; {suggestion(name, NAMES)}")
    if form == "json":
        write_json(
            _game_json(name)
            if name
            else {"games": list(map(_game_json, NAMES)), "dice": _dice_json()}
        )
    elif name:
        click.echo(bundled_text(name), nl=False)
    else:
        click.echo("\n\n".join([*map(_game_text, NAMES), "\n".join(_dice_lines())]))


def _game_text(name: str) -> str:
    rules, file = Rules.game(name), bundled_table(name)
    facts = [
        "{}x{},".format(*rules.size),
        f"{rules.adjacency}-way,",
        f"{rules.min_length}+ letters,",
    ]
    facts += ["straight,"] * rules.straight
    facts.append(f"dice {file['dice']}" if rules.dice else "no dice")
    points = [f"{length}:{value}" for length, value in rules.points]
    points[-1] = points[-1].replace(":", "+:")
    if rules.extra_letter_points:
        points += f"and {rules.extra_letter_points} for each further letter".split()
    label = "letter values, plus by length" if rules.letter_values else "points by length"
    lines = [heading([name, "-", *title_of(name).split()])]
    for first, *rest in (file["description"].split(), facts, [label, *points]):
        lines += flowed([GAP + first, *rest], GAP * 2)
    return "\n".join(lines)


def _dice_lines() -> Iterator[str]:
    yield paint("Dice sets, for house rules", bold=True)
    sets = bundled_table("dice-sets")
    widest = max(map(len, sets))
    for name, entry in sets.items():
        about = [*entry["description"].split(), f"({entry['confidence']} confidence)"]
        yield from flowed([GAP + name.ljust(widest + 1), *about], GAP * 2)


def _game_json(name: str) -> dict[str, Any]:
    rules = Rules.game(name)
    tables = {"points": dict(rules.points), "letter_values": dict(rules.letter_values)}
    return {
        "name": name,
        "title": title_of(name),
        "description": bundled_table(name)["description"],
        **asdict(rules),
        **tables,
    }


def _dice_json() -> list[dict[str, Any]]:
    sets = bundled_table("dice-sets")
    return [
        {"name": name, **entry, "dice": [die.split() for die in entry["dice"]]}
        for name, entry in sets.items()
    ]
