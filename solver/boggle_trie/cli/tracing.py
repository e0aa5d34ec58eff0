"""`boggle solve --trace` and `--stats`: the plain search is shown in place of its words."""

from collections.abc import Iterator

import click

from ..board.board import Board
from ..board.grid import rows_in_capitals
from ..errors import counted
from ..formats.boards import board_text
from ..formats.steps import CSV_HEADER, explained_json, explained_line, explained_row, kept_for_json
from ..formats.terminal import heading
from ..formats.work import work_json, work_rows, work_text
from ..formats.writers import write_csv, write_json
from ..runtime.deadline import Deadline
from ..search.reasons import Step
from ..search.step_reasons import ExplainedStep, explained, short_word_root
from ..search.trace import check_traceable, trace_board
from ..search.work import Statistics, StepCounter
from ..solver import Solver, searcher_of


class ShownSearch:
    """One search of one board. Call `write` only once; it raises SearchTimeout if time runs out."""

    def __init__(self, solver: Solver, board: Board, timeout: float | None) -> None:
        searcher = searcher_of(solver)
        self.grid = searcher.scoring.grid(board)
        check_traceable(self.grid)
        self._board = board
        self._folding = searcher.scoring.folding
        self._lexicon = searcher.lexicon
        self._min_length = solver.rules.min_length
        self._deadline = Deadline(timeout)
        self._counter = StepCounter()
        self._steps = self._counted_steps()

    def write(self, form: str, *, trace: bool, stats: bool) -> None:
        """Print the steps, the statistics or both. CSV can hold only one of them."""
        if form == "json":
            self._write_json(trace, stats)
        elif form == "text":
            self._write_text(trace, stats)
        elif trace:
            write_csv([CSV_HEADER])
            write_csv(explained_row(step, self._folding) for step in self._explained_steps())
        else:
            write_csv(work_rows(self._statistics()))

    def _write_text(self, trace: bool, stats: bool) -> None:
        click.echo(board_text(self._board, self._folding) + "\n")
        if trace:
            for step in self._explained_steps():
                click.echo(explained_line(step, self._board, self._folding))
            click.echo()
        click.echo(work_text(self._statistics(), self.grid) if stats else self._totals_text())

    def _totals_text(self) -> str:
        walked, pruned, words = map(self._counter.total, ("add", "pruned", "found"))
        totals = f"{counted(walked, 'path')} walked, {pruned:,} pruned, {counted(words, 'word')}"
        return heading(f"Total: {totals}".split())

    def _write_json(self, trace: bool, stats: bool) -> None:
        result: dict[str, object] = {"board": rows_in_capitals(self._board, self._folding)}
        if trace:
            rows = (explained_json(step, self._folding) for step in self._explained_steps())
            result["trace"] = kept_for_json(rows, "steps")
        if stats:
            result["stats"] = work_json(self._statistics())
        write_json(result)

    def _counted_steps(self) -> Iterator[Step]:
        for step in trace_board(self.grid, self._lexicon, self._min_length, self._deadline):
            self._counter.add(step)
            yield step

    def _explained_steps(self) -> Iterator[ExplainedStep]:
        with self._deadline.paused():  # this may load the list, which a timeout does not cover
            short_words = short_word_root(self._lexicon, self._min_length)
        return explained(self._steps, self.grid, short_words)

    def _statistics(self) -> Statistics:
        for _ in self._steps:  # finish the search, unless printing its steps has done that
            pass
        return self._counter.statistics(self.grid, self._deadline)
