"""`roll --format html`: puzzles to print, one a page, and then their answer keys."""

import math
from collections.abc import Iterable, Iterator, Sequence
from html import escape as as_markup

import click

from ..board.board import Board
from ..board.drawing import svg
from ..board.paths import Path
from ..dictionary.dictionary import folding_of
from ..errors import SearchTimeout, counted, escape
from ..generate.roll import Rolls, rolling_of
from ..solution import finds_of
from ..solver import Solver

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
LONG_TITLE = 60
MANY_WORDS = 40
WRITING_LINES = 32
MOST_SMALL_SIDE = (
    12  # up to here a bent word gets a drawing of its own, as several on one would be a tangle
)
HEADINGS = {"across": "→", "down": "↓", "left": "←", "up": "↑"}
HEADINGS |= {"down-right": "↘", "down-left": "↙", "up-right": "↗", "up-left": "↖"}


def write_sheets(rolls: Rolls, solver: Solver, title: str | None) -> None:
    """Write one HTML document, in ASCII.

    If time runs out, it has the boards that were found before SearchTimeout.
    """
    boards: list[Board] = []
    try:
        boards.extend(rolls)
    except SearchTimeout:
        if boards:
            click.echo(Sheets(rolls, solver, title).document(boards))
        raise
    click.echo(Sheets(rolls, solver, title).document(boards))


class Sheets:
    """The pages for the boards of one roll."""

    def __init__(self, rolls: Rolls, solver: Solver, title: str | None) -> None:
        self._planter, self._seed, self._solver = rolling_of(rolls).planter, rolls.seed, solver
        self._rules, self._folding = solver.rules, folding_of(solver.dictionary)
        usual = "Word search" if self._rules.straight else "Find the words"
        self._title = usual if title is None else " ".join(title.split())

    def document(self, boards: Sequence[Board]) -> str:
        """Return all the puzzles and then all the keys.

        In that order, the puzzles can be printed alone.
        """
        puzzles, keys = [], []
        for number, board in enumerate(boards, 1):
            label, answers = (
                f"Puzzle {number}" if len(boards) > 1 else "",
                self._planter.answers(board),
            )
            name = f'<p class="name">Name:</p><p>{label}</p>'
            about = (
                "<p><b>Answer key</b></p>"
                f"<p>{label}{', seed' if label else 'Seed'} {self._seed}</p>"
            )
            puzzles.append(self._page(name, self._puzzle(board, list(answers))))
            keys.append(
                self._page(
                    about, self._planted_key(board, answers) if answers else self._full_key(board)
                )
            )
        head = f'<meta charset="utf-8"><title>{_text(self._title)}</title><style>{STYLE}</style>'
        page = "\n".join(
            [
                "<!doctype html>",
                f'<html lang="en"><head>{head}</head><body>',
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
        yield f"<p>{self._instructions(len(words))}</p>"
        yield self._board(board)
        yield (
            _word_list(words, small=len(words) > MANY_WORDS)
            if words
            else f'<div class="lines">{"<div></div>" * WRITING_LINES}</div>'
        )

    def _instructions(self, planted: int) -> str:
        rules = self._rules
        if planted:
            task = f"Find {'this word' if planted == 1 else f'these {planted} words'}."
        else:
            task = f"Write down every word of {counted(rules.min_length, 'letter')} or more."
        if rules.straight:
            how = (
                "Words run in straight lines: "
                f"{' '.join(HEADINGS[name] for name in self._planter.directions)}"
            )
        else:
            touching = "at a side or a corner" if rules.adjacency == 8 else "at a side"
            how = f"Join tiles that touch {touching}. A word may turn, but uses no tile twice."
        edges = "Opposite edges are joined. " * rules.wrap + "Each Q stands for QU. " * rules.qu
        return f"{task} {edges}{how}"

    def _planted_key(self, board: Board, answers: dict[str, Path]) -> Iterator[str]:
        if self._rules.straight or max(board.size) > MOST_SMALL_SIDE:
            yield self._board(board, list(answers.values()))
            yield _word_list(
                [
                    f"{word} ({path[0][0] + 1},\xa0{path[0][1] + 1})"
                    for word, path in answers.items()
                ],
                small=True,
            )
            yield (
                '<p class="found">The numbers are the row and the column of the first letter, '
                "counted from 1.</p>"
            )
            return
        rows, columns = board.size
        heights = {
            n: math.ceil(len(answers) / n) * (PAGE_MM / n * rows / columns + CAPTION_MM)
            for n in range(2, 5)
        }
        across = next((n for n, height in heights.items() if height <= KEY_MM), 5)
        yield f'<div class="paths" style="grid-template-columns: repeat({across}, minmax(0, 1fr))">'
        for word, path in answers.items():
            drawing = svg(board.rows, self._folding, [path])
            yield f'<figure>{drawing}<figcaption dir="auto">{_text(word)}</figcaption></figure>'
        yield "</div>"

    def _full_key(self, board: Board) -> Iterator[str]:
        solution = self._solver.solve(board)
        finds, by_length = finds_of(solution), dict[int, list[str]]()
        for key in finds.ordered("alpha"):
            by_length.setdefault(len(key), []).append(
                f"{finds[key].spelling}\xa0{finds[key].points:,}"
            )
        yield self._board(board)
        yield (
            f'<div class="found"><p><b>{counted(len(solution), "word")}, '
            f"{counted(solution.score, 'point')}</b></p>"
        )
        for length in sorted(by_length, reverse=True):
            yield (
                f"<p><b>{counted(length, 'letter')}:</b> "
                f"{', '.join(map(_text, by_length[length]))}</p>"
            )
        yield "</div>"

    def _board(self, board: Board, paths: Sequence[Path] = ()) -> str:
        rows, columns = board.size
        height = rows * min(LARGEST_CELL_MM, PAGE_MM / columns)
        drawing = svg(board.rows, self._folding, paths, self._rules.straight)
        return f'<div class="board" style="max-height: {height:.0f}mm">{drawing}</div>'


def _word_list(words: Sequence[str], small: bool) -> str:
    column = 5 + max(map(len, words)) * LETTER_MM * (0.75 if small else 1)
    columns = max(1, min(int(PAGE_MM / column), 7 if small else 5))
    items = "".join(f"<li><bdi>{_text(word)}</bdi></li>" for word in words)
    return f'<ul class="{"small" if small else "large"}" style="columns: {columns}">{items}</ul>'


def _text(text: str) -> str:
    return "\xa0".join(as_markup(escape(part)) for part in text.split("\xa0"))
