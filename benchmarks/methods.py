"""The methods that race.

Each has a function that prepares it for a workload, which is not timed. That function returns a
Contender, or raises CannotTakePart with the reason.
"""

import gc
import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.util import find_spec
from operator import attrgetter
from typing import NamedTuple

from boggle_trie import Dictionary, Solution, Solver
from boggle_trie.dictionary.dictionary import lexicon_of
from boggle_trie.dictionary.trie import Node
from boggle_trie.errors import InputError, quote
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.python_engine import PythonEngine
from boggle_trie.solution import finds_of
from boggle_trie.solver import searcher_of

from . import rivals, textbook
from .timing import Contender, one_by_one
from .workload import SCORING_RULES, CannotTakePart, Workload, dictionary_like

# The textbook methods list words and score nothing, so they can play any scoring rule.
TEXTBOOK_RULES = ("adjacency", "wrap", "qu", "min_length", *SCORING_RULES)
# The python engine makes its nodes as it reaches them. For a fair race with the prefix set, this
# many levels are made before the timing, or as many as the time for warming up allows.
PREPARED_LEVELS = 8

SCORE_MANY = "score_many"
SCORE = "score"
SOLVE = "solve"
WORDS = "solve, with words"
PATHS = "solve, with paths"
PYGTRIE = "DFS on pygtrie"
PREFIX_SET = "DFS with a prefix set"
HYBRID_SCORE = "hybrid-boggle score"
HYBRID_WORDS = "hybrid-boggle find_words"
OURS = (SCORE_MANY, SCORE, SOLVE, WORDS, PATHS, PYGTRIE)
BASELINES = (WORDS, PREFIX_SET)  # for users' solvers: like them, these return the words
EVERY_METHOD = "all"

score_of = attrgetter("score")


class Method(NamedTuple):
    """A way to solve a board. It can be pickled.

    A rival, which is a solver by other people, also has `module` and `like`.
    """

    prepare: Callable[[Workload], Contender]
    about: str  # one line, for the report
    module: str | None = None  # which must be installed
    like: str | None = None  # the name of our method that gives the same results


def _native_solver(workload: Workload) -> Solver:
    if workload.solver.engine != "native":
        raise CannotTakePart("needs the native engine")
    searcher_of(workload.solver).engine()  # or a packed list would be read in parts, for each board
    return workload.solver


def _score_many(workload: Workload) -> Contender:
    return workload.contender(partial(_native_solver(workload).score_many, workers=1), score_of)


def _score(workload: Workload) -> Contender:
    return workload.contender(one_by_one(_native_solver(workload).score), score_of)


def _solve(count: Callable[[Solution], int], workload: Workload) -> Contender:
    solve = _native_solver(workload).solve
    return workload.contender(lambda boards: [count(solve(board)) for board in boards], len)


def _count_words(solution: Solution) -> int:
    return len(solution.words)


def _count_paths(solution: Solution) -> int:
    return len(solution.paths())


def _pygtrie(workload: Workload) -> Contender:
    workload.require_short_list()
    end_of_warm_up = Deadline(workload.warm_up_seconds)
    solver = Solver(_cut_to_fit(workload), workload.solver.rules, engine="python")
    gc.disable()  # or half the time goes on looking for garbage in the growing trie
    try:
        solver.score_many(["a"] * (PythonEngine.NARROWED_BOARDS + 1), workers=1)  # builds the trie
        _make_nodes(lexicon_of(solver.dictionary).root(lambda: None), end_of_warm_up)
    finally:
        gc.enable()

    def answer(solution: Solution) -> tuple[int, set[str]]:
        return solution.score, set(finds_of(solution))

    return workload.contender(one_by_one(lambda board: answer(solver.solve(board))), answer)


def _cut_to_fit(workload: Workload) -> Dictionary:
    """Return a dictionary whose trie is the same, as far down as these boards can reach.

    For tiny boards the words are cut, one letter past what fits, which saves seconds of building.
    """
    length = workload.capacity + 1
    cut_words = {word[:length] for word in workload.words}
    is_worth_it = len(cut_words) < len(workload.words) / 2
    whole = workload.solver.dictionary
    return dictionary_like(whole, cut_words) if is_worth_it else whole


def _make_nodes(root: Node, deadline: Deadline) -> None:
    """Make the top nodes of the trie, level by level, until the deadline."""
    queue = deque([root])
    while queue and len(queue[0].prefix) < PREPARED_LEVELS and deadline.left > 0:
        queue += queue.popleft().children().values()


def _prefix_set(workload: Workload) -> Contender:
    workload.require_rules(TEXTBOOK_RULES)
    graphs, words, prefixes = workload.graphs, set(workload.words), workload.prefixes
    return workload.contender(
        one_by_one(lambda board: words.intersection(textbook.pruned_paths(prefixes, board))),
        workload.folded_words,
        graphs,
    )


def _per_word(
    search: Callable[[Iterable[str], textbook.Graph], set[str]], workload: Workload
) -> Contender:
    workload.require_rules(TEXTBOOK_RULES)
    return workload.contender(
        one_by_one(partial(search, workload.words)), workload.folded_words, workload.graphs
    )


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
    HYBRID_SCORE: Method(rivals.hybrid_score, "a C++ solver; only the score", "cpp_boggle", SCORE),
    HYBRID_WORDS: Method(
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
    """Return the installed methods that the texts name. Raise InputError if one matches none.

    Case and punctuation do not matter. A text may be a whole name, such as "score". Otherwise it
    chooses every name that contains it, as "dfs" does.
    """
    methods = installed()
    names = {name for text in texts for name in _matching(text, list(methods))}
    return {name: method for name, method in methods.items() if name in names}


def _matching(text: str, names: list[str]) -> list[str]:
    wanted = _letters_of(text)
    if wanted == EVERY_METHOD:
        return names
    containing = [name for name in names if wanted in _letters_of(name)]
    if wanted and containing:
        equal = [name for name in containing if wanted == _letters_of(name)]
        return equal or containing
    choices = "; ".join([*names, EVERY_METHOD])
    raise InputError(f"no installed method is named {quote(text)}; choose from: {choices}")


def _letters_of(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
