"""Rebuild the bundled word lists. Needs Debian 12's apt, npm, hunspell, and boggle-trie installed."""

import tempfile
from pathlib import Path

import click

from boggle_trie.dictionary.bundled import UNPACKED, BundledList, bundled, pack
from boggle_trie.text.buffers import join_lines
from boggle_trie.text.folding import folding_for

from .notices import notices
from .recipes import RECIPES

FOLDER = Path(__file__).parent.parent


def build(record: BundledList, work: Path) -> tuple[bytes, int]:
    """Return a list's file, and the number of its words that differ on the board."""
    spellings = list(RECIPES[record.name](work))
    keys = folding_for(record.language).fold(join_lines(spellings)).splitlines()
    # Of the spellings of one key the first is shown, so small letters go before capitals, and plain before accented.
    ordered = sorted(zip(keys, (not word.islower() for word in spellings), spellings, strict=True))
    words = [word for _, _, word in ordered]
    return join_lines(words).encode() if record.name in UNPACKED else pack(words), len(set(keys))


@click.command(help=__doc__)
@click.argument("names", nargs=-1, type=click.Choice(list(RECIPES)), metavar="[NAME]...")
@click.option("--check", is_flag=True, help="Write nothing, and fail if a file would change.")
def main(names: tuple[str, ...], check: bool) -> None:
    faults = []
    with tempfile.TemporaryDirectory() as work:
        files = {} if names else notices(Path(work))
        for record in (bundled()[name] for name in names or RECIPES):
            data, count = build(record, Path(work))
            click.echo(f"{record.name}: {count:,} words, {len(data):,} bytes")
            if count != record.words:
                faults.append(f"bundled.py gives {record.name} {record.words:,} words")
            files[Path(record.path).name] = data
    for name, data in files.items():
        if not check:
            (FOLDER / name).write_bytes(data)
        elif (FOLDER / name).read_bytes() != data:
            faults.append(f"{name} would change")
    if faults:
        raise click.ClickException("; ".join(faults))


if __name__ == "__main__":
    main()
