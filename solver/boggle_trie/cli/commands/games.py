"""`boggle games`: the bundled games and dice sets."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

import click

from ...errors import InputError, quote
from ...formats.terminal import GAP, flowed, heading, paint
from ...formats.writers import write_json
from ...rules.games import NAMES, bundled_table, bundled_text, suggestion, title_of
from ...rules.rules import Rules
from .. import options
from ..windows import file_names


@click.command("games", cls=options.GroupedHelp)
@click.argument("name", required=False, callback=file_names)
@options.format_option("text", "json")
def command(name: str | None, form: str) -> None:
    """List the bundled games and dice sets.

    With a NAME, print that game's rule file. You can save it, edit it, and give it to --game.

    \b
    Examples:
      boggle games
      boggle games ruzzle > house.toml
    """
    if name is None:
        _write_catalogue(form)
    elif name not in NAMES:
        raise InputError(f"unknown game {quote(name)}; {suggestion(name, NAMES)}")
    elif form == "json":
        write_json(_game_json(name))
    else:
        click.echo(bundled_text(name), nl=False)


def _write_catalogue(form: str) -> None:
    if form == "json":
        write_json({"games": list(map(_game_json, NAMES)), "dice": _dice_json()})
    else:
        click.echo("\n\n".join([*map(_game_text, NAMES), "\n".join(_dice_lines())]))


def _game_text(name: str) -> str:
    rules, rule_file = Rules.game(name), bundled_table(name)
    lines = [heading([name, "-", *title_of(name).split()])]
    paragraphs = (
        rule_file["description"].split(),
        _rule_phrases(rules, rule_file.get("dice")),
        _scoring_phrases(rules),
    )
    for first, *rest in paragraphs:
        lines += flowed([GAP + first, *rest], indent=GAP * 2)
    return "\n".join(lines)


def _rule_phrases(rules: Rules, dice_name: str | None) -> list[str]:
    """Return the pieces of "4x4, 8-way, 3+ letters, dice new-4x4". A line may end after any."""
    rows, columns = rules.size
    phrases = [f"{rows}x{columns},", f"{rules.adjacency}-way,", f"{rules.min_length}+ letters,"]
    if rules.straight:
        phrases.append("straight,")
    return [*phrases, f"dice {dice_name}" if rules.dice else "no dice"]


def _scoring_phrases(rules: Rules) -> list[str]:
    """Return the pieces of "points by length 3:1 5:2 6:3 7:5 8+:11"."""
    *shorter, (last_length, last_points) = rules.points
    phrases = ["letter values, plus by length" if rules.letter_values else "points by length"]
    phrases += [f"{length}:{points}" for length, points in shorter]
    phrases.append(f"{last_length}+:{last_points}")
    if rules.extra_letter_points:
        phrases += f"and {rules.extra_letter_points} for each further letter".split()
    return phrases


def _dice_lines() -> Iterator[str]:
    yield paint("Dice sets, for house rules", bold=True)
    sets = bundled_table("dice-sets")
    widest = max(map(len, sets))
    for name, entry in sets.items():
        about = [*entry["description"].split(), f"({entry['confidence']} confidence)"]
        yield from flowed([GAP + name.ljust(widest + 1), *about], GAP * 2)


def _game_json(name: str) -> dict[str, Any]:
    rules = Rules.game(name)
    return {
        "name": name,
        "title": title_of(name),
        "description": bundled_table(name)["description"],
        **asdict(rules),
        "points": dict(rules.points),
        "letter_values": dict(rules.letter_values),
    }


def _dice_json() -> list[dict[str, Any]]:
    sets = bundled_table("dice-sets")
    return [
        {"name": name, **entry, "dice": [die.split() for die in entry["dice"]]}
        for name, entry in sets.items()
    ]
