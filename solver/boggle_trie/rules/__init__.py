"""The rules of a game, how it scores, and the bundled games."""

from ..runtime.pickles import moved_names

__getattr__ = moved_names("rules")
