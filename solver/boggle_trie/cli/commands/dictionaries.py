"""`boggle dictionaries`: the bundled word lists, and how a file is read."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import click

from ...dictionary.bundled import bundled
from ...dictionary.dictionary import Dictionary, lists_of
from ...errors import escape
from ...formats.output import write_json
from ...formats.terminal import table
from ..messages import for_the_command_line
from ..options import format_option, reading_options
from ..windows import file_names

FIRST_WORDS = 5


@click.command("dictionaries", short_help="List the bundled word lists, or say how a file is read.")
@click.argument("lists", nargs=-1, metavar="[LIST]...", callback=file_names)
@reading_options
@format_option("text", "json")
def command(lists: tuple[str, ...], form: str, **reading: Any) -> None:
    """List the bundled word lists. Given files or bundled names, say how each is read.

    \b
    Examples:
      boggle dictionaries
      boggle dictionaries de
      boggle dictionaries svenska.txt --language sv
    """
    reports = [_report(name, reading) for name in lists] or [
        record._asdict() for record in bundled().values()
    ]
    if form == "json":
        write_json(reports)
    elif lists:
        click.echo("\n\n".join(map(_describe, reports)))
    else:
        click.echo(_catalogue(reports))


def _report(name: str, reading: dict[str, Any]) -> dict[str, Any]:
    dictionary = Dictionary.load(name, **reading)
    (words,) = lists_of(dictionary)
    record = bundled().get(name)
    return {
        **(
            record._asdict()
            if record
            else {"name": name, "encoding": words.encoding, "layout": words.layout}
        ),
        "language": dictionary.language,
        "words": len(dictionary),
        "first_words": list(islice(dictionary, FIRST_WORDS)),
        "notes": list(map(for_the_command_line, words.remarks)),
    }


def _describe(report: dict[str, Any]) -> str:
    shown = {
        **report,
        "language": report["language"] or "none given",
        "words": f"{report['words']:,}",
        "first_words": ", ".join(report["first_words"]),
    }
    rows = [(label.replace("_", " "), value) for label, value in shown.items() if label != "notes"]
    return _columns([*rows, *(("note", remark) for remark in report["notes"])])


def _catalogue(reports: list[dict[str, Any]]) -> str:
    rows = [
        (report["name"], f"{report['words']:9,}", report["title"], report["licence"])
        for report in reports
    ]
    listing = _columns([("Name", "    Words", "Contents", "Licence"), *rows])
    return f"{listing}\n\nChoose one with -d NAME. 'boggle dictionaries NAME' gives its source."


def _columns(rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(table([list(map(escape, row)) for row in rows], left=len(rows[0])))
