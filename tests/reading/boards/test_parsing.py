import pytest

from boggle_trie import Board, InputError

PLAIN = [
    "cat/dog/hen",
    "catdoghen",
    "cat dog hen",
    "cat, dog, hen,",
    "cat;dog;hen",
    "cat | dog | hen",
    "cat-dog-hen",
    "cat – dog – hen",
    "cat/\ndog/\nhen/\n",
    "cat,\ndog,\nhen",
    "Cat\nDog\nHen",
    "c a t d o g h e n",
    "c,a,t,d,o,g,h,e,n",
    "c a t / d o g / h e n",
    "c a t, d o g, h e n",
    "c,a,t d,o,g h,e,n",
    "c,a,t;d,o,g;h,e,n;",
    "c-a-t d-o-g h-e-n",
    "\n  c a t\n\n  d o g\n\n  h e n\n\n",
    "- cat\n- dog\n- hen",
    "\ufeffc a t\r\nd o g\r\nh e n\r\n\x1a",
    "cat\rdog\rhen",
    r"cat\ndog\nhen",
    "c\u00a0a\u2009t\nd\u200b o g\nh e n",
    "ｃａｔ／ｄｏｇ／ｈｅｎ",
    "\x1b[1mcat\x1b[0m/dog/hen",
    "c\ta\tt\nd\to\tg\nh\te\tn",
    "c,\ta,\tt\nd,\to,\tg\nh,\te,\tn",
    "sep=;\nc;a;t\nd;o;g\nh;e;n",
    '"c","a","t"\n"d","o","g"\n"h","e","n"',
    '"c,a,t"\n"d,o,g"\n"h,e,n"',
    "“cat|dog|hen”",
    "'cat', 'dog', 'hen'",
    "`cat/dog/hen`",
    "```text\ncat\ndog\nhen\n```",
    "┌───┬───┬───┐\n│ c │ a │ t │\n├───┼───┼───┤\n│ d │ o │ g │\n├───┼───┼───┤\n"
    "│ h │ e │ n │\n└───┴───┴───┘",
    "+-------+\n| c a t |\n| d o g |\n| h e n |\n+-------+",
    "[ c ][ a ][ t ]\n[ d ][ o ][ g ]\n[ h ][ e ][ n ]",
    "3x3\ncatdoghen",
    "3\ncat\ndog\nhen",
    "3 3 c a t d o g h e n",
]


@pytest.mark.parametrize("text", PLAIN)
def test_spellings_that_need_no_guess(text):
    board = Board.parse(text)
    assert (board, board.notes) == (Board(["cat", "dog", "hen"]), ())


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("abcd/", ["abcd"]),
        ("a/b/c", ["a", "b", "c"]),
        ("a", ["a"]),
        ("QuI/TE", ["[Qu]I", "TE"]),
        ("QuUAT", ["[Qu]U", "AT"]),
        ("ThEM/ABC", ["[Th]EM", "ABC"]),
        ("Qu:twI/TE", ["[Qu]:twI", "TE"]),
        ("qu i t e", ["[qu]i", "te"]),
        ("Qu Qu Qu Qu", ["[Qu][Qu]", "[Qu][Qu]"]),
        ("qu/it", ["qu", "it"]),
        ("ATL/BDW/CTW", ["ATL", "BDW", "CTW"]),
        ("Atl/Bcd/Efg", ["Atl", "Bcd", "Efg"]),
        ("Qu\nIt", ["Qu", "It"]),
        ("PeRs/LaTg", ["PeRs", "LaTg"]),
        ("MAß/ABC", ["MAß", "ABC"]),
        ("2x2\nQ I\nT E", ["QI", "TE"]),
        ("#a/_*", [".a", ".?"]),
        ("a…/bcde", ["a...", "bcde"]),
        ("[a | b][re-]/[-ing]e:DL", ["[a|b][re-]", "[-ing]e:dl"]),
        ('"a|b","re-"\nqu:tw,[7]', ["[a|b][re-]", "[qu]:tw7"]),
        ("ca/fe\u0301", ["ca", "fé"]),
        ("किता/बक", ["[कि][ता]", "बक"]),
    ],
)
def test_tiles(text, rows):
    board = Board.parse(text)
    assert (board.rows, board.notes) == (Board(rows).rows, ())


@pytest.mark.parametrize(
    ("text", "line", "note"),
    [
        ("qui/te", "[qu]i/te", "'qu' as one tile"),
        ("Quite", "[Qu]i/te", "'qu' as one tile"),
        ("qu:twi/te", "[qu]:twi/te", "'qu' as one tile"),
        ("quit/qua/abc", "[qu]it/qua/abc", "'qu' as one tile"),
        ("ThE/InA", "[Th]E/[In]A", "'Th' as one tile"),
        ("QuTh/ErIn", "[Qu][Th]/[Er][In]", None),
        ("AbC/DEF", "A[b]C/DEF", "'Ab' as two tiles"),
        ("ing a\nb c", "[ing]a/bc", "'ing' as one tile"),
        ("re-,a\nb,c", "[re]a/bc", "'-' as a separator"),
        ("- s t\nr - e\nd i -", ".st/r.e/di.", "'-' as a hole"),
        ("pe-s/la-g/si-e/te-s", "pe.s/la.g/si.e/te.s", "'-' as a hole"),
        ("a,-,b\nc,-,d", "a.b/c.d", "'-' as a hole"),
        ("a b c\n- - -\nd e f", "abc/.../def", "'-' as a hole"),
        ("| a | b |\n| - | - |\n| - | - |\n| c | - |", "ab/../c.", "'-' as a hole"),
        ('[["a", "-"], ["c", "d"]]', "a./cd", "'-' as a hole"),
        ("abc\n---\ndef", "abc/def", "skipped '---'"),
        ("st ar\non ce\npl an\ned it", "st.ar/on.ce/pl.an/ed.it", "spaces that stand for cells"),
        ('["cat ", " dog", "hen "]', "cat./.dog/hen.", "spaces that stand for cells"),
        ('[" a ", "bcd", " e "]', ".a./bcd/.e.", "spaces that stand for cells"),
        ("a   b\n  c d\ne f  ", "a.b/.cd/ef.", "spaces that stand for cells"),
        ("Cdw A\nS rTL", "C:dwA/S[r]:tl", "'Cdw' as C:dw"),
        ("CdwA/SQutl", "C:dwA/S[Qu]:tl", "'Qutl' as [Qu]:tl"),
        ("c a t\ne|dl r s", "cat/e:dlrs", "'e|dl' as e:dl"),
        ("C3 A1\nT1DW Qu10", "CA/T:dw[Qu]", "the number after each letter"),
        ("**cats**\n**dogs**", "cats/dogs", "skipped '*'"),
        ("* c,a,t\n* d,o,g", "cat/dog", "skipped '*'"),
        ('"c","a"\n"e|dl","r"', "ca/e:dlr", "'e|dl' as e:dl"),
        ("C(dw) A\nS R-TL", "C:dwA/SR:tl", "'C(dw)' as C:dw"),
        ("(qu)i/t(a|e)", "[qu]i/t[a|e]", "'(a|e)' as [a|e]"),
        ("a b\ncd", "ab/cd", "each letter of row 2"),
        ("2 2\nQ [Q]\nq:dl Qu", "[Qu]Q/[qu]:dl[Qu]", "Q as Qu"),
        ("Round 2, 3/4/25:\n\nab\ncd", "ab/cd", "skipped 'Round 2, 3/4/25'"),
        ('"Mine:",\na,b\nc,d', "ab/cd", "skipped 'Mine'"),
        ("Board: ab/cd", "ab/cd", "skipped 'Board:'"),
        ("Try this\n```\nab\ncd\n```\n", "ab/cd", "skipped 'Try this'"),
        (",a\nb,", ".a/b.", "as holes"),
        ("\ta\nb\t", ".a/b.", "as holes"),
        ("qu,,\na,b,c", "[qu]../abc", "as holes"),
        ("a,b\n,\nc,d", "ab/../cd", "as holes"),
        ("a,,b,c", "a./bc", "as holes"),
        ("a,b,c,d,", "ab/cd", "around the board"),
        (",,,\n,a,b,\n,c,d,\n,,,", "ab/cd", "around the board"),
        ("| a | **b** |\n|---|:-:|\n| c | d |", "ab/cd", "heading as row 1"),
        ("|   |   |\n|---|---|\n| a | b |\n| c |   |", "ab/c.", "as holes"),
        ("abcdefghi\nabcdefghi", "abcdefghi/abcdefghi", "score_many"),
    ],
)
def test_guesses_are_noted(text, line, note):
    board = Board.parse(text)
    assert board.line() == line
    assert note in "\n".join(board.notes) if note else not board.notes


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "empty"),
        (" ,\n/", "empty"),
        ("**,**\n**,**", "empty"),
        ("abc/de/fgh", "row 2 has 2 tiles but row 1 has 3"),
        ("ab/cde/fgh", "row 1 has 2 tiles but row 2 has 3"),
        ("abc d efg", "row 2 has 1 tile "),
        ("q u i\nt e", "row 2 has 2 tiles"),
        ("QuI/ABC", "row 2 has 3 tiles"),
        ("abcdef", r"6 tiles .* size=\(2, 3\)"),
        ("ab/c4", "row 2, column 2: '4' is not a letter"),
        ("c3 a1\nt s1", "'c3' is not a letter"),
        ("12 34\n56 78", "'12' is not a letter"),
        ("ab/c!", "row 2, column 2: '!'"),
        ("ab/c\U000f0001", "not a tile"),
        ("[qui/te", "brackets come in pairs"),
        ("a:xx b c d", "bonuses"),
        ("A/E T R\nN I/O L\nE S T", r"write \[A\|E\]"),
        ("A T R\nN I/O L\nE S T", r"write \[I\|O\]"),
        ('[["a", "o/u"]]', r"\[o\|u\]"),
        ("ququa/abcd", r"some 'qu' is one tile.* \[qu\]"),
        ("3 2\nab\ncd", "first line says 3x2 .* is 2x2"),
        ("Grid\na b c d\ne f g h", "title"),
        ("a,b,c\n,,\nd,e,f\ng,h,i", "row 2 is empty"),
        ("ab/cd\nef/gh", "score_many"),
        ("abc def ghi\njkl mno pqr", "score_many"),
        ("ab\ncd\n\nef\ngh", "score_many"),
        ("```\nab\n```\n```\ncd\n```", "score_many"),
        (["ab"], "not text"),
    ],
)
def test_refusals(text, message):
    with pytest.raises(InputError, match=message):
        Board.parse(text)


@pytest.mark.parametrize(
    ("text", "size", "line"),
    [
        ("abcdef", (3, 2), "ab/cd/ef"),
        ("abcd", (1, 4), "abcd/"),
        ("quabcde", (2, 3), "[qu]ab/cde"),
        ("qua/qub", (2, 2), "[qu]a/[qu]b"),
        ("qu th er in", (2, 2), "[qu][th]/[er][in]"),
        ("a\nb\nc\nd", (2, 2), "ab/cd"),
        ("ab/cd", [2, 2], "ab/cd"),
        ("a,b,\nc,d,", (2, 3), "ab./cd."),
        ("a,b\n,", (2, 2), "ab/.."),
        ("ab\ncd\n\nef\ngh", (4, 2), "ab/cd/ef/gh"),
    ],
)
def test_size(text, size, line):
    assert Board.parse(text, size=size).line() == line


@pytest.mark.parametrize(
    ("text", "size", "message"),
    [
        ("abcde", (2, 3), "5 tiles do not make a board of 2x3"),
        ("abc/def", (3, 2), "3x2 .* is 2x3"),
        ("abcd/", (2, 2), "is 1x4"),
        ("2 2\nab\ncd", (1, 4), "1x4 .* is 2x2"),
        ("abcd", "2x2", r"\(rows, columns\)"),
        ("abcd", (0, 4), "number of rows"),
        ("abcd", (2, 2.0), "number of columns"),
    ],
)
def test_a_size_must_agree(text, size, message):
    with pytest.raises(InputError, match=message):
        Board.parse(text, size=size)


def test_case_joins_nothing_when_it_matters():
    assert Board.parse("aB/Cd", case_sensitive=True).tiles == ("a", "B", "C", "d")
    assert Board.parse("QuI/ThE", case_sensitive=True).size == (2, 3)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("Pets\npers\nlatg\nsine\nters", "title"),
        ("pers\nlatg\nsine\nters\nHaha", "as row 5"),
        ("A P E R\nB L A T\nC S I N", "name the rows"),
        ("*cats*\n*dogs*", "Markdown"),
        ("abcd-efgh", "write a hole as '.'"),
        ("a   b\n  c d\ne f", "not lined up"),
        ("ka ki\nku ke", "'ka' as one tile"),
        ("A,B,C\nC,A,T\nD,O,G\nH,E,N", "title"),
        ("\n".join("catdoghen"), "size=(3, 3)"),
        ("[pers]\n[latg]", "if it is a row"),
        ('[["pers"], ["latg"]]', "if it is a row"),
    ],
)
def test_a_reading_that_is_probably_not_the_one_meant_is_noted(text, doubt):
    (line,) = Board.parse(text).notes
    assert doubt in line


@pytest.mark.parametrize("size_line", ["3x4", "3 4"])
@pytest.mark.parametrize("rows", ["F R O G\nX E L K\nN E W T", "FROG\nXELK\nNEWT"])
@pytest.mark.parametrize(
    "rest", ["FROG\nELK\nNEWT", "\nFROG\nNEWT", "2\nFROG\nNEWT", "frog", "ELK, NEWT\n" * 2000]
)
def test_a_size_line_fixes_the_size_whatever_follows(size_line, rows, rest):
    board = Board.parse(f"{size_line}\n{rows}\n{rest}")
    assert board.line() == "FROG/XELK/NEWT"
    assert board.notes[0].startswith("skipped")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2x3\nCAT\nDOG\nHEN", "says 2x3"),
        ("3\nCAT\nDOG\nHEN\n\n3\nABC\nDEF\nGHI", "several boards"),
        ("2x3\nC A T\nD O G\nH E N\nCOD", "says 2x3|row 4"),
        ("3 3\nCAT\nDOG\nHEN\n\n3 3\nHEN\nDOG\nCAT", "several boards"),
    ],
)
def test_a_size_line_hides_no_row_and_no_board(text, message):
    with pytest.raises(InputError, match=message):
        Board.parse(text)
