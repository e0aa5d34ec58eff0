import hashlib
import pickle
import random
from operator import ne

import pytest
from hypothesis import given
from hypothesis import strategies as st

from boggle_trie import Board, Dictionary, Rules, Solver, solve
from boggle_trie.board.grid import Grid
from boggle_trie.dictionary.bundled import ALREADY_FOLDED, BundledList, PackedLexicon, bundled
from boggle_trie.dictionary.dictionary import as_dictionary, folding_of, lexicon_of
from boggle_trie.dictionary.packed_file import pack
from boggle_trie.text.folding import folding_for

DENSE = "pers/latg/sine/ters"
DIGESTS = {
    "en": "c8a6150228ecd905",
    "en-common": "1867ee4b38cc682a",
    "en-large": "adf842edca9bd0e2",
    "en-modern": "ec17b42f526b8ba9",
    "enable": "3f16130220645692",
    "de": "690a508a45f8981d",
    "es": "59ed9ad2490580d1",
    "fr": "c80205b481dee144",
    "nl": "566506f7d0ee349d",
    "pl": "dc491d840b75b5cb",
    "pt": "8ca4feb59f426c83",
}


@pytest.mark.parametrize("record", bundled().values(), ids=list(bundled()))
def test_each_list_is_what_the_catalogue_promises(record):
    spellings = record.read()
    # Seeds depend on the order.
    assert hashlib.sha256(spellings.encode()).hexdigest().startswith(DIGESTS[record.name])
    keys = folding_for(record.language).fold(spellings)
    assert (keys == spellings) == (record.name in ALREADY_FOLDED)
    assert "\n\n" not in keys
    assert keys.replace("\n", "").isalpha()
    in_turn = keys.splitlines()
    assert in_turn == sorted(in_turn)
    assert sum(map(ne, in_turn, ["", *in_turn])) == record.words


def test_enable_is_unchanged():
    digest = hashlib.sha256(bundled()["enable"].read().encode()).hexdigest()
    assert digest == "3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89"


def test_the_default_adds_modern_words(enable):
    english = Dictionary.load()
    assert all(word in english and word not in enable for word in ("email", "blog"))


@pytest.mark.parametrize(
    ("name", "board", "word", "absent"),
    [
        ("de", "ba/re", "Bär", "uber"),
        ("es", "ni/oñ", "niño", "nino"),
        ("fr", "ca/fe", "café", "km"),
        ("nl", "ij/sx", "ijs", "amsterdam"),
        ("pt", "aç/oa", "ação", "acao"),
    ],
)
def test_solving_in_a_bundled_language(name, board, word, absent):
    dictionary = Dictionary.load(name)
    assert word in solve(board, dictionary).words
    assert (absent in dictionary, dictionary.language, dictionary.notes) == (False, name, ())


def test_a_bundled_list_can_be_folded_another_way():
    french = Dictionary.load("fr", keep_accents=True)
    assert ("café" in french, "cafe" in french, "côté" in french) == (True, False, True)


@given(st.lists(st.text("abż", min_size=1, max_size=6), unique=True, min_size=1, max_size=200))
def test_packing_keeps_the_words_and_their_order(tmp_path_factory, words):
    class Record(BundledList):
        path = tmp_path_factory.getbasetemp() / "words.packed"

    for ordering in (words, sorted(words)):
        Record.path.write_bytes(pack(ordering))
        assert Record("test", "", "pl", 0, "", "").read() == "".join(
            word + "\n" for word in ordering
        )


def random_board(chance, letters):
    rows, columns = chance.choice([(1, 9), (3, 3), (3, 4), (4, 4)])
    tiles = chance.choices(letters, k=rows * columns)
    for special in chance.choices(
        ["?", "?", ".", "q", "qu", "sch", "a|en", "re-", "-es", "e:dw", "ä", "ß", "é"], k=3
    ):
        tiles[chance.randrange(len(tiles))] = special
    return Board([tiles[row * columns : (row + 1) * columns] for row in range(rows)])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("de", {}),
        ("de", {"keep_accents": True}),
        ("fr", {}),
        ("fr", {"language": "de"}),
        ("nl", {"language": "tr"}),
        ("pt", {"exclude": "en-common"}),
        ("en-common", {}),
    ],
)
def test_an_excerpt_loses_no_word(name, options):
    whole = Dictionary.load(name, **options)
    letters = lexicon_of(whole).spellings[::997].replace("\n", "")
    chance, found = random.Random(name), 0
    for _ in range(7):
        wrap, qu = chance.random() < 0.3, chance.random() < 0.5
        rules = Rules(adjacency=chance.choice([4, 8]), wrap=wrap, qu=qu, min_length=1)
        lazy = Solver(Dictionary.load(name, **options), rules)
        for board in (random_board(chance, letters) for _ in range(3)):
            got, expected = lazy.solve(board), Solver(whole, rules).solve(board)
            assert (got.words, got.score) == (expected.words, expected.score), board.line()
            found += len(got)
        assert lexicon_of(whole).loaded
    assert found > 300


@pytest.mark.parametrize(
    "board", ["?", "??", ".", "?.?", "a?/?.", "c?t", "?at", "ca?", "[qu]?t", "t?e?t", "se?d"]
)
def test_an_excerpt_of_a_tiny_board(board, engine):
    rules, lazy = Rules(min_length=1), Dictionary.load("en-common")
    board = Board.parse(board, size=None if "/" in board else (1, len(board.replace("[qu]", "q"))))
    expected = solve(board, list(Dictionary.load("en-common")), rules).words
    assert (solve(board, lazy, rules, engine=engine).words, lexicon_of(lazy).loaded) == (
        expected,
        False,
    )


def excerpt_of(dictionary, board):
    return lexicon_of(dictionary).excerpt(
        Grid(Board.parse(board), folding_of(dictionary), 8).outline()
    )


def test_an_excerpt_is_small():
    polish = Dictionary.load("pl")
    assert 0 < excerpt_of(polish, DENSE).line_count < len(polish) / 50
    assert 0 < excerpt_of(polish, "pers/l?tg/sine/ters").line_count < len(polish) / 20


@pytest.mark.parametrize("board", ["ab?/?c?", "/".join(["abcdefghi"] * 9)])
def test_the_whole_list_is_better_for_wildcards_and_large_boards(board):
    assert excerpt_of(Dictionary.load("nl"), board) is None


def test_many_boards_or_lookups_load_the_whole_list():
    solver, asked = Solver(Dictionary.load("en-common")), Dictionary.load("en-common")
    assert len({solver.solve(DENSE).words for _ in range(5)}) == 1
    assert all("cat" in asked for _ in range(100))
    assert (lexicon_of(solver.dictionary).loaded, lexicon_of(asked).loaded) == (True, True)


def test_a_lookup_agrees_with_the_whole_list():
    whole, lazy = Dictionary.load("de"), Dictionary.load("de")
    words = lexicon_of(whole).spellings.splitlines()[::9_000]
    assert all(word.upper() in lazy for word in words)
    others = ["", "a\nb", "zzzz", *(word[:-1] for word in words)]
    assert [word in lazy for word in others] == [word in whole for word in others]
    assert not lexicon_of(lazy).loaded


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (f"solve {DENSE}", "points"),
        (f"solve {DENSE} --exclude en-common", "points"),
        (f"solve {DENSE} --family", "points"),
        (f"solve {DENSE} --show pies --show dom", "not on the board"),
        ("solve ko/tж", "another alphabet"),
        (f"exists {DENSE} sine", "(in the word list)"),
        (f"check {DENSE} -", "not in the dictionary"),
    ],
)
def test_a_one_off_command_reads_only_a_part(command, shown, boggle, monkeypatch):
    monkeypatch.delattr(PackedLexicon, "keys")
    monkeypatch.setattr(PackedLexicon, "spellings", None)
    _, out, err = boggle(*command.split(), "-d", "pl", stdin="dom\nsaep\n")
    assert shown in out + err


def test_loading_does_not_use_up_a_timeout(monkeypatch):
    dutch = Dictionary.load("nl")
    monkeypatch.setattr(
        "boggle_trie.runtime.deadline.monotonic", lambda: 100 * lexicon_of(dutch).loaded
    )
    assert solve("/".join(["abcdefghi"] * 9), dutch, timeout=10, engine="native")
    assert lexicon_of(dutch).loaded


def test_a_bundled_name_is_loaded_once():
    assert Solver("nl").dictionary is Solver("nl").dictionary is as_dictionary("nl")


def test_a_bundled_list_is_pickled_as_its_name():
    stored = pickle.dumps(Solver(Dictionary.load("pl")))
    assert len(stored) < 2_000
    assert pickle.loads(stored).dictionary is pickle.loads(stored).dictionary is as_dictionary("pl")


@pytest.mark.parametrize(
    "options", [{"exclude": [["cat"]]}, {"language": "tr"}, {"keep_accents": True}]
)
def test_a_changed_list_is_pickled_whole(options):
    dictionary = Dictionary.load("en-common", **options)
    copy = pickle.loads(pickle.dumps(dictionary))
    assert (list(copy), folding_of(copy)) == (list(dictionary), folding_of(dictionary))


def test_the_modern_list_adds_to_the_default_one():
    assert set(Dictionary.load("en-modern")) - set(Dictionary.load("en")) > {
        "app",
        "zen",
        "ramen",
        "wifi",
        "vlog",
        "sudoku",
    }
    assert set(Dictionary.load("en")) < set(Dictionary.load("en-modern"))


def test_common_words_are_told_from_a_part_of_their_list():
    keys, lexicon = ["cat", "tae", "a", "zoo", "zzz"], lexicon_of(Dictionary.load("en-common"))
    part = lexicon.excerpt_for(keys)
    assert not lexicon.loaded
    assert part.line_count < 1_000
    assert [key for key in keys if key in part] == ["cat", "a", "zoo"]
