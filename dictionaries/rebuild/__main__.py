"""Rebuild the bundled data. Needs Debian 12's apt, npm, hunspell, and boggle-trie installed."""

import tempfile
from pathlib import Path

import click

from boggle_trie.dictionary import definitions, family
from boggle_trie.dictionary.bundled import UNPACKED, BundledList, bundled
from boggle_trie.dictionary.packed_file import pack
from boggle_trie.text.buffers import join_lines
from boggle_trie.text.folding import folding_for

from .notices import notices
from .offensive import offensive_words
from .recipes import RECIPES
from .wordnet import Definitions

FOLDER = Path(__file__).parent.parent


def list_file(record: BundledList, work: Path) -> tuple[bytes, int]:
    """Return the contents of a list's file, and its number of different keys.

    `work` is the folder for downloads, here and in the other modules.
    """
    spellings = list(RECIPES[record.name](work))
    keys = folding_for(record.language).fold(join_lines(spellings)).splitlines()
    has_capital = [not spelling.islower() for spelling in spellings]
    # A key's first spelling is the one shown. So lower case goes before capitals, and then plain
    # letters before accented ones.
    words = [spelling for _, _, spelling in sorted(zip(keys, has_capital, spellings, strict=True))]
    contents = join_lines(words).encode() if record.name in UNPACKED else pack(words)
    return contents, len(set(keys))


def known_words(language: str) -> set[str]:
    """Return the words of a language's bundled lists, read from their files."""
    return {
        word
        for record in bundled().values()
        if record.language == language
        for word in record.read().split()
    }


def offensive_files(work: Path) -> dict[str, bytes]:
    """Return the list of offensive words of each language, by its path.

    The words of release 1.1 stay as they are, at the top.
    """
    files = {}
    for language in family.LANGUAGES:
        words = known_words(language)
        original = family.offensive_parts(language)[0].split()
        harmless = set()
        if language == "en":  # the only one with definitions
            harmless = Definitions(work, words, set(original)).words_with_fit_senses()
        added = offensive_words(work, language, words, harmless).difference(original)
        text = join_lines([*original, "", *sorted(added)])
        files[family.offensive_file(language)] = text.encode()
    return files


def definitions_file(work: Path) -> dict[str, bytes]:
    """Return the file of definitions, by its path. It needs the English offensive words."""
    offensive = {word for part in family.offensive_parts("en") for word in part.split()}
    entries = Definitions(work, known_words("en"), offensive).entries()
    return {definitions.FILE: definitions.pack(entries)}


OTHER_FILES = {"offensive": offensive_files, "definitions": definitions_file, "notices": notices}


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice([*RECIPES, *OTHER_FILES]), metavar="[NAME]...")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
def main(names: tuple[str, ...], check: bool) -> None:
    faults = []
    with tempfile.TemporaryDirectory() as work:
        # The lists come first, as the others are made from their files.
        for name in names or (*RECIPES, *OTHER_FILES):
            if name in OTHER_FILES:
                files = OTHER_FILES[name](Path(work))
            else:
                record = bundled()[name]
                data, count = list_file(record, Path(work))
                click.echo(f"{name}: {count:,} words, {len(data):,} bytes")
                if count != record.words:
                    faults.append(f"bundled.py says that {name} has {record.words:,} words")
                files = {Path(record.path).name: data}
            for file, data in files.items():
                if not check:
                    (FOLDER / file).write_bytes(data)
                elif (FOLDER / file).read_bytes() != data:
                    faults.append(f"{file} would change")
    if faults:
        raise click.ClickException("; ".join(faults))


if __name__ == "__main__":
    main()
