"""The headings in a command's `--help`, and the flags under each.

A flag has the same heading in every command. This module is imported only to print help.
"""

import click

# A command's own flags come before those that most commands share.
# Under each heading, the most used flags come first.
SECTIONS = {
    "Server": "--open --port --host",
    "Benchmark": "--solver --method --time-limit",
    "Board": "--size --count --seed --dice --boards",
    "Board requirements": (
        "--goal --min-words --max-words --min-score --longest --every-tile-used "
        "--with --with-file --directions"
    ),
    "Output": (
        "--format --top --show --paths --define --sort --hints --cell-counts --missed "
        "--all-paths --trace --stats --title --lowercase --plot --compare"
    ),
    "Word filters": "--common --starts-with --contains --ends-with --max-length --through",
    "Rules": "--game --min-length --adjacency --qu --swaps --wrap --straight --case-sensitive",
    "Word list": (
        "--dictionary --family --exclude --words --language --keep-accents --keep-capitalised "
        "--encoding"
    ),
    "Time and speed": "--seconds --runs --timeout --workers --engine",
    "Help": "--help",
}
FLAG_COLUMNS = len("-d, --dictionary LIST")  # a longer flag has its text on the next line


def write_sections(ctx: click.Context, formatter: click.HelpFormatter) -> None:
    """Write the options of the context's command under their headings.

    Raise KeyError for a flag that is missing from SECTIONS, so that none is left out in silence.
    """
    heading_of = {flag: heading for heading, flags in SECTIONS.items() for flag in flags.split()}
    flags_in_order = list(heading_of)
    options = {
        max(parameter.opts, key=len): parameter
        for parameter in ctx.command.get_params(ctx)
        if isinstance(parameter, click.Option)
    }
    flags_under: dict[str, list[str]] = {heading: [] for heading in SECTIONS}
    for flag in options:
        flags_under[heading_of[flag]].append(flag)

    for heading, flags in flags_under.items():
        if flags:
            rows = [_row(options[flag], ctx) for flag in sorted(flags, key=flags_in_order.index)]
            with formatter.section(heading):
                formatter.write_dl(rows, col_max=FLAG_COLUMNS)


def _row(option: click.Option, ctx: click.Context) -> tuple[str, str]:
    """Return an option's flags and its help text, without click's ranges such as "[x>=1]"."""
    flags, _ = option.get_help_record(ctx) or ("", "")
    text = option.help or ""
    if default := option.get_help_extra(ctx).get("default"):
        text += f"  [default: {default}]"
    return flags.ljust(FLAG_COLUMNS), text  # padded, so that all the sections line up
