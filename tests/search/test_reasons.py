import itertools
import pickle

import pytest

from boggle_trie import explain, trace
from boggle_trie.runtime import deadline
from boggle_trie.search import exists as exists_module
from boggle_trie.search import reasons


def test_a_yes_has_the_path_and_what_each_cell_supplied(engine):
    answer = explain([["qu", "?", "t|z"]], "QUIZ", engine=engine)
    assert answer
    assert (answer.found, answer.reason, answer.letters) == (True, "found", ("qu", "i", "z"))
    assert answer.path == ((0, 0), (0, 1), (0, 2))
    assert pickle.loads(pickle.dumps(answer)) == answer
    with pytest.raises(AttributeError):
        answer.path = None


@pytest.mark.parametrize(
    ("board", "word", "reason", "message"),
    [
        ("abce/sfcs/adee", "awe", "missing-letter", "there is no W on the board"),
        ("abce/sfcs/adee", "aword", "missing-letter", "there is no W, O or R on the board"),
        (
            "abce/sfcs/adee",
            "bab",
            "too-few",
            "it needs 2 of B and the board has 1, so only by using a cell twice",
        ),
        ("abce/sfcs/adee", "ebb", "too-few", "it needs 2 of B and the board has 1"),
        ("a?/cd", "axy", "too-few", "it needs 2 wildcards and the board has 1"),
        ("abce/sfcs/adee", "afe", "needs-diagonals", "only with diagonals"),
        ("abxa/xxxx", "aba", "needs-reuse", "only by using a cell twice"),
        ("qi/et", "quite", "needs-qu", "only if Q is played as Qu"),
        ("[qu]i/et", "qi", "lone-q", "it has a Q without a U, and the board has only Qu"),
        ("abce/sfcs/adee", "abca", "dead-end", "a path gets as far as ABC, but none goes on to A"),
        (
            "[th][er]xe/xxxm",
            "therm",
            "dead-end",
            "a path gets as far as THER, but none goes on to M",
        ),
        ("[th]o/ex", "toe", "dead-end", "no tile can start it"),
        (
            ["a" * 40 + "xb"],
            "a" * 40 + "b",
            "dead-end",
            "a path gets as far as letter 40, but none goes on to B",
        ),
    ],
)
def test_a_no_has_its_reason(board, word, reason, message, engine):
    answer = explain(board, word, engine=engine)
    assert not answer
    assert (answer.path, answer.letters, answer.reason, answer.message) == (
        None,
        (),
        reason,
        message,
    )


def test_a_wildcard_is_not_mistaken_for_a_q():
    assert explain("?i/et", "quite").reason == "too-few"


def test_case_shows_in_a_reason_when_it_matters():
    assert explain("AB/CD", "aB", case_sensitive=True).message == "there is no a on the board"


# The C is walled in, so the no is easy. Finding how far a path gets takes longer.
COSTLY_ROWS = ["cx" + "a" * 8, "xx" + "a" * 8, *["a" * 10] * 8]
COSTLY_WORD = "a" * 90 + "c"


def test_a_reason_that_takes_too_much_effort_leaves_the_no_standing(monkeypatch):
    monkeypatch.setattr(reasons, "EFFORT", 10)
    answer = explain(COSTLY_ROWS, COSTLY_WORD)
    assert (answer.found, answer.reason) == (False, "no-path")


def test_a_search_under_other_rules_has_its_own_effort(monkeypatch):
    rows, word = ["a" * 40 + "x", "x" * 40 + "b"], "a" * 40 + "b"
    assert explain(rows, word).reason == "needs-diagonals"
    monkeypatch.setattr(reasons, "OTHER_RULES_EFFORT", 1)
    assert explain(rows, word).reason == "dead-end"


def test_a_large_board_gets_less_effort(monkeypatch):
    monkeypatch.setattr(reasons, "EFFORT", 100)
    small, large = (["a" * 50 + "xb", *["x" * 52] * rows] for rows in (1, 10_000))
    assert explain(small, "a" * 50 + "b").reason == "dead-end"
    assert explain(large, "a" * 50 + "b").reason == "no-path"


@pytest.mark.parametrize(
    ("board", "word", "reason"),
    [
        ("ab/cd", "ad", "needs-diagonals"),
        ("qi/et", "quite", "needs-qu"),
        (COSTLY_ROWS, COSTLY_WORD, "dead-end"),
    ],
)
def test_the_clock_does_not_change_a_reason(monkeypatch, board, word, reason):
    hours = itertools.count(step=3600)
    monkeypatch.setattr(deadline, "monotonic", lambda: next(hours))
    assert explain(board, word).reason == reason


def test_no_reasons_are_looked_for_past_the_timeout_of_many_words(monkeypatch, boggle):
    now, why_not = [0], exists_module.why_not

    def slow_reason(*arguments):
        now[0] += 3600
        return why_not(*arguments)

    monkeypatch.setattr(deadline, "monotonic", lambda: now[0])
    monkeypatch.setattr(exists_module, "why_not", slow_reason)
    first, second = boggle("exists", "ab/cd", "ax", "ay").out.splitlines()
    assert first == "AX: no, there is no X on the board"
    assert second == "AY: no, no path spells it"


def test_a_trace_tries_adds_and_removes_cells():
    assert [tuple(step) for step in trace(["aab"], "ab")] == [
        ("add", (0, 0), ((0, 0),), "a"),
        ("mismatch", (0, 1), ((0, 0),), "a"),
        ("remove", (0, 0), (), ""),
        ("add", (0, 1), ((0, 1),), "a"),
        ("mismatch", (0, 0), ((0, 1),), "a"),
        ("add", (0, 2), ((0, 1), (0, 2)), "ab"),
        ("found", (0, 2), ((0, 1), (0, 2)), "ab"),
    ]


def test_a_failed_trace_undoes_all_that_it_did():
    actions = [step.action for step in trace(["ab"], "aba")]
    assert actions == ["add", "add", "used", "remove", "remove", "mismatch"]


def test_a_trace_is_lazy():
    assert next(trace(["a" * 8] * 8, "a" * 40 + "b")).action == "add"
