"""The scores of a round as text and CSV, for `boggle check`. Its JSON is in json.py."""

from collections.abc import Iterator, Sequence
from typing import get_args

from ..errors import counted, escape
from ..play.judge import Verdict
from ..play.round import Entry, Round, Scorecard, swaps_for
from ..search.swaps.changes import changes_text
from ..solution import finds_of
from .boards import board_text
from .terminal import GAP, flowed, heading, in_columns, paint, table
from .words import changes_of, word_labels


def round_text(result: Round, most_missed: int) -> str:
    """Return the board, each player's words, the standings, and the best missed words."""
    paragraphs = [board_text(result.solution.board, finds_of(result.solution).folding)]
    paragraphs += [_scorecard_text(player, result) for player in result.players]
    if len(result.players) > 1:
        paragraphs.append(_standings_text(result))
    if most_missed:
        paragraphs.append(_missed_text(result, most_missed))
    return "\n\n".join(paragraphs)


def _scorecard_text(player: Scorecard, result: Round) -> str:
    """Return a player's score, and their words grouped by verdict."""
    lines = [heading(f"{escape(player.name)}: {counted(player.score, 'point')}".split(" "))]
    if not player.entries:
        lines.append(f"{GAP}no words")
    for verdict in get_args(Verdict):
        labels = [_label(entry, result) for entry in player.entries if entry.verdict == verdict]
        if not labels:
            continue
        with_commas = [*(f"{label}," for label in labels[:-1]), labels[-1]]
        for line in flowed([f"{GAP}{verdict}:", *with_commas], indent=GAP * 2):
            lines.append(paint(line, fg="green") if verdict == "scoring" else line)
    return "\n".join(lines)


def _label(entry: Entry, result: Round) -> str:
    """Return a player's word. One that scores has its points and any swaps, as in "cat (1)"."""
    if entry.verdict != "scoring":
        return escape(entry.word)
    changes = changes_text(swaps_for(entry, result))
    details = f"{entry.points:,}; {changes}" if changes else f"{entry.points:,}"
    return f"{escape(entry.word)} ({details})"


def _standings_text(result: Round) -> str:
    rows = [("Player", "Scoring words", "Points")]
    for player in sorted(result.players, key=lambda player: -player.score):
        scoring = [entry for entry in player.entries if entry.verdict == "scoring"]
        rows.append((escape(player.name), f"{len(scoring):,}", f"{player.score:,}"))
    titles, *lines = table(rows, left=1)
    outcome = heading(_outcome(result.winners).split(" "))
    return "\n".join([paint(titles, bold=True), *lines, "", outcome])


def _outcome(winners: Sequence[str]) -> str:
    if not winners:
        return "Nobody scored."
    *others, last = map(escape, winners)
    return f"A tie between {', '.join(others)} and {last}." if others else f"Winner: {last}"


def _missed_text(result: Round, most_missed: int) -> str:
    if not result.missed:
        return "No word was missed." if result.solution else "The board has no words."
    finds = finds_of(result.missed)
    keys = finds.ordered("points")[:most_missed]
    missed = "that everyone missed" if len(result.players) > 1 else "missed"
    title = f"{counted(len(result.missed), 'word')} {missed}"
    if len(keys) < len(result.missed):
        title = f"The best {len(keys):,} of {title}"
    labels = word_labels(finds, keys, with_points=True)
    if finds.grid.swaps:
        pairs = zip(labels, keys, strict=True)
        labels = [f"{label} {changes_of(finds, key)}" for label, key in pairs]
    return "\n".join([heading(title.split(" ")), *in_columns(labels)])


def round_rows(result: Round) -> Iterator[Sequence[object]]:
    """Yield the header of the CSV and a row for each entry. A player with no words gets one row."""
    has_swaps = bool(finds_of(result.solution).grid.swaps)

    def row(*fields: object, swaps: str) -> Sequence[object]:
        return (*fields, swaps) if has_swaps else fields

    yield row("player", "word", "verdict", "points", swaps="swaps")
    for player in result.players:
        for entry in player.entries:
            changes = changes_text(swaps_for(entry, result))
            yield row(player.name, entry.word, entry.verdict, entry.points, swaps=changes)
        if not player.entries:
            yield row(player.name, "", "", 0, swaps="")
