"""`boggle define`: what words mean."""

import click

from ...errors import InputError, escape
from ...formats.definitions import Glossary
from ...formats.writers import write_json
from ...text.folding import folding_for
from .. import options
from ..messages import Status


@click.command("define", cls=options.GroupedHelp)
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@click.option(
    "--language",
    metavar="CODE",
    help="The language of the words. A word that is not English gets only a link to Wiktionary.",
)
@click.option(
    "--family",
    is_flag=True,
    help="Leave out slurs and obscenities, and the offensive meanings of other words.",
)
@options.format_option("text", "json")
def command(words: tuple[str, ...], language: str | None, family: bool, form: str) -> Status:
    """Say what English words mean.

    The definitions come from WordNet, which is bundled, so no network is used. A word with no
    definition gets a link to Wiktionary, and the exit status is then 1.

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
        paragraphs = ["\n".join(glossary.lines(word, f"{escape(word)}: ")) for word in words]
        click.echo("\n\n".join(paragraphs))
    return Status.DONE if all(map(glossary.senses, words)) else Status.NOT_FOUND
