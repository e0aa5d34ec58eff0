"""What programs may rely on.

A release may add to public_surface.txt, but never take anything from it.

`python tests/test_public_surface.py` prints the surface as it is now.
"""

import contextlib
import inspect
import io
import json
import tempfile
from pathlib import Path

import click

import boggle_trie
from boggle_trie import cli
from boggle_trie.web.app import create_app
from boggle_trie.web.dictionaries import ServerDictionaries
from boggle_trie.web.scheduler import Scheduler

PINNED = Path(__file__).with_name("public_surface.txt")
# The other classes are only ever returned.
MADE_BY_USERS = ("Board", "Dictionary", "Rules", "Solver")
WORDS = ["cat", "cats"]
SCRIPTED = [  # PLAYER stands for a player's file, and SOLVER for a user's solver
    "solve c?/ts --top 1",
    "solve cats --hints",
    "solve cats --cell-counts",
    "exists cats cat --adjacency 8 --all-paths --trace",
    "score PLAYER",
    "check cats PLAYER",
    "roll --seed 1",
    "best --size 2x2 --seed 1 --runs 1",
    "survey --seed 1 --count 10",
    "bench -d PLAYER --size 2x2 --seconds 0.05",
    "dictionaries",
    "dictionaries PLAYER",
    "solve c?/ts --top 1 --define",
    "define cat",
    "games",
    "games ruzzle",
    "solve cats --trace",
    "solve cats --stats",
    "survey --seed 1 --count 10 --dice classic-4x4 --dice new-4x4",
    "solve cats --swaps 1 --top 1",
    "exists cats cut --adjacency 8 --swaps 1",
    "bench -d PLAYER --size 2x2 --seconds 0.05 --solver SOLVER:solve",
]
REQUESTS = [
    ("/api/solve", {"board": "c?/ts", "details": True}),
    (
        "/api/solve",
        {"board": "cats", "hints": True, "contains": "a", "through": [0, 0], "common": True},
    ),
    (
        "/api/word",
        {
            "board": "cats",
            "word": "cat",
            "size": [2, 2],
            "adjacency": 8,
            "min_length": 3,
            "wrap": False,
        },
    ),
    ("/api/word", {"board": "cats", "path": [[0, 0]]}),
    (
        "/api/round",
        {
            "board": "cats",
            "players": [{"name": "Ann", "words": "cat"}],
            "family": True,
            "straight": False,
        },
    ),
    ("/api/define", {"word": "cats", "dictionary": "en", "family": False}),
    ("/api/board", {"board": "cats"}),
    ("/api/roll", {"dictionary": "en", "game": "boggle", "size": [2, 2]}),
    ("/api/solve", {"board": "cat", "qu": True}),
    ("/api/solve", {"board": "cats", "swaps": 1}),
    ("/api/missed", {"board": "cats", "found": ["cat"]}),
]


def signature(function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name != "self"]
    bare = [
        p.replace(annotation=p.empty, default=... if len(repr(p.default)) > 60 else p.default)
        for p in parameters
    ]
    return str(inspect.Signature(bare))


def members(value):
    names = [name for name in dir(value) if not name.startswith("_")]
    methods = {
        name: signature(getattr(value, name))
        for name in names
        if inspect.ismethod(getattr(value, name))
    }
    return ", ".join(
        name + methods.get(name, "")
        for name in names
        if not inspect.isbuiltin(getattr(value, name))
    )


def library():
    for name in boggle_trie.__all__:
        value = getattr(boggle_trie, name)
        if inspect.isclass(value) and issubclass(value, Exception):
            yield f"{name} is a {', '.join(base.__name__ for base in value.__bases__)}"
        elif name in MADE_BY_USERS or not inspect.isclass(value):
            yield name + signature(value)
    solver, survey = boggle_trie.Solver(WORDS), boggle_trie.survey(WORDS, count=1)
    result = boggle_trie.score_round("cats", {"Ann": "cat"}, WORDS)
    examples = {
        "Board": boggle_trie.Board(["ca"]),
        "Dictionary": solver.dictionary,
        "Rules": solver.rules,
        "Solver": solver,
        "Solution": result.solution,
        "explain()": boggle_trie.explain("cats", "ca"),
        "trace()[0]": next(boggle_trie.trace("cats", "ca")),
        "score_round()": result,
        "score_round().players[0]": result.players[0],
        "score_round().players[0].entries[0]": result.players[0].entries[0],
        "read_picture()": boggle_trie.PictureReading(result.solution.board, (), ()),
        "roll()": boggle_trie.roll(WORDS),
        "survey()": survey,
        "survey().scores": survey.scores,
        "survey().best": survey.best,
        "best_boards()": boggle_trie.best_boards(WORDS, size=(2, 2), runs=1),
        "Solver.judge()": solver.judge("cats", "cat"),
        "define()[0]": boggle_trie.define("cat")[0],
    }
    yield from (f"{name} has {members(value)}" for name, value in examples.items())
    for name, value in examples.items():
        assert getattr(boggle_trie, type(value).__name__) is type(value)
        yield f"type({name}) is {type(value).__name__}"
    with_swaps = boggle_trie.solve("ca/tx", WORDS, boggle_trie.Rules(swaps=1))
    yield f"Solution.swaps()[0] has {members(with_swaps.swaps('cats')[0])}"
    yield f"Solution.records() has {keys(with_swaps.records())}"


def commands():
    for name in cli.COMMANDS:
        for parameter in cli.boggle.get_command(None, name).params:
            choices = parameter.type.choices if isinstance(parameter.type, click.Choice) else ()
            flags = parameter.opts + parameter.secondary_opts
            yield f"boggle {name} {' '.join(flags)} {'|'.join(map(str, choices))}".strip()


def keys(value):
    """Returns the nested keys of JSON data.

    Those that are data themselves, such as letters, are left out.
    """
    if isinstance(value, list):
        return keys(value[0]) if value else ""
    names = (
        [key for key in value if len(key) > 2 and not key.isdigit()]
        if isinstance(value, dict)
        else []
    )
    return "{" + ", ".join(name + keys(value[name]) for name in names) + "}" if names else ""


def printed(args):
    out = io.StringIO()
    with (
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(io.StringIO()),
        contextlib.suppress(SystemExit),
    ):
        cli.main(args)
    return out.getvalue().partition("\n")[0]


def outputs():
    with tempfile.TemporaryDirectory() as folder:
        player = Path(folder, "ann.txt")
        player.write_text("cats\n")
        solver = Path(folder, "mine.py")
        solver.write_text("def solve(board, words):\n    return []\n")
        files = {"PLAYER": str(player), "SOLVER:solve": f"{solver}:solve"}
        for line in SCRIPTED:
            args = [files.get(arg, arg) for arg in line.split()]
            yield f"boggle {line}: JSON {keys(json.loads(printed([*args, '--format', 'json'])))}"
            if header := printed([*args, "--format", "csv"]):
                yield f"boggle {line}: CSV {header}"


def routes():
    app = create_app(Scheduler(ServerDictionaries()), "127.0.0.1")
    yield from sorted(
        f"{min(rule.methods)} {rule}".replace("OPTIONS", "POST")
        for rule in app.url_map.iter_rules()
    )
    client = app.test_client()
    yield f"/api/options: {keys(client.get('/api/options').json)}"
    for route, body in REQUESTS:
        yield f"{route} {keys(body)}: {keys(client.post(route, json=body).json)}"


def surface():
    return [*library(), *commands(), *outputs(), *routes()]


def test_the_public_surface_is_as_pinned():
    assert surface() == PINNED.read_text(encoding="utf-8").splitlines()


def test_every_command_has_an_example_in_its_help(boggle):
    for name in cli.COMMANDS:
        assert f"  boggle {name}" in boggle(name, "--help").out.partition("Example")[2], name


if __name__ == "__main__":
    print(*surface(), sep="\n")
