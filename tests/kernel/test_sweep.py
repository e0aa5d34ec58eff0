"""The sweep, in every instruction set that this processor has, against the general search and the full reader."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_trie import Dictionary, Rules, Solver, _kernel
from boggle_trie.solver import searcher_of

LETTERS = [*"eeeaaiioousstrrnnlldcbmpghzq", "[qu]", "[th]", "."]
SHAPES = [(1, 1), (1, 9), (2, 2), (3, 3), (4, 4), (1, 17), (5, 5), (4, 8), (3, 11), (6, 6), (8, 8), (64, 1)]


def swept(solver, boards, instruction_set=None):
    scorer = searcher_of(solver).engine.scorer(instruction_set or _kernel.instruction_sets()[0])
    scores, counts, left = scorer.tally(boards, lambda: None)
    assert [scorer.score(board) for board in boards] == [None if i in left else s for i, s in enumerate(scores)]
    return [None if index in left else pair for index, pair in enumerate(zip(scores, counts, strict=True))]


def searched(solver, boards):
    return [(solution.score, len(solution)) for solution in map(solver.solve, boards)]


@pytest.mark.parametrize("instruction_set", _kernel.instruction_sets())
@pytest.mark.parametrize("rules", [Rules(), Rules(adjacency=4, min_length=2, qu=True), Rules(wrap=True, min_length=5)])
def test_every_instruction_set(enable, instruction_set, rules):
    rng, solver = random.Random(1), Solver(enable, rules, engine="native")
    shapes = SHAPES * 3 + [(4, 4)] * 41 + [(3, 3)] * 20
    boards = ["/".join("".join(rng.choices(LETTERS, k=columns)) for _ in range(rows)) for rows, columns in shapes]
    boards = [board for board in boards if board[0].isalpha()] + ["perslatgsineters", "rstcsdeiaegnlrpeatesmssid"] * 2
    boards = [board + "/" * (len(board) not in (16, 25) and "/" not in board) for board in boards]
    assert swept(solver, boards, instruction_set) == searched(solver, boards)


@pytest.mark.parametrize("instruction_set", _kernel.instruction_sets())
def test_an_alphabet_that_fills_the_mask(instruction_set):
    rng, alphabet = random.Random(2), [chr(code) for code in range(0x430, 0x450)]
    words = ["".join(rng.choices(alphabet, k=rng.randint(2, 4))) for _ in range(30_000)]
    solver = Solver(Dictionary(words, keep_accents=True), engine="native")
    boards = ["".join(rng.choices(alphabet, k=cells)) for cells in (16, 16, 25, 64) * 5]
    assert swept(solver, boards, instruction_set) == searched(solver, boards)


@pytest.mark.parametrize("instruction_set", _kernel.instruction_sets())
def test_it_gives_up_on_endless_boards_and_is_none_the_worse(instruction_set):
    solver = Solver(["aaa", "a" * 20, "abb"], engine="native")
    results = swept(solver, ["a" * 16, "aaab", "a" * 64, "aaab"], instruction_set)
    assert results[0::2] == [None, None]
    assert searched(solver, ["aaab"]) == [(1, 1)]
    assert set(results[1::2]) <= {(1, 1), None}
    assert swept(solver, ["aaab"], instruction_set) == [(1, 1)]


@pytest.mark.parametrize(
    "board",
    [
        "perslatgsineters",
        "PERS/LATG/SINE/TERS\r\n",
        "pers latg sine ters",
        "quiteasrnledomaps",
        "quite/asrn/ledo/maps",
        "QuITE/ASRN/LEDO/MAPS",
        "[QU]ITE/ASRN/LEDO/MAPS",
        ".ab./cdef/ghij/.kl.",
        "café",
        "stone/",
    ],
)
def test_usual_spellings_stay_on_the_fast_path(enable, board):
    solver = Solver(enable, engine="native")
    assert swept(solver, [board]) == searched(solver, [board])


def test_a_mark_that_counts_as_lower_case_is_no_cell():
    solver = Solver(["δ", "ω"], Rules(min_length=1), engine="native")
    assert solver.score("ω\u0345δ/") == solver.solve("ω\u0345δ/").score == 1


@pytest.mark.parametrize("board", ["q/", "Qu/"])
def test_qu_where_u_is_too_rare_for_a_bit_of_its_own(board):
    words = [chr(0x4E00 + number) * 9 for number in range(40)] + ["q" * 50, "qu"]
    assert Solver(words, Rules(min_length=1, qu=True), engine="native").score(board) == 1


def test_it_polls_on_boards_of_many_paths_and_no_words():
    scorer = searcher_of(Solver(["aaaaaab"], engine="native")).engine._scorer
    assert scorer.score("a" * 16) == 0
    with pytest.raises(ZeroDivisionError):
        scorer.tally(["a" * 16] * 1000, lambda: 1 / 0)


PIECES = [*"aatuuq/// .[]AATUQäÄß\n", "qu", "Qu", "QU", "[qu]", "[Ta]", "at", "TA"]


@pytest.fixture(scope="module", params=[False, True], ids=["q", "qu"])
def every_word_counts(request):
    rng = random.Random(3)
    words = ["".join(rng.choices("aetuqs", k=rng.randint(1, 5))) for _ in range(3000)]
    rules = Rules(min_length=1, points={1: 1}, extra_letter_points=7, qu=request.param)
    return Solver(Dictionary(words, language="de"), rules, engine="native")


@settings(max_examples=15)
@given(st.randoms(use_true_random=True))
def test_whatever_the_kernel_reads_it_reads_as_python_does(every_word_counts, rng):
    texts = ["".join(rng.choices(rng.sample(PIECES, 5), k=rng.randint(1, 11))) for _ in range(1000)]
    scores, counts, left = searcher_of(every_word_counts).engine._scorer.tally(texts, lambda: None)
    read = set(range(len(texts))).difference(left)
    assert read
    for index in read:
        assert searched(every_word_counts, [texts[index]]) == [(scores[index], counts[index])], texts[index]
