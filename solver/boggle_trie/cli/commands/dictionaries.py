"""`boggle dictionaries`: the bundled word lists, and how a file is read."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import click

from ...dictionary.bundled import bundled
from ...dictionary.dictionary import Dictionary, lists_of
from ...errors import escape
from ...formats.terminal import table
from ...formats.writers import write_json
from .. import options
from ..messages import for_the_command_line
from ..windows import file_names

FIRST_WORDS = 5
WORD_COUNT_COLUMNS = len("1,000,000")


@click.command(
    "dictionaries",
    cls=options.GroupedHelp,
    short_help="List the bundled word lists, or say how a file is read.",
)
@click.argument("lists", nargs=-1, metavar="[LIST]...", callback=file_names)
@options.reading_options
@options.format_option("text", "json")
def command(lists: tuple[str, ...], form: str, **reading: Any) -> None:
    """List the bundled word lists, or say how a list is read.

    Each LIST is the name of a bundled list, or a file of words.

    \b
    Examples:
      boggle dictionaries
      boggle dictionaries de
      boggle dictionaries svenska.txt --language sv
    """
    if lists:
        reports = [_report(name, reading) for name in lists]
    else:
        reports = [record._asdict() for record in bundled().values()]
    if form == "json":
        write_json(reports)
    elif lists:
        click.echo("\n\n".join(map(_report_text, reports)))
    else:
        click.echo(_catalogue_text(reports))


def _report(name: str, reading: dict[str, Any]) -> dict[str, Any]:
    """Load a list with the `reading` options, and return the facts about it."""
    dictionary = Dictionary.load(name, **reading)
    (word_list,) = lists_of(dictionary)
    if record := bundled().get(name):
        source = record._asdict()
    else:
        source = {"name": name, "encoding": word_list.encoding, "layout": word_list.layout}
    return {
        **source,
        "language": dictionary.language,
        "words": len(dictionary),
        "first_words": list(islice(dictionary, FIRST_WORDS)),
        "notes": list(map(for_the_command_line, word_list.remarks)),
    }


def _report_text(report: dict[str, Any]) -> str:
    shown = {
        **report,
        "language": report["language"] or "none given",
        "words": f"{report['words']:,}",
        "first_words": ", ".join(report["first_words"]),
    }
    rows = [(label.replace("_", " "), value) for label, value in shown.items() if label != "notes"]
    return _left_aligned_table([*rows, *(("note", remark) for remark in report["notes"])])


def _catalogue_text(reports: list[dict[str, Any]]) -> str:
    rows = [("Name", "Words".rjust(WORD_COUNT_COLUMNS), "Contents", "Licence")]
    for report in reports:
        words = f"{report['words']:{WORD_COUNT_COLUMNS},}"
        rows.append((report["name"], words, report["title"], report["licence"]))
    advice = "Choose one with -d NAME. 'boggle dictionaries NAME' gives its source."
    return f"{_left_aligned_table(rows)}\n\n{advice}"


def _left_aligned_table(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(table([list(map(escape, row)) for row in rows], left=len(rows[0])))
