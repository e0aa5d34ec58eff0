import copy
import dataclasses
import json
import pickle
import random
from collections import Counter
from xml.etree import ElementTree

import pytest

import oracle
from boggle_trie import (
    Board,
    Dictionary,
    InputError,
    Rules,
    SearchTimeout,
    Solution,
    Solver,
    find_paths,
    score_round,
    solve,
)

WORDS = ["act", "acts", "cast", "cat", "cats", "sat", "scat", "tacts"]


@pytest.fixture
def solution(engine):
    return solve(["cas", "tsx"], WORDS, engine=engine)


def test_orders(engine):
    solution = solve(
        ["tea", "zis"], ["teas", "tie", "set", "zit"], Rules.game("ruzzle"), engine=engine
    )
    assert solution.words == solution.words_by("points") == ("zit", "teas", "set", "tie")
    assert solution.words_by("length") == ("teas", "zit", "set", "tie")
    assert solution.words_by("alpha") == ("set", "teas", "tie", "zit")


def test_narrowing_filters_first_and_counts_what_is_left(solution):
    assert solution.narrow(starts_with="CA").words == ("cast", "cats", "cat")
    assert solution.narrow(max_length=3).words == ("act", "cat", "sat")
    top = solution.narrow(starts_with="s", top=1)
    assert (top.words, len(top), top.score, "sat" in top) == (("scat",), 1, 1, False)
    assert solution.narrow() == solution.narrow(top=10**30) == solution


def test_length_and_start_are_in_folded_letters(engine):
    solution = solve([["qu", "i"], ["t", "e"]], ["quit", "quité"], engine=engine)
    assert solution.narrow(max_length=4).words == ("quit",)
    assert solution.narrow(starts_with="QUITE").words == ("quité",)
    assert solution.hints() == {"Q": {4: 1, 5: 1}}


def test_hints_do_not_give_away_words_of_one_letter(engine):
    solution = solve(["at"], ["a", "at", "ta"], Rules(min_length=1), engine=engine)
    assert solution.hints() == {"?": {1: 1}, "A": {2: 1}, "T": {2: 1}}


def test_letters_say_what_each_cell_stood_for(engine):
    solution = solve([["qu", "?"], ["t|z", "."]], ["quiz"], engine=engine)
    assert solution.letters("QUIZ") == ("QU", "I", "Z")


@pytest.mark.parametrize("stall", ["never", "the search", "the search and the cover"])
@pytest.mark.parametrize("seed", range(12))
def test_through_and_cell_counts_mean_any_path(engine, monkeypatch, seed, stall):
    if "search" in stall:
        monkeypatch.setattr("boggle_trie.search.cells.STEPS_PER_CELL", seed * 3)
    if "cover" in stall:
        monkeypatch.setattr("boggle_trie.search.native.COVER_STEPS", seed)
    rng = random.Random(seed)
    rows = [
        rng.choices(["a", "a", "b", "b", "ab", "?", ".", "a|b", "b:dw", "a-"], k=3)
        for _ in range(3)
    ]
    words = ["".join(rng.choices("ab", k=rng.randint(3, 5))) for _ in range(10)]
    rules = Rules(adjacency=rng.choice([4, 8]), wrap=seed % 3 == 0, straight=seed % 4 == 1)
    paths = oracle.solve(rows, words, rules)
    solution = solve(rows, words, rules, engine=engine)
    assert paths
    expected = Counter(cell for of_word in paths.values() for cell in set().union(*of_word))
    assert solution.cell_counts() == tuple(
        tuple(expected[row, column] for column in range(3)) for row in range(3)
    )
    starts = Counter(cell for of_word in paths.values() for cell in {path[0] for path in of_word})
    assert solution.cell_counts(starts=True) == tuple(
        tuple(starts[row, column] for column in range(3)) for row in range(3)
    )
    for cell in [(row, column) for row in range(3) for column in range(3)]:
        part = solution.through(cell)
        assert len(part) == expected[cell]
        for word in part:
            assert cell in part.path(word)
            assert part.path(word) in paths[word]
            assert part.points(word) == solution.points(word)


@pytest.mark.parametrize("wrap", [False, True])
def test_cells_of_a_board_much_larger_than_its_words(engine, wrap):
    rng = random.Random(1)
    rows = ["".join(rng.choices("abcdefgh", k=24)) for _ in range(40)]
    words = {"".join(rng.choices("abcdefgh", k=rng.randint(3, 4))) for _ in range(300)}
    solution = solve(rows, words, Rules(wrap=wrap), engine=engine)
    cells = {word: set().union(*find_paths(rows, word, adjacency=8, wrap=wrap)) for word in words}
    expected = Counter(cell for of_word in cells.values() for cell in of_word)
    assert solution.cell_counts() == tuple(
        tuple(expected[row, column] for column in range(24)) for row in range(40)
    )
    firsts = (
        {path[0] for path in find_paths(rows, word, adjacency=8, wrap=wrap)} for word in words
    )
    starts = Counter(cell for of_word in firsts for cell in of_word)
    assert solution.cell_counts(starts=True) == tuple(
        tuple(starts[row, column] for column in range(24)) for row in range(40)
    )
    for cell in [(0, 0), (20, 11), (39, 1)]:
        assert set(solution.through(cell)) == {word for word in words if cell in cells[word]}


@pytest.mark.parametrize("board", ["cas/tsx", "c?s/tsx", "xx/xx"])
def test_records_are_the_words_of_the_json_format(boggle, tmp_path, engine, board):
    (tmp_path / "words.txt").write_text("\n".join(WORDS))
    options = ("-d", tmp_path / "words.txt", "--format", "json", "--engine", engine)
    printed = json.loads(boggle("solve", board, *options).out)
    assert solve(board, WORDS, engine=engine).records() == printed["words"]


def test_a_notebook_shows_the_board_and_the_best_words(enable):
    solution = solve("pers/latg/sine/ters", enable)
    page = ElementTree.fromstring(solution._repr_html_())
    assert page.find("{http://www.w3.org/2000/svg}svg") is not None
    assert page.findtext("table/caption") == f"The best 10 of {len(solution):,} words"
    rows = [[field.text for field in row] for row in page.iterfind("table/tbody/tr")]
    assert [row[:2] for row in rows] == [[word, "11"] for word in solution.words[:10]]


def test_a_notebook_shows_swaps_and_an_empty_solution():
    assert "change A at (0,1) to U</td>" in solve("cat/", ["cut"], Rules(swaps=1))._repr_html_()
    assert "No words." in solve("cat/", ["cut"])._repr_html_()


def test_paths_are_in_the_order_of_the_words(solution):
    assert solution.paths() == tuple(map(solution.path, solution.words))
    assert solution.narrow(top=2).paths() == solution.paths()[:2]


@pytest.mark.parametrize(
    ("language", "board", "words"),
    [
        ("es", "añ/no", ("ano", "año", "aon")),
        ("pl", "ał/lm", ("alm", "ałm", "aml")),
        ("sv", "aä/åz", ("azå", "aåä", "aäå")),
    ],
)
def test_words_are_in_the_order_of_their_language(engine, language, board, words):
    solution = Solver(Dictionary(sorted(words), language=language), engine=engine).solve(board)
    assert solution.words == words
    assert solution.paths() == tuple(map(solution.path, words))


def test_a_solution_keeps_its_board_when_the_list_changes(engine):
    rows = [["c", "a"], ["t", "s"]]
    solution = Solver(WORDS, engine=engine).solve(rows)
    rows[0][0] = "x"
    assert (solution.board.line(), solution.path("cat")) == ("ca/ts", ((0, 0), (0, 1), (1, 0)))


def test_a_solution_is_pickled_without_its_dictionary(engine, enable):
    solution = Solver(enable, engine=engine).solve("ca/ts")
    assert len(stored := pickle.dumps(solution)) < 2000
    assert pickle.loads(stored).paths() == solution.paths()


def test_words_that_differ_only_under_a_wildcard_are_each_counted(engine):
    assert solve(["?at?"], ["bat", "cat", "ate", "tab"], engine=engine).cell_counts() == (
        (3, 4, 4, 1),
    )


def test_searches_take_a_timeout(solution):
    with pytest.raises(SearchTimeout):
        solution.through((0, 0), timeout=0)
    with pytest.raises(SearchTimeout):
        solution.cell_counts(timeout=0)


@pytest.mark.parametrize(
    "call",
    [
        lambda solution: solution.narrow(top=0),
        lambda solution: solution.narrow(max_length=True),
        lambda solution: solution.narrow(starts_with=""),
        lambda solution: solution.narrow(starts_with="ca*"),
        lambda solution: solution.narrow(starts_with=1),
        lambda solution: solution.words_by("size"),
        lambda solution: solution.through((2, 0)),
        lambda solution: solution.through((0, -1)),
        lambda solution: solution.through("01"),
        lambda solution: solution.path("dog"),
        lambda solution: solution.letters(None),
    ],
)
def test_bad_arguments(solution, call):
    with pytest.raises(InputError):
        call(solution)


def test_a_solution_is_a_value(solution):
    copy = pickle.loads(pickle.dumps(solution))
    assert (copy, hash(copy), copy.cell_counts()) == (
        solution,
        hash(solution),
        solution.cell_counts(),
    )
    assert solution != solution.narrow(top=1)
    with pytest.raises(AttributeError):
        solution.words = ()


def test_narrow_by_the_middle_and_the_end():
    solution = solve("bae/xsr", ["Bär", "Bars", "Base", "Aser", "Rasb"])
    assert solution.narrow(contains="AS").words_by("alpha") == ("Aser", "Base", "Rasb")
    assert solution.narrow(contains="as", ends_with="R").words == ("Aser",)
    assert solve("ba/re", "de").narrow(contains="ä", starts_with="b", ends_with="är").words == (
        "Bär",
    )
    for bad in ({"contains": "a?"}, {"ends_with": ""}, {"contains": 1}):
        with pytest.raises(InputError, match="one or more letters"):
            solution.narrow(**bad)


def test_narrow_to_common_words():
    board = "pers/latg/sine/ters"
    both = set(solve(board, "enable")) & set(solve(board, "en-common"))
    assert set(solve(board, "enable").narrow(common=True)) == both
    assert solve("ca/fe", ["Café", "feca"]).narrow(common=True, top=1).words == ("Café",)
    with pytest.raises(InputError, match="only for English"):
        solve("ca/fe", "fr").narrow(common=True)


@pytest.mark.parametrize("board", ["ca/ts", "ca/t?", "cats" * 25], ids=["small", "blank", "large"])
def test_a_solution_is_a_dataclass_of_its_board_and_words(engine, board):
    solution = Solver(["cat", "act"], engine=engine).solve(board)
    expected = {"board": Board.parse(board), "words": solution.words}
    assert dataclasses.asdict(solution) == expected
    assert dataclasses.astuple(solution) == tuple(expected.values())
    assert copy.copy(solution) == copy.deepcopy(solution) == solution
    match solution:
        case Solution(matched):
            assert matched == expected["board"]
    with pytest.raises(dataclasses.FrozenInstanceError):
        solution.words = ()


def test_a_round_becomes_a_dict():
    played = dataclasses.asdict(score_round("ca/ts", {"Ann": "cat"}, ["cat", "act"]))
    assert (played["players"][0]["name"], played["missed"]["words"]) == ("Ann", ("act",))


@pytest.mark.parametrize("tile", ["a", "?"])
def test_a_large_board_is_sorted_in_its_languages_order(engine, tile):
    words = Dictionary(["oca", "ñoc", "noc"], language="es")
    rows = [["ñ", "o", "c", tile], ["n", *"xxx"], *[list("xxxx")] * 20]
    assert Solver(words, engine=engine).solve(rows).words == ("noc", "ñoc", "oca")


@pytest.mark.parametrize("more_rows", [0, 30], ids=["sweep", "general search"])
def test_listing_words_with_accents_needs_no_finds(monkeypatch, more_rows):
    words = Dictionary(["łoś", "los", "soł", "sól", "łoso"], language="pl")
    board = "/".join(["łoś", "lso", "óxx", *["xxx"] * more_rows])
    expected = Solver(words, engine="python").solve(board)
    solution = Solver(words, engine="native").solve(board)
    with monkeypatch.context() as patch:
        patch.delattr("boggle_trie.solution.finds_on")  # which reads the board and traces each word
        listed, paths = solution.words, solution.paths()
    assert listed == expected.words == ("łoso", "los", "łoś", "soł", "sól")
    assert paths == tuple(map(solution.path, listed))
