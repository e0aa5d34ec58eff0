"""Nothing leaks, and any allocation may fail."""

import ctypes
import gc
import importlib.util
import itertools
import os
import shlex
import subprocess
import sys
import sysconfig
import tracemalloc
from pathlib import Path

import pytest

from boggle_trie import Board
from boggle_trie.kernel import compiled

HERE = Path(__file__).parent
KEYS = "".join(f"{''.join(letters)}\n" for letters in itertools.product("éba", repeat=5))
SPELLINGS = KEYS.upper()
TILES = (((), True, False, False, 2, 3), ((("ab", 300), ("b", 1)), False, False, False, 1, 1))
GRID = (3, 3, True, True, "abé\U000f0000\U000f0001abab", TILES)
STRAIGHT = (2, 5, True, True, "abé\U000f0000\U000f0001ababb", TILES, True)
SWAPS = (2, 3, True, False, "aé\U000f0000\U000f0001ab", TILES, False, 2)
POINTS = (1000).to_bytes(8, sys.byteorder) * 6
LETTERS = {"a": "a", "b": "b"}
BOARDS = ["aba/ba:dwb/bba", None, "ab/ba", ["ab", ["b", "ab:tl"]], Board(["abb", "bab"])]
VALUES = POINTS[:8] * 33 * 33
PLAIN = (12, 12, True, False, "ab" * 72, ())  # which makes the stack of paths grow


def poll():
    pass


def contents(words):
    return (
        words.words(),
        words.keys(),
        words.points(),
        words.numbered_paths(),
        words.paths(),
        words.score,
    )


def exercise(kernel):
    trie = kernel.Trie(KEYS, SPELLINGS)
    tables = (POINTS, VALUES, trie.letter_sums(VALUES))
    best = kernel.instruction_sets()[0]
    sweeper = kernel.Sweeper(trie, Board, LETTERS, {}, 0, *tables, 1, True, False, False, best)
    searched = [
        contents(trie.search(grid, 10**9, poll, 1, POINTS, POINTS[:24], grid is not PLAIN)[0])
        for grid in (GRID, STRAIGHT, SWAPS, PLAIN)
    ]
    swept = sweeper.solve(BOARDS[0])
    for _ in range(5000 // len(swept)):  # after which the trie keeps its strings
        swept.words()
    return (
        searched,
        contents(swept),
        trie.alphabet,
        trie.cell_counts(GRID, 10**9, poll),
        trie.cell_counts(STRAIGHT, 10**9, poll),
        trie.cell_counts(SWAPS, 10**9, poll, True),
        kernel.cover(POINTS[:8] * 64, POINTS, 2**64 - 1, 10**6),
        sweeper.score(BOARDS[0]),
        [sweeper.find_path(board, "abab") for board in BOARDS],
        sweeper.totals(BOARDS, (0, 0), poll),
    )


@pytest.fixture(scope="module")
def watched(tmp_path_factory):
    """A build of the kernel whose own allocations are counted. CFLAGS may add sanitizers.

    It compares bytes without SSE2, so that the code for other processors runs too.
    """
    if sys.platform != "linux":
        pytest.skip("needs the linker's --wrap")
    library = tmp_path_factory.mktemp("watched") / "compiled.so"
    sources = (HERE.parents[1] / "solver/boggle_trie/kernel").rglob("*.c")
    wraps = "-Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free"
    flags = [
        "-shared",
        "-fPIC",
        "-DPORTABLE_BYTES",
        "-I",
        sysconfig.get_paths()["include"],
        *shlex.split(os.environ.get("CFLAGS", "")),
    ]
    subprocess.run(
        ["cc", *flags, "-O0", wraps, *sources, HERE / "allocations.c", "-o", library], check=True
    )
    spec = importlib.util.spec_from_file_location("compiled", library)
    kernel = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(kernel)
    symbols = ctypes.CDLL(library)
    return (
        kernel,
        ctypes.c_long.in_dll(symbols, "calls_until_failure"),
        ctypes.c_long.in_dll(symbols, "live_blocks"),
    )


def test_each_of_the_kernels_allocations_may_fail_and_none_leaks(watched):
    kernel, calls_until_failure, live_blocks = watched
    assert exercise(kernel) == exercise(compiled)
    allocations = -1 - calls_until_failure.value
    assert allocations > 15
    for call in range(allocations):
        calls_until_failure.value = call
        with pytest.raises(MemoryError):
            exercise(kernel)
        gc.collect(0)
        assert live_blocks.value == 0


def test_each_of_pythons_allocations_may_fail():
    hooks = pytest.importorskip("_testcapi")
    expected, failures = exercise(compiled), 0
    for call in range(1600):
        hooks.set_nomemory(call, call + 1)
        try:
            result = exercise(compiled)
        except MemoryError:
            result, failures = expected, failures + 1
        finally:
            hooks.remove_mem_hooks()
        assert result == expected
    assert failures > 100


def test_no_python_object_leaks():
    inputs = (
        KEYS,
        SPELLINGS,
        GRID,
        STRAIGHT,
        TILES,
        POINTS,
        LETTERS,
        BOARDS,
        BOARDS[0],
        BOARDS[4].tiles,
        VALUES,
        PLAIN,
        poll,
    )
    inputs += (Board, compiled.Trie, compiled.Sweeper, compiled.Swept, compiled.Found)
    gc.collect()
    references = [sys.getrefcount(value) for value in inputs]
    tracemalloc.start()
    try:
        for _ in range(200):
            exercise(compiled)
        gc.collect()
        still_held, _ = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert still_held < 200 * 16  # less than one small object for each round
    assert [sys.getrefcount(value) for value in inputs] == references
