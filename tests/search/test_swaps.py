import itertools
import pickle
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import oracle
import strategies
from boggle_trie import (
    Board,
    InputError,
    Rules,
    SearchTimeout,
    Solver,
    best_boards,
    roll,
    score_round,
    solve,
    survey,
)

BOARD = "h b o:tl g e/e r e w a/q i f x t/o t n e u:dw/i l d i o"
SHAPES = [(1, 1), (1, 4), (2, 2), (2, 3), (3, 2)]
small_boards = strategies.boards(strategies.any_tiles, SHAPES)
rules_with_swaps = st.builds(
    replace, strategies.rules, swaps=st.integers(1, 3), straight=st.booleans()
)


def spellcast(swaps):
    return Rules.game("spellcast", swaps=swaps)


def has_few_wildcards(rows):
    return sum(tile.startswith("?") for row in rows for tile in row) <= 2


@pytest.mark.parametrize("engine", ["native", "python"])
@given(small_boards, strategies.word_lists, rules_with_swaps)
def test_words_get_the_most_points_and_then_the_fewest_swaps(engine, rows, words, rules):
    assume(has_few_wildcards(rows))
    expected = oracle.solve_with_swaps(rows, words, rules)
    solver = Solver(words, rules, engine=engine)
    solution = solver.solve(rows)
    assert set(solution) == set(expected)
    assert solver.score(rows) == solution.score
    for word in set(words):
        judged = solver.judge(rows, word)
        assert bool(judged) == (word in expected)
        if not judged:
            continue
        path, swaps = solution.path(word), solution.swaps(word)
        rank = solution.points(word), -len(swaps)
        assert rank == expected[word][path] == max(expected[word].values())
        assert (judged.points, -len(judged.swaps)) == rank
        # The swaps that it names are a move that earns those points.
        changed = oracle.with_wildcards(rows, [swap.cell for swap in swaps])
        assert oracle.solve(changed, [word], rules)[word][path] == solution.points(word)
        letters = dict(zip(path, solution.letters(word), strict=True))
        assert [swap.letter for swap in swaps] == [letters[swap.cell] for swap in swaps]
        for other, other_rank in list(expected[word].items())[:5]:
            swiped = solver.judge(rows, word, path=other)
            assert (swiped.points, -len(swiped.swaps)) == other_rank


@pytest.mark.parametrize("engine", ["native", "python"])
@given(small_boards, strategies.word_lists, rules_with_swaps)
def test_cells_count_the_words_of_any_path(engine, rows, words, rules):
    assume(has_few_wildcards(rows))
    expected = oracle.solve_with_swaps(rows, words, rules)
    solution = solve(rows, words, rules, engine=engine)
    through = Counter(cell for paths in expected.values() for cell in set().union(*paths))
    starts = Counter(cell for paths in expected.values() for cell in {path[0] for path in paths})
    counts, start_counts = solution.cell_counts(), solution.cell_counts(starts=True)
    for row, column in itertools.product(range(len(rows)), range(len(rows[0]))):
        assert counts[row][column] == through[row, column]
        assert start_counts[row][column] == starts[row, column]
        part = solution.through((row, column))
        assert len(part) == through[row, column]
        for word in part:
            assert (row, column) in part.path(word)
            changed = oracle.with_wildcards(rows, [swap.cell for swap in part.swaps(word)])
            assert part.path(word) in oracle.solve(changed, [word], rules)[word]
            assert len(part.swaps(word)) <= rules.swaps


@given(strategies.boards(strategies.any_tiles), strategies.word_lists, rules_with_swaps)
def test_both_engines_choose_the_same_moves(rows, words, rules):
    assume(has_few_wildcards(rows))
    native, python = (solve(rows, words, rules, engine=name) for name in ("native", "python"))
    assert native.records() == python.records()


def test_the_best_moves_of_a_spellcast_board(engine, enable):
    words = enable if engine == "native" else [word for word in enable if word.startswith("out")]
    plain, swapped = (solve(BOARD, words, spellcast(swaps), engine=engine) for swaps in (0, 1))
    assert (plain.words[0], plain.points("outwore"), plain.swaps("outwore")) == ("outwore", 46, ())
    assert (swapped.words[0], swapped.points("outworked")) == ("outworked", 64)
    assert swapped.swaps("outworked") == (((2, 2), "F", "K"),)


@pytest.mark.parametrize("swaps", [1, 2])
def test_a_real_list_agrees_with_wildcards_in_every_place(enable, swaps):
    words = list(enable)[:: 1 if swaps == 1 else 40]
    rows, plain = Board.parse(BOARD).rows, Solver(words, spellcast(0))
    best = {}
    for count in range(swaps + 1):
        for cells in itertools.combinations(itertools.product(range(5), repeat=2), count):
            for record in plain.solve(oracle.with_wildcards(rows, cells)).records():
                rank = record["points"], -count
                best[record["word"]] = max(best.get(record["word"], rank), rank)
    solution = solve(BOARD, words, spellcast(swaps))
    assert {word: (solution.points(word), -len(solution.swaps(word))) for word in solution} == best


def test_the_last_of_64_cells_and_a_large_alphabet(engine):
    alphabet = [chr(0x4E00 + number) for number in range(300)]
    rows = [alphabet[start : start + 8] for start in range(0, 64, 8)]
    word = alphabet[62] + alphabet[63] + alphabet[299]
    solution = solve(rows, [word, *alphabet], Rules(swaps=1, adjacency=4), engine=engine)
    assert solution.words == (word,)
    assert solution.swaps(word) == (((6, 7), alphabet[55], alphabet[299]),)


def test_a_pickle_keeps_which_long_tile_is_swapped(engine):
    rules = Rules(letter_values={"t": 1, "h": 5, "e": 1}, points={1: 0}, swaps=1)
    for rows, letters in [([["th:tl", "he"]], ("TH", "E")), ([["th", "he:tl"]], ("T", "HE"))]:
        solution = pickle.loads(pickle.dumps(solve(rows, ["the"], rules, engine=engine)))
        assert (solution.points("the"), solution.letters("the")) == (19, letters)
        assert solution.narrow(top=1).letters("the") == letters


def test_judging_says_what_to_change_or_that_swaps_are_not_enough(engine):
    solver = Solver(["cat", "cot", "dog"], spellcast(1), engine=engine)
    path = [(0, 0), (0, 1), (0, 2)]
    assert str(solver.judge("cat/", "cot")) == (
        "'cot' is on the board and in the dictionary, if you change A at (0,1) to O"
    )
    assert solver.judge("cat/", "dog").message == "no path spells it, even with 1 swap"
    assert solver.judge("cat/", "dog", path=path).reason == "other-word"
    assert solver.judge("cut/", path=path).verdict == "not in the dictionary"  # a swipe swaps none
    result = score_round("cat/", {"Ann": "cot dog"}, solver.dictionary, solver.rules, engine=engine)
    assert [entry.points for entry in result.players[0].entries] == [8, 0]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["a" * 13] * 5, "too slow on a 5x13 board"),
        (["???", "abc"], "3 swaps would be too slow on a board with 3 wildcards"),
        ([["a:tw"] * 5] * 5, "must score less than 4,294,967,296 points"),
    ],
)
def test_boards_past_the_limits_are_refused(engine, rows, cause):
    solver = Solver(["a" * 25], spellcast(3), engine=engine)
    with pytest.raises(InputError, match=cause):
        solver.solve(rows)
    with pytest.raises(InputError, match=cause):
        solver.judge(rows, "aaa")


def test_too_many_paths_at_once_are_refused(engine, monkeypatch):
    # Python would take seconds to reach the real limit.
    monkeypatch.setattr("boggle_trie.search.swaps.search.MAX_HELD_SWAP_PATHS", 10_000)
    with pytest.raises(InputError, match="too many paths"):
        solve(["a" * 8] * 8, ["a" * 64], Rules(swaps=1), engine=engine)


def test_both_engines_allow_the_same_number_of_paths(engine, monkeypatch):
    # On ab/, A has 2 paths and AB has 2: each letter is on its own tile, or swapped onto the other.
    solver = Solver(["ab"], spellcast(2), engine=engine)
    monkeypatch.setattr("boggle_trie.search.searcher.MAX_SWAP_PATHS", 4)
    solution = solver.solve("ab/")
    assert solution.words == ("ab",)
    monkeypatch.setattr("boggle_trie.search.searcher.MAX_SWAP_PATHS", 3)
    monkeypatch.setattr("boggle_trie.search.cells.MAX_SWAP_PATHS", 3)
    for search in (lambda: solver.solve("ab/"), solution.cell_counts):
        with pytest.raises(InputError, match="too many paths"):
            search()


@pytest.mark.usefixtures("ticking_clock")
def test_a_timeout_stops_the_search(engine, enable):
    solver = Solver(list(enable)[::10], spellcast(3), engine=engine)
    solver.solve("ab/")  # builds the trie, so that the checks below are those of the search
    with pytest.raises(SearchTimeout):
        solver.solve(["perslatg", "sineters"] * 4, timeout=20)


@pytest.mark.parametrize("swaps", [-1, 4, 1.5, True, "2"])
def test_swaps_are_0_to_3(swaps):
    with pytest.raises(InputError, match="swaps"):
        Rules(swaps=swaps)


def test_a_rule_file_takes_swaps(tmp_path):
    (tmp_path / "house.toml").write_text('base = "spellcast"\nswaps = 2\n')
    assert Rules.game(tmp_path / "house.toml") == replace(spellcast(2), name="house")


@pytest.mark.parametrize(
    "call",
    [
        lambda rules: Solver(["cat"], rules).trace("cat/"),
        lambda rules: roll(["cat"], rules),
        lambda rules: survey(["cat"], rules),
        lambda rules: best_boards(["cat"], rules),
    ],
)
def test_what_cannot_use_swaps_says_so(call):
    with pytest.raises(InputError, match="only without swaps; use rules with swaps=0"):
        call(spellcast(1))
