"""The sweep, in each available instruction set, against the general search and the full reader."""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
from boggle_trie import Board, Dictionary, Rules, Solution, Solver
from boggle_trie.board.board import as_board
from boggle_trie.kernel import compiled
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.searcher import NoSweeper
from boggle_trie.solver import searcher_of

LETTERS = [*"eeeaaiioousstrrnnlldcbmpghzq", "[qu]", "[th]", "."]
SHAPES = [
    (1, 1),
    (1, 9),
    (2, 2),
    (3, 3),
    (4, 4),
    (1, 17),
    (5, 5),
    (4, 8),
    (3, 11),
    (6, 6),
    (8, 8),
    (64, 1),
]


def sweeper_of(solver, instruction_set=None):
    return (
        searcher_of(solver).engine().sweeper_in(instruction_set or compiled.instruction_sets()[0])
    )


def swept(solver, boards, instruction_set=None):
    """Each board's score and number of words by the sweep, or None if it declines the board."""
    sweeper = sweeper_of(solver, instruction_set)
    scores, counts, declined, _ = sweeper.totals(boards, (0, 0), lambda: None)
    assert [sweeper.score(board) for board in boards] == [
        None if i in declined else s for i, s in enumerate(scores)
    ]
    return [
        None if index in declined else pair
        for index, pair in enumerate(zip(scores, counts, strict=True))
    ]


def general(solver, board):
    """The board's solution by the general search."""
    searcher = copy.copy(searcher_of(solver))
    searcher.engine()
    searcher.sweeper = NoSweeper()
    return Solution(searcher.finds(board, Deadline()))


def searched(solver, boards):
    """Each board's score and number of words by the general search."""
    return [
        (solution.score, len(solution)) for solution in (general(solver, board) for board in boards)
    ]


@pytest.mark.parametrize("instruction_set", compiled.instruction_sets())
@pytest.mark.parametrize(
    "rules", [Rules(), Rules(adjacency=4, min_length=2, qu=True), Rules(wrap=True, min_length=5)]
)
def test_every_instruction_set(enable, instruction_set, rules):
    rng, solver = random.Random(1), Solver(enable, rules, engine="native")
    shapes = SHAPES * 3 + [(4, 4)] * 41 + [(3, 3)] * 20
    boards = [
        "/".join("".join(rng.choices(LETTERS, k=columns)) for _ in range(rows))
        for rows, columns in shapes
    ]
    boards = [board for board in boards if board[0].isalpha()] + [
        "perslatgsineters",
        "rstcsdeiaegnlrpeatesmssid",
    ] * 2
    boards = [board + "/" * (len(board) not in (16, 25) and "/" not in board) for board in boards]
    assert swept(solver, boards, instruction_set) == searched(solver, boards)


@pytest.mark.parametrize("instruction_set", compiled.instruction_sets())
@pytest.mark.parametrize("game", ["boggle", "ruzzle"])
def test_wildcards(enable, instruction_set, game):
    rng, solver = random.Random(5), Solver(enable, Rules.game(game), engine="native")
    sweeper, scoring = sweeper_of(solver, instruction_set), searcher_of(solver).scoring
    for rows, columns, wildcards in [(1, 9, 3), (2, 2, 3), (4, 4, 2), (3, 11, 1), (8, 8, 1)]:
        tiles = [tile.strip("[]") for tile in rng.choices(LETTERS, k=rows * columns - 1)] + ["?"]
        for cell in rng.sample(range(len(tiles) - 1), wildcards - 1):
            tiles[cell] = rng.choice(["?", "?:dl", "?:tw"])
        board = Board([tiles[start : start + columns] for start in range(0, len(tiles), columns)])
        solution, expected = Solution(sweeper.solve(board), board, scoring), general(solver, board)
        assert (solution.words, solution.score) == (expected.words, expected.score)
        assert solution.paths() == expected.paths()


def test_wildcards_that_are_left_to_the_search(enable):
    assert swept(Solver(enable, engine="native"), ["????a/"]) == [None]
    many_letters = [chr(0x4E00 + number) + "aa" for number in range(32)]
    assert swept(Solver(many_letters[1:], engine="native"), ["?aa/"]) == [(31, 31)]
    assert swept(Solver(many_letters, engine="native"), ["?aa/"]) == [None]


@pytest.mark.parametrize("instruction_set", compiled.instruction_sets())
def test_an_alphabet_that_fills_the_mask(instruction_set):
    rng, alphabet = random.Random(2), [chr(code) for code in range(0x430, 0x450)]
    words = ["".join(rng.choices(alphabet, k=rng.randint(2, 4))) for _ in range(30_000)]
    solver = Solver(Dictionary(words, keep_accents=True), engine="native")
    boards = ["".join(rng.choices(alphabet, k=cells)) for cells in (16, 16, 25, 64) * 5]
    assert swept(solver, boards, instruction_set) == searched(solver, boards)


@pytest.mark.parametrize("instruction_set", compiled.instruction_sets())
def test_it_gives_up_on_endless_boards_and_still_works_afterwards(instruction_set):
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
        "pe?s/latg/sine/te?:dws",
        "pers\nlatg\nsine\nters\n",
        "P E R S\nL A T G\nS I N E\nT E R S",
        "z:tl a p:tw/o i n:dw/r t e",
        "[QU]:TWIT/E:dlAS",
        ["pers", "[QU]ite"],
        [["Qu", "i", "t:dw"], (".", "E", "s")],
        Board.parse("[th]e:tl/.n"),
    ],
)
def test_usual_spellings_stay_on_the_fast_path(enable, board):
    solver = Solver(enable, engine="native")
    assert swept(solver, [board]) == searched(solver, [board])


def test_numpy_boards_stay_on_the_fast_path(enable, numpy):
    solver = Solver(enable, engine="native")
    boards = [numpy.array([list("pers"), list("latg")]), numpy.str_("perslatgsineters")]
    assert swept(solver, boards) == searched(solver, boards)


def test_flat_rows_stay_on_the_fast_path(enable, numpy):
    solver, flat = Solver(enable, engine="native"), ["qu", *"itesrn", "a:dw", *"ledo"]
    scores, counts, declined, _ = sweeper_of(solver).totals(
        [flat, numpy.array(flat)], (3, 4), lambda: None
    )
    assert (list(zip(scores, counts, strict=True)), declined) == (
        searched(solver, ["[qu]ite/srna:dw/ledo"]) * 2,
        [],
    )


def test_a_mark_that_counts_as_lower_case_is_no_cell():
    solver = Solver(["δ", "ω"], Rules(min_length=1), engine="native")
    assert solver.score("ω\u0345δ/") == general(solver, "ω\u0345δ/").score == 1


@pytest.mark.parametrize("board", ["q/", "Qu/"])
def test_qu_where_u_is_too_rare_for_a_bit_of_its_own(board):
    words = [chr(0x4E00 + number) * 9 for number in range(40)] + ["q" * 50, "qu"]
    assert Solver(words, Rules(min_length=1, qu=True), engine="native").score(board) == 1


def test_it_polls_on_boards_of_many_paths_and_no_words():
    sweeper = sweeper_of(Solver(["aaaaaab"], engine="native"))
    assert sweeper.score("a" * 16) == 0
    with pytest.raises(ZeroDivisionError):
        sweeper.totals(["a" * 16] * 1000, (0, 0), lambda: 1 / 0)


def test_the_examples_are_the_first_boards_with_anything_new(enable):
    boards = [
        "ab/cd",
        "dc/ba",
        None,
        "ab/ca:dw",
        "quabc",
        "ab/cq",
        "ab/cþ",
        "ab/cz",
        "zq/ab:dw",
        "cquab",
    ]
    assert sweeper_of(Solver(enable)).totals(boards, (0, 0), lambda: None)[2:] == (
        [2],
        [0, 3, 4, 5, 6, 7],
    )


@pytest.mark.parametrize("instruction_set", compiled.instruction_sets())
@pytest.mark.parametrize("game", ["boggle", "ruzzle", "squaredle"])
def test_words_order_points_and_paths(enable, instruction_set, game):
    rng, solver = (
        random.Random(4),
        Solver(enable, Rules.game(game, wrap=game == "squaredle"), engine="native"),
    )
    for rows, columns in SHAPES[1:] * 2:
        bonuses = [""] * 12 + [":dl", ":tl", ":dw", ":tw"] * rng.randint(0, 1)
        tiles = [
            tile.strip("[]") + rng.choice(bonuses) * (tile != ".")
            for tile in rng.choices(LETTERS, k=rows * columns)
        ]
        board = Board([tiles[start : start + columns] for start in range(0, len(tiles), columns)])
        found = sweeper_of(solver, instruction_set).solve(board)
        solution, expected = (
            Solution(found, board, searcher_of(solver).scoring),
            general(solver, board),
        )
        assert (solution.words, solution.score) == (expected.words, expected.score)
        assert solution == expected
        assert solution.paths() == tuple(map(solution.path, solution.words))
        for word in solution.words[:: 1 + len(solution) // 20]:
            assert oracle.solve(board.rows, [word], solver.rules)[word][
                solution.path(word)
            ] == solution.points(word)


def test_points_beyond_the_sweep_are_left_to_the_search():
    solver, board = (
        Solver(["abcdefghijklmnopqrstu"], engine="native"),
        "".join(f"{c}:tw" for c in "abcdefghijklmnopqrstu") + "/",
    )
    assert swept(solver, [board]) == [None]
    assert solver.score(board) == 11 * 3**21


PIECES = [
    *"aatuuq/// .?[]AATUQäÄß\n\n:",
    "qu",
    "Qu",
    "QU",
    "[qu]",
    "[Ta]",
    "at",
    "TA",
    ":dw",
    ":TL",
    "a t u",
    "T ",
    "t ",
]


@pytest.fixture(scope="module", params=[False, True], ids=["q", "qu"])
def every_word_counts(request):
    rng = random.Random(3)
    words = ["".join(rng.choices("aetuqs", k=rng.randint(1, 5))) for _ in range(3000)]
    values = {"a": 2, "t": 5, "qu": 19}
    rules = Rules(
        min_length=1, points={1: 1}, extra_letter_points=7, qu=request.param, letter_values=values
    )
    return Solver(Dictionary(words, language="de"), rules, engine="native")


def some_text(rng, longest):
    return "".join(rng.choices(rng.sample(PIECES, 5), k=rng.randint(1, longest)))


def some_rows(rng):
    """Rows of nearly equal length, as text with any separators, or as lists."""
    tiles, columns = [*rng.choice(["aatq", "ATTQ"]), *rng.sample(PIECES, 2)], rng.randint(1, 4)
    rows = [rng.choices(tiles, k=columns + (rng.random() < 0.1)) for _ in range(rng.randint(1, 4))]
    strings = list(map(rng.choice(["", " "]).join, rows))
    return rng.choice([rows, strings, *(mark.join(strings) for mark in ("/", "\n", " ", ""))])


@settings(max_examples=15)
@given(
    st.randoms(use_true_random=True), st.sampled_from([None, None, (2, 2), (1, 4), (3, 2), (3, 3)])
)
def test_whatever_the_kernel_reads_it_reads_as_python_does(every_word_counts, rng, size):
    boards = [board for _ in range(600) for board in (some_text(rng, 11), some_rows(rng))]
    scores, counts, declined, _ = sweeper_of(every_word_counts).totals(
        boards, size or (0, 0), lambda: None
    )
    read = set(range(len(boards))).difference(declined)
    assert read
    for index in read:
        given = boards[index]
        board = as_board(given, size=size)
        assert size in (None, board.size)
        assert searched(every_word_counts, [board]) == [(scores[index], counts[index])], given
        if size is None and isinstance(given, str):
            assert (
                every_word_counts.solve(given).paths() == every_word_counts.solve(board).paths()
            ), given
