"""`boggle exists`: whether words are on a board, where, or why not."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import click

from ...board.grid import rows_in_capitals
from ...board.paths import Path, cells_text
from ...dictionary.dictionary import folding_of, offensive_of
from ...dictionary.family import EXCLUDED, is_among, masked
from ...errors import SearchTimeout, counted, escape, quote
from ...formats.output import write_json
from ...formats.steps import kept_for_json, step_json, step_line
from ...formats.terminal import indented, paint
from ...formats.text import draw_path
from ...play.judge import FAMILY_FILTER
from ...rules.rules import NEEDS_NO_SWAPS
from ...search.exists import Lookup
from ...search.reasons import Answer, Step
from ...search.records import swap_records
from ...search.swaps.changes import Swap, changes_text
from ..inputs import board_from
from ..messages import Status, note
from ..options import (
    dictionary_from,
    dictionary_options,
    engine_option,
    format_option,
    rule_options,
    rules_from,
    size_option,
    timeout_option,
)

REMEDIES = {
    "needs-diagonals": ": pass --adjacency 8",
    "needs-qu": ": pass --qu",
    "needs-bend": ": pass --no-straight",
}
BANNED = Answer(None, (), FAMILY_FILTER, EXCLUDED)


class Result(NamedTuple):
    """All that is said about one word."""

    word: str
    answer: Answer
    listed: bool | None  # None without a word list
    steps: Iterator[Step] | None = None
    paths: Iterator[Path] | None = None
    swaps: tuple[Swap, ...] = ()


@click.command("exists")
@click.argument("board")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@format_option("text", "json")
@click.option("--trace", is_flag=True, help="Show plain backtracking, step by step.")
@click.option("--all-paths", is_flag=True, help="List every path.")
@click.option("--case-sensitive", is_flag=True, help="Let a and A differ.")
@size_option
@dictionary_options
@rule_options
@engine_option
@timeout_option(10)
def command(
    board: str, words: tuple[str, ...], form: str, case_sensitive: bool, **settings: Any
) -> Status:
    """Say whether words are on a board: where, or why not.

    BOARD is text, a file, a picture, or - for standard input.
    Steps are 4-way unless --game or --adjacency is given.
    The exit status is 0 if all the words are on the board and 1 if not, whatever a word list says.
    A word that --family excludes counts as not on the board.

    \b
    Examples:
      boggle exists abce/sfcs/adee see abcb
      boggle exists pers/latg/sine/ters plaster --adjacency 8 -d en
    """
    rules = rules_from(settings)
    if rules.swaps and (settings["trace"] or settings["all_paths"]):
        raise NEEDS_NO_SWAPS.error(what="--trace and --all-paths work")
    tiles = board_from([board], settings["size"], case_sensitive=case_sensitive)
    _note_loose_rows(board, words)
    has_list = any(map(settings.get, ("dictionary", "exclude", "family")))
    dictionary = dictionary_from(settings, phrases=rules.straight) if has_list else None
    lookup = Lookup(
        tiles,
        adjacency=rules.adjacency if settings["game"] or settings["adjacency"] else 4,
        wrap=rules.wrap,
        straight=rules.straight,
        qu=rules.qu,
        case_sensitive=case_sensitive,
        language=settings["language"] if dictionary is None else dictionary.language,
        keep_accents=settings["keep_accents"],
        timeout=settings["timeout"],
    )
    folding = lookup.folding if dictionary is None else folding_of(dictionary)
    banned = frozenset() if dictionary is None else offensive_of(dictionary)
    keys = [lookup.key(folding.joined(word)) for word in words]
    if settings["game"] or settings["min_length"]:
        _note_short_words(words, keys, rules.min_length)

    results: list[Result] = []

    def search() -> Iterator[Result]:
        answers = _answers(lookup, keys, rules.swaps, settings)
        try:
            for word, key, (answer, swaps) in zip(words, keys, answers, strict=True):
                if is_among(word, banned, folding):
                    results.append(Result(masked(word), BANNED, listed=False))
                else:
                    listed = None if dictionary is None else word in dictionary
                    steps = lookup.steps(key) if settings["trace"] else None
                    paths = _paths(lookup, key, answer) if settings["all_paths"] else None
                    results.append(Result(word, answer, listed, steps, paths, swaps))
                yield results[-1]
        except SearchTimeout as error:
            raise SearchTimeout(f"{quote(words[len(results)])}: {error}") from None

    if form == "text":
        _write_text(lookup, search())
    else:
        _write_json(lookup, list(search()), with_swaps=bool(rules.swaps))
    return Status.DONE if all(result.answer for result in results) else Status.NOT_FOUND


# Here alone there is no default list.
next(
    option
    for option in command.params
    if isinstance(option, click.Option) and option.name == "dictionary"
).help = (
    "Also say whether this bundled list or word-list file has the word; repeat it to join lists."
)


def _note_loose_rows(board: str, words: Sequence[str]) -> None:
    """Say so if the first words would make the board a square."""
    rows = words[: len(board) - 1]
    if len(words) >= len(board) > 1 and all(len(row) == len(board) for row in rows):
        note(
            f"the board is only {quote(board)}; "
            "if the next arguments are its other rows, join them with '/'"
        )


def _note_short_words(words: Sequence[str], keys: Sequence[str], min_length: int) -> None:
    for word, key in zip(words, keys, strict=True):
        if len(key) < min_length:
            note(
                f"{quote(word)} is too short to count; "
                f"the minimum is {counted(min_length, 'letter')}"
            )


def _answers(
    lookup: Lookup, keys: Sequence[str], swaps: int, settings: dict[str, Any]
) -> Iterator[tuple[Answer, tuple[Swap, ...]]]:
    """Return a lazy iterator of each word's answer, with the tiles that its path changes."""
    if swaps:
        from ...search.one_word import with_fewest_swaps

        return (with_fewest_swaps(lookup, key, swaps, settings["engine"]) for key in keys)
    # The python engine tries cells in the trace's order.
    engine = "python" if settings["trace"] else settings["engine"]
    return ((answer, ()) for answer in lookup.answers(keys, engine))


def _paths(lookup: Lookup, key: str, answer: Answer) -> Iterator[Path]:
    return lookup.paths(key) if answer else iter(())


def _write_text(lookup: Lookup, results: Iterable[Result]) -> None:
    gap = False
    for result in results:
        if gap:
            click.echo()
        for line in _lines(lookup, result):
            click.echo(line)
        gap = result.answer.found or result.steps is not None


def _lines(lookup: Lookup, result: Result) -> Iterator[str]:
    answer = result.answer
    if result.steps:
        yield from (step_line(step, lookup.board, lookup.folding) for step in result.steps)
        yield ""
    word = escape(lookup.folding.capitals(result.word))
    listed = {None: "", True: " (in the word list)", False: " (not in the word list)"}[
        result.listed
    ]
    if answer.path is None:
        yield (
            f"{word}{listed}: {paint('no', fg='red', bold=True)}, "
            f"{answer.message}{REMEDIES.get(answer.reason, '')}"
        )
        return
    yield f"{word}{listed}: {paint('yes', fg='green', bold=True)}, at {cells_text(answer.path)}"
    if result.swaps:
        yield from indented(changes_text(result.swaps))
    if drawing := draw_path(
        lookup.board, lookup.folding, answer.path, answer.letters, result.swaps
    ):
        yield "\n" + drawing
    if result.paths:
        yield ""
        count = 0
        for path in result.paths:
            count += 1
            yield cells_text(path)
        yield counted(count, "path")


def _write_json(lookup: Lookup, results: list[Result], with_swaps: bool) -> None:
    shown = rows_in_capitals(lookup.board, lookup.folding)
    found = all(result.answer for result in results)
    write_json(
        {
            "board": shown,
            "found": found,
            "words": [_json(lookup, result, with_swaps) for result in results],
        }
    )


def _json(lookup: Lookup, result: Result, with_swaps: bool) -> dict[str, object]:
    answer, capitals = result.answer, lookup.folding.capitals
    entry: dict[str, object] = {
        "word": result.word,
        "found": answer.found,
        "path": answer.path,
        "letters": list(map(capitals, answer.letters)),
        "reason": answer.reason,
        "message": answer.message,
        "in_dictionary": result.listed,
    }
    if with_swaps:
        entry["swaps"] = swap_records(result.swaps)
    if result.paths:
        entry["paths"] = kept_for_json(result.paths, "paths")
    if result.steps:
        entry["trace"] = kept_for_json(map(step_json, result.steps), "steps")
    return entry
