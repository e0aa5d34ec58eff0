"""The bundled games and dice sets. Each game is a rule file in this folder, in the format of a user's house rules."""

import os
from typing import Any

NAMES = (
    "boggle",
    "boggle-classic",
    "big-boggle",
    "super-big-boggle",
    "word-hunt",
    "ruzzle",
    "boggle-with-friends",
    "squaredle",
    "word-search",
)


def bundled_text(name: str) -> str:
    """Return the text of one of this folder's TOML files."""
    with open(os.path.join(os.path.dirname(__file__), f"{name}.toml"), encoding="utf-8") as file:
        return file.read()


def bundled_table(name: str) -> dict[str, Any]:
    """Return what one of this folder's TOML files holds."""
    import tomllib

    return tomllib.loads(bundled_text(name))


def dice_sets() -> dict[str, tuple[tuple[str, ...], ...]]:
    """Return the dice of every bundled set, by name. A die is a tuple of tiles."""
    return {name: tuple(tuple(die.split()) for die in entry["dice"]) for name, entry in bundled_table("dice").items()}
