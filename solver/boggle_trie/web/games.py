"""The games that the page offers."""

from functools import cache
from typing import NamedTuple

from ..rules.games import NAMES, bundled_table, title_of
from ..rules.rules import Rules
from .dictionaries import CUSTOM

USUAL_SECONDS = 180  # of a round, as on Boggle's sand timer
SECONDS_BY_GAME = {  # 0 is for a puzzle, which has no clock
    "super-big-boggle": 240,
    "word-hunt": 80,
    "ruzzle": 120,
    "boggle-with-friends": 120,
    "squaredle": 0,
    "word-search": 0,
    "word-find": 0,
}


class Game(NamedTuple):
    """A game's rules, and what else the page knows of it."""

    title: str
    rules: Rules
    seconds: int
    offers_swaps: bool  # whether the page shows the choice; a request may give any game swaps


def offered_games(default: str | Rules = NAMES[0], title: str = "Your rules") -> dict[str, Game]:
    """Return the games by name, with the default first.

    `default` is a bundled name, or the user's own Rules, which are shown as `title`.
    Those always get the name "custom", so that they cannot replace a bundled game.
    """
    bundled = {name: _bundled_game(name) for name in NAMES}
    if isinstance(default, str):
        return {default: bundled[default], **bundled}
    return {CUSTOM: Game(title, default, USUAL_SECONDS, offers_swaps=True), **bundled}


@cache
def _bundled_game(name: str) -> Game:
    seconds = SECONDS_BY_GAME.get(name, USUAL_SECONDS)
    return Game(title_of(name), Rules.game(name), seconds, "swaps" in bundled_table(name))
