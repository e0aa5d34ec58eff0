"""The `boggle` command: finds the subcommand, and turns errors into one line and an exit status."""

import io
import sys
from importlib import import_module
from typing import NoReturn

import click

from .. import __version__
from ..errors import InputError, SearchTimeout
from ..search.engines import engine_named, why_no_kernel
from .messages import Status, abandon, complain, note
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
            for message in repeat_notes(command, rest):
                note(message)
        return name, command, rest


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        native = engine_named("auto").name == "native"
        engine = "native engine" if native else f"python engine ({why_no_kernel()})"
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

    Exit status: 0 done or found, 1 not found, 2 bad input, 3 out of time.
    """


def main(args: list[str] | None = None) -> NoReturn:
    """Run a command line, and exit."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # files and pipes get UTF-8 on every platform
            stream.reconfigure(
                encoding=stream.encoding if stream.isatty() else "utf-8", errors="backslashreplace"
            )
    sys.exit(_run(sys.argv[1:] if args is None else args))


def _run(args: list[str]) -> int:
    if sys.stdout is None:
        return _fail(
            "standard output is closed; send it to a file, a pipe or a terminal", Status.BAD_INPUT
        )
    try:
        try:
            with boggle.make_context("boggle", args or ["--help"]) as ctx:
                return boggle.invoke(ctx) or Status.DONE
        except click.exceptions.Exit as stop:
            return stop.exit_code
        finally:
            sys.stdout.flush()
    except click.UsageError as error:
        message = " ".join(error.format_message().split())
        command = error.ctx.command_path if error.ctx else "boggle"
        brief = message if len(message) <= 300 else f"{message[:100]}...{message[-150:]}"
        return _fail(f"{brief} See '{command} --help'.", Status.BAD_INPUT)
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
        return _fail(
            f"could not finish the output: {(error.strerror or str(error)).lower()}",
            Status.BAD_INPUT,
        )


def _fail(message: str | Exception, status: int) -> int:
    complain(message)
    return status
