"""Both engines against the oracle, with every path checked."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import oracle
import strategies
from boggle_trie import Dictionary, Rules, Solver, solve
from boggle_trie.search.engines import engine_named
from boggle_trie.search.searcher import NoSweeper
from boggle_trie.solver import searcher_of
from platforms import skip_in_pyodide

pytestmark = pytest.mark.parametrize("engine", ["native", "python"])


def assert_right(rows, words, rules, engine, **reading):
    solver = Solver(Dictionary(words, **reading), rules, engine=engine)
    expected = oracle.solve(rows, words, rules)
    assert_solves(solver, rows, expected)
    if engine == "native":  # again with the general search, which small boards seldom reach
        searcher_of(solver).sweeper = NoSweeper()
        assert_solves(solver, rows, expected)


def assert_solves(solver, rows, expected):
    solution = solver.solve(rows)
    assert sorted(solution) == sorted(expected)
    for word, scores in expected.items():
        assert solution.points(word) == scores[solution.path(word)] == max(scores.values())
    assert solution.paths() == tuple(map(solution.path, solution.words))
    assert solution.words == solution.words_by("points")
    assert (
        solver.score(rows)
        == solution.score
        == sum(max(scores.values()) for scores in expected.values())
    )


@given(strategies.boards(strategies.plain_tiles), strategies.word_lists, strategies.rules)
def test_plain_boards(engine, rows, words, rules):
    assert_right(rows, words, rules, engine)


@settings(max_examples=250)
@given(strategies.boards(strategies.swept_tiles), strategies.word_lists, strategies.rules)
def test_the_tiles_that_the_sweep_takes(engine, rows, words, rules):
    assert_right(rows, words, rules, engine)


@settings(max_examples=250)
@given(strategies.boards(strategies.any_tiles), strategies.word_lists, strategies.rules)
def test_every_kind_of_tile(engine, rows, words, rules):
    assert_right(rows, words, rules, engine)


@settings(max_examples=60)
@given(
    strategies.boards(strategies.any_tiles),
    strategies.word_lists,
    strategies.rules,
    st.integers(0, 40),
)
def test_a_search_that_stalls_at_any_step_gives_the_same_answer(engine, rows, words, rules, steps):
    engine_class = engine_named(engine)
    search = engine_class.search
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            engine_class,
            "search",
            lambda self, grid, _, deadline: search(self, grid, steps, deadline),
        )
        assert_right(rows, words, rules, engine)


@pytest.mark.parametrize(
    "shape", [(1, 31), (4, 8), (3, 11), (7, 9), (8, 8), (64, 1), (2, 32), (5, 13), (1, 65)]
)
@pytest.mark.parametrize("wrap", [False, True])
def test_sizes_around_the_kernels_32_and_64_cells(engine, shape, wrap):
    rng = random.Random(f"{shape}{wrap}")
    rows = [rng.choices(["a", "b", "c", "d", "qu", "."], k=shape[1]) for _ in range(shape[0])]
    rows[-1][-1] = "z"
    words = [
        "".join(rng.choices(["a", "b", "c", "d", "qu", "z"], k=rng.randint(1, 4)))
        for _ in range(80)
    ]
    assert_right(
        rows, ["z", *words], Rules(adjacency=rng.choice([4, 8]), min_length=1, wrap=wrap), engine
    )


@pytest.mark.parametrize("size", [27, 30, 31, 32, 33, 34, 64, 300])
@pytest.mark.parametrize(
    "start", [0x430, 0x4E00, 0x20000], ids=["two bytes", "three bytes", "four bytes"]
)
def test_alphabets_around_the_kernels_32_letters(engine, size, start):
    rng = random.Random(size)
    alphabet = [
        char
        for char in map(chr, range(start, start + 3000))
        if char.isalpha() and char == char.casefold()
    ]
    # Hebrew final forms are other letters.
    alphabet = [char for char in alphabet if char not in "ךםןףץ"][:size]
    for _ in range(3):
        on_board = [*alphabet[-3:], *rng.sample(alphabet, 3)]
        rows = [rng.choices(on_board, k=3) for _ in range(3)]
        words = alphabet + ["".join(rng.choices(on_board, k=rng.randint(2, 3))) for _ in range(30)]
        # These make the board's letters the rare ones.
        words += [letter * 9 for letter in alphabet[:31]]
        assert_right(rows, words, Rules(min_length=1), engine, keep_accents=True)
        rows[1][1] = "?"
        assert_right(rows, words, Rules(min_length=1), engine, keep_accents=True)


@pytest.mark.parametrize("length", [30, 31, 32, 64])
def test_words_around_the_kernels_31_letters(engine, length):
    word = "".join(random.Random(length).choices("abcdefgh", k=length))
    solver = Solver([word, word[:-1]], Rules(points={1: 1}, extra_letter_points=1), engine=engine)
    assert solver.score(word + "/") == solver.solve([word]).score == 2 * length - 1


@pytest.mark.parametrize("seed", range(12))
def test_paths_around_the_kernels_12_letters(engine, seed):
    """From that length on, the general search keeps the cells of a path in another way."""
    rng = random.Random(seed)
    rows = [rng.choices(["a", "b", "ab", "a|ab", "b|bab", "aba"], k=3) for _ in range(3)]
    texts = [rng.choice(tile.split("|")) for row in rows for tile in row]
    spiral = "".join(texts[cell] for cell in (0, 1, 2, 5, 8, 7, 6, 3, 4))
    words = [
        spiral[:length] + ending for length in range(9, 20) for ending in ("", "a", "b", "ab", "ba")
    ]
    assert_right(rows, words, Rules(adjacency=4, wrap=seed % 4 == 0), engine)


def test_a_long_path_does_not_forget_a_cell_that_has_two_readings(engine):
    start = "cdefghijklm"
    rows = [[*start, "a|ab", "x"], [*"." * len(start), ".", "y"]]
    words = [start + "ab", start + "axy", start + "axya"]
    assert solve(rows, words, engine=engine).words == (words[1], words[0])


@pytest.mark.parametrize("wrap", [False, True])
@pytest.mark.parametrize("shape", [(62, 64), (64, 64), (1, 4200)])
def test_boards_around_the_kernels_strips_have_every_word(engine, shape, wrap):
    """Each cell starts a word that no other cell does, so a start that is skipped loses a word."""
    height, width = shape
    cells = [chr(0x4E00 + number) for number in range(height * width)]
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    words = [row[column] + row[column - 1] for row in rows for column in range(width)]
    solution = Solver(words, Rules(min_length=2, wrap=wrap), engine=engine).solve(rows)
    assert len(solution) == len(words) - (0 if wrap else height)


def test_a_word_longer_than_the_recursion_limit(engine):
    if engine == "python":
        skip_in_pyodide("runs out of stack when it frees a very deep pygtrie")
    word = "".join(random.Random(1).choices("abc", k=5000))
    assert solve([word], [word], engine=engine).path(word) == tuple(
        (0, column) for column in range(5000)
    )


def test_the_first_spelling_wins_in_a_list_in_any_order(engine):
    words = ["tea", "EAT", "ate", "Tea", "eat", "ATE", "té", "TE"]
    assert solve("te/ax", words, Rules(min_length=1), engine=engine).words == (
        "ate",
        "EAT",
        "tea",
        "té",
    )


@pytest.mark.parametrize(("tile", "word"), [("qu", "qu"), ("ß", "ss")])
def test_neighbouring_tiles_do_not_compose(engine, tile, word):
    board = [["\u1100", "\u1161", tile]]
    assert solve(board, [word, word[1], "가"], Rules(min_length=1), engine=engine).words == (word,)


def test_points_too_large_for_64_bits(engine):
    word = "ab" * 30
    assert solve([[f"{letter}:tw" for letter in word]], [word], engine=engine).score == 11 * 3**60


@pytest.mark.parametrize(
    ("board", "words", "points"),
    [
        ("PUZZL/WORDE/BOGGL/SEARC/FINDH", 252, None),
        ("QuEST/ANSI/XWEO/YRSN", 125, None),
        ("RSTCS/DEIAE/GNLRP/EATES/MSSID", 2290, 10112),
        ("PERS/LATG/SINE/TERS", 1044, 3623),
    ],
)
def test_published_results(engine, enable, board, words, points):
    solver = Solver(enable, engine=engine)
    solution = solver.solve(board)
    assert len(solution) == words
    assert solution.score == (points or solver.score(board))
