"""Hypothesis strategies for small boards on small alphabets, where paths cross and compete."""

from hypothesis import strategies as st

from boggle_trie import Rules

SPECIAL = [
    ".",
    "?",
    "ab",
    "ba",
    "aab",
    "qu",
    "q",
    "u",
    "a|b",
    "ab|a",
    "b|ba",
    "a-",
    "ab-",
    "-b",
    "-ba",
]
BONUSES = ["", "", "", ":dl", ":tl", ":dw", ":tw"]


def tiles_with(special):
    """Mostly a and b, sometimes one of `special`, and any of them with a bonus."""
    return st.builds(
        lambda tile, bonus: tile if tile == "." else tile + bonus,
        st.sampled_from(["a", "b"] * 6 + special),
        st.sampled_from(BONUSES),
    )


plain_tiles = st.sampled_from("ab")
swept_tiles = tiles_with([".", "?", "ab", "ba", "qu", "q", "u"])  # those that the sweep takes
any_tiles = tiles_with(SPECIAL)
words = st.lists(st.sampled_from(["a", "b"] * 4 + ["qu", "q"]), min_size=1, max_size=5).map("".join)
word_lists = st.lists(words, min_size=1, max_size=12)
rules = st.builds(
    Rules,
    adjacency=st.sampled_from([4, 8]),
    min_length=st.integers(1, 4),
    wrap=st.booleans(),
    qu=st.booleans(),
    extra_letter_points=st.integers(0, 2),
    letter_values=st.sampled_from(
        [{}, {"a": 1, "b": 4}, {"a": 3, "b": 0, "q": 10, "u": 2, "qu": 10}]
    ),
)


@st.composite
def boards(draw, tiles, shapes=None):
    rows, columns = draw(
        st.sampled_from(shapes) if shapes else st.tuples(st.integers(1, 3), st.integers(1, 4))
    )
    return [[draw(tiles) for _ in range(columns)] for _ in range(rows)]
