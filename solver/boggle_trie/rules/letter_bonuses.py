"""The note on a board with letter bonuses, in a game where they cannot count."""

from ..board.grid import Grid
from ..notes import Wording
from .rules import Rules

LETTER_BONUSES_IGNORED = Wording(
    "letter-bonuses-ignored",
    "letter bonuses do not count, because {game} has no letter values",
    "choose a game that has them: {titles} (as names: {names})",
)


def letter_bonus_notes(rules: Rules, grid: Grid) -> list[str]:
    """Return the note in a list, or [] if the game has letter values or the board no such bonus."""
    if rules.letter_values or all(tile.letter_bonus == 1 for tile in grid.special.values()):
        return []
    from .games import NAMES, title_of

    games = [name for name in NAMES if Rules.game(name).letter_values]
    names, titles = ", ".join(games), ", ".join(map(title_of, games))
    return [LETTER_BONUSES_IGNORED.note(game=rules.name, names=names, titles=titles)]
