"""`boggle define`: what words mean."""

import click

from ...errors import InputError, escape
from ...formats.definitions import Glossary
from ...formats.output import write_json
from ...text.folding import folding_for
from ..messages import Status
from ..options import format_option


@click.command("define")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option(
    "--language", metavar="CODE", help="The words' language. Any but English gets only an address."
)
@click.option(
    "--family",
    is_flag=True,
    help="Leave out slurs and obscenities, and such senses of other words.",
)
@format_option("text", "json")
def command(words: tuple[str, ...], language: str | None, family: bool, form: str) -> Status:
    """Say what English words mean.

    The definitions are WordNet's, and nothing is fetched.
    A word that has none gets its Wiktionary address, and the exit status is then 1.

    \b
    Examples:
      boggle define goose
      boggle define geese ate --format json
    """
    if not all(map(str.strip, words)):
        raise InputError("a word is empty; give at least one letter")
    glossary = Glossary(folding_for(language).language, family)
    if form == "json":
        write_json([{"word": word, **glossary.json(word)} for word in words])
    else:
        click.echo(
            "\n\n".join("\n".join(glossary.lines(word, f"{escape(word)}: ")) for word in words)
        )
    return Status.DONE if all(map(glossary.senses, words)) else Status.NOT_FOUND
