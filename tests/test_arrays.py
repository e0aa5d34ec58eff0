"""NumPy's numbers and arrays, and things with keys, as data scientists pass them."""

import json

import numpy
import pytest

from boggle_trie import Board, InputError, Rules, Solver, best_boards, exists, roll, survey

WORDS = ["cat", "cats", "dog", "quit"]


@pytest.fixture
def solver(engine):
    return Solver(WORDS, engine=engine)


class Frame:
    """What matters of a DataFrame: a loop over it gives the names of its columns."""

    columns = ("grid",)

    def __iter__(self):
        return iter(self.columns)


@pytest.mark.parametrize("keyed", [{"cats": "xxxx"}, Frame()])
def test_keys_are_never_taken_for_boards_or_rows(solver, keyed):
    for call in (solver.score_many, solver.score, solver.solve, Board, lambda row: Board([row])):
        with pytest.raises(InputError, match=r"dict|Frame|row 1"):
            call(keyed)


def test_a_size_shapes_runs_and_flat_rows(solver):
    tiles = ["t", "i", "qu", "x", "x", "x"]
    boards = [
        "catxxs",
        list("catxxs"),
        numpy.array(list("catxxs")),
        ["cat", "xxs"],
        Board(["cat", "xxs"]),
        tiles,
    ]
    assert solver.score_many([*boards, ["qu", "i", "t", "?", "x", "th"]], size=(2, 3)) == [
        2,
        2,
        2,
        2,
        2,
        1,
        1,
    ]
    assert solver.score_many(numpy.array([list("ctas")]), size=numpy.array([2, 2])) == [2]
    assert solver.score_many([list("ctas")]) == [0]


@pytest.mark.parametrize(
    "board", ["cats/", list("catsx"), ["ab", "cd", "ef", "gh"], ["cats"], Board(list("cats"))]
)
def test_a_board_of_another_size_is_refused(solver, board):
    with pytest.raises(InputError, match=r"board 2: .*2x2"):
        solver.score_many(["cats", board], size=(2, 2))


@pytest.mark.parametrize("whole", [numpy.int64, numpy.uint8])
def test_numpy_integers_are_integers(solver, whole):
    def results(n):
        rules = Rules(adjacency=n(4), min_length=n(3), points={n(3): n(200)}, size=(n(20), n(20)))
        solution, rolled = (
            solver.solve("ca/ts", timeout=n(9)),
            {"seed": n(200), "size": (n(2), n(2))},
        )
        return [
            json.dumps(vars(rules)),
            Board.parse("a" * 400, size=(n(20), n(20))),
            exists("ca/ts", "cat", adjacency=n(4)),
            solution.narrow(top=n(1), max_length=n(3)).words,
            solution.through((n(1), n(1))).words,
            list(
                roll(WORDS, count=n(200), workers=n(1), min_words=n(0), max_words=n(255), **rolled)
            ),
            survey(WORDS, count=n(200), **rolled),
            best_boards(WORDS, runs=n(1), top=n(1), **rolled).boards,
        ]

    assert results(whole) == results(int)


@pytest.mark.parametrize("value", [numpy.float64(4), numpy.True_, numpy.array([4])])
def test_other_numpy_values_are_not(value):
    with pytest.raises(InputError, match="whole number"):
        Rules(min_length=value)
