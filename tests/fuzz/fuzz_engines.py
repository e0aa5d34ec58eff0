"""The two engines, every sweep and lookup agree on any small board. Run with -runs=N or -max_total_time=SECONDS.

Making solvers would take nearly all the time of a run, so the input chooses among a few lists, and solvers are kept.
"""

import random
import sys
from functools import cache

import atheris

with atheris.instrument_imports(include=["boggle_trie.search"]):
    from boggle_trie import Dictionary, InputError, Rules, Solver, exists
    from boggle_trie.kernel import compiled
    from boggle_trie.search import cells, stalled, straight  # noqa: F401
    from boggle_trie.solver import searcher_of

LETTERS = ["a", "a", "b", "b", "c", "q", "u", "я", "中"]
PLAIN = [*LETTERS, "x", "x", ".", "qu"]  # what the sweep takes
SPECIAL = [*PLAIN, *PLAIN, "?", "ab", "aba", "a|b", "ab|a", "a-", "-b", "-ab"]
BONUSES = [""] * 8 + [":dl", ":tl", ":dw", ":tw"]
TEXT = [*"aabquAABQU./ []\n", "qu", "Qu", "[qu]", "я", "É", "\0", "abab", "ABAB", ":dw"]
FILLER = [chr(0x3B1 + n) * 9 for n in range(16)] + [
    chr(0x430 + n) * 9 for n in range(16)
]  # outgrows the letter mask
VALUES = [{}, {"a": 1, "b": 4, "qu": 10}]
SHAPES = [(rows, columns) for rows in range(1, 5) for columns in range(1, 5)] + [
    (3, 11),
    (6, 6),
    (8, 8),
    (5, 13),
]


@cache
def dictionary(number):
    rng = random.Random(number)
    words = ["".join(rng.choices(LETTERS, k=rng.randint(1, 6))) for _ in range(12)]
    return words, Dictionary(words + FILLER * (number % 3 == 0))


@cache
def solvers(number, values, min_length, **moves):
    rules = Rules(
        min_length=min_length, letter_values=VALUES[values], extra_letter_points=1, **moves
    )
    native, python = (
        Solver(dictionary(number)[1], rules, engine=engine) for engine in ("native", "python")
    )
    sets = [] if rules.straight else compiled.instruction_sets()
    return native, python, list(map(searcher_of(native).engine().sweeper_in, sets))


def outcome(function, *args):
    try:
        return function(*args)
    except InputError as error:
        return str(error)


def check(data):
    source = atheris.FuzzedDataProvider(data)
    number, pick, flag = source.ConsumeIntInRange, source.PickValueInList, source.ConsumeBool
    moves = {"adjacency": pick([4, 8]), "wrap": flag(), "qu": flag(), "straight": number(0, 3) == 3}
    words = dictionary(listed := number(0, 5))[0]
    native, python, sweepers = solvers(listed, number(0, 1), number(1, 3), **moves)
    question, (height, width) = number(0, 4), pick(SHAPES)
    if question == 0:
        text = "".join(pick(TEXT) for _ in range(number(0, 16)))
        expected = outcome(python.score, text)
        assert outcome(native.score, text) == expected
        assert all(sweeper.score(text) in (None, expected) for sweeper in sweepers)
        return

    tiles, bonuses = pick([PLAIN, PLAIN, SPECIAL]), pick([[""], BONUSES])
    tiles = tiles + ["x"] * (
        len(tiles) * (height * width // 24)
    )  # or a large board's paths would take most of the time
    rng = random.Random(number(0, 0xFFFF))  # for the cells that the input is too short for
    choose = lambda items: pick(items) if source.remaining_bytes() else rng.choice(items)  # noqa: E731
    rows = [
        [(choose(tiles) + choose(bonuses)).replace(".:", "a:") for _ in range(width)]
        for _ in range(height)
    ]
    if repr(rows).count("?") > 4:  # the python engine would take seconds
        return
    solution, expected = native.solve(rows), python.solve(rows)
    assert solution.words == expected.words
    assert solution == expected
    if question == 1:
        line = solution.board.line()
        assert native.score_many([rows, solution.board, line], workers=1) == [expected.score] * 3
        assert all(sweeper.score(solution.board) in (None, expected.score) for sweeper in sweepers)
    elif question == 2:
        for word, path in zip(solution.words, solution.paths(), strict=True):
            assert python.judge(solution.board, word, path=path).points == expected.points(word)
    elif question == 3:
        row, column = cell = rng.randrange(height), rng.randrange(width)
        counts, through = solution.cell_counts(), solution.through(cell)
        assert counts == expected.cell_counts()
        assert through == expected.through(cell)
        assert len(through) == counts[row][column]
    elif len(word := rng.choice(words)) >= native.rules.min_length:
        for engine in ("native", "python"):
            assert exists(rows, word, engine=engine, **moves) == (word in solution)


if __name__ == "__main__":
    # Counting how often a line runs would reward the slowest boards.
    atheris.Setup(
        [sys.argv[0], "-use_counters=0", "-len_control=0", "-max_len=100", *sys.argv[1:]], check
    )
    atheris.Fuzz()
