"""Games: from a name or a rule file to the keyword arguments of `Rules`, which checks their values.

A bundled game is a rule file in this folder, with its name in NAMES. It has the same format as a
user's own rule file.
"""

import os
import re
import tomllib
from collections.abc import Callable, Collection, Iterable
from typing import Any

from ...errors import InputError, quote, quote_path
from ...runtime.limits import MAX_RULE_FILE_CHARACTERS
from ..sizes import UnstatedSize

NAMES = (
    "boggle",
    "boggle-classic",
    "big-boggle",
    "super-big-boggle",
    "word-hunt",
    "ruzzle",
    "boggle-with-friends",
    "squaredle",
    "spellcast",
    "word-search",
    "word-find",
)
FILE_ONLY_KEYS = ("base", "title", "description")

MAX_COMPARED_CHARACTERS = 100  # of a wrong name, when looking for a similar one
QUOTED_TOML_ERROR = 120  # characters


def bundled_text(name: str) -> str:
    """Return the text of one of this folder's TOML files."""
    with open(os.path.join(os.path.dirname(__file__), f"{name}.toml"), encoding="utf-8") as file:
        return file.read()


def bundled_table(name: str) -> dict[str, Any]:
    """Return what one of this folder's TOML files holds."""
    return tomllib.loads(bundled_text(name))


def title_of(name: str) -> str:
    """Return what players call a bundled game."""
    title: str = bundled_table(name)["title"]
    return title


def dice_sets() -> dict[str, tuple[tuple[str, ...], ...]]:
    """Return the dice of every bundled set, by name. A die is a tuple of tiles."""
    return {
        name: tuple(tuple(die.split()) for die in entry["dice"])
        for name, entry in bundled_table("dice-sets").items()
    }


def settings_of(game: object, known: Collection[str], read: Callable[[str], str]) -> dict[str, Any]:
    """Return the settings of a bundled game or a rule file.

    `read` returns the text of a file. Raise InputError if the game or the file cannot be used, or
    has a setting that is not `known`.
    """
    if isinstance(game, str) and game in NAMES:
        return _bundled_settings(game, known)
    if isinstance(game, str) and not _looks_like_a_file(game):
        raise InputError(
            f"unknown game {quote(game)}; {suggestion(game, [*NAMES, 'a .toml file'])}"
        )
    if not isinstance(game, str | os.PathLike):
        raise InputError(f"a game is a name or the path of a .toml file, not {quote(game)}")
    path = os.fsdecode(game)
    table = _parse_toml(read(path), path)
    name, _ = os.path.splitext(os.path.basename(path))
    try:
        return _settings(table, name, known)
    except InputError as error:
        raise InputError(f"{quote_path(path)}: {error}") from None


def check_names(names: Iterable[str], known: Collection[str]) -> None:
    """Raise InputError for the first name of a setting that is not known."""
    for name in names:
        if name not in known:
            raise InputError(f"unknown setting {quote(name)}; {suggestion(name, known)}")


def suggestion(name: object, choices: Collection[str]) -> str:
    """Return the remedy for a wrong name: the most similar choice, or else all of them."""
    from difflib import get_close_matches

    if isinstance(name, str):
        similar = get_close_matches(name[:MAX_COMPARED_CHARACTERS].lower(), choices, n=1)
        if similar:
            return f"did you mean {similar[0]}?"
    return f"choose from {', '.join(choices)}"


def _looks_like_a_file(game: str) -> bool:
    return game.lower().endswith(".toml") or bool(os.path.dirname(game))


def _parse_toml(text: str, path: str) -> dict[str, Any]:
    if len(text) > MAX_RULE_FILE_CHARACTERS:
        raise InputError(
            f"{quote_path(path)} has over {MAX_RULE_FILE_CHARACTERS:,} characters; "
            "is it a rule file?"
        )
    try:
        table = tomllib.loads(re.sub(r"\r+\n?", "\n", text))
    except (ValueError, RecursionError) as error:
        if isinstance(error, tomllib.TOMLDecodeError):
            cause = quote(str(error), QUOTED_TOML_ERROR)
        else:
            cause = "a value is far too large"
        raise InputError(
            f"{quote_path(path)} is not TOML: {cause}; write lines such as min_length = 4"
        ) from None
    if not table:
        raise InputError(f"{quote_path(path)} has no settings; write lines such as min_length = 4")
    return table


def _bundled_settings(game: str, known: Collection[str]) -> dict[str, Any]:
    """Return a bundled game's settings. Its size is only a default, which dice may replace."""
    settings = _settings(bundled_table(game), game, known)
    return {**settings, "size": UnstatedSize(settings["size"])}


def _settings(table: dict[str, Any], name: str, known: Collection[str]) -> dict[str, Any]:
    """Return the settings of a rule file, on top of those of its base game."""
    keys = [*known, *FILE_ONLY_KEYS]
    check_names(table, keys)
    for section in ("points", "letter_values"):
        _check_section(section, table.get(section), keys)
    for key in ("title", "description"):
        text = table.pop(key, "")
        if not isinstance(text, str):
            raise InputError(f"{key} must be text in quotes, not {quote(text)}")
    points = table.get("points")
    if isinstance(points, dict):
        table["points"] = [(_length(key), value) for key, value in points.items()]
    base = table.pop("base", None)
    if base is not None and base not in NAMES:
        raise InputError(
            f"base must be a bundled game, not {quote(base)}; {suggestion(base, NAMES)}"
        )
    inherited = _bundled_settings(base, known) if base else {}
    return {**inherited, "name": name, **table}


def _check_section(section: str, entries: object, settings: Collection[str]) -> None:
    """Raise InputError for a setting below a [section] line, which TOML puts in that section."""
    if not isinstance(entries, dict):
        return
    for key, value in entries.items():
        is_qu_tile = key == "qu" and not isinstance(value, bool)
        if key in settings and not is_qu_tile:
            raise InputError(f"{key} is inside {section}; move it above the [{section}] line")


def _length(key: str) -> int | str:
    """Return a key of the points table as a number if it is one.

    "8+" is 8, because every entry also covers the lengths above it, up to the next entry.
    """
    return int(key.removesuffix("+")) if re.fullmatch(r"[0-9]{1,9}\+?", key) else key
