import pickle
from itertools import repeat

import pytest

from boggle_trie import Dictionary, InputError, Rules, SearchTimeout, Solver, score_round

BOARD = "cat/rse"
WORDS = ["at", "cat", "cot", "cats", "caste", "dog", "éta", "quit", "react"]
CAT = ((0, 0), (0, 1), (0, 2))


@pytest.mark.parametrize(
    ("word", "verdict", "reason", "points", "said"),
    [
        ("Caste", "scoring", "found", 2, "'Caste' is on the board and in the dictionary"),
        ("at", "too short", "too-short", 0, "'at' is too short (a word needs 3 letters or more)"),
        ("tc", "too short", "dead-end", 0, "and not in the dictionary; nor is it on the board"),
        ("ta", "too short", "not-in-dictionary", 0, "or more) and not in the dictionary"),
        ("tac", "not in the dictionary", "not-in-dictionary", 0, "'tac' is not in the dictionary"),
        (
            "dog",
            "not on the board",
            "missing-letter",
            0,
            "'dog' is not on the board: there is no D, O or G",
        ),
        ("cat's", "not in the dictionary", "not-a-word", 0, "which no tile spells"),
        ("", "too short", "not-a-word", 0, "empty"),
    ],
)
def test_a_word_is_judged_as_in_a_round(engine, word, verdict, reason, points, said):
    judged = Solver(WORDS, engine=engine).judge(BOARD, word)
    assert (judged.word, judged.verdict, judged.reason, judged.points) == (
        word,
        verdict,
        reason,
        points,
    )
    assert said in str(judged)
    assert bool(judged) == (verdict == "scoring")
    (entry,) = score_round(BOARD, {"Ann": [word]}, WORDS).players[0].entries
    assert (entry.verdict, entry.points) == (verdict, points)
    assert pickle.loads(pickle.dumps(judged)) == judged


def test_a_word_scores_its_best_path_and_a_swipe_its_own(engine):
    solver, board = Solver(WORDS, engine=engine), [["c", "a", "t"], [".", "t:tw", "."]]
    best, swiped = solver.judge(board, "cat"), solver.judge(board, path=CAT)
    assert (best.points, best.path) == (3, ((0, 0), (0, 1), (1, 1)))
    assert (swiped.word, swiped.points, swiped.path, swiped.letters) == (
        "cat",
        1,
        CAT,
        ("C", "A", "T"),
    )


@pytest.mark.parametrize("game", ["boggle", "ruzzle", "word-hunt"])
def test_every_path_of_a_solution_is_judged_as_it_was_solved(engine, game):
    solver = Solver([*WORDS, "quite", "tie", "rest", "zest"], Rules.game(game), engine=engine)
    solution = solver.solve([["qu", "i:tl", "t"], ["?", "e:dw", "s"], ["a|o", "c", "t:dl"]])
    assert len(solution) >= 5
    for word, path in zip(solution.words, solution.paths(), strict=True):
        assert solver.judge(solution.board, word).points == solution.points(word)
        assert solver.judge(solution.board, word, path=path).points == solution.points(word)
        assert solver.judge(solution.board, path=path).points >= solution.points(word)


@pytest.mark.parametrize(
    ("board", "path", "reason", "message"),
    [
        (
            BOARD,
            [(0, 0), (0, 1), (0, 0)],
            "used-twice",
            "step 3, (0,0), uses the cell of step 1 twice",
        ),
        (BOARD, repeat((0, 0)), "used-twice", "step 2, (0,0), uses the cell of step 1 twice"),
        (
            BOARD,
            [(0, 1), (0, 0), (0, 2)],
            "not-adjacent",
            "step 3, (0,2), is not adjacent to (0,0)",
        ),
        ("c.t/rse", CAT, "hole", "step 2, (0,1), is a hole"),
        (
            [["c", "a-", "t"]],
            CAT,
            "misplaced-tile",
            "step 2, (0,1), is a tile that can only start a word",
        ),
        (
            [["c", "-a", "t"]],
            CAT,
            "misplaced-tile",
            "step 2, (0,1), is a tile that can only end a word",
        ),
    ],
)
def test_a_bad_path_names_its_step(board, path, reason, message):
    judged = Solver(WORDS).judge(board, path=path)
    assert (judged.verdict, judged.points, judged.path) == ("not on the board", 0, None)
    assert (judged.reason, judged.message) == (reason, message)


def test_a_path_follows_the_rules():
    diagonal, around = [(0, 0), (1, 1), (0, 2)], [(0, 2), (0, 0), (0, 1)]
    assert Solver(WORDS).judge("cxt/xax", path=diagonal)
    assert (
        Solver(WORDS, Rules(adjacency=4)).judge("cxt/xax", path=diagonal).reason == "not-adjacent"
    )
    assert Solver(WORDS, Rules(wrap=True)).judge("atc/xxx", path=around)
    assert Solver(WORDS, Rules(qu=True)).judge("qit/xxx", path=CAT).word == "quit"


def test_a_straight_path_may_not_turn(engine):
    solver, bent = Solver(WORDS, Rules(straight=True), engine=engine), [(0, 0), (1, 1), (0, 2)]
    assert solver.judge(BOARD, path=CAT)
    assert (
        solver.judge("cxt/xax", path=bent).message
        == "step 3, (0,2), turns, and a path must keep one direction"
    )
    assert solver.judge("cxt/xax", "cat").reason == "needs-bend"
    assert Solver(WORDS, Rules(straight=True, wrap=True), engine=engine).judge("cxt/xax", path=bent)


def test_a_path_is_read_forwards_and_whole_and_spelt_as_the_list_does(engine):
    solver = Solver(WORDS, engine=engine)
    assert solver.judge(BOARD, path=[[1, 2], [0, 2], [0, 1]]).word == "éta"
    for path, word, verdict in [
        (CAT[::-1], "tac", "not in the dictionary"),
        ((*CAT, (1, 2)), "cate", "not in the dictionary"),
        (CAT[1:], "at", "too short"),
    ]:
        judged = solver.judge(BOARD, path=path)
        assert (judged.word, judged.verdict, judged.path) == (word, verdict, path)


def test_a_wildcard_is_the_letter_that_scores_most_unless_the_word_is_given(engine):
    solver = Solver(WORDS, Rules(letter_values={"o": 5}), engine=engine)
    assert solver.judge("c?t/", path=CAT).letters == ("C", "O", "T")
    assert solver.judge("c?t/", "CAT", path=CAT).letters == ("C", "A", "T")
    assert solver.judge("c?t/", "cit", path=CAT).verdict == "not in the dictionary"
    assert (
        str(solver.judge("c?t/", "dog", path=CAT))
        == "'dog' is not on the board: the path spells 'C?T'"
    )
    assert str(solver.judge("x?t/", path=CAT)) == "'x?t' is not in the dictionary"


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({}, "nothing to judge"),
        ({"word": CAT}, "pass cells as path="),
        ({"path": []}, "empty"),
        ({"path": "cat"}, "list of"),
        ({"path": [0, 1]}, "pair"),
        ({"path": [(0, 0), (-1, 0)]}, "row must be"),
        ({"path": [(0, 3)]}, "column must be"),
    ],
)
def test_bad_input(given, cause):
    with pytest.raises(InputError, match=cause):
        Solver(WORDS).judge(BOARD, **given)


@pytest.mark.parametrize("given", [{"word": "cat"}, {"path": CAT}])
def test_timeout(given):
    with pytest.raises(SearchTimeout):
        Solver(WORDS).judge(BOARD, **given, timeout=0)


def test_a_phrase_of_the_dictionary_is_judged_as_it_is_solved(engine):
    solver = Solver(Dictionary(["hot dog"], phrases=True), Rules.game("word-find"), engine=engine)
    assert solver.judge("hotdog/", "Hot dog").path == solver.solve("hotdog/").path("hot dog")
    assert solver.judge("hotdog/", "hotd og").reason == "not-a-word"
