"""The SVG picture, as notebooks and `solve --format svg` give it."""

from xml.etree import ElementTree

from boggle_trie import Board, Rules, solve


def texts(picture):
    return [element.text for element in ElementTree.fromstring(picture).iterfind(".//{*}text")]


def rings(picture):
    """The cells at which bent paths start."""
    circles = ElementTree.fromstring(picture).iterfind(".//{*}circle")
    return [(int(circle.get("cy")) // 40, int(circle.get("cx")) // 40) for circle in circles]


def loops(picture):
    return [
        rect.get("transform")
        for rect in ElementTree.fromstring(picture).iterfind(".//{*}rect[@transform]")
    ]


def test_a_board_shows_every_kind_of_tile():
    picture = Board([["qu", "é:dw", "."], ["?", "a|b", "-ing"]])._repr_svg_()
    assert texts(picture) == ["QU", "É", "DW", "?", "A|B", "-ING"]
    assert picture.isascii()


def test_a_solution_shows_a_few_paths_or_the_best_of_many():
    solution = solve("pers/latg/sine/ters", "enable")
    assert rings(solution._repr_svg_()) == [solution.path("replastering")[0]]
    assert (
        " ".join(texts(solution._repr_svg_())[16:])
        == "1,044 words, 3,623 points; shown: replastering"
    )
    assert rings(solution.narrow(top=3)._repr_svg_()) == [path[0] for path in solution.paths()[:3]]


def test_straight_words_are_looped_unless_they_go_over_an_edge():
    picture = solve(
        "atxc/xhxx/xxex/xxxn", ["hen", "cat"], Rules(straight=True, wrap=True)
    )._repr_svg_()
    assert loops(picture) == ["translate(60 60) rotate(45)"]
    assert rings(picture) == [(0, 3)]
    assert "M140 20L160 20M0 20L20 20L60 20" in picture


def test_solve_draws_the_words_asked_for(boggle):
    run = boggle(
        "solve", "ca/ts", "--format", "svg", "--show", "tas", "--show", "act", "--show", "dog"
    )
    assert (run.status, rings(run.out)) == (1, [(1, 0), (0, 1)])
    assert boggle("solve", "ca/ts", "--format", "svg", "--hints").status == 2


def test_a_board_too_large_to_draw(boggle):
    board = Board(["a" * 101] * 100)
    assert board._repr_svg_() is solve(board, ["cat"])._repr_svg_() is None
    assert "too large to draw" in boggle("solve", board.line(), "--format", "svg").err
