"""`boggle exists`: whether words are on a board, where, or why not."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import click

from ...board.grid import rows_in_capitals
from ...board.paths import Path
from ...errors import SearchTimeout, counted, escape, quote
from ...formats import write_json
from ...formats.steps import kept_for_json, step_json, step_line
from ...formats.terminal import paint
from ...formats.text import cells_text, draw_path
from ...search.exists import Lookup
from ...search.reasons import Answer, Step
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


class Result(NamedTuple):
    """All that is said about one word."""

    word: str
    answer: Answer
    listed: bool | None  # None without a word list
    steps: Iterator[Step] | None
    paths: Iterator[Path] | None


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

    \b
    Examples:
      boggle exists abce/sfcs/adee see abcb
      boggle exists pers/latg/sine/ters plaster --adjacency 8 -d en
    """
    rules = rules_from(settings)
    adjacency = rules.adjacency if settings["game"] or settings["adjacency"] else 4
    tiles = board_from([board], settings["size"], case_sensitive=case_sensitive)
    if len(words) >= len(board) > 1 and {len(word) for word in words[: len(board) - 1]} == {
        len(board)
    }:
        note(
            f"the board is only {quote(board)}; "
            "if the next arguments are its other rows, join them with '/'"
        )
    dictionary = (
        dictionary_from(settings)
        if any(map(settings.get, ("dictionary", "exclude", "family")))
        else None
    )
    language = settings["language"] if dictionary is None else dictionary.language
    lookup = Lookup(
        tiles,
        adjacency=adjacency,
        wrap=rules.wrap,
        straight=rules.straight,
        qu=rules.qu,
        case_sensitive=case_sensitive,
        language=language,
        keep_accents=settings["keep_accents"],
        timeout=settings["timeout"],
    )
    keys = list(map(lookup.key, words))
    if settings["game"] or settings["min_length"]:
        for word in (
            word for word, key in zip(words, keys, strict=True) if len(key) < rules.min_length
        ):
            note(
                f"{quote(word)} is too short to count; "
                f"the minimum is {counted(rules.min_length, 'letter')}"
            )

    # The python engine tries cells in the trace's order.
    engine = "python" if settings["trace"] else settings["engine"]
    results: list[Result] = []

    def search() -> Iterator[Result]:
        try:
            for word, key, answer in zip(words, keys, lookup.answers(keys, engine), strict=True):
                listed = None if dictionary is None else word in dictionary
                steps = lookup.steps(key) if settings["trace"] else None
                paths = (
                    (lookup.paths(key) if answer else iter(())) if settings["all_paths"] else None
                )
                results.append(Result(word, answer, listed, steps, paths))
                yield results[-1]
        except SearchTimeout as error:
            raise SearchTimeout(f"{quote(words[len(results)])}: {error}") from None

    if form == "text":
        _write_text(lookup, search())
    else:
        _write_json(lookup, list(search()))
    return Status.DONE if all(result.answer for result in results) else Status.NOT_FOUND


# Here alone there is no default list.
next(
    option
    for option in command.params
    if isinstance(option, click.Option) and option.name == "dictionary"
).help = (
    "Also say whether this bundled list or word-list file has the word; repeat it to join lists."
)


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
    if drawing := draw_path(lookup.board, lookup.folding, answer.path, answer.letters):
        yield "\n" + drawing
    if result.paths:
        yield ""
        count = 0
        for path in result.paths:
            count += 1
            yield cells_text(path)
        yield counted(count, "path")


def _write_json(lookup: Lookup, results: list[Result]) -> None:
    shown = rows_in_capitals(lookup.board, lookup.folding)
    found = all(result.answer for result in results)
    write_json(
        {"board": shown, "found": found, "words": [_json(lookup, result) for result in results]}
    )


def _json(lookup: Lookup, result: Result) -> dict[str, object]:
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
    if result.paths:
        entry["paths"] = kept_for_json(result.paths, "paths")
    if result.steps:
        entry["trace"] = kept_for_json(map(step_json, result.steps), "steps")
    return entry
