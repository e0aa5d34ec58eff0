"""An option that takes one value keeps the last, and says so."""

import click
import pytest

from boggle_trie import cli
from boggle_trie.cli.repeats import repeat_notes

OPTIONS = [
    pytest.param(name, option, id=f"{name} {option.opts[-1]}")
    for name in cli.COMMANDS
    for option in cli.boggle.get_command(None, name).params
    if isinstance(option, click.Option)
]


@pytest.fixture
def notes(capsys):
    """Returns what a command line is told before its command runs."""

    def told(*args):
        cli.boggle.resolve_command(click.Context(cli.boggle), list(args))
        return capsys.readouterr().err.splitlines()

    return told


@pytest.mark.parametrize(("command", "option"), OPTIONS)
def test_no_option_drops_a_value_in_silence(notes, command, option):
    first, last = option.opts[0], option.opts[-1]
    if option.secondary_opts:
        (off,) = option.secondary_opts
        (told,) = notes(command, first, off)
        assert told.endswith(f"using {off} and ignoring {first}")
        (told,) = notes(command, off, first)
        assert told.endswith(f"using {first} and ignoring {off}")
        assert notes(command, off, off) == []
    elif option.is_flag:
        assert notes(command, first, last) == []
    elif option.multiple:
        assert notes(command, first, "1", last, "2") == []
    else:
        assert notes(command, first, "1", f"{last}=2") == [
            f"note: {last} was given more than once; using '2' and ignoring '1'"
        ]
        assert notes(command, first, "1", last, "1") == []


def test_the_last_value_is_used(boggle):
    line = ("solve", "ca/ts", "--format", "words")
    status, out, err = boggle("solve", "--format=json", "--format", "nonsense", *line[1:])
    assert (status, out) == boggle(*line)[:2]
    assert err.endswith("using 'words' and ignoring 'json', 'nonsense'\n")


def test_short_and_long_names_are_one_option():
    command = click.Command("try", params=[click.Option(["-n", "--number"], type=int)])
    assert list(repeat_notes(command, ["-n1", "--number", "2", "-n", "3"])) == [
        "--number was given more than once; using '3' and ignoring '1', '2'"
    ]


@pytest.mark.parametrize(
    "line",
    [
        "solve --timeout 1 --timeout 1.0",
        "solve --top 1 -- --top 2",
        "solve --contains --top --top 2",
        "solve --top 1 --top 2 --help",
        "solve --top 1 --top",
    ],
)
def test_lines_that_ignore_no_value_get_no_note(notes, line):
    assert notes(*line.split()) == []


def test_a_value_cannot_act_on_the_terminal(notes):
    (told,) = notes("solve", "--contains", "\x1b[2J", "--contains", "a")
    assert told.isprintable()
