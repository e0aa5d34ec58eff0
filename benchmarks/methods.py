"""The methods that race.

Each makes itself ready for a workload, off the clock, or raises Skipped with its reason.
"""

import gc
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from importlib.util import find_spec
from operator import attrgetter
from time import monotonic
from typing import NamedTuple

from boggle_trie import Solution, Solver
from boggle_trie.dictionary.dictionary import lexicon_of
from boggle_trie.dictionary.trie import Node
from boggle_trie.search.python_engine import PythonEngine

from . import rivals, textbook
from .timing import Contender, each
from .workload import SCORING_RULES, Skipped, Workload

# The textbook methods list words and score nothing, so they can play any scoring rule.
TEXTBOOK_RULES = ("adjacency", "wrap", "qu", "min_length", *SCORING_RULES)
# The python engine makes its nodes as it reaches them. The top levels are made off the clock, as
# the whole prefix set is. On a slow machine that stops early, so that the method is not skipped.
PREPARED_LEVELS = 8
PREPARING_SECONDS = 3.0

SCORE_MANY, SCORE, SOLVE, WORDS, PATHS = (
    "score_many",
    "score",
    "solve",
    "solve, with words",
    "solve, with paths",
)
PYGTRIE, PREFIX_SET = "DFS on pygtrie", "DFS with a prefix set"
PEER_SCORE, PEER_WORDS = "hybrid-boggle score", "hybrid-boggle find_words"
OURS = (SCORE_MANY, SCORE, SOLVE, WORDS, PATHS, PYGTRIE)

score_of = attrgetter("score")


class Method(NamedTuple):
    """A rival also names the module that it needs, and our call that gives the same results."""

    prepare: Callable[[Workload], Contender]
    module: str | None = None
    like: str | None = None


def _kernel(load: Workload) -> Solver:
    if load.solver.engine != "native":
        raise Skipped("needs the native engine")
    return load.solver


def _score_many(load: Workload) -> Contender:
    return load.contender(partial(_kernel(load).score_many, workers=1), score_of)


def _score(load: Workload) -> Contender:
    return load.contender(each(_kernel(load).score), score_of)


def _solve(count: Callable[[Solution], int], load: Workload) -> Contender:
    solve = _kernel(load).solve
    return load.contender(lambda boards: [count(solve(board)) for board in boards], len)


def _pygtrie(load: Workload) -> Contender:
    load.require_short_list()
    solver = Solver(load.solver.dictionary, load.solver.rules, engine="python")
    stop_at = monotonic() + PREPARING_SECONDS
    gc.disable()  # or half the time goes on looking for garbage in the growing trie
    try:
        solver.score_many(["a"] * (PythonEngine.NARROWED_BOARDS + 1), workers=1)  # builds the trie
        _make_nodes(lexicon_of(solver.dictionary).root(lambda: None), stop_at)
    finally:
        gc.enable()
    answer = attrgetter("score", "words")
    return load.contender(each(lambda board: answer(solver.solve(board))), answer)


def _make_nodes(root: Node, stop_at: float) -> None:
    """Make the top nodes of the trie, level by level, until the clock shows `stop_at`."""
    queue = deque([root])
    while queue and len(queue[0].prefix) < PREPARED_LEVELS and monotonic() < stop_at:
        queue += queue.popleft().children().values()


def _prefix_set(load: Workload) -> Contender:
    load.require_rules(TEXTBOOK_RULES)
    graphs, words, prefixes = load.graphs, set(load.words), load.prefixes
    return load.contender(
        each(lambda board: words.intersection(textbook.pruned_paths(prefixes, board))),
        load.keys,
        graphs,
    )


def _per_word(
    search: Callable[[Iterable[str], textbook.Graph], set[str]], load: Workload
) -> Contender:
    load.require_rules(TEXTBOOK_RULES)
    return load.contender(each(partial(search, load.words)), load.keys, load.graphs)


METHODS = {
    SCORE_MANY: Method(_score_many),
    SCORE: Method(_score),
    SOLVE: Method(partial(_solve, len)),
    WORDS: Method(partial(_solve, lambda solution: len(solution.words))),
    PATHS: Method(partial(_solve, lambda solution: len(solution.paths()))),
    PYGTRIE: Method(_pygtrie),
    PREFIX_SET: Method(_prefix_set),
    "per-word backtracking": Method(partial(_per_word, textbook.backtracking)),
    "per-word dynamic programming": Method(partial(_per_word, textbook.dynamic_programming)),
    PEER_SCORE: Method(rivals.hybrid_score, "cpp_boggle", SCORE),
    PEER_WORDS: Method(rivals.hybrid_find_words, "cpp_boggle", PATHS),
    "pyggle": Method(rivals.pyggle, "pyggle", PATHS),
    "boggled": Method(rivals.boggled, "boggled", PATHS),
}


def installed() -> dict[str, Method]:
    """Return our methods, the textbook's, and those of the rivals that are installed."""
    return {
        name: method
        for name, method in METHODS.items()
        if not method.module or find_spec(method.module)
    }
