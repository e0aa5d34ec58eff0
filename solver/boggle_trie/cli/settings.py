"""Making a dictionary, rules and a solver from the values of the shared options."""

from typing import Any, TypeAlias

from ..dictionary.bundled import bundled
from ..dictionary.dictionary import DEFAULT, Dictionary, dictionary_notes
from ..rules.rules import Rules, rules_of_game
from ..search.engines import why_no_kernel
from ..solver import Solver
from .inputs import text_of
from .messages import note, note_each

Settings: TypeAlias = dict[str, Any]  # by click's name for each option, such as "min_length"

RULE_SETTINGS = ("adjacency", "min_length", "wrap", "straight", "qu", "swaps")


def dictionary_from(settings: Settings, phrases: bool = False) -> Dictionary:
    """Return the dictionary that `dictionary_options` describe, and show its notes.

    With `phrases`, it keeps entries such as "hot dog".
    """
    dictionary = Dictionary.load(
        *(settings["dictionary"] or [DEFAULT]),
        exclude=settings["exclude"],
        language=settings["language"],
        keep_accents=settings["keep_accents"],
        keep_capitalised=settings["keep_capitalised"],
        encoding=settings["encoding"],
        family=settings["family"],
        phrases=phrases,
    )
    note_each(dictionary_notes(dictionary))
    if not settings["dictionary"]:
        _note_if_default_list_is_foreign(dictionary.language)
    return dictionary


def _note_if_default_list_is_foreign(language: str | None) -> None:
    """Tell a user who passed `--language de` alone that German words need `-d de`."""
    if language != bundled()[DEFAULT].language and language in bundled():
        note(
            "--language sets only the alphabet, and the word list is still English; "
            f"for that language's words, pass -d {language}"
        )


def rules_from(settings: Settings) -> Rules:
    """Return the rules that `rule_options` describe."""
    given = {name: settings[name] for name in RULE_SETTINGS if settings[name] is not None}
    if settings["game"] is None:
        return Rules(**given)
    return game_rules(settings["game"], overrides=given)


def game_rules(game: str, overrides: dict[str, Any]) -> Rules:
    """Return the rules of a bundled game or of a rule file. Raise InputError if it is neither."""
    return rules_of_game(Rules, game, overrides, lambda path: text_of(path, "the rules"))


def solver_from(settings: Settings, *, finds_phrases: bool = False) -> Solver:
    """Return the solver that `solver_options` describe.

    With `finds_phrases`, the list of a straight-line game keeps its phrases. A command that makes
    boards must not ask for that: phrases would change the dice, and so the boards of a seed.
    """
    rules = rules_from(settings)
    dictionary = dictionary_from(settings, phrases=finds_phrases and rules.straight)
    solver = Solver(dictionary, rules, engine=settings["engine"])
    if settings["engine"] == "auto" and solver.engine == "python":
        note_missing_kernel()
    return solver


def note_missing_kernel() -> None:
    """Tell the user that the python engine is in use, and why."""
    note(f"using the slower python engine: {why_no_kernel()}")
