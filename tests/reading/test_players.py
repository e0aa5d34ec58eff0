import re

import pytest

from boggle_trie import InputError
from boggle_trie.reading.players.parts import BoardWords
from boggle_trie.reading.players.reader import read_players_text

ON_BOARD = {"pea", "late", "slate", "tea", "rest", "pat", "word", "sword", "list", "letters"}


def scores(word):
    return word.lower() in ON_BOARD


BOARD = BoardWords(has=scores, in_dictionary=scores)


def read_entries(text, name):
    return read_players_text(text, name, BOARD).as_one()


@pytest.mark.parametrize(
    "text",
    [
        "cat dog hen",
        "\ufeffcat\r\ndog\rhen\n\n",
        "cat, dog;hen.",
        "cat/dog|hen",
        "cat:dog:hen",
        "cat, dog: hen",
        "cat\tdog\xa0hen",
        "cat，dog、hen",
        "cat - dog — hen",
        "- cat\n* dog\n•hen",
        "-cat\n+dog\n- [x] hen",
        "1. cat\n2)dog\n(3) hen",
        "1 - cat\n2: dog\nc) hen",
        "**cat** _dog_ `hen`",
        "“cat” ‘dog’ hen?",
        "['cat', 'dog', 'hen',]",
        '["c\\u0061t", "dog", "hen"]',
        '{"words": ["cat", "dog", "hen"]}',
        '{"word": "cat"}\n{"word": "dog"}\n{"word": "hen"}',
        '```json\n["cat", "dog", "hen"]\n```',
        "\x1b[32mcat\x1b[0m dog hen",
        "cat dog\n\nhen",
    ],
)
def test_layout_is_removed(text):
    assert read_entries(text, "ann") == (["cat", "dog", "hen"], [])


@pytest.mark.parametrize(
    ("text", "noted"),
    [
        ("Ann's words:\ncat dog hen", "Ann's words:"),
        ("Ann's words\ncat dog hen", "Ann's words"),
        ("Ann: cat, dog, hen", "Ann:"),
        ("# Round one\ncat dog hen", "Round one"),
        ("Ann\n===\ncat dog hen", "Ann"),
        ("Round one\n\ncat\ndog\nhen", "Round one"),
        ("3 letters: cat dog\nMore:\nhen", "2 headings"),
        ("cat 1\ndog: 1\nhen (1)", "3 numbers"),
        ('word,points,path\ncat,1,"(0,0)"\ndog,1,\nhen', "'points', 'path'"),
        ("Our game\nplayer;Word;pts\nann;cat;1\nann;dog;1\nann;hen;1", "Our game"),
        ("| word | points |\n|---|---|\n| cat | 1 |\n| dog | 1 |\n| hen | 1 |", "points"),
        (
            '{"name": "ann", "words": [{"word": "cat", "points": 1}, "dog", "hen"]}',
            "skipped the heading 'ann' skipped the field 'points'",
        ),
        ("word,seconds\ncat,1.5\ndog,2\nhen,3", "seconds"),
        ("Ann:\nwords,team\ncat,red\ndog,red\nhen,blue", "team"),
        ('Ann:\n{"words": ["c\\u0061t", "dog", "hen"]}', "Ann:"),
        ('{"cat": 1, "dog": 1, "hen": 1}', "3 numbers"),
        ('{"ann": ["cat", "dog", "hen"]}', "skipped the key 'ann'"),
    ],
)
def test_all_else_that_is_skipped_is_noted(text, noted):
    entries, notes = read_entries(text, "ann")
    assert entries == ["cat", "dog", "hen"]
    assert noted in " ".join(notes)


@pytest.mark.parametrize(
    "entry", ["don't", "don’t", "dogs'", "'tis", "well-known", "c?t", "c4t", "~~cat~~", "Bär"]
)
def test_an_entry_is_never_corrected(entry):
    assert read_entries(f"cat, {entry}, hen", "ann") == (["cat", entry, "hen"], [])


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        ("pea-late-tea", "pea late tea"),
        ("pea_late*tea", "pea late tea"),
        ("pea-late", "pea late"),
        ("pea-xyzzy-tea\nrest-pat", "pea xyzzy tea rest pat"),
        ("rest, pea-late-tea", "rest pea late tea"),
    ],
)
def test_a_chain_of_words_is_split_with_a_note(text, entries):
    found, notes = read_entries(text, "ann")
    assert found == entries.split()
    assert re.fullmatch(r"read '.+' as \d words", notes[0])


@pytest.mark.parametrize("text", ["rest tea-list", "rest word-for-word"])
def test_what_may_be_a_hyphenated_word_stays_whole_with_a_note(text):
    entries, notes = read_entries(text, "ann")
    assert entries == text.split()
    assert notes == [f"read '{entries[1]}' as one word; if it is several, put spaces between them"]


@pytest.mark.parametrize("text", ["re-list", "p-e-a", "pea-late-tea"])
def test_a_prefix_a_spelling_and_a_word_of_the_dictionary_are_not_chains(text):
    board = BoardWords(scores, lambda word: scores(word) or word == "pea-late-tea")
    assert read_players_text(text, "ann", board).as_one() == ([text], [])


@pytest.mark.parametrize(
    "text", ["word\nsword", "word, sword\nrod, row", "word sword\n\nrod row", "word,score,rod"]
)
def test_words_are_not_mistaken_for_a_header(text):
    assert read_entries(text, "ann") == (text.replace(",", " ").split(), [])


def test_a_header_has_one_column_of_words():
    assert read_entries("word, words\nrod, 3", "ann")[0] == ["word", "words", "rod"]


def test_json_that_is_not_one_list_is_refused():
    with pytest.raises(InputError, match="several lists"):
        read_entries('{"ann": ["cat"], "bob": ["dog"]}', "all")
    with pytest.raises(InputError, match="nested"):
        read_entries("[" * 30 + '"cat"' + "]" * 30, "ann")


@pytest.mark.parametrize(
    "text",
    [
        "pea late\n\nslate\ntea\nrest",
        "Pea late\n\nslate\ntea\nrest",
        "pea latx\n\nslate\ntea\nrest",
        "pea: late slate",
        "pea late: slate",
        "pea:\nlate:\nslate:",
        "pea\n---\nlate",
        "Pea\nLate\n---\nSlate",
        "# pea late\ntea",
        "word, score\npea, late",
        "pea, late\nword, length\ntea, rest",
        "pea, late\nword, sword\ntea, 1",
        "Pea late\nSlatx tea",
        "pea, tea\nword, late\nrest, 1",
        "Pat\npea\nLate\ntea",
        "Pea\nLatx\nSlatx\nTea",
        "Ann, Bob\npea, tea, late",
    ],
)
def test_no_typed_word_is_lost_as_a_heading_or_a_column(text):
    sheet = read_players_text(text, "ann", BOARD, may_hold_several=True)
    assert sheet.as_one()[0] == re.findall("[A-Za-z]+", text)
    assert len(sheet.by_player()[0]) < 2


def test_words_above_a_table_and_a_field_of_several_lines():
    assert read_entries("pea, latx\nword,points\ntea,1", "ann")[0] == ["pea", "latx", "tea"]
    assert read_entries('notes,word\n"a seed\n# 1, green",pea\n"a drink",tea', "ann")[0] == [
        "pea",
        "tea",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Ann: pea, late\nPat: tea",
        "ann: pea, late\npat: tea",
        "Ann:\n1. pea\n2. late\n\nPat:\n1. tea",
        "Friday's game\nAnn: pea late\nPat: tea",
        "Friday:\nAnn: pea late\nPat: tea",
        "# Friday\n## Ann\n- pea\n- late\n## Pat\n- tea",
        "Ann\n---\npea\nlate\n\nPat\n---\ntea",
        "Ann's words\npea\nlate\nPat’s list:\ntea",
        "**Ann:** pea, late\n**Pat:** tea",
        "Ann:\n3 letters: pea\n4 letters: late\nPat:\n3 letters: tea",
        "[10:02] Ann: pea\n[10:02] Pat: tea\n[25/12/26, 10:03:11] ann: late",
        "Ann\npea\nlate\n\nPat\ntea",
        "[Ann]\npea late\n\n[Pat]\ntea",
        "Ann,Pat\npea,tea\nlate,",
        "Pat\tAnn\ntea\tpea\n\tlate",
        "\tAnn\tPat\n1\tpea\ttea\n2\tlate",
        "ANN\npea\nlate\n\nPAT\ntea",
        "25/12/26, 10:02 - Ann: pea late\n25/12/26, 10:03 - Pat: tea",
        "Scores\nSource: the club\nplayer,word\nAnn,pea\nAnn,late\nPat,tea",
        "| Ann | Pat |\n|---|---|\n| pea | tea |\n| late | |",
        "player,word,points\nAnn,pea,1\nPat,tea,1\nAnn,late,1",
        "team,player,word,colour\nred,Ann,pea,x\nred,Ann,late,y\nrest,Pat,tea,z",
        "player,word,points\nAnn.,pea,1\nAnn,late,1\nPat,tea,1\nTotal,,3",
        "player,word\nPat,tea\nAnn,pea,late",
        "Name;Word\nAnn;pea\nAnn;late\nPat;tea",
        'name,words\nAnn,"pea\nlate"\nPat,tea',
        '{"Ann": ["pea", "late"], "Pat": ["tea"]}',
        '{"Ann": {"words": ["pea", "late"]}, "Pat": {"words": ["tea"]}}',
        '{"Ann": "pea late", "Pat": "tea"}',
        '{"players": [{"name": "Ann", "words": ["pea", "late"]}, '
        '{"name": "Pat", "words": ["tea"]}]}',
    ],
)
def test_several_players_under_their_names(text):
    players, _ = read_players_text(text, "round", BOARD, may_hold_several=True).by_player()
    assert {name.title(): words for name, words in players.items()} == {
        "Ann": ["pea", "late"],
        "Pat": ["tea"],
    }


@pytest.mark.parametrize(
    ("text", "players"),
    [
        ("Ann,pea,late\nBob,tea,", {"Ann": ["pea", "late"], "Bob": ["tea"]}),
        ("Ann,Bob\nPea,late\nrest,tea", {"Ann": ["Pea", "rest"], "Bob": ["late", "tea"]}),
        ("Dog,Hen\nPea,Late", {"round": ["Dog", "Hen", "Pea", "Late"]}),
        ("Ann\npea\nBob\ntea", {"Ann": ["pea"], "Bob": ["tea"]}),
        ("Ann\nPea\nLatx\n\nBob\nTea", {"Ann": ["Pea", "Latx"], "Bob": ["Tea"]}),
        ("A: pea\nB: tea", {"A": ["pea"], "B": ["tea"]}),
        ("P: pea\nT: tea", {"round": ["pea", "tea"]}),
        ("Ann Long: pea\nBob Short: tea", {"Ann Long": ["pea"], "Bob Short": ["tea"]}),
        ("Ann Lee - pea\nBob - tea", {"Ann Lee": ["pea"], "Bob": ["tea"]}),
        (
            "Player 1: pea\nPlayer 2: tea\nPlayer 3:",
            {"Player 1": ["pea"], "Player 2": ["tea"], "Player 3": []},
        ),
        ("late\nAnn: pea\nBob: tea", {"round": ["late"], "Ann": ["pea"], "Bob": ["tea"]}),
        ("3 letters: pea\nFour letters: late", {"round": ["pea", "late"]}),
    ],
)
def test_who_is_a_player(text, players):
    assert read_players_text(text, "round", BOARD, may_hold_several=True).by_player()[0] == players


def test_word_is_an_entry_where_it_has_points():
    assert read_entries('{"pea": 1, "word": 1}', "ann")[0] == ["pea", "word"]


@pytest.mark.parametrize(
    "text", ["tea\nname, word", "Round 1: cat, word, hen\nRound 2: pea, cod, net"]
)
def test_word_among_typed_entries_starts_no_table(text):
    board = BoardWords(has={"tea", "pea"}.__contains__, in_dictionary=str.islower)
    assert read_players_text(text, "ann", board).as_one()[0] == re.findall(r"\b[a-z]+", text)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    "top",
    [
        "Game night,\n,\n",
        "Family word game\n",
        "Round 2:,\n",
        ",\n",
        "sep=,\n",
        "# saved on Friday, late\n# by Cy\n",
    ],
)
def test_columns_of_players_may_have_titles_above_them(top, separator):
    text = f"{top}Ann,Bob\npea,late\n,tea\n".replace(",", separator)
    players, notes = read_players_text(text, "round", BOARD, may_hold_several=True).by_player()
    assert players == {"Ann": ["pea"], "Bob": ["late", "tea"]}
    assert len(notes) == any(map(str.isalpha, top))


@pytest.mark.parametrize(
    "text",
    [
        "Slate\nDog,Hen\npea,late",
        "xyz\nDog,Hen\npea,late",
        "Cy: tea\nDog,Hen\npea,late",
        "Friday\nDog,Hen\npea,late,tea",
    ],
)
def test_a_row_with_capitals_below_other_lines_is_not_always_a_row_of_players(text):
    players, _ = read_players_text(text, "round", BOARD, may_hold_several=True).by_player()
    (entries,) = players.values()
    assert {"pea", "late"} <= set(entries)
