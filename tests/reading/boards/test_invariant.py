"""Every character is a tile, or a separator used one way, or is in a note or a refusal."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from accounting import check_accounts
from boggle_trie import Board, InputError

TYPOS = [
    *"-  *_#>.?/,;|:!+=~()'\"`\n\t•",
    *("**", "\n\n", "haha", "Hi ", " ok", "--", "dw", "Qu"),
    *("1", "7", "42", "3. ", " 10:32", "2W", "4 4\n", "3x3\n", "٣"),
    *("😀", "🟩", "→", "ж", "Ω", "é", "字", "привет "),
]
ALPHABETS = ["abcst", "ABCST", "абвгд", "ΑΒΓΔΕ", "אבגדה"]


@st.composite
def grids(draw, cells):
    width = draw(st.integers(3, 5))
    return draw(
        st.lists(
            st.lists(st.sampled_from(cells), min_size=width, max_size=width), min_size=3, max_size=5
        )
    )


def written(rows, between_cells, between_rows):
    return between_rows.join(map(between_cells.join, rows))


@settings(max_examples=1000)
@given(
    st.sampled_from(ALPHABETS).flatmap(grids),
    st.sampled_from(["", " ", ",", "\t", " | ", "-"]),
    st.sampled_from(["\n", "/", " / ", ";", "\n> "]),
    st.lists(st.tuples(st.integers(0, 99), st.sampled_from(TYPOS), st.integers(0, 1)), max_size=3),
)
def test_every_character_is_accounted_for(rows, between_cells, between_rows, typos):
    text = written(rows, between_cells, between_rows)
    for place, typo, replaced in typos:
        place %= len(text) + 1
        text = text[:place] + typo + text[place + replaced :]
    try:
        board = Board.parse(text)
    except InputError:
        return
    check_accounts(text, board)


@settings(max_examples=500)
@given(
    grids("abcst@@"),
    st.sampled_from("- "),
    st.sampled_from(["", " ", ",", "\t"]),
    st.sampled_from("\n/"),
)
@example(["st@ar", "on@ce", "pl@an", "ed@it"], " ", "", "\n")
@example(["cat@", "@dog", "hen@"], " ", "", "\n")
def test_a_gap_where_a_cell_should_be_is_never_nothing(rows, gap, between_cells, between_rows):
    text = written(rows, between_cells, between_rows)
    has_empty_line = any(set(line) == {"@"} for line in (*rows, *zip(*rows, strict=True)))
    try:
        board = Board.parse(text.replace("@", gap))
    except InputError:
        return
    is_right = board == Board.parse(text.replace("@", "."))
    assert is_right or board.notes or has_empty_line


@pytest.mark.parametrize("lost", ["7", "😀", "ж", "!"])
def test_the_check_sees_a_lost_character(lost):
    with pytest.raises(AssertionError, match="is lost"):
        check_accounts(f"кот/д{lost}ом", Board(["кот", "дом"]))
