"""What the text report says about a user's solver that is not right."""

from collections.abc import Iterator

from boggle_trie import Board
from boggle_trie.board.paths import cells_text
from boggle_trie.errors import counted, escape, quote
from boggle_trie.formats.boards import draw
from boggle_trie.formats.terminal import GAP, heading, indented
from boggle_trie.text.folding import Folding

from ..grading.cases import GradingCase
from ..grading.failures import Failure

MOST_DRAWN_SIDE = 12
MOST_LISTED_WORDS = 12


def failure_text(name: str, failure: Failure) -> list[str]:
    """Return the verdict, the likely mistake, and the case that shows it."""
    lines = [heading(escape(f"{name} ({failure.verdict}): {failure.message}").split())]
    if failure.mistake:
        lines += _indented(f"Likely mistake: {failure.mistake.value}")
    elif failure.verdict == "timeout":
        lines += _indented("If it is only slow, give a longer --time-limit or a smaller --size.")
    if failure.case:
        lines += _case_lines(failure.case)
    kinds = {"Missing": failure.missing, "Extra": failure.extra, "Repeated": failure.repeated}
    for kind, words in kinds.items():
        for word, path in words:
            where = f"at {cells_text(path)}" if path else "which has no path"
            lines += _indented(f"{kind}: {quote(word)}, {where}")
    return lines


def _case_lines(case: GradingCase) -> Iterator[str]:
    board = Board(case.rows)
    if len(case.words) <= MOST_LISTED_WORDS:
        yield from _indented(f"Words: {', '.join(map(quote, case.words))}")
    else:
        yield from _indented(f"Words: a list of {counted(len(case.words), 'word')}")
    rows, columns = board.size
    if max(rows, columns) > MOST_DRAWN_SIDE:
        yield f"{GAP}Board: {rows}x{columns}; --format json has its tiles"
        return
    yield f"{GAP}Board:"
    yield from (GAP + line for line in draw(board, Folding(keep_accents=True)).split("\n"))


def _indented(text: str) -> list[str]:
    return indented(text, indent=2 * GAP)
