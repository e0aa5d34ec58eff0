"""The methods that race.

Each makes itself ready for a workload, off the clock, or raises Skipped with its reason.
"""

import gc
import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.util import find_spec
from operator import attrgetter
from time import monotonic
from typing import NamedTuple

from boggle_trie import Dictionary, Solution, Solver
from boggle_trie.dictionary.dictionary import lexicon_of
from boggle_trie.dictionary.trie import Node
from boggle_trie.errors import InputError, quote
from boggle_trie.search.python_engine import PythonEngine
from boggle_trie.solution import finds_of
from boggle_trie.solver import searcher_of

from . import rivals, textbook
from .timing import Contender, each
from .workload import SCORING_RULES, Skipped, Workload, dictionary_like

# The textbook methods list words and score nothing, so they can play any scoring rule.
TEXTBOOK_RULES = ("adjacency", "wrap", "qu", "min_length", *SCORING_RULES)
# The python engine makes its nodes as it reaches them. The top levels are made off the clock, as
# the whole prefix set is. That stops when the workload's time for warming up is over.
PREPARED_LEVELS = 8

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
YARDSTICKS = (WORDS, PREFIX_SET)  # for users' solvers: like them, these return the words
EVERY_METHOD = "all"

score_of = attrgetter("score")


class Method(NamedTuple):
    """A way to solve a board, with a line about it. It can be pickled.

    A rival also names the module that it needs, and our call that gives the same results.
    """

    prepare: Callable[[Workload], Contender]
    about: str
    module: str | None = None
    like: str | None = None


def _kernel(load: Workload) -> Solver:
    if load.solver.engine != "native":
        raise Skipped("needs the native engine")
    searcher_of(load.solver).engine()  # or a packed list would be read in parts, for each board
    return load.solver


def _score_many(load: Workload) -> Contender:
    return load.contender(partial(_kernel(load).score_many, workers=1), score_of)


def _score(load: Workload) -> Contender:
    return load.contender(each(_kernel(load).score), score_of)


def _solve(count: Callable[[Solution], int], load: Workload) -> Contender:
    solve = _kernel(load).solve
    return load.contender(lambda boards: [count(solve(board)) for board in boards], len)


def _count_words(solution: Solution) -> int:
    return len(solution.words)


def _count_paths(solution: Solution) -> int:
    return len(solution.paths())


def _pygtrie(load: Workload) -> Contender:
    load.require_short_list()
    stop_at = monotonic() + load.warm_up_seconds
    solver = Solver(_within_reach(load), load.solver.rules, engine="python")
    gc.disable()  # or half the time goes on looking for garbage in the growing trie
    try:
        solver.score_many(["a"] * (PythonEngine.NARROWED_BOARDS + 1), workers=1)  # builds the trie
        _make_nodes(lexicon_of(solver.dictionary).root(lambda: None), stop_at)
    finally:
        gc.enable()

    def answer(solution: Solution) -> tuple[int, set[str]]:
        return solution.score, set(finds_of(solution))

    return load.contender(each(lambda board: answer(solver.solve(board))), answer)


def _within_reach(load: Workload) -> Dictionary:
    """Return a dictionary whose trie is the same, as far down as these boards can reach.

    For tiny boards the words are cut, one letter past what fits, which saves seconds of building.
    """
    length = load.capacity + 1
    cut_words = {word[:length] for word in load.words}
    is_worth_it = len(cut_words) < len(load.words) / 2
    whole = load.solver.dictionary
    return dictionary_like(whole, cut_words) if is_worth_it else whole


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
    SCORE_MANY: Method(_score_many, "our kernel; only the scores, of many boards in one call"),
    SCORE: Method(_score, "our kernel; only the score"),
    SOLVE: Method(partial(_solve, len), "our kernel; finds the words, but lists none yet"),
    WORDS: Method(partial(_solve, _count_words), "our kernel; lists the words"),
    PATHS: Method(partial(_solve, _count_paths), "our kernel; lists a path for each word"),
    PYGTRIE: Method(_pygtrie, "our python engine: one depth-first search along a trie"),
    PREFIX_SET: Method(_prefix_set, "one depth-first search, pruned by a set of all prefixes"),
    "per-word backtracking": Method(
        partial(_per_word, textbook.backtracking), "one search for each word of the list"
    ),
    "per-word dynamic programming": Method(
        partial(_per_word, textbook.dynamic_programming), "a table of reachable cells for each word"
    ),
    PEER_SCORE: Method(rivals.hybrid_score, "a C++ solver; only the score", "cpp_boggle", SCORE),
    PEER_WORDS: Method(
        rivals.hybrid_find_words, "a C++ solver; lists a path for each word", "cpp_boggle", PATHS
    ),
    "pyggle": Method(rivals.pyggle, "a package from PyPI; words and paths", "pyggle", PATHS),
    "boggled": Method(rivals.boggled, "a package from PyPI; words and paths", "boggled", PATHS),
}


def is_ours(name: str) -> bool:
    """Return whether a method is ours. Its name may end in an instruction set, in brackets."""
    return name.partition(" (")[0] in OURS


def installed() -> dict[str, Method]:
    """Return our methods, the textbook's, and those of the rivals that are installed."""
    return {
        name: method
        for name, method in METHODS.items()
        if not method.module or find_spec(method.module)
    }


def chosen(texts: Sequence[str]) -> dict[str, Method]:
    """Return the installed methods that the texts name.

    Case and punctuation do not matter. A text that is no method's whole name stands for all that
    have it in theirs. Raise InputError for one that matches none.
    """
    methods = installed()
    names = {name for text in texts for name in _matching(text, list(methods))}
    return {name: method for name, method in methods.items() if name in names}


def _matching(text: str, names: list[str]) -> list[str]:
    wanted = _letters_of(text)
    if wanted == EVERY_METHOD:
        return names
    whole = [name for name in names if wanted == _letters_of(name)]
    if matches := whole or [name for name in names if wanted and wanted in _letters_of(name)]:
        return matches
    choices = "; ".join([*names, EVERY_METHOD])
    raise InputError(f"no installed method is named {quote(text)}; choose from: {choices}")


def _letters_of(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
