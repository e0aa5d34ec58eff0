import math
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from boggle_trie import (
    Board,
    InputError,
    SearchTimeout,
    exists,
    explain,
    find_path,
    find_paths,
    trace,
)
from platforms import skip_in_pyodide

CLASSIC = "ABCE/SFCS/ADEE"
TILES = st.sampled_from(
    ["a", "a", "a", "b", "b", "?", ".", "ab", "a|b", "a|ab", "a-", "-b", "q", "a:dw"]
)
BOARDS = st.integers(1, 3).flatmap(
    lambda width: st.lists(st.lists(TILES, min_size=width, max_size=width), min_size=1, max_size=3)
)
WORDS = st.lists(st.sampled_from(["a", "a", "b", "qu"]), min_size=1, max_size=5).map("".join)
OPTIONS = st.fixed_dictionaries(
    {"adjacency": st.sampled_from([4, 8]), "wrap": st.booleans(), "qu": st.booleans()}
)


@pytest.mark.parametrize(
    ("board", "word", "answer"),
    [
        (CLASSIC, "ABCCED", True),
        (CLASSIC, "SEE", True),
        (CLASSIC, "ABCB", False),
        (CLASSIC, "AWORD", False),
        ("ab/cd", "abcd", False),
        ("hello/world", "hello", True),
        ([["A", "B"], ["C", "D"]], "abd", True),
        (["a"], "a", True),
        (Board(["12", "43"]), "1234", True),
        ("ca/ef", "Café", True),
        ([["कि", "ता"]], "किता", True),
    ],
)
def test_exists(board, word, answer, engine):
    assert exists(board, word, engine=engine) is answer


def test_find_path_gives_the_cells(engine):
    assert find_path("abce/sfct/adee", "tee", engine=engine) == ((1, 3), (2, 3), (2, 2))
    assert find_path("abce/sfct/adee", "tea", engine=engine) is None


@pytest.mark.parametrize(
    ("board", "word", "option"),
    [
        ("ab/cd", "ad", {"adjacency": 8}),
        ("abc/def", "ac", {"wrap": True}),
        ("qi/et", "quite", {"qu": True}),
        ("ab/cd", "AB", {"case_sensitive": True}),
        ("ca/ef", "café", {"keep_accents": True}),
        ("an/xo", "año", {"language": "es"}),
    ],
)
def test_each_option_changes_the_answer(board, word, option, engine):
    answer = not exists(board, word, engine=engine)
    assert exists(board, word, engine=engine, **option) is answer
    assert (find_path(board, word, engine=engine, **option) is not None) is answer
    assert explain(board, word, engine=engine, **option).found is answer
    assert any(find_paths(board, word, **option)) is answer
    assert any(step.action == "found" for step in trace(board, word, **option)) is answer


@given(BOARDS, WORDS, OPTIONS)
def test_every_lookup_agrees_with_the_oracle(rows, word, options):
    truth = oracle.paths(rows, word, **options)
    for engine in ("native", "python"):
        assert find_path(rows, word, engine=engine, **options) in (truth or [None])
    assert sorted(find_paths(rows, word, **options)) == sorted(truth)
    assert [step.path for step in trace(rows, word, **options) if step.action == "found"] in (
        [[path] for path in truth] or [[]]
    )


def test_a_stalled_search_is_finished_by_the_pathfinder(engine):
    rows = ["baaaaa", "xxaaaa"] + ["aaaaaa"] * 3 + ["aaaaac"]
    assert not exists(rows, "a" * 25 + "bc", adjacency=8, engine=engine)
    assert find_path(rows, "a" * 25 + "b", adjacency=8, engine=engine)[-1] == (0, 0)


def test_a_word_may_be_longer_than_the_recursion_limit(engine):
    if engine == "python":
        skip_in_pyodide("runs out of stack when it frees a very deep pygtrie")
    path = find_path(["b" + "a" * 4_999], "a" * 4_999 + "b", engine=engine)
    assert path == tuple((0, column) for column in reversed(range(5_000)))


def test_find_paths_is_lazy():
    assert len(set(islice(find_paths(["a" * 8] * 8, "a" * 30, adjacency=8), 100))) == 100


@pytest.mark.parametrize("lookup", [exists, find_path, explain, find_paths, trace])
def test_running_out_of_time_is_never_a_no(lookup):
    def finish():
        answer = lookup(CLASSIC, "SEE", timeout=0)
        return list(answer) if lookup in (find_paths, trace) else answer

    with pytest.raises(SearchTimeout):
        finish()


@pytest.mark.parametrize("lookup", [exists, find_path, explain, find_paths, trace])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"word": ""}, "empty"),
        ({"word": None}, "must be a str"),
        ({"word": "a b"}, "' '"),
        ({"word": "a?"}, r"'\?'"),
        ({"word": "a\nb"}, r"'\\n'"),
        ({"word": "\U000f0000"}, "no tile"),
        ({"word": "a" * 100_001}, "100,000"),
        ({"board": ["ab", "c"]}, "row"),
        ({"adjacency": 6}, "4 or 8"),
        ({"adjacency": 4.0}, "4 or 8"),
        ({"wrap": "no"}, "wrap must be"),
        ({"wrap": []}, "wrap must be"),
        ({"qu": 0}, "qu must be"),
        ({"keep_accents": 0}, "keep_accents must be"),
        ({"case_sensitive": 0}, "case_sensitive must be"),
        ({"straight": 0}, "straight must be"),
        ({"language": "xx"}, "language"),
        ({"timeout": math.nan}, "timeout"),
    ],
)
def test_bad_input_is_refused_at_the_call(lookup, arguments, cause):
    lookup(CLASSIC, "see")  # so that the good options, which 0 and 4.0 equal, are in the cache
    with pytest.raises(InputError, match=cause):
        lookup(**{"board": CLASSIC, "word": "see", **arguments})
