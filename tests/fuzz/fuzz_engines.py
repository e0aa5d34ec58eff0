"""The two engines, the sweep and lookup agree on any small board. Run with -max_total_time=SECONDS."""

import sys

import atheris

with atheris.instrument_imports(include=["boggle_trie"]):
    from boggle_trie import (
        Dictionary,
        InputError,
        Rules,
        Solver,
        exists,
    )
    from boggle_trie.kernel import compiled
    from boggle_trie.search import native as native_engine
    from boggle_trie.search import pathfinder  # noqa: F401
    from boggle_trie.solver import searcher_of

LETTERS = ["a", "a", "a", "b", "b", "q", "u", "я", "中"]
TILES = [*LETTERS, *LETTERS, ".", "?", "qu", "ab", "aba", "a|b", "ab|a", "a-", "-b", "-ab"]
BONUSES = [""] * 12 + [":dl", ":tl", ":dw", ":tw"]
TEXT = [*"aabquAABQU./ []\n", "qu", "Qu", "[qu]", "я", "É", "\0", "abab", "ABAB"]
FILLER = [chr(0x3B1 + n) * 9 for n in range(16)] + [chr(0x430 + n) * 9 for n in range(16)]  # outgrows the letter mask

# Teaching the kernel's reader three whole alphabets would take nearly all the time of a run.
native_engine.READABLE = sorted(map(ord, set("".join(TEXT + LETTERS))))


def outcome(function, *args):
    try:
        return function(*args)
    except InputError as error:
        return str(error)


def check(data):
    source = atheris.FuzzedDataProvider(data)
    number, pick, flag = source.ConsumeIntInRange, source.PickValueInList, source.ConsumeBool
    values = pick([{}, {}, {"a": 1, "b": 4, "qu": 10}])
    moves = {"adjacency": pick([4, 8]), "wrap": flag(), "qu": flag(), "straight": flag()}
    rules = Rules(min_length=number(1, 3), letter_values=values, extra_letter_points=1, **moves)
    words = ["".join(pick(LETTERS) for _ in range(number(1, 7))) for _ in range(number(1, 6))]
    columns = number(1, 4)
    rows = [[(pick(TILES) + pick(BONUSES)).replace(".:", "a:") for _ in range(columns)] for _ in range(number(1, 3))]
    dictionary = Dictionary(words + FILLER * flag())
    native, python = (Solver(dictionary, rules, engine=engine) for engine in ("native", "python"))

    solution = native.solve(rows)
    assert solution == python.solve(rows)
    assert native.score(rows) == solution.score
    for word in words:
        assert len(word) < rules.min_length or exists(rows, word, **moves) == (word in solution)

    text = "".join(pick(TEXT) for _ in range(number(0, 12)))
    expected = outcome(python.score, text)
    assert outcome(native.score, text) == expected
    sweeper = searcher_of(native).engine().sweeper_in(pick(compiled.instruction_sets()))
    assert rules.straight or sweeper.score(text) in (None, expected)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
