"""Runs the benchmarks."""

import click

from boggle_trie import Dictionary

from . import lookups, one_off, pipelines, publishing, scoring
from .measuring import Setup

BENCHMARKS = {
    "methods": scoring.methods,
    "kinds": scoring.kinds,
    "instruction-sets": scoring.instruction_sets,
    "pipelines": pipelines.pipelines,
    "start-up": one_off.start_up,
    "large-boards": one_off.large_boards,
    "lookups": lookups.lookups,
}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(BENCHMARKS)))
@click.option("--quick", is_flag=True, help="Do just enough to check the answers; the times mean little.")
@click.option("--write", is_flag=True, help="Put the tables and the chart in docs/performance.md.")
@click.option("--seed", default=1, show_default=True)
def main(names: tuple[str, ...], quick: bool, write: bool, seed: int) -> None:
    """Run the named benchmarks, or all of them. A wrong answer stops the run."""
    if quick and write:
        raise click.UsageError("the times of a quick run are not fit to publish")
    setup = Setup(quick, seed, Dictionary.load("enable"))
    click.echo(publishing.machine())
    for name in names or BENCHMARKS:
        table = BENCHMARKS[name](setup)
        click.echo(f"\n## {name}\n\n{table}")
        if write:
            publishing.replace_section("machine", publishing.machine())
            publishing.replace_section(name, str(table))
        if write and table.bars:
            publishing.draw_chart(table.bars)


main()
