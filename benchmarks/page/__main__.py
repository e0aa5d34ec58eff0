"""Runs the page's benchmarks, and writes the page."""

from functools import partial
from pathlib import Path

import click

from boggle_trie import Dictionary

from ..methods import HYBRID_SCORE, installed
from ..timing import WrongAnswer, timed
from . import commands, large, rates, swaps, web
from .tables import PageContext, replace_section

ROOT = Path(__file__).parents[2]
SECTIONS = {
    "methods": rates.methods,
    "kinds": rates.kinds,
    "inputs": rates.inputs,
    "streams": commands.streams,
    "start-up": commands.start_up,
    "large-boards": large.large_boards,
    "cells": large.cells,
    "swaps": swaps.swaps,
    "web": web.web,
}
HEADLINE = """\
| On one core ({processor}) | With {instruction_set} vectors | Without vectors |
| --- | --: | --: |
| Scores: times the rate of hybrid-boggle's scores | {scores_lead} | {portable_scores_lead} |
| Words with paths: times the rate of its words with paths | {paths_lead} | {portable_paths_lead} |
| Scores: 4x4 dice boards a second, by `score_many` | {scores_rate} | {portable_scores_rate} |
| Words with paths: 4x4 dice boards a second | {paths_rate} | {portable_paths_rate} |

hybrid-boggle is the fastest other solver that we know. The ratios are geometric means over nine
sizes and kinds of board. A whole `boggle solve` takes {one_off} ms, start to finish.\
"""


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(SECTIONS)))
@click.option(
    "--quick", is_flag=True, help="Do just enough to check the answers; the times mean little."
)
@click.option(
    "--write", is_flag=True, help="Rewrite the page's tables and chart, and the README's figures."
)
@click.option("--seed", default=1, show_default=True)
def main(names: tuple[str, ...], quick: bool, write: bool, seed: int) -> None:
    """Run the named benchmarks, or all of them. A wrong answer stops the run."""
    if write and (quick or names):
        raise click.UsageError(
            "the page is written from one whole run, so --write takes no --quick and no names"
        )
    if write and HYBRID_SCORE not in installed():
        raise click.UsageError(
            "the page compares with hybrid-boggle; put its module cpp_boggle on PYTHONPATH"
        )
    context, texts = PageContext(quick, seed, Dictionary.load("enable")), {}
    for name in names or SECTIONS:
        try:
            texts[name], seconds = timed(partial(SECTIONS[name], context))
        except WrongAnswer as error:
            raise click.ClickException(f"wrong answer: {error}") from None
        click.echo(f"## {name} ({seconds:.0f} s)\n\n{texts[name]}\n")
    if write:
        for name, text in texts.items():
            replace_section(ROOT / "docs/performance.md", name, text)
        (ROOT / "docs/performance.svg").write_text(context.headlines["chart"], encoding="utf-8")
        headline = HEADLINE.format_map(context.headlines)
        replace_section(ROOT / "README.md", "speed", headline)
        replace_section(ROOT / "docs/performance.md", "speed", headline)


if __name__ == "__main__":
    main()
