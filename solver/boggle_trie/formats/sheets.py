"""`roll --format html`: puzzles to print, one a page, and then their answer keys."""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape as as_markup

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
PAGE_MM = 180  # its width
KEY_MM = 210  # the height that a title leaves
CAPTION_MM = 8
LARGEST_CELL_MM = 28
LETTER_MM = 2.7  # the width of an average letter in the list of words
CELL_LETTERS = len(" (10, 10)")  # what a key adds to each word of the list
LONG_TITLE = 60
MANY_WORDS = 40
WRITING_LINES = 32
MOST_RESPELT_LETTERS = 16  # to list; a Vietnamese list could have sixty
MOST_SMALL_SIDE = (
    12  # up to here a bent word gets a drawing of its own, as several on one would be a tangle
)
HEADINGS = {"across": "→", "down": "↓", "left": "←", "up": "↑"}
HEADINGS |= {"down-right": "↘", "down-left": "↙", "up-right": "↗", "up-left": "↖"}


def write_sheets(rolls: Rolls, solver: Solver, title: str | None, lowercase: bool) -> None:
    """Write one HTML document, in ASCII.

    If time runs out, it has the boards that were found before SearchTimeout.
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
        self._seed, self._solver = rolls.seed, solver
        self._rules, self._folding = solver.rules, folding_of(solver.dictionary)
        self._lowercase = lowercase
        self._shown = self._folding.lowercase if lowercase else self._folding.capitals
        self._word_language = self._folding.language or "en"
        self._language = self._word_language if self._word_language in SHEET_TEXTS else "en"
        self._says = SHEET_TEXTS[self._language]
        usual = self._says.straight_title if self._rules.straight else self._says.bent_title
        self._title = usual if title is None else " ".join(title.split())

    def document(self, boards: Sequence[Board]) -> str:
        """Return all the puzzles and then all the keys.

        In that order, the puzzles can be printed alone.
        """
        says, puzzles, keys = self._says, [], []
        for number, board in enumerate(boards, 1):
            answers = self._planter.answers(board)
            label = says.puzzle.format(number=number) if len(boards) > 1 else ""
            name = f'<p class="name">{says.name}</p><p>{label}</p>'
            puzzles.append(self._page(name, self._puzzle(board, list(answers))))
            source = " · ".join(filter(None, [label, says.seed.format(seed=self._seed)]))
            key = self._planted_key(board, answers) if answers else self._full_key(board)
            keys.append(self._page(f"<p><b>{says.answer_key}</b></p><p>{source}</p>", key))
        head = f'<meta charset="utf-8"><title>{_text(self._title)}</title><style>{STYLE}</style>'
        page = "\n".join(
            [
                "<!doctype html>",
                f'<html lang="{self._language}"><head>{head}</head><body>',
                *puzzles,
                *keys,
                "</body></html>",
            ]
        )
        return page.encode("ascii", "xmlcharrefreplace").decode()

    def _page(self, facts: str, parts: Iterable[str]) -> str:
        long = ' class="long"' if len(self._title) > LONG_TITLE else ""
        heading = f'<h1 dir="auto"{long}>{_text(self._title)}</h1><div class="facts">{facts}</div>'
        return "\n".join(["<section>", heading, *parts, "</section>"])

    def _puzzle(self, board: Board, words: Sequence[str]) -> Iterator[str]:
        yield f"<p>{self._task(len(words))} {' '.join(self._moves())}</p>"
        if spelling := " ".join(self._spelling(board, words)):
            yield f'<p class="spelling">{spelling}</p>'
        yield self._board(board)
        if words:
            yield self._word_list(dict.fromkeys(words, ""), small=len(words) > MANY_WORDS)
        else:
            yield f'<div class="lines">{"<div></div>" * WRITING_LINES}</div>'

    def _task(self, planted: int) -> str:
        says, length = self._says, self._rules.min_length
        if planted:
            return says.find_one if planted == 1 else says.find_many.format(count=planted)
        return says.write_all if length == 1 else says.write_long.format(length=length)

    def _moves(self) -> Iterator[str]:
        """Yield the sentences that say how a word may run."""
        says, rules = self._says, self._rules
        if rules.wrap:
            yield says.wrap
        if rules.qu:
            yield says.qu.format(q=self._shown("q"), qu=self._shown("qu"))
        if rules.straight:
            arrows = " ".join(HEADINGS[name] for name in self._planter.directions)
            yield says.straight.format(arrows=arrows)
        else:
            yield says.touch_at_corner if rules.adjacency == 8 else says.touch_at_side
            yield says.may_turn

    def _spelling(self, board: Board, planted: Sequence[str]) -> Iterator[str]:
        """Yield the sentences that say how the board's spelling differs from the usual one."""
        words = planted or self._solver.solve(board).words
        letters = respelt_letters(map(without_joiners, words), self._folding, self._shown)
        changes = list(letters.items())[:MOST_RESPELT_LETTERS]
        # Only a listed word can be the example, as any other would give an answer away.
        as_typed = {without_joiners(word): word for word in planted}
        if examples := respelt_words(as_typed, self._folding, self._shown):
            shortest = min(examples, key=len)
            changes.append((as_typed[shortest], examples[shortest]))
        if changes:
            equations = ", ".join(_equation(*change) for change in changes)
            yield self._says.respelt.format(changes=equations)
        if any(without_joiners(word) != word for word in planted):
            yield self._says.no_joiners

    def _planted_key(self, board: Board, answers: dict[str, Path]) -> Iterator[str]:
        if self._rules.straight or max(board.size) > MOST_SMALL_SIDE:
            yield self._board(board, list(answers.values()))
            cells = {
                word: f' <span dir="ltr">({path[0][0] + 1},\xa0{path[0][1] + 1})</span>'
                for word, path in answers.items()
            }
            yield self._word_list(cells, small=True)
            yield f'<p class="found">{self._says.first_cells}</p>'
            return
        rows, columns = board.size
        heights = {
            n: math.ceil(len(answers) / n) * (PAGE_MM / n * rows / columns + CAPTION_MM)
            for n in range(2, 5)
        }
        across = next((n for n, height in heights.items() if height <= KEY_MM), 5)
        style = f"grid-template-columns: repeat({across}, minmax(0, 1fr))"
        yield f'<div class="paths" {self._attributes_for(answers)} style="{style}">'
        for word, path in answers.items():
            drawing = svg(board.rows, self._folding, [path], lowercase=self._lowercase)
            yield f'<figure>{drawing}<figcaption dir="auto">{_text(word)}</figcaption></figure>'
        yield "</div>"

    def _full_key(self, board: Board) -> Iterator[str]:
        solution = self._solver.solve(board)
        finds, by_length = finds_of(solution), dict[int, list[str]]()
        for key in finds.ordered("alpha"):
            by_length.setdefault(len(key), []).append(
                f"{finds[key].spelling}\xa0{finds[key].points}"
            )
        yield self._board(board)
        totals = self._says.totals.format(words=len(solution), points=solution.score)
        yield f'<div class="found"><p><b>{totals}</b></p>'
        for length, words in sorted(by_length.items(), reverse=True):
            listed = f"<span {self._attributes_for(words)}>{_text(', '.join(words))}</span>"
            yield f"<p><b>{self._says.length.format(length=length)}</b> {listed}</p>"
        yield "</div>"

    def _board(self, board: Board, paths: Sequence[Path] = ()) -> str:
        rows, columns = board.size
        style = f"max-height: {rows * min(LARGEST_CELL_MM, PAGE_MM / columns):.0f}mm"
        straight = self._rules.straight
        drawing = svg(board.rows, self._folding, paths, straight, lowercase=self._lowercase)
        return f'<div class="board" lang="{self._word_language}" style="{style}">{drawing}</div>'

    def _word_list(self, words: dict[str, str], small: bool) -> str:
        """Return the words in columns. Each is followed by its value, which is markup."""
        longest = max(len(word) + CELL_LETTERS * bool(after) for word, after in words.items())
        column = 5 + longest * LETTER_MM * (0.75 if small else 1)
        columns = max(1, min(int(PAGE_MM / column), 7 if small else 5))
        items = "".join(f"<li><bdi>{_text(word)}</bdi>{words[word]}</li>" for word in words)
        look = f'class="{"small" if small else "large"}" style="columns: {columns}"'
        return f"<ul {look} {self._attributes_for(words)}>{items}</ul>"

    def _attributes_for(self, words: Iterable[str]) -> str:
        """Return the language and the direction of an element that holds these words."""
        direction = "rtl" if is_right_to_left("".join(words)) else "ltr"
        return f'lang="{self._word_language}" dir="{direction}"'


def _equation(usual: str, on_board: str) -> str:
    """Return "Bär = BAER", in the direction of its script."""
    return f'<span dir="auto">{_text(usual)}\xa0=\xa0{_text(on_board)}</span>'


def _text(text: str) -> str:
    return "\xa0".join(as_markup(escape(part)) for part in text.split("\xa0"))
