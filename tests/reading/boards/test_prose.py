"""Boards inside messages, mail, Markdown, spreadsheets and other programs' output."""

import pytest

from boggle_trie import Board, InputError

BOARD = Board.parse("pers/latg/sine/ters")
CAPITALS = "PERS\nLATG\nSINE\nTERS"
SMALL = CAPITALS.lower()
CELLS = "P E R S\nL A T G\nS I N E\nT E R S"


def each_row(template, rows=CAPITALS):
    return "\n".join(template.format(row, number) for number, row in enumerate(rows.split("\n"), 1))


@pytest.mark.parametrize(
    "rows", [CAPITALS, SMALL, CELLS, CELLS.lower().replace(" ", ","), "pers/latg/sine/ters"]
)
@pytest.mark.parametrize(
    ("message", "named"),
    [
        ("try this one\n{}", ["try this one"]),
        ("{}\ngood luck!", ["good luck!"]),
        ("Hi all,\n\nhow are you\n\n{}\n\nBest\nAnna", ["Hi all,", "how are you", "Best", "Anna"]),
        ("hello\n{}\nthanks", ["hello", "thanks"]),
        ("Good luck with this\n{}\n", ["Good luck with this"]),
        ("🎲🎲\n{}\n😀", ["🎲🎲", "😀"]),
        ("Ann — Today at 10:32\n{}\n10:33 ✓✓", ["Today at 10:32", "10:33"]),
        ("[25/12/2026, 10:32] Ann: {}", ["Ann:"]),
        (
            "# Puzzle 12\n\n{}\n\nSee https://example.com/a/b and/or ask.",
            ["Puzzle 12", "example.com"],
        ),
        ("Wednesday\n{}\n-- \nSent from my phone", ["Wednesday", "Sent from my phone"]),
        ("today's board: {} 😀", ["today's board:", "😀"]),
        ("Week 3,,,\n,,,\n{}\n,,,\nTotal,16,,", ["Week 3", "Total,16"]),
        ("{}\n\nI found these\npeas\nslate\nlatest\nstripe", ["I found these", "stripe"]),
        ("**{}**", ["*"]),
    ],
)
def test_what_is_around_a_board_is_named_in_one_note(rows, message, named):
    board = Board.parse(message.format(rows))
    (note,) = board.notes
    assert board == BOARD
    assert all(piece in note for piece in named)


@pytest.mark.parametrize("rows", [CAPITALS, SMALL, CELLS])
@pytest.mark.parametrize("around", ["{}", "try this one\n{}\n\nbye for now"])
@pytest.mark.parametrize(
    ("template", "named"),
    [
        ("> {}", ">"),
        (">>{}", ">>"),
        ("> > {}\n> >", ">"),
        ("* {}", "*"),
        ("+ {}", "+"),
        ("• {}", "•"),
        ("## {}", "#"),
        ("{1}. {0}", "4."),
        ("{1}) {0}", "4)"),
        ("{1}\t{0}", "4"),
        ("({1}) {0}", "(4)"),
        ("#{1} {0}", "#4"),
        ("{1}\ufe0f\u20e3 {0}", "4"),
        ("b) {}", "b)"),
        ("👉{}", "👉"),
        ("{}<br>", "<br>"),
        ("Row {1}: {0}", "Row 4:"),
        ("[10:3{1}] Ann: {0}", "[10:34] Ann:"),
        ("{0} 10:3{1} PM", "10:34 PM"),
        ("🟩 {} 🟩", "🟩"),
        ("**{}**", "*"),
        ("*{}*", "*"),
        ("__{}__", "_"),
        ("> **{}**", ">"),
    ],
)
def test_marks_on_every_row(rows, around, template, named):
    board = Board.parse(around.format(each_row(template, rows)))
    assert board == BOARD
    assert named in board.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        f"{CAPITALS}\nhaha",
        f"Game\n{CAPITALS}",
        f"{CAPITALS} :D",
        each_row("{},checked", CELLS.replace(" ", ",")),
        each_row("- [ ] {}"),
        f"I need a hand\n{CELLS.lower()}",
        "a. pers\nb. latg\nc. sine\nd. ters",
        '{"puzzle": "pers latg sine ters"}',
        "| | A | B | C | D |\n|-|-|-|-|-|\n" + each_row("| {1} | {0} |", CELLS.replace(" ", " | ")),
        f"GAME\n\n{CAPITALS}",
        f"{SMALL}\n\nhaha",
        f"try this {CAPITALS} good luck",
        "Can you beat PERS/LATG/SINE/TERS?",
        "I got 40 on pers / latg / sine / ters.",
        "try PERS LATG SINE TERS and tell me",
        "so, pers latg sine ters!",
        "mine was p e r s l a t g s i n e t e r s, yours?",
        "perslatgsineters: 3657",
        "perslatgsineters: easy",
        "3657\tperslatgsineters",
        "  A B C D\n" + each_row("{1} {0}", CELLS),
        "Look at this\n\n| P | E | R | S |\n|---|---|---|---|\n"
        "| L | A | T | G |\n| S | I | N | E |\n| T | E | R | S |",
        "Look at this\n+------+\n" + each_row("| {} |") + "\n+------+",
        "Look at this\n" + each_row("- {}"),
        "Look at this\n" + each_row("`{}`"),
        'here it is ["PERS", "LATG",\n"SINE", "TERS"] ok?',
        '{"clue": "pets", "size": [4, 4], "start": ["PERS", "LATG", "SINE", "TERS"], '
        '"words": ["pea", "slate"]}',
        '{"id": 7, "letters": "perslatgsineters", "clue": "beautiful"}',
        '{"cells": [["P","E","R","S"], ["L","A","T","G"], ["S","I","N","E"], ["T","E","R","S"]]}',
        f"mine\n{CAPITALS}\nyou wrote\n" + each_row("> {}"),
    ],
)
def test_other_messages(text):
    board = Board.parse(text)
    assert board == BOARD
    assert board.notes[0].startswith("skipped")


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("try this one\nQuITE\nASRN\nLEDO\nMAPS", "[Qu]ITE/ASRN/LEDO/MAPS"),
        ("try this one\nquite\nasrn\nledo\nmaps\nthanks", "[qu]ite/asrn/ledo/maps"),
        ("try this one\nCATS\nDOGS\nHENS\nthanks", "CATS/DOGS/HENS"),
        ("My board\na b\nc d", "ab/cd"),
        ("try this one\n.a:dwt\n?[th]g\nhe.", ".a:dwt/?[th]g/he."),
        ("try this one\n*at\ndog\nhe*", "?at/dog/he?"),
        ("try this one\n* a t\n* o g\n* e n", "?at/?og/?en"),
        ("try this one\n- a t\nd o g\nh e -", ".at/dog/he."),
        ("попробуй вот это\nКОТ\nДОМ\nЛЕС\nудачи!", "КОТ/ДОМ/ЛЕС"),
        ("try this one\n2 2\nQ I\nT E", "[Qu]I/TE"),
        ("Look\n```\nCATS\nDOGS\nHENS\n```", "CATS/DOGS/HENS"),
        ("mul\nrwu\nc-t\n[th]gn", "mul/rwu/c.t/[th]gn"),
        ("congratulations! catsdogshenspigs", "cats/dogs/hens/pigs"),
        ('try {"id": 1, "board": ["ab", "cd"]} today', "ab/cd"),
        ("Friday\nGHÉE ICAE OOLT", "GHÉE/ICAE/OOLT"),
        ("Ann: ?AR-IIC-PIT 😀", "?AR/IIC/PIT"),
        ('```\n{"board": ["ab", "cd"], "clue": "a \\"pet\\""}\n```', "ab/cd"),
        ("2. catdoghen", "cat/dog/hen"),
        ("catdoghen,12", "cat/dog/hen"),
        ("CATS\nDOGS\nHENS\nhaha!", "CATS/DOGS/HENS"),
        ('try this [["*", "a", "*"], ["d", "o", "g"], ["h", "e", "n"]]', "?a?/dog/hen"),
        ('[["Cdw", "A"], ["T3L", "S"]]', "C:dwA/T:tlS"),
    ],
)
def test_any_board_may_be_the_block(text, line):
    assert Board.parse(text).line() == line


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("_,l,h,_\nr,i,_,_\ni,_,d,_", (3, 4)),
        ("* a * b\n* n d h\n* g t e", (3, 4)),
        ("ECG; LAD; TBL; TTe:dw", (4, 3)),
        ("TGqu\nRLO\nBTW\nSquT", (4, 3)),
        ("I,,A\nL,D,A\nB,E,B\nT,,", (4, 3)),
        ("Board:\nL C T/S A L/W R E/S T T", (4, 3)),
    ],
)
def test_an_oblong_board_is_not_cut_to_a_square(text, size):
    assert Board.parse(text).size == size


@pytest.mark.parametrize(
    "text", [CELLS.replace(" ", "."), CELLS.replace(" ", "_"), each_row("{}."), each_row("*{}")]
)
def test_cells_that_may_be_punctuation_get_a_note(text):
    assert "punctuation" in Board.parse(text).notes[0]


def test_a_list_beside_the_board_is_named_as_it_was_written():
    assert Board.parse('["red"] cat/dog/hen').notes == ("""skipped '["red"]' around the board""",)


def test_a_size_chooses_among_blocks():
    assert (
        Board.parse(f"{CAPITALS}\nor the small one\nCAT\nDOG\nHEN", size=(3, 3)).line()
        == "CAT/DOG/HEN"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"this one\n{CAPITALS}\nor this one\nCAT\nDOG\nHEN", "several boards"),
        ("is pers/latg/sine/ters better than tane/rsil/eodm/pacu?", "several boards"),
        ('{"start": ["CAT", "DOG", "HEN"], "end": ["HEN", "DOG", "CAT"]}', "several boards"),
        ("try this one\nPERS\nLATG\nSINE\nTER", "row 4 has 3 tiles"),
        ("how are you\nPER\nLATG\nSINE\nTERS", "row 1 has 3 tiles"),
        ("try this one\nPERS\nLATG\nSINE\nTER5", "'5' is not a letter"),
        ("try this one\n" + CELLS + "\nA B C", "row 5 has 3 tiles"),
        ("try this one\npers\nlatg\nsine\nters good luck", "row"),
        ("try this one\nPERS\n\nLATG\nSINE\nTERS", "row"),
        ("try this one\n5 5\n" + CAPITALS, "says 5x5"),
        ("try pers/latg/sine ters", "row"),
        ("⬛ A B C\nD E F ⬛\n⬛ G H I", "'⬛' is not a tile"),
        ('see [["c","a","t"], ["d","o","g"], ["h","e","n"], ["a",', "row"),
        ("hello there, how are you", "row"),
        ("⬛⬛CAT\n⬛DOG⬛\n⬛⬛HEN", "'⬛' is not a tile"),
        ("CAT\nDOG\nHEN\n---\nHEN\nDOG\nCAT", "several boards"),
        ("PERS LATG SINE TE", "row 4 has 2 tiles"),
        ("perslatgsineters\nperslatgsineter", "several boards"),
        ("cats/dogs/  en/pigs!", "row"),
        ("beat e,r,v\no,k,v\nn,e,k\nn,v,r", "row"),
        ("t, Th, l, l, w, o", "6 tiles"),
    ],
)
def test_no_row_is_lost_and_no_board_is_picked_from_two(text, message):
    with pytest.raises(InputError, match=message):
        Board.parse(text)


def test_a_row_in_another_case_is_kept_if_case_matters_or_it_has_cells():
    assert Board.parse(f"{CAPITALS}\nhaha", case_sensitive=True).size == (5, 4)
    assert Board.parse(f"{CELLS}\nh a h a").size == (5, 4)
