"""The `boggle` command: finds the subcommand, and turns errors into one line and an exit status."""

import io
import sys
from importlib import import_module
from typing import NoReturn

import click

from .. import __version__
from ..errors import InputError, SearchTimeout
from ..search.engines import engine_named, why_no_kernel
from .messages import Status, abandon, complain, note_each
from .repeats import repeat_notes
from .windows import is_closed_pipe

COMMANDS = (
    "solve",
    "exists",
    "define",
    "score",
    "check",
    "roll",
    "best",
    "survey",
    "bench",
    "dictionaries",
    "games",
    "serve",
)
# A longer usage error quotes a long argument. Its start and its end say what is wrong.
LONGEST_USAGE_ERROR = 300
KEPT_START, KEPT_END = 100, 150


class Commands(click.Group):
    """Imports a command's file only when that command is wanted, and notes repeated options."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(f"no such command {cmd_name!r}; choose from {', '.join(COMMANDS)}.")
        command: click.Command = import_module(f".commands.{cmd_name}", __name__).command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, rest = super().resolve_command(ctx, args)
        if command:
            note_each(repeat_notes(command, rest))
        return name, command, rest


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        is_native = engine_named("auto").name == "native"
        engine = "native engine" if is_native else f"python engine ({why_no_kernel()})"
        click.echo(f"boggle-trie {__version__}, {engine}")
        ctx.exit()


@click.group(
    cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version and the engine.",
)
def boggle() -> None:
    """Solve Boggle boards, look up words, score rounds and make new boards.

    \b
    Examples:
      boggle solve pers/latg/sine/ters
      boggle exists abce/sfcs/adee see

    'boggle COMMAND --help' describes a command and its options.

    Exit status: 0 done or found, 1 not found, 2 bad input, 3 out of time.
    """


def main(args: list[str] | None = None) -> NoReturn:
    """Run a command line, and exit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Files and pipes get UTF-8 on every platform.
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")
    sys.exit(_run_and_report_errors(sys.argv[1:] if args is None else args))


def _run_and_report_errors(args: list[str]) -> int:
    """Return the exit status of a command line. An error is reported in one line."""
    if sys.stdout is None:
        message = "standard output is closed; send it to a file, a pipe or a terminal"
        return _fail(message, Status.BAD_INPUT)
    try:
        return _run(args)
    except click.UsageError as error:
        return _fail(_usage_error_text(error), Status.BAD_INPUT)
    except InputError as error:
        return _fail(error, Status.BAD_INPUT)
    except SearchTimeout as error:
        return _fail(error, Status.OUT_OF_TIME)
    except MemoryError:
        return _fail("out of memory; use a smaller board or word list", Status.BAD_INPUT)
    except KeyboardInterrupt:
        return Status.INTERRUPTED
    except OSError as error:
        abandon(sys.stdout)
        if is_closed_pipe(error):
            return Status.DONE
        cause = (error.strerror or str(error)).lower()
        return _fail(f"could not finish the output: {cause}", Status.BAD_INPUT)


def _run(args: list[str]) -> int:
    try:
        with boggle.make_context("boggle", args or ["--help"]) as ctx:
            return boggle.invoke(ctx) or Status.DONE
    except click.exceptions.Exit as stop:
        return stop.exit_code
    finally:
        sys.stdout.flush()  # here, where a failure can still be reported, and not at exit


def _usage_error_text(error: click.UsageError) -> str:
    message = " ".join(error.format_message().split())
    if len(message) > LONGEST_USAGE_ERROR:
        message = f"{message[:KEPT_START]}...{message[-KEPT_END:]}"
    command = error.ctx.command_path if error.ctx else "boggle"
    return f"{message} See '{command} --help'."


def _fail(message: str | Exception, status: int) -> int:
    complain(message)
    return status
