"""The two engines, every sweep and lookup agree. Run with -runs=N or -max_total_time=SECONDS.

The C gives the fuzzer no coverage to follow. So each input is the seed of a random case, and the
sizes here lie on both sides of each border in the kernel. Making solvers would take nearly all the
time of a run, so there are only a few word lists, and solvers are kept.
"""

import random
import sys
from functools import cache
from itertools import product

import atheris

from boggle_trie import Board, Dictionary, InputError, Rules, Solution, Solver, exists
from boggle_trie.kernel import compiled
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.finds import finds_on, unpacked
from boggle_trie.search.python_engine import PythonEngine
from boggle_trie.solver import searcher_of

PythonEngine.NARROWED_BOARDS = 2  # or building a trie for each board would take much of the time

FLAGS = [False, True]
LETTERS = ["a", "a", "b", "b", "c", "q", "u", "я", "中"]
PLAIN = [*LETTERS, "x", "x", ".", "qu"]  # x is in no word
SPECIAL = [*PLAIN, *PLAIN, "ab", "aba", "a|b", "ab|a", "a-", "-b", "-ab"]
BONUSES = [""] * 8 + [":dl", ":tl", ":dw", ":tw"]
TEXT = [*"aabquAABQU./? []\n", "qu", "Qu", "[qu]", "я", "É", "\0", "abab", "ABAB", ":dw"]
VALUES = [{}, {"a": 1, "b": 4, "qu": 10}]

# A node's mask has 32 letters, and a cell's code has 254.
ALPHABET_SIZES = [7, 7, 7, 31, 32, 33, 254, 300]
SHARING_A_CODE = ["\u4f20", "\u4fff", "\u4f20\u4fff"]  # in the largest of them
# The sweep changes at 16, 32, 40 and 64 cells. Wrapping changes at sides of 1 and 2.
SMALL_SHAPES = list(product(range(1, 5), repeat=2))
SMALL_SHAPES += [(1, 17), (4, 8), (3, 11), (5, 8), (6, 7), (8, 8), (5, 13), (9, 9)]
# The first strip has 4,096 cells with the border, and strips stop growing after 61,440.
LARGE_SHAPES = [(64, 62), (65, 62), (1, 4094), (1, 4100), (1400, 1)] * 8 + [(320, 300)]
# The general search changes its check for a used cell at 12 letters, and the sweep stops at 31.
LONG_WORDS = [11, 12, 13, 30, 31, 32]
SNAKE = random.Random(0).choices("abcqu", k=max(LONG_WORDS))


@cache
def dictionary(number):
    """Return the words that boards can have, and a dictionary that adds others to its alphabet."""
    rng = random.Random(number)
    count = 400 if number == 0 else 12  # the sweep sorts over 96 words in another way
    words = ["".join(rng.choices(LETTERS, k=rng.randint(1, 6))) for _ in range(count)]
    words += ["".join(SNAKE[:length]) for length in LONG_WORDS[: 3 if number % 2 else None]]
    words += ["aaaaa", "я中"]
    missing = ALPHABET_SIZES[number] - len(set("".join(words)))
    # These are so common that the boards' letters are the ones that share a bit or a code.
    filler = [chr(0x4F00 + letter) * 60 for letter in range(missing)]
    return words, Dictionary(words + filler)


@cache
def solvers(number, values, min_length, **moves):
    """Return a solver of each engine, and the sweep in each instruction set."""
    words = dictionary(number)[1]
    rules = Rules(
        min_length=min_length, letter_values=VALUES[values], extra_letter_points=1, **moves
    )
    native, python = (Solver(words, rules, engine=engine) for engine in ("native", "python"))
    sets = [] if rules.straight or rules.swaps else compiled.instruction_sets()
    return native, python, list(map(searcher_of(native).engine().sweeper_in, sets))


def mixed_rows(rng):
    """Return a small board of any tiles. The sweep takes up to 3 wildcards."""
    height, width = rng.choice(SMALL_SHAPES)
    faces, bonuses = rng.choice([PLAIN, PLAIN, SPECIAL]), rng.choice([[""], BONUSES])
    faces = faces + ["x"] * (len(faces) * (height * width // 24))  # or there are too many paths
    faces += SHARING_A_CODE * rng.choice(FLAGS)
    tiles = [rng.choice(faces) for _ in range(height * width)]
    for _ in range(rng.choice([0, 0, 0, 1, 2, 3, 4])):
        tiles[rng.randrange(len(tiles))] = "?"
    tiles = [tile if tile == "." else tile + rng.choice(bonuses) for tile in tiles]
    return [tiles[start : start + width] for start in range(0, len(tiles), width)]


def snake_rows(rng):
    """Return a board with a long word that winds through it, some of whose tiles are changed."""
    width, letters, tiles = rng.choice([2, 3, 8, 32]), SNAKE[: rng.choice(LONG_WORDS)], []
    bonus = rng.choice(["", "", ":dl", ":tw"])  # 21 triple words are over 32 bits of points
    changes = rng.choice([[], ["joined"], ["joined", "either", "wrong"]])
    while letters:
        change = rng.choice(["none"] * 8 + changes)
        one, two = letters[0], "".join(letters[:2])
        tile = {"none": one, "joined": two, "either": f"{one}|{two}", "wrong": "a"}[change]
        tiles.append(tile + bonus)
        letters = letters[2 if change == "joined" else 1 :]
    tiles += ["x"] * (-len(tiles) % width)
    rows = [tiles[start : start + width] for start in range(0, len(tiles), width)]
    return [row[:: -1 if number % 2 else 1] for number, row in enumerate(rows)]


def crowded_rows(rng):
    """Return a board with so many paths that stacks grow, batches fill and the sweep gives up."""
    height, width = rng.choice([(3, 3), (4, 4), (6, 6), (8, 8), (9, 9)])
    return [["a"] * width for _ in range(height)]


def lettered_rows(rng):
    """Return a board with enough words on enough cells that the table of cell counts grows."""
    height, width = rng.choice([(9, 9), (12, 12), (40, 3)])
    return [rng.choices(LETTERS, k=width) for _ in range(height)]


def large_rows(rng):
    """Return a nearly empty board, with a small one near its end and another anywhere."""
    height, width = rng.choice(LARGE_SHAPES)
    rows = [["x"] * width for _ in range(height)]
    for top, left in [(-3, -8), (rng.randrange(height), rng.randrange(width))]:
        for down, small_row in enumerate(rng.choice([mixed_rows, lettered_rows])(rng)):
            for right, tile in enumerate(small_row):
                rows[(top + down) % height][(left + right) % width] = tile
    return rows


def some_rows(rng):
    if rng.randrange(300) == 0:
        return large_rows(rng)
    if rng.randrange(150) == 0:
        return rng.choice([crowded_rows, lettered_rows, lettered_rows])(rng)
    return rng.choice([mixed_rows, mixed_rows, mixed_rows, snake_rows])(rng)


def outcome(function, *args):
    try:
        return function(*args)
    except InputError as error:
        return str(error)


def check_text(rng, native, python, sweepers):
    text = "".join(rng.choice(TEXT) for _ in range(rng.randrange(17)))
    expected = outcome(python.score, text)
    assert outcome(native.score, text) == expected
    assert all(sweeper.score(text) in (None, expected) for sweeper in sweepers)


def check_scores(solution, native, sweepers):
    board = solution.board
    forms = [board.rows, board, board.line()]
    assert native.score_many(forms, workers=1) == [solution.score] * 3
    assert all(sweeper.score(board) in (None, solution.score) for sweeper in sweepers)


def check_paths(solution, python):
    for word, path in list(zip(solution.words, solution.paths(), strict=True))[:12]:
        assert python.judge(solution.board, word, path=path).points == solution.points(word)


def check_cells(rng, solution, expected):
    height, width = solution.board.size
    row, column = cell = rng.randrange(height), rng.randrange(width)
    counts, through = solution.cell_counts(), solution.through(cell)
    assert counts == expected.cell_counts()
    assert solution.cell_counts(starts=True) == expected.cell_counts(starts=True)
    assert through == expected.through(cell)
    assert len(through) == counts[row][column]


def check_general_search(rng, native, python, expected):
    """Run it even on a board that the sweep takes. A small budget also makes its strips small."""
    searcher, board = searcher_of(native), expected.board
    steps = rng.choice([0, 30, 300, 3_000, 10**7])
    found, ended = searcher.engine().search(searcher.scoring.grid(board), steps, Deadline())
    if ended:
        solution = Solution(finds_on(board, found, searcher.scoring))
        assert solution == expected
        check_paths(solution, python)
    else:
        assert all(word in expected for word in unpacked(found))


def check_lookup(word, solution, moves):
    for engine in ("native", "python"):
        assert exists(solution.board, word, engine=engine, **moves) == (word in solution)


def check_swaps(rng, native, python):
    """Both engines make the same paths in the same order, so even their choices agree."""
    rows = rng.choice([mixed_rows, mixed_rows, snake_rows])(rng)
    board = Board(rows if native.rules.swaps == 1 else [row[:3] for row in rows[:3]])
    solution, expected = outcome(native.solve, board), outcome(python.solve, board)
    assert solution == expected
    if isinstance(solution, Solution):
        assert solution.records() == expected.records()
        check_paths(solution, python)
        check_cells(rng, solution, expected)


@atheris.instrument_func
def check(data):
    rng = random.Random(data)
    moves = {
        "adjacency": rng.choice([4, 8]),
        "wrap": rng.choice(FLAGS),
        "qu": rng.choice(FLAGS),
        "straight": rng.choice([False, False, False, True]),
    }
    number, min_length = rng.randrange(len(ALPHABET_SIZES)), rng.choice([1, 3])
    if rng.randrange(20) == 0:
        swaps = rng.randint(1, 3)
        check_swaps(rng, *solvers(number, rng.choice(FLAGS), min_length, swaps=swaps, **moves)[:2])
        return
    native, python, sweepers = solvers(number, rng.choice(FLAGS), min_length, **moves)
    question = rng.choice(["text", "scores", "paths", "cells", "general", "general", "lookup"])
    if question == "text":
        check_text(rng, native, python, sweepers)
        return

    board = Board(some_rows(rng))
    solution, expected = native.solve(board), python.solve(board)
    assert solution == expected
    if question == "scores":
        check_scores(expected, native, sweepers)
    elif question == "paths":
        check_paths(solution, python)
    elif question == "cells":
        check_cells(rng, solution, expected)
    elif question == "general":
        check_general_search(rng, native, python, expected)
    elif len(word := rng.choice(dictionary(number)[0])) >= min_length:
        check_lookup(word, solution, moves)


def new_seed(data, max_size, seed):
    return random.Random(seed).randbytes(min(8, max_size))


if __name__ == "__main__":
    atheris.Setup(sys.argv, check, custom_mutator=new_seed)
    atheris.Fuzz()
