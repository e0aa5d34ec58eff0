from collections import Counter

import pytest

from boggle_trie import Dictionary, InputError, Rules, Solver, best_boards, roll, survey

FAMILY = Dictionary.load("en-common", family=True)
LEFT_OUT = set(Dictionary.load("en-large")) - set(Dictionary.load("en-large", family=True))


def offensive_on(boards, **rules):
    solver = Solver(LEFT_OUT, Rules(min_length=1, **rules))
    return {word for board in boards for word in solver.solve(board)}


@pytest.mark.parametrize(
    ("rules", "asked"),
    [
        ({}, {"count": 300}),
        ({"min_length": 6}, {"count": 50, "min_words": 1}),
        ({"wrap": True}, {"count": 50}),
        ({}, {"count": 2, "size": (60, 60)}),
        ({"straight": True}, {"count": 5, "size": (15, 15)}),
        ({}, {"count": 50, "with_words": ["sat"]}),
    ],
)
def test_no_rolled_board_spells_an_offensive_word(rules, asked):
    moves = {name: value for name, value in rules.items() if name != "min_length"}
    assert offensive_on(roll("en-common", Rules(**rules), seed=1, **asked), **moves)
    boards = list(roll(FAMILY, Rules(**rules), seed=1, **asked))
    assert len(boards) == asked["count"]
    assert offensive_on(boards, **moves) == set()
    solver = Solver(FAMILY, Rules(**rules))
    assert all(
        solver.judge(board, word) for board in boards for word in asked.get("with_words", ())
    )


def test_a_board_that_passes_is_the_seeds_own():
    pairs = zip(roll("en-common", seed=2, count=100), roll(FAMILY, seed=2, count=100), strict=True)
    assert 50 < sum(plain == fit for plain, fit in pairs) < 100


def test_boards_depend_on_neither_the_engine_nor_the_count():
    native, python = (
        list(roll(FAMILY, size=(12, 12), seed=3, count=count, engine=engine))
        for count, engine in ((9, "native"), (3, "python"))
    )
    assert native[:3] == python
    assert offensive_on(native) == set()


def test_a_survey_is_of_the_boards_that_are_rolled():
    scores = Counter(Solver(FAMILY).score_many(roll(FAMILY, seed=4, count=200)))
    assert dict(survey(FAMILY, seed=4, count=200).scores.counts) == scores


def test_the_best_boards_pass_too():
    def boards(dictionary):
        return [
            each.board
            for each in best_boards(dictionary, size=(3, 3), seed=1, runs=3, top=20).boards
        ]

    assert offensive_on(boards("en-common"))
    assert len(boards(FAMILY)) == 20
    assert offensive_on(boards(FAMILY)) == set()


@pytest.mark.parametrize("word", ["shit", "class", "sparc"])
def test_a_word_that_spells_an_offensive_one_cannot_be_planted(word):
    with pytest.raises(InputError, match=f"cannot plant '{word}'"):
        roll(FAMILY, with_words=word)


def test_dice_that_cannot_pass_are_refused():
    with pytest.raises(InputError, match="keep spelling offensive words"):
        next(roll(FAMILY, Rules(size=(2, 2), dice=[["a"], ["s"], ["s"], ["x"]])))
