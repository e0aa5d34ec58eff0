"""`roll --format html`: puzzles to print, one on each page, and then their answer keys."""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape as html_escape
from typing import NamedTuple

import click

from ..board.board import Board
from ..board.drawing import svg
from ..board.paths import Path
from ..dictionary.dictionary import folding_of
from ..errors import SearchTimeout, escape
from ..generate.roll import Rolls, roll_search_of
from ..solution import finds_of
from ..solver import Solver
from ..text.folding import without_joiners
from ..text.respellings import respelt_letters, respelt_words
from ..text.scripts import is_right_to_left
from .sheet_texts import SHEET_TEXTS

# A page is what A4 and Letter have in common inside their margins.
# Its board takes the height that the text leaves.
STYLE = """
@page { margin: 15mm }
* { box-sizing: border-box; margin: 0 }
body { font: 12pt/1.35 Verdana, "DejaVu Sans", sans-serif; color: #000; background: #fff }
section { width: 180mm; min-height: 245mm; margin: auto;
  display: flex; flex-direction: column; gap: 4mm }
section + section { break-before: page }
h1 { font-size: 22pt; line-height: 1.15 }
h1.long { font-size: 15pt }
h1, li, figcaption { overflow-wrap: anywhere }
.facts { display: flex; justify-content: space-between; gap: 8mm; font-size: 10pt }
.name { width: 90mm; border-bottom: 0.5pt solid }
.spelling { font-size: 10pt }
.board { flex: 1 1 0; min-height: 80mm; position: relative }
.board svg { position: absolute; width: 100%; height: 100% }
ul { padding: 0; list-style: none; column-gap: 5mm }
li { break-inside: avoid; padding: 0.6mm 0 }
ul.small { font-size: 9pt; line-height: 1.1 }
.lines { display: grid; grid-template-columns: repeat(4, 1fr); gap: 0 6mm }
.lines div { height: 10mm; border-bottom: 0.5pt solid }
.found { font-size: 8.5pt }
.found p { margin-bottom: 1.5mm }
.paths { display: grid; gap: 4mm; text-align: center; font-size: 10pt }
figure { break-inside: avoid }
figure svg { display: block; width: 100%; height: auto; max-height: 100mm }
@media screen { section { margin: 10mm auto; padding-bottom: 10mm;
  border-bottom: 1px dashed #888 } }
"""
PAGE_WIDTH_MM = 180
KEY_HEIGHT_MM = 210  # what is left of a page below its title
CAPTION_MM = 8
LARGEST_CELL_MM = 28
COLUMN_GAP_MM = 5
CELL_LETTERS = len(" (10, 10)")  # what a key adds to each word of the list
LONG_TITLE = 60  # characters; a longer title is printed smaller
MANY_WORDS = 40  # a longer list is printed smaller
WRITING_LINES = 32
MOST_RESPELT_LETTERS = 16  # to list; a Vietnamese list could have sixty
# Bent paths are hard to follow on one drawing. So up to this size, each gets a drawing of its own.
LARGEST_SIDE_DRAWN_PER_WORD = 12
FEWEST_DRAWINGS_ACROSS, MOST_DRAWINGS_ACROSS = 2, 5
ARROWS = {
    "across": "→",
    "down": "↓",
    "left": "←",
    "up": "↑",
    "down-right": "↘",
    "down-left": "↙",
    "up-right": "↗",
    "up-left": "↖",
}
NO_BREAK_SPACE = "\xa0"


class ListStyle(NamedTuple):
    """How a list of words is printed."""

    css_class: str
    letter_mm: float  # the width of an average letter
    most_columns: int


LARGE_LIST = ListStyle("large", letter_mm=2.7, most_columns=5)
SMALL_LIST = ListStyle("small", letter_mm=2.025, most_columns=7)


def write_sheets(rolls: Rolls, solver: Solver, title: str | None, lowercase: bool) -> None:
    """Write one HTML document, in ASCII.

    If time runs out, write the boards that were found by then, and raise SearchTimeout.
    """
    sheets = Sheets(rolls, solver, title, lowercase)
    boards: list[Board] = []
    try:
        boards.extend(rolls)
    except SearchTimeout:
        if boards:
            click.echo(sheets.document(boards))
        raise
    click.echo(sheets.document(boards))


class Sheets:
    """The pages for the boards of one roll.

    They are in the dictionary's language if there is a translation, and otherwise in English.
    """

    def __init__(self, rolls: Rolls, solver: Solver, title: str | None, lowercase: bool) -> None:
        self._planter = roll_search_of(rolls).planter
        self._seed = rolls.seed
        self._solver = solver
        self._rules = solver.rules
        self._folding = folding_of(solver.dictionary)
        self._lowercase = lowercase
        self._as_on_board = self._folding.lowercase if lowercase else self._folding.capitals
        self._word_language = self._folding.language or "en"
        self._language = self._word_language if self._word_language in SHEET_TEXTS else "en"
        self._texts = SHEET_TEXTS[self._language]
        usual_title = self._texts.straight_title if self._rules.straight else self._texts.bent_title
        self._title = usual_title if title is None else " ".join(title.split())

    def document(self, boards: Sequence[Board]) -> str:
        """Return all the puzzles and then all the keys, so the puzzles can be printed alone."""
        puzzles, keys = [], []
        for number, board in enumerate(boards, 1):
            answers = self._planter.answers(board)
            label = self._texts.puzzle.format(number=number) if len(boards) > 1 else ""
            puzzles.append(self._puzzle_page(board, list(answers), label))
            keys.append(self._key_page(board, answers, label))
        head = f'<meta charset="utf-8"><title>{_as_html(self._title)}</title><style>{STYLE}</style>'
        lines = [
            "<!doctype html>",
            f'<html lang="{self._language}"><head>{head}</head><body>',
            *puzzles,
            *keys,
            "</body></html>",
        ]
        return "\n".join(lines).encode("ascii", "xmlcharrefreplace").decode()

    def _puzzle_page(self, board: Board, planted: Sequence[str], label: str) -> str:
        facts = f'<p class="name">{self._texts.name}</p><p>{label}</p>'
        return self._page(facts, self._puzzle(board, planted))

    def _key_page(self, board: Board, answers: dict[str, Path], label: str) -> str:
        seed = self._texts.seed.format(seed=self._seed)
        source = f"{label} · {seed}" if label else seed
        facts = f"<p><b>{self._texts.answer_key}</b></p><p>{source}</p>"
        key = self._planted_key(board, answers) if answers else self._full_key(board)
        return self._page(facts, key)

    def _page(self, facts: str, parts: Iterable[str]) -> str:
        long = ' class="long"' if len(self._title) > LONG_TITLE else ""
        heading = (
            f'<h1 dir="auto"{long}>{_as_html(self._title)}</h1><div class="facts">{facts}</div>'
        )
        return "\n".join(["<section>", heading, *parts, "</section>"])

    def _puzzle(self, board: Board, words: Sequence[str]) -> Iterator[str]:
        yield f"<p>{self._task(len(words))} {' '.join(self._rule_sentences())}</p>"
        if spelling := " ".join(self._spelling_sentences(board, words)):
            yield f'<p class="spelling">{spelling}</p>'
        yield self._board(board)
        if words:
            style = SMALL_LIST if len(words) > MANY_WORDS else LARGE_LIST
            yield self._word_list(dict.fromkeys(words, ""), style)
        else:
            yield f'<div class="lines">{"<div></div>" * WRITING_LINES}</div>'

    def _task(self, planted: int) -> str:
        texts, length = self._texts, self._rules.min_length
        if planted:
            return texts.find_one if planted == 1 else texts.find_many.format(count=planted)
        return texts.write_all if length == 1 else texts.write_long.format(length=length)

    def _rule_sentences(self) -> Iterator[str]:
        """Yield the sentences that say how a word may run."""
        texts, rules = self._texts, self._rules
        if rules.wrap:
            yield texts.wrap
        if rules.qu:
            yield texts.qu.format(q=self._as_on_board("q"), qu=self._as_on_board("qu"))
        if rules.straight:
            arrows = " ".join(ARROWS[name] for name in self._planter.directions)
            yield texts.straight.format(arrows=arrows)
        else:
            yield texts.touch_at_corner if rules.adjacency == 8 else texts.touch_at_side
            yield texts.may_turn

    def _spelling_sentences(self, board: Board, planted: Sequence[str]) -> Iterator[str]:
        """Yield the sentences that say how the board's spelling differs from the usual one."""
        words = planted or self._solver.solve(board).words
        letters = respelt_letters(map(without_joiners, words), self._folding, self._as_on_board)
        changes = list(letters.items())[:MOST_RESPELT_LETTERS]
        # Only a listed word can be the example, as any other would give an answer away.
        as_typed = {without_joiners(word): word for word in planted}
        if examples := respelt_words(as_typed, self._folding, self._as_on_board):
            shortest = min(examples, key=len)
            changes.append((as_typed[shortest], examples[shortest]))
        if changes:
            equations = ", ".join(_equation(*change) for change in changes)
            yield self._texts.respelt.format(changes=equations)
        if any(without_joiners(word) != word for word in planted):
            yield self._texts.no_joiners

    def _planted_key(self, board: Board, answers: dict[str, Path]) -> Iterator[str]:
        if self._rules.straight or max(board.size) > LARGEST_SIDE_DRAWN_PER_WORD:
            return self._one_drawing(board, answers)
        return self._drawing_per_word(board, answers)

    def _one_drawing(self, board: Board, answers: dict[str, Path]) -> Iterator[str]:
        """Yield the board with all the paths on it, and a list of where each word starts."""
        yield self._board(board, list(answers.values()))
        first_cells = {word: _first_cell(path) for word, path in answers.items()}
        yield self._word_list(first_cells, SMALL_LIST)
        yield f'<p class="found">{self._texts.first_cells}</p>'

    def _drawing_per_word(self, board: Board, answers: dict[str, Path]) -> Iterator[str]:
        across = _drawings_across(board, len(answers))
        style = f"grid-template-columns: repeat({across}, minmax(0, 1fr))"
        yield f'<div class="paths" {self._attributes_for(answers)} style="{style}">'
        for word, path in answers.items():
            drawing = svg(board.rows, self._folding, [path], lowercase=self._lowercase)
            yield f'<figure>{drawing}<figcaption dir="auto">{_as_html(word)}</figcaption></figure>'
        yield "</div>"

    def _full_key(self, board: Board) -> Iterator[str]:
        """Yield the board, and all its words with their points, longest first."""
        solution = self._solver.solve(board)
        finds = finds_of(solution)
        by_length: dict[int, list[str]] = {}
        for key in finds.ordered("alpha"):
            label = f"{finds[key].spelling}{NO_BREAK_SPACE}{finds[key].points}"
            by_length.setdefault(len(key), []).append(label)
        yield self._board(board)
        totals = self._texts.totals.format(words=len(solution), points=solution.score)
        yield f'<div class="found"><p><b>{totals}</b></p>'
        for length, words in sorted(by_length.items(), reverse=True):
            listed = f"<span {self._attributes_for(words)}>{_as_html(', '.join(words))}</span>"
            yield f"<p><b>{self._texts.length.format(length=length)}</b> {listed}</p>"
        yield "</div>"

    def _board(self, board: Board, paths: Sequence[Path] = ()) -> str:
        rows, columns = board.size
        style = f"max-height: {rows * min(LARGEST_CELL_MM, PAGE_WIDTH_MM / columns):.0f}mm"
        straight = self._rules.straight
        drawing = svg(board.rows, self._folding, paths, straight, lowercase=self._lowercase)
        return f'<div class="board" lang="{self._word_language}" style="{style}">{drawing}</div>'

    def _word_list(self, words: dict[str, str], style: ListStyle) -> str:
        """Return the words in columns. Each maps to its first cell as HTML, which may be empty."""
        longest = max(map(len, words))
        if any(words.values()):
            longest += CELL_LETTERS
        fitting = int(PAGE_WIDTH_MM / (COLUMN_GAP_MM + longest * style.letter_mm))
        columns = max(1, min(fitting, style.most_columns))
        items = "".join(
            f"<li><bdi>{_as_html(word)}</bdi>{cell}</li>" for word, cell in words.items()
        )
        look = f'class="{style.css_class}" style="columns: {columns}"'
        return f"<ul {look} {self._attributes_for(words)}>{items}</ul>"

    def _attributes_for(self, words: Iterable[str]) -> str:
        """Return the language and the direction of an element that holds these words."""
        direction = "rtl" if is_right_to_left("".join(words)) else "ltr"
        return f'lang="{self._word_language}" dir="{direction}"'


def _drawings_across(board: Board, count: int) -> int:
    """Return the fewest drawings in a row with which `count` of them fit on one page."""
    rows, columns = board.size
    for across in range(FEWEST_DRAWINGS_ACROSS, MOST_DRAWINGS_ACROSS):
        row_height = PAGE_WIDTH_MM / across * rows / columns + CAPTION_MM
        if math.ceil(count / across) * row_height <= KEY_HEIGHT_MM:
            return across
    return MOST_DRAWINGS_ACROSS


def _first_cell(path: Path) -> str:
    """Return the row and the column where a path starts. On paper they count from 1."""
    row, column = path[0]
    return f' <span dir="ltr">({row + 1},{NO_BREAK_SPACE}{column + 1})</span>'


def _equation(usual: str, on_board: str) -> str:
    """Return "Bär = BAER", in the direction of its script."""
    equals = f"{NO_BREAK_SPACE}={NO_BREAK_SPACE}"
    return f'<span dir="auto">{_as_html(usual)}{equals}{_as_html(on_board)}</span>'


def _as_html(text: str) -> str:
    """Return plain text as HTML. No-break spaces are kept, though `escape` would replace them."""
    return NO_BREAK_SPACE.join(html_escape(escape(part)) for part in text.split(NO_BREAK_SPACE))
