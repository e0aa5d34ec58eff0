"""`boggle serve`: the web page and its JSON API."""

import io
import os
import signal
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

import click

from ...dictionary.dictionary import DEFAULT
from ...errors import InputError
from ...search.engines import engine_named
from .. import options
from ..messages import note
from ..settings import Settings, dictionary_from, game_rules, note_missing_kernel
from ..windows import file_names

if TYPE_CHECKING:
    from ...web.dictionaries import ServerDictionaries
    from ...web.games import Game
    from ...web.server import Server


@click.command(
    "serve", cls=options.GroupedHelp, short_help="Start a web page for solving and playing."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8000,
    show_default=True,
    metavar="N",
    help="The port to listen on. 0 picks a free one.",
)
@click.option(
    "--host",
    default="127.0.0.1",
    show_default=True,
    metavar="ADDRESS",
    help="The address to listen on. With 0.0.0.0, any device on your network can connect, "
    "and a QR code is printed for phones.",
)
@click.option("--open", "open_browser", is_flag=True, help="Open the page in your browser.")
@click.option(
    "--game",
    metavar="NAME",
    callback=file_names,
    help="The game to start with: one from 'boggle games', or a .toml file of house rules.",
)
@options.dictionary_options()
def command(port: int, host: str, open_browser: bool, game: str | None, **settings: Any) -> None:
    """Start a web page on which to solve boards and play rounds.

    It prints its address and runs until Ctrl-C. The page offers all the bundled word lists and
    games. It starts with the ones that you choose here.

    \b
    Examples:
      boggle serve --open
      boggle serve --port 8080 -d words.txt --game house.toml
    """
    if not (find_spec("flask") and find_spec("waitress")):
        raise InputError(
            'serve needs the web extra; in a clone of boggle-trie, run: pip install ".[web]"'
        )
    from ...web.app import is_loopback
    from ...web.server import Server

    games = _games_from(game)
    first_game = next(iter(games.values()))
    dictionaries = _dictionaries_from(settings, phrases=first_game.rules.straight)
    server = Server(dictionaries, host, port, games)
    if engine_named("auto").name == "python":
        note_missing_kernel()
    if not is_loopback(host):
        note("other machines can use this server; it has no password and no encryption")
    _stop_on_signals(server)
    click.echo(f"Serving on {server.url} (Ctrl-C stops it)")
    if not is_loopback(host):
        _invite_phones(server)
    if open_browser:
        _open_in_browser(server.url)
    server.run()


def _dictionaries_from(settings: Settings, phrases: bool) -> "ServerDictionaries":
    """Return the dictionaries to offer, with the default one loaded.

    With `phrases`, the user's own list keeps entries such as "hot dog".
    """
    from ...dictionary.bundled import bundled
    from ...web.dictionaries import ServerDictionaries

    sources = settings["dictionary"] or (DEFAULT,)
    is_one_bundled_list = len(sources) == 1 and sources[0] in bundled()
    changes = [value for name, value in settings.items() if name not in ("dictionary", "family")]
    if is_one_bundled_list and not any(changes):
        offered = ServerDictionaries(sources[0], family=settings["family"])
    else:
        title = f"Your list: {' + '.join(map(os.path.basename, sources))}"
        offered = ServerDictionaries(dictionary_from(settings, phrases), title, settings["family"])
    offered[offered.default]  # loads it, so that the first visitor does not wait for it
    return offered


def _games_from(game: str | None) -> "dict[str, Game]":
    """Return the games to offer, with `game` first. Raise InputError if it cannot be served."""
    from ...rules.games import NAMES
    from ...web.games import offered_games
    from ...web.questions import check_cells

    if game is None or game in NAMES:
        return offered_games(game or NAMES[0])
    rules = game_rules(game, overrides={})
    check_cells(rules.size)
    return offered_games(rules, f"Your rules: {os.path.basename(game)}")


def _invite_phones(server: "Server") -> None:
    """Print the addresses that a phone can use, and a QR code of the likeliest."""
    if not (find_spec("ifaddr") and find_spec("segno")):  # an older install may lack them
        note(
            "for the address for a phone and its QR code, "
            'run in a clone of boggle-trie: pip install ".[web]"'
        )
    elif urls := server.urls_for_phones():
        import segno

        click.echo(f"On a phone on the same network, open {' or '.join(urls)}")
        drawing = io.StringIO()
        segno.make_qr(urls[0]).terminal(drawing, compact=True)
        for line in drawing.getvalue().splitlines():
            # The code's blocks are the light squares, whatever the theme.
            click.secho(line, fg="bright_white", bg="black")
    else:
        note("this machine has no address that a phone could reach; connect it to a network")


def _stop_on_signals(server: "Server") -> None:
    def stop(*_: object) -> None:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_IGN)
        server.scheduler.close()  # first, or waitress would wait for the searches under way
        raise KeyboardInterrupt

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)


def _open_in_browser(url: str) -> None:
    import webbrowser
    from threading import Thread

    def open_page() -> None:
        if not webbrowser.open(url):
            note("found no browser to open; visit the address yourself")

    Thread(target=open_page, daemon=True).start()  # a text browser returns only when it is closed
