"""Each classic mistake gets its name, on a small case that really shows it."""

import pytest

from bench_clock import use_fake_time
from boggle_trie import Rules, Solver
from boggle_trie.benchmarks.grading.arguments import UserSolver
from boggle_trie.benchmarks.grading.failures import Failure
from boggle_trie.benchmarks.grading.grader import GradingSuite, Passed, grade
from boggle_trie.benchmarks.workload import Workload
from student_solvers import TRIE, WORD_BY_WORD, changed

WORDS = ["at", "ate", "eat", "tea", "teas", "seat", "note", "tone", "stone", "zone", "size", "quit"]
BOARDS = ["teas/snot/ezit/xxxs", "note/xxsa/xxxx/xxxx"]
BOUNDS = "0 <= row < rows and 0 <= column < columns"
ALL_STEPS = "for down, right in STEPS:"
FOUR_STEPS = "for down, right in [(-1, 0), (0, -1), (0, 1), (1, 0)]:"
FOUND = 'found.append(node["$"])'
WRAPPED = "search((row + down) % rows, (column + right) % columns, node)"


@pytest.fixture
def graded(tmp_path, monkeypatch):
    use_fake_time(monkeypatch)

    def graded(source, name="solve", rules=None):
        (tmp_path / "student.py").write_text(source)
        solver = Solver(WORDS, rules)
        suite = GradingSuite(Workload(solver, BOARDS, list(map(solver.solve, BOARDS))))
        return grade(UserSolver(str(tmp_path / "student.py"), name), suite, 0.01, time_limit=60)

    return graded


def trie(old, new):
    return changed(TRIE, old, new)


def word_by_word(old, new):
    return changed(WORD_BY_WORD, old, new)


MISTAKES = {
    "no cell is marked": ("reused-cell", trie("used.add(here)", "pass")),
    "only the last cell is marked": ("reused-cell", word_by_word("used | {cell}", "{cell}")),
    "four steps": ("missed-diagonals", trie(ALL_STEPS, FOUR_STEPS)),
    "one diagonal is forgotten": ("missed-diagonals", trie("(1, -1), ", "")),
    "never up": ("directions", trie("(-1, -1), (-1, 0), (-1, 1), ", "")),
    "only diagonals": (
        "basic-search",
        trie(ALL_STEPS, "for down, right in STEPS[:3:2] + STEPS[5::2]:"),
    ),
    "not the first row": ("bounds", trie("0 <= row", "0 < row")),
    "only the first fitting cell": (
        "gives-up",
        word_by_word(
            "                    return True\n",
            "                    return True\n                break\n",
        ),
    ),
    "ten letters at most": ("long-word", word_by_word("len(word) >= 3", "3 <= len(word) <= 10")),
    "numbers cells by the rows": ("oblong-board", trie("= (row, column)", "= row * rows + column")),
    "Qu is one key": ("qu", trie("in board[row][column]:", "in [board[row][column]]:")),
    "Qu is Q": ("qu", trie("in board[row][column]:", "in board[row][column][0]:")),
    "Qu is one letter long": ("qu", trie('if "$" in node:', 'if "$" in node and len(used) > 1:')),
    "no minimum": ("minimum-length", trie("len(word) >= 3", "word")),
    "a minimum of four": ("minimum-length", word_by_word(">= 3", "> 3")),
    "a list of every path": ("repeats", trie("set(found)", "found")),
    "stops at a word": ("prefix", trie(FOUND, f"return {FOUND}")),
    "a prefix counts": ("not-a-word", trie("(letter, {})", '(letter, {"$": word[:4]})')),
    "square only": ("oblong-board", trie("len(board), len(board[0])", "len(board), len(board)")),
    "needs two rows": ("one-row-board", trie("len(board[0])", "len(board[1])")),
    "skips one column": (
        "one-row-board",
        trie("found, used =", "if columns < 2: return []\n        found, used ="),
    ),
    "an index of -1": (
        "edge-wraps",
        trie(BOUNDS, "-rows <= row < rows and -columns <= column < columns"),
    ),
    "a torus": ("edge-wraps", trie("search(row + down, column + right, node)", WRAPPED)),
    "a flat list": (
        "edge-wraps",
        word_by_word(
            "def around(cell):",
            "def around(cell):\n"
            "        near = {1, columns - 1, columns, columns + 1}\n"
            "        return [other for other in range(len(tiles)) if abs(other - cell) in near]\n",
        ),
    ),
    "any cell": ("not-adjacent", word_by_word("left, around(cell)", "left, range(len(tiles))")),
    "never unmarks": ("cell-stays-used", trie("used.discard(here)", "pass")),
    "marks letters": ("repeated-letter", trie("= (row, column)", "= board[row][column]")),
    "eight letters at most": ("long-word", word_by_word("len(word) >= 3", "3 <= len(word) <= 8")),
    "capitals": ("capitals", trie(FOUND, 'found.append(node["$"].upper())')),
    "always 4x4": ("fixed-size", trie("len(board), len(board[0])", "4, 4")),
    "one row too many": ("bounds", trie("row < rows", "row <= rows")),
    "one column too few": ("bounds", trie("column < columns", "column < columns - 1")),
    "a global list": (
        "leftovers",
        "KEPT = []\n" + trie("found, used = [],", "found, used = KEPT,"),
    ),
}


@pytest.mark.parametrize(("code", "source"), MISTAKES.values(), ids=MISTAKES)
def test_a_classic_mistake_is_named(graded, code, source):
    failure = graded(source)
    assert failure.mistake.code == code
    assert sum(map(len, failure.case.rows)) <= 16
    assert len(failure.case.words) <= 3


@pytest.mark.parametrize(
    "source",
    [
        trie(FOUND, 'found.append(node.pop("$"))'),
        trie("found, used = [],", 'found, used = vars(self).setdefault("found", []),'),
    ],
    ids=["deletes words from its trie", "keeps its words"],
)
def test_a_class_must_be_right_on_its_second_board(graded, source):
    assert isinstance(graded(source, "solve"), Passed)
    assert graded(source, "Boggle").mistake.code == "leftovers"


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        (Rules(adjacency=4), "extra-diagonals"),
        (Rules(wrap=True), "no-wrap"),
        (Rules(straight=True), "bends"),
        (Rules(min_length=4), "minimum-length"),
        (Rules(min_length=1), "minimum-length"),
    ],
)
def test_a_solver_is_held_to_the_rules_of_the_run(graded, rules, code):
    assert graded(TRIE, rules=rules).mistake.code == code


@pytest.mark.parametrize(
    ("rules", "source"),
    [
        (Rules(), TRIE),
        (Rules(), WORD_BY_WORD),
        (Rules(qu=True), TRIE),
        (Rules(adjacency=4), trie(ALL_STEPS, FOUR_STEPS)),
        (Rules(wrap=True), trie("search(row + down, column + right, node)", WRAPPED)),
        (Rules(min_length=1), trie(">= 3", ">= 1")),
        (Rules(min_length=20), trie(">= 3", ">= 20")),
    ],
)
def test_a_right_solver_passes_under_each_rule(graded, rules, source):
    assert isinstance(graded(source, rules=rules), Passed)


def test_a_game_without_qu_asks_for_none(graded):
    single_letters = trie("in board[row][column]:", "in [board[row][column]]:")
    assert isinstance(graded(single_letters, rules=Rules(dice=())), Passed)


def test_another_mistake_is_found_on_the_real_boards_and_made_small(graded):
    failure = graded(trie("len(word) >= 3", 'len(word) >= 3 and word[:2] != "zo"'))
    assert (failure.verdict, failure.mistake, failure.case.words) == ("wrong", None, ("zone",))
    assert sum(map(len, failure.case.rows)) <= 6
    ((word, path),) = failure.missing
    assert "".join(failure.case.rows[row][column] for row, column in path) == word == "zone"


def test_a_mistake_that_needs_the_whole_list_is_found_in_the_timing(graded):
    failure = graded(TRIE + '\ndef odd(b, w): return solve(b, w) if "at" not in w else []', "odd")
    assert isinstance(failure, Failure)
    assert len(failure.case.words) == 2
    assert "at" in failure.case.words


def test_an_extra_word_shows_the_path_that_the_solver_took(graded):
    failure = graded(trie("used.add(here)", "pass"))
    ((word, path),) = failure.extra
    assert "".join(failure.case.rows[row][column] for row, column in path) == word
    assert len(set(path)) < len(path)


def test_a_crash_is_not_blamed_on_a_case_that_only_loses_words(graded):
    failure = graded(
        TRIE + '\ndef odd(b, w): return solve(b, w) if w != ["planet"] else 1 / 0', "odd"
    )
    assert (failure.verdict, failure.mistake) == ("error", None)
