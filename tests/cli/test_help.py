"""The headings in each command's --help."""

import re
import subprocess
import sys

import click
import pytest

from boggle_trie import cli
from boggle_trie.cli.help_sections import SECTIONS

each_command = pytest.mark.parametrize("name", cli.COMMANDS)


def printed_sections(boggle, name):
    """Return the long flags that a command's help has under each heading."""
    sections = {}
    for line in boggle(name, "--help").out.splitlines():
        if heading := re.fullmatch(r"(\w[\w ]*):", line):
            flags = sections[heading[1]] = []
        elif sections and (flag := re.match(r"  (?:-\w, )?(--[\w-]+)", line)):
            flags.append(flag[1])
    return sections


def options_of(name):
    parameters = cli.boggle.get_command(None, name).params
    return [parameter for parameter in parameters if isinstance(parameter, click.Option)]


def long_flags(name):
    return ["--help", *(max(option.opts, key=len) for option in options_of(name))]


@each_command
def test_every_flag_is_printed_once_under_its_own_heading_and_in_order(boggle, name):
    expected = [
        (heading, [flag for flag in flags.split() if flag in long_flags(name)])
        for heading, flags in SECTIONS.items()
    ]
    printed = printed_sections(boggle, name)
    assert list(printed.items()) == [(heading, flags) for heading, flags in expected if flags]
    assert sorted(flag for flags in printed.values() for flag in flags) == sorted(long_flags(name))


def test_the_headings_list_each_real_flag_once_and_no_other():
    listed = " ".join(SECTIONS.values()).split()
    assert sorted(listed) == sorted({flag for name in cli.COMMANDS for flag in long_flags(name)})


def test_the_help_of_solve_starts_each_heading_with_its_most_used_flag(boggle):
    assert [
        (heading, flags[0]) for heading, flags in printed_sections(boggle, "solve").items()
    ] == [
        ("Board", "--size"),
        ("Output", "--format"),
        ("Word filters", "--common"),
        ("Rules", "--game"),
        ("Word list", "--dictionary"),
        ("Time and speed", "--timeout"),
        ("Help", "--help"),
    ]


@each_command
def test_help_fits_80_columns_and_every_flag_has_a_sentence(boggle, name):
    out = boggle(name, "--help").out
    assert all(len(line) < 80 and line == line.rstrip() for line in out.splitlines())
    assert "x>=" not in out
    for option in options_of(name):
        assert re.fullmatch(r"[A-Z].*\.(  \[default: .*\])?", option.help), option.name


def test_defaults_are_shown(boggle):
    words = " ".join(boggle("exists", "--help").out.split())
    assert "The format of the output. [default: text]" in words
    assert "with exit status 3. [default: 10]" in words
    assert "[default: en]" not in words  # it alone has no default list


def test_the_list_of_commands_cuts_no_summary_short(boggle):
    assert "..." not in boggle("--help").out.partition("Commands:")[2]


def test_the_headings_are_not_imported_without_help():
    command = [sys.executable, "-v", "-m", "boggle_trie", "games"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "boggle_trie.cli.options" in imports
    assert "help_sections" not in imports
