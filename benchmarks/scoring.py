"""Boards a second: by method, by kind of board and by instruction set."""

import statistics
from collections.abc import Callable, Sequence
from functools import partial

from boggle_trie import Rules, Solver
from boggle_trie.kernel import compiled
from boggle_trie.search.dfs import PythonEngine
from boggle_trie.search.native import NativeEngine
from boggle_trie.solver import searcher_of

from . import classic, rivals
from .measuring import Setup, Table, middle, race, ratios, spread
from .workloads import boards

COUNTS = {3: 40_000, 4: 20_000, 5: 8_000, 6: 4_000}
Run = Callable[[], Sequence[object]]


def _each(score: Callable[[str], int], texts: Sequence[str]) -> Run:
    return lambda: list(map(score, texts))


def _searched(solver: Solver, texts: Sequence[str]) -> list[int]:
    """Return scores from the general search, which shares no code with the sweep that is being timed."""
    return [solver.solve(text).score for text in texts]


def methods(setup: Setup) -> Table:
    """Every method on the same 4x4 dice boards. Boards with Qu are left out, as not all of them can play it."""
    words = list(setup.enable)
    texts = [text for text in boards("dice", 4, setup.scaled(24_000), setup.seed) if "q" not in text]
    native, python = Solver(setup.enable, engine="native"), Solver(setup.enable, engine="python")
    python.score_many(texts[: PythonEngine.NARROWED_BOARDS + 1], workers=1)  # builds its trie
    few = texts[: setup.scaled(200)]
    runs: dict[str, Run] = {
        "boggle-trie, score_many": partial(native.score_many, texts, workers=1),
        "boggle-trie, score": _each(native.score, texts),
        "boggle-trie, solve (with words and paths)": lambda: _searched(native, texts[: setup.scaled(4_000)]),
        "boggle-trie, python engine (pygtrie)": _each(python.score, few),
        "DFS with a prefix set": _each(classic.prefix_set_search(words), few),
        "Dynamic programming, word by word": _each(classic.per_word_table(words), few[:2]),
        **{name: _each(score, few) for name, score in rivals.pypi_solvers(words).items()},
    }
    if peer := rivals.hybrid_boggle(words).get(4):
        runs["hybrid-boggle (C++)"] = _each(peer, texts)
    rates = race(runs, _searched(native, texts), setup.rounds)
    ranked = sorted(rates, key=lambda name: -statistics.median(rates[name]))
    rows: list[Sequence[str]] = [(name, spread(rates[name])) for name in ranked]
    return Table(("Method", "Boards a second"), rows, {name: rates[name] for name in ranked})


def kinds(setup: Setup) -> Table:
    """Dice, uniform and dense boards of each size, beside hybrid-boggle."""
    solver = Solver(setup.enable, Rules(qu=True), engine="native")
    peers = rivals.hybrid_boggle(list(setup.enable))
    table = Table(
        ("Boards", "`score_many`, one thread", "Times hybrid-boggle", "`score` times it", "Gain on all cores")
    )
    for side, count in COUNTS.items():
        for kind in ("dice", "uniform", "dense"):
            texts = boards(kind, side, setup.scaled(count // 2 if kind == "dense" else count), setup.seed)
            runs: dict[str, Run] = {
                "one": partial(solver.score_many, texts, workers=1),
                "each": _each(solver.score, texts),
                "all": partial(solver.score_many, texts),
                **({"peer": _each(peers[side], texts[: len(texts) // 4])} if side in peers else {}),
            }
            rates = race(runs, _searched(solver, texts), setup.rounds)
            against = [spread(ratios(rates[n], rates["peer"])) if "peer" in rates else "–" for n in ("one", "each")]
            gain = spread(ratios(rates["all"], rates["one"]))
            table.rows.append((f"{side}x{side} {kind}", middle(rates["one"]), *against, gain))
    return table


def instruction_sets(setup: Setup) -> Table:
    """The sweep in each instruction set that this processor has."""
    solver = Solver(setup.enable, Rules(qu=True), engine="native")
    engine = searcher_of(solver).engine()
    assert isinstance(engine, NativeEngine)
    scorers = {name: engine.sweeper_in(name) for name in compiled.instruction_sets()}

    def sweep(name: str, texts: list[str]) -> list[int]:
        return scorers[name].totals(texts, (0, 0), lambda: None)[0]

    table = Table(("Boards a second", *scorers))
    for side in (4, 5, 6):
        texts = boards("dice", side, setup.scaled(COUNTS[side]), setup.seed)
        rates = race({name: partial(sweep, name, texts) for name in scorers}, _searched(solver, texts), setup.rounds)
        table.rows.append((f"{side}x{side} dice", *map(middle, rates.values())))
    return table
