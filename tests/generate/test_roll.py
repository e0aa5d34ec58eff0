from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from boggle_trie import Dictionary, InputError, Rules, SearchTimeout, Solver, roll

WORDS = [
    "tea",
    "eat",
    "ate",
    "seat",
    "east",
    "teas",
    "state",
    "taste",
    "tastes",
    "set",
    "sat",
    "tee",
    "ease",
]
SMALL = {"size": (2, 3), "seed": 3}


def lower(board):
    return [[tile.lower() for tile in row] for row in board.rows]


def suits(board, min_words=0, max_words=99, min_score=0, longest=0, every_tile_used=False):
    found = oracle.solve(lower(board), WORDS, Rules())
    used = {cell for paths in found.values() for path in paths for cell in path}
    return (
        min_words <= len(found) <= max_words
        and sum(max(paths.values()) for paths in found.values()) >= min_score
        and max(map(len, found), default=0) >= longest
        and (len(used) == len(board.tiles) or not every_tile_used)
    )


@pytest.mark.parametrize(
    "wanted",
    [
        {"min_words": 8},
        {"max_words": 0},
        {"min_words": 3, "max_words": 4},
        {"min_score": 11},
        {"longest": 5},
        {"every_tile_used": True},
        {"longest": 4, "every_tile_used": True, "max_words": 6},
    ],
    ids=str,
)
def test_constraints_keep_exactly_the_boards_that_meet_them(engine, wanted):
    expected = islice(
        (board for board in roll(WORDS, count=None, **SMALL) if suits(board, **wanted)), 8
    )
    assert list(roll(WORDS, count=8, engine=engine, **SMALL, **wanted)) == list(expected)


def test_workers_do_not_change_the_boards(enable):
    one, three = (
        list(roll(enable, seed=5, count=3, min_words=380, workers=n, timeout=600)) for n in (1, 3)
    )
    assert one == three
    assert all(len(Solver(enable).solve(board)) >= 380 for board in one)


def test_holes_need_not_be_used():
    rules = Rules(size=(2, 2), dice=[["t"], ["e"], ["a"], ["."]])
    assert "." in next(roll(WORDS, rules, every_tile_used=True)).tiles


def test_a_picked_seed_repeats_the_boards():
    rolls = roll(WORDS, count=3)
    assert list(rolls) == list(roll(WORDS, count=3, seed=rolls.seed)) != list(roll(WORDS, count=3))
    assert list(roll(WORDS, count=0)) == []


@pytest.mark.parametrize(
    ("wanted", "facts"),
    [
        ({"min_words": 5}, "words 3, score 3"),
        ({"longest": 4}, "longest word 3"),
        ({"every_tile_used": True}, "unused 1"),
    ],
)
def test_a_timeout_names_the_nearest_miss(engine, monkeypatch, wanted, facts):
    # Each look at the clock takes a second, so the timeout buys the same work on any machine.
    ticks = count()
    for module in ("generate.roll", "runtime.deadline"):
        monkeypatch.setattr(f"boggle_trie.{module}.monotonic", lambda: next(ticks))
    rules = Rules(size=(2, 2), dice=[["t"], ["e"], ["a", "x"], ["z"]])
    with pytest.raises(SearchTimeout, match=facts) as caught:
        next(roll(WORDS, rules, seed=1, timeout=1000, engine=engine, **wanted))
    assert sorted(caught.value.nearest.tiles) == list("AETZ")
    assert caught.value.nearest.line() in str(caught.value)


@settings(max_examples=30)
@given(
    st.lists(st.text("abqu", min_size=1, max_size=4), min_size=1, max_size=2),
    st.sampled_from([4, 8]),
    st.booleans(),
)
def test_planted_words_are_on_the_board(words, adjacency, wrap):
    for size in ((4, 4), (3, 3), (1, 8)):
        (board,) = roll(
            WORDS,
            Rules(adjacency=adjacency, wrap=wrap),
            size=size,
            seed=len(words),
            with_words=words,
        )
        assert all(oracle.paths(lower(board), word, adjacency, wrap) for word in words)


@pytest.mark.parametrize(
    ("words", "size", "rules"),
    [
        (["abcdefghijklmnoprstuvwxyz"], (5, 5), Rules(adjacency=4)),
        (["quick"], (2, 2), Rules(qu=True)),
        (["inconsequentially"], (4, 4), Rules()),
        (["quick", "brown", "fox", "dog"], (4, 4), Rules()),
        (["seat", "east", "teas"], (2, 2), Rules()),
        (["ab" * 600], (1, 1200), Rules()),
    ],
    ids=range(6),
)
def test_tight_fits_are_found(words, size, rules):
    (board,) = roll(words, rules, size=size, seed=1, with_words=words, timeout=600)
    assert sorted(Solver(words, rules).solve(board)) == sorted(words)


def test_planting_varies_and_meets_constraints(engine):
    boards = list(
        roll(WORDS, size=(3, 3), seed=1, count=20, with_words="Taste", min_words=9, engine=engine)
    )
    solutions = list(map(Solver(WORDS).solve, boards))
    assert all(len(solution) >= 9 for solution in solutions)
    assert len({solution.path("taste") for solution in solutions}) > 10


def test_a_planted_word_that_cannot_score_gets_a_note():
    notes = roll(Dictionary(["at", "tea"]), with_words=["zoe", "at", "tea"]).notes
    assert [("not in the dictionary" in note, "too short" in note) for note in notes] == [
        (True, False),
        (False, True),
    ]


def test_words_with_no_layout_are_bad_input_not_a_timeout():
    with pytest.raises(InputError, match="every layout has been tried"):
        next(roll(WORDS, size=(1, 3), with_words=["ab", "bc", "ca"]))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_words": 5, "max_words": 4}, "above max_words"),
        ({"max_words": 0, "min_score": 1}, "without words"),
        ({"min_words": 100}, "whole dictionary"),
        ({"longest": 7}, "no word of 7 letters or more"),
        ({"longest": 5, "size": (2, 2)}, "fits on 2x2"),
        ({"with_words": ["taste"], "size": (2, 2)}, "5 cells are needed"),
        ({"with_words": ["abc", "def"], "size": (2, 2)}, "6 cells are needed"),
        ({"with_words": ["two+two"]}, "letters only"),
        ({"with_words": [""]}, "letters only"),
        ({"with_words": [["tea"]]}, "letters only"),
        ({"with_words": 5}, "with_words"),
        ({"with_words": "qat", "rules": Rules(qu=True)}, "played as Qu"),
        ({"count": -1}, "count"),
        ({"seed": "1"}, "seed"),
        ({"min_score": 1.5}, "min_score"),
        ({"every_tile_used": "yes"}, "every_tile_used"),
        ({"timeout": -1}, "timeout"),
        ({"workers": 0}, "workers"),
    ],
)
def test_impossible_requests_are_refused_at_once(options, message):
    with pytest.raises(InputError, match=message):
        roll(WORDS, **options)
