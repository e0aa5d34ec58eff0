import json
import re
from collections import Counter

import pytest

import oracle
from boggle_trie import Board, Dictionary, InputError, Rules, Solver, best_boards, roll, survey
from boggle_trie.dictionary import family
from boggle_trie.notes import code_of

FAMILY = Dictionary.load("en-common", family=True)
LEFT_OUT = set(Dictionary.load("en-large")) - set(Dictionary.load("en-large", family=True))
WORD_FIND = Rules.game("word-find")
SCREENED = 738_264_000_000_000  # the first of the screened seeds
PLAIN = ["because", "friend", "island", "rhythm", "library"]
AWKWARD = ["necessary", "class", "title", "grape", "document"]


def stray_words(board, planted, rules=WORD_FIND, banned=LEFT_OUT):
    """The banned words with a path that is not within a planted word, by the oracle."""
    rows = [[tile.lower() for tile in row] for row in board.rows]

    def paths(word):
        found = oracle.paths(rows, word, rules.adjacency, rules.wrap, straight=rules.straight)
        return list(map(set, found))

    hosts = [path for word in planted for path in paths(word)]
    assert all(map(paths, planted))
    return {
        word
        for word in Solver(banned, rules).solve(board)
        if any(not any(path <= host for host in hosts) for path in paths(word))
    }


def offensive_on(boards, **rules):
    solver = Solver(LEFT_OUT, Rules(min_length=1, **rules))
    return {word for board in boards for word in solver.solve(board)}


@pytest.mark.parametrize(
    ("rules", "asked"),
    [
        ({}, {"count": 300}),
        ({"min_length": 6}, {"count": 50, "min_words": 1}),
        ({"wrap": True}, {"count": 50}),
        ({}, {"count": 2, "size": (60, 60)}),
        ({"straight": True}, {"count": 5, "size": (15, 15)}),
        ({}, {"count": 50, "with_words": ["sat"]}),
    ],
)
def test_no_rolled_board_spells_an_offensive_word(rules, asked):
    moves = {name: value for name, value in rules.items() if name != "min_length"}
    assert offensive_on(roll("en-common", Rules(**rules), seed=1, **asked), **moves)
    boards = list(roll(FAMILY, Rules(**rules), seed=1, **asked))
    assert len(boards) == asked["count"]
    assert offensive_on(boards, **moves) == set()
    solver = Solver(FAMILY, Rules(**rules))
    assert all(
        solver.judge(board, word) for board in boards for word in asked.get("with_words", ())
    )


def test_a_board_that_passes_is_the_seeds_own():
    pairs = zip(roll("en-common", seed=2, count=100), roll(FAMILY, seed=2, count=100), strict=True)
    assert 50 < sum(plain == fit for plain, fit in pairs) < 100


def test_boards_depend_on_neither_the_engine_nor_the_count():
    native, python = (
        list(roll(FAMILY, size=(12, 12), seed=3, count=count, engine=engine))
        for count, engine in ((9, "native"), (3, "python"))
    )
    assert native[:3] == python
    assert offensive_on(native) == set()


def test_a_survey_is_of_the_boards_that_are_rolled():
    scores = Counter(Solver(FAMILY).score_many(roll(FAMILY, seed=4, count=200)))
    assert dict(survey(FAMILY, seed=4, count=200).scores.counts) == scores


def test_the_best_boards_pass_too():
    def boards(dictionary):
        return [
            each.board
            for each in best_boards(dictionary, size=(3, 3), seed=1, runs=3, top=20).boards
        ]

    assert offensive_on(boards("en-common"))
    assert len(boards(FAMILY)) == 20
    assert offensive_on(boards(FAMILY)) == set()


@pytest.mark.parametrize("words", [PLAIN, AWKWARD, ["shit", "sparc"], []])
@pytest.mark.parametrize(("dictionary", "seed"), [("en-common", SCREENED), (FAMILY, 1)])
def test_a_word_search_spells_nothing_banned_outside_its_words(words, dictionary, seed):
    asked = {"rules": WORD_FIND, "with_words": words, "count": 8, "size": (12, 12)}
    assert any(stray_words(board, words) for board in roll("en-common", seed=1, **asked))
    rolls = roll(dictionary, seed=seed, **asked)
    assert [stray_words(board, words) for board in rolls] == [set()] * 8
    assert not any("offensive" in note for note in rolls.notes)


@pytest.mark.parametrize(
    ("words", "rules", "asked"),
    [
        (["wish", "hit"], WORD_FIND, {"size": (3, 8), "directions": "across"}),
        (["this", "class"], Rules(), {}),
        (AWKWARD, Rules(), {"size": (6, 6)}),
        (AWKWARD, Rules.game("word-find", wrap=True, adjacency=4), {"size": (9, 9)}),
    ],
)
def test_words_that_spell_a_banned_one_together_are_moved_apart(words, rules, asked):
    def strays(seed):
        boards = roll("en-common", rules, seed=seed, count=10, with_words=words, **asked)
        return [stray_words(board, words, rules) for board in boards]

    assert any(strays(1))
    assert not any(strays(SCREENED))


def test_a_board_too_large_to_pass_by_chance_is_fixed():
    (board,) = roll(FAMILY, size=(20, 20), seed=1, with_words=["friend"], timeout=600)
    assert stray_words(board, ["friend"], Rules()) == set()


def test_words_planted_for_a_family_get_a_screened_seed():
    assert 0 <= roll(FAMILY, with_words="friend").seed - SCREENED < 10**9
    assert roll("en-common", with_words="friend").seed < 2**40


def test_a_picked_seed_is_screened_and_repeats_the_boards_everywhere(boggle):
    asked = {"dictionary": "en-common", "rules": WORD_FIND, "with_words": AWKWARD}
    rolls = roll(count=2, **asked)
    boards, seed = list(rolls), int(json.loads(json.dumps(rolls.seed), parse_int=float))
    assert not any(stray_words(board, AWKWARD) for board in boards)
    assert list(roll(seed=seed, count=3, engine="python", workers=1, **asked))[:2] == boards
    options = ["-d", "en-common", "--game", "word-find", *(f"--with={word}" for word in AWKWARD)]
    assert Board.parse(boggle("roll", *options, "--seed", seed).out) == boards[0]


def test_a_sheet_with_bent_words_is_screened_too_and_can_be_repeated(boggle):
    command = ["roll", "-d", "en-common", "--size", "9x9", "--format", "html"]
    run = boggle(*command)
    assert offensive_on([re.search(r"<title>([A-Z/]+)</title>", run.out)[1]]) == set()
    assert boggle(*command, "--seed", run.err.split()[-1]).out == run.out


def test_a_survey_of_a_screened_seed_is_of_its_boards():
    scores = Counter(Solver("en-common").score_many(roll("en-common", seed=SCREENED, count=100)))
    assert dict(survey("en-common", seed=SCREENED, count=100).scores.counts) == scores


def test_a_given_seed_keeps_its_board_and_gets_a_note(boggle):
    dice = Rules(straight=True, size=(1, 3), dice=[["t"], ["i"], ["t"]])
    rolls = roll("en-common", dice, seed=1, count=20)
    number = [board.line() for board in rolls].index("TIT/") + 1
    assert [note.partition(" from")[0] for note in rolls.notes] == [
        f"board {number} of this seed spells an offensive word, t**"
    ]
    for options in (["--game", "word-find"], ["--format", "html", "--size", "9x9"]):
        command = ["roll", "-d", "en-common", "--seed", 1, "--count", 5, *options]
        assert re.search(r" \w\*+ from row \d+, column \d+; add --family", boggle(*command).err)
        assert "offensive" not in boggle(*command, "--family").err


def test_what_cannot_be_avoided_is_told_and_not_refused():
    for dictionary, rules, words in [
        (FAMILY, Rules(size=(2, 2)), ["this"]),
        ("en-common", Rules(size=(2, 2), dice=[["a"], ["s"], ["s"], ["x"]]), []),
    ]:
        rolls = roll(dictionary, rules, seed=SCREENED, with_words=words)
        assert len(list(rolls)) == 1
        assert code_of(rolls.notes[-1]) == "offensive-word-remains"


def test_another_language_is_screened_for_its_own_words_and_the_english_ones():
    letters = Dictionary(["kut", "tit", "lul", "appel", "boom"], language="nl")
    banned = ["kut", "lul", "tit"]
    assert stray_words(next(roll(letters, WORD_FIND, seed=1)), [], banned=banned) == set(banned)
    assert stray_words(next(roll(letters, WORD_FIND, seed=SCREENED)), [], banned=banned) == set()


@pytest.mark.parametrize(("language", "word"), [("sv", "björn"), ("he", "ספר"), (None, "кошка")])
def test_a_language_with_no_list_works_and_says_so(language, word):
    dictionary = Dictionary([word], language=language)
    rolls = roll(dictionary, WORD_FIND, with_words=word)
    assert word in Solver(dictionary, WORD_FIND).solve(next(rolls))
    assert list(map(code_of, rolls.notes)) == ["language-not-screened"]


@pytest.mark.parametrize(
    "asked", [{}, {"size": (10, 10)}, {"min_words": 60}, {"with_words": "cake"}], ids=str
)
def test_banning_more_words_changes_only_the_boards_that_spell_them(monkeypatch, asked):
    def boards(added):
        monkeypatch.setattr(family, "offensive_parts", lambda _: ("ass\ntit\ncum", added))
        return list(roll(Dictionary.load("en-common", family=True), seed=1, count=30, **asked))

    before, after = boards(""), boards("ten")
    kept = [board for board in before if not Solver(["ten"]).solve(board)]
    assert 0 < len(kept) < 30
    assert [board for board in after if board in before] == kept
    assert not any(map(Solver(["ten", "ass", "tit", "cum"]).solve, after))


def test_dice_that_cannot_pass_are_refused():
    with pytest.raises(InputError, match="keep spelling offensive words"):
        next(roll(FAMILY, Rules(size=(2, 2), dice=[["a"], ["s"], ["s"], ["x"]])))
