"""`boggle exists`: whether words are on a board, where, or why not."""

from collections.abc import Iterator, Sequence
from typing import Any

import click

from ...board.board import Board
from ...dictionary.dictionary import Dictionary, folding_of, offensive_of
from ...dictionary.family import EXCLUDED, is_among, masked
from ...errors import SearchTimeout, counted, quote
from ...formats.lookups import WordReport, lookup_json, write_lookup_text
from ...formats.writers import write_json
from ...play.judge import FAMILY_FILTER
from ...rules.rules import NEEDS_NO_SWAPS, Rules
from ...search.exists import Lookup
from ...search.reasons import Answer
from ...search.swaps.changes import Swap
from .. import options
from ..board_argument import board_from
from ..messages import Status, note
from ..settings import Settings, dictionary_from, rules_from

DEFAULT_ADJACENCY = 4
DEFAULT_TIMEOUT = 10
BANNED = Answer(None, (), FAMILY_FILTER, EXCLUDED)


@click.command("exists", cls=options.GroupedHelp)
@click.argument("board")
@click.argument("words", metavar="WORD...", nargs=-1, required=True)
@options.format_option("text", "json")
@click.option("--trace", is_flag=True, help="Show each step of a plain backtracking search.")
@click.option("--all-paths", is_flag=True, help="List every path of each word.")
@click.option("--case-sensitive", is_flag=True, help="Treat a and A as different letters.")
@options.size_option
@options.dictionary_options(
    "Also say whether the word is in this list: one from 'boggle dictionaries', or a file. "
    "May be repeated, to join lists."
)
@options.rule_options
@options.engine_option
@options.timeout_option(DEFAULT_TIMEOUT)
def command(board: str, words: tuple[str, ...], form: str, **settings: Any) -> Status:
    """Say whether words are on a board: where, or why not.

    BOARD is text, a file, a picture, or - for standard input. Diagonal steps are not allowed,
    unless --game or --adjacency allows them.

    The exit status is 0 if all the words are on the board and 1 if not, even if the word list lacks
    them. A word that --family excludes counts as not on the board.

    \b
    Examples:
      boggle exists abce/sfcs/adee see abcb
      boggle exists pers/latg/sine/ters plaster --adjacency 8 -d en
    """
    rules = rules_from(settings)
    if rules.swaps and (settings["trace"] or settings["all_paths"]):
        raise NEEDS_NO_SWAPS.error(what="--trace and --all-paths work")
    parsed_board = board_from([board], settings["size"], case_sensitive=settings["case_sensitive"])
    _note_words_that_may_be_rows(board, words)
    has_list = settings["dictionary"] or settings["exclude"] or settings["family"]
    dictionary = dictionary_from(settings, phrases=rules.straight) if has_list else None
    search = _WordSearch(parsed_board, words, rules, dictionary, settings)
    if settings["game"] or settings["min_length"]:
        _note_short_words(words, search.keys, rules.min_length)

    if form == "text":
        write_lookup_text(search.lookup, search.reports())
    else:
        write_json(lookup_json(search.lookup, list(search.reports()), with_swaps=bool(rules.swaps)))
    return Status.DONE if search.all_found else Status.NOT_FOUND


class _WordSearch:
    """Looks up the words of one command line. `all_found` is set once `reports` has been read."""

    def __init__(
        self,
        board: Board,
        words: Sequence[str],
        rules: Rules,
        dictionary: Dictionary | None,
        settings: Settings,
    ) -> None:
        self._words = words
        self._swaps = rules.swaps
        self._dictionary = dictionary
        self._settings = settings
        is_adjacency_chosen = settings["game"] or settings["adjacency"]
        self.lookup = Lookup(
            board,
            adjacency=rules.adjacency if is_adjacency_chosen else DEFAULT_ADJACENCY,
            wrap=rules.wrap,
            straight=rules.straight,
            qu=rules.qu,
            case_sensitive=settings["case_sensitive"],
            language=settings["language"] if dictionary is None else dictionary.language,
            keep_accents=settings["keep_accents"],
            timeout=settings["timeout"],
        )
        self._folding = self.lookup.folding if dictionary is None else folding_of(dictionary)
        self._banned = frozenset() if dictionary is None else offensive_of(dictionary)
        self.keys = [self.lookup.key(self._folding.joined(word)) for word in words]
        self.all_found = True

    def reports(self) -> Iterator[WordReport]:
        """Yield a report for each word. Raise SearchTimeout, naming the word, if time runs out."""
        answers = self._answers()
        for word, key in zip(self._words, self.keys, strict=True):
            try:
                answer, swaps = next(answers)
                report = self._report(word, key, answer, swaps)
            except SearchTimeout as error:
                raise SearchTimeout(f"{quote(word)}: {error}") from None
            if not report.answer.found:
                self.all_found = False
            yield report

    def _answers(self) -> Iterator[tuple[Answer, tuple[Swap, ...]]]:
        """Yield each word's answer, with the tiles that its path changes."""
        engine = self._settings["engine"]
        if self._swaps:
            from ...search.one_word import with_fewest_swaps

            for key in self.keys:
                yield with_fewest_swaps(self.lookup, key, self._swaps, engine)
            return
        if self._settings["trace"]:
            engine = "python"  # which tries the cells in the order of the trace
        for answer in self.lookup.answers(self.keys, engine):
            yield answer, ()

    def _report(self, word: str, key: str, answer: Answer, swaps: tuple[Swap, ...]) -> WordReport:
        if is_among(word, self._banned, self._folding):
            return WordReport(masked(word), BANNED, in_dictionary=False)
        in_dictionary = None if self._dictionary is None else word in self._dictionary
        steps = self.lookup.steps(key) if self._settings["trace"] else None
        paths = None
        if self._settings["all_paths"]:
            paths = self.lookup.paths(key) if answer.found else iter(())
        return WordReport(word, answer, in_dictionary, steps, paths, swaps)


def _note_words_that_may_be_rows(board: str, words: Sequence[str]) -> None:
    """Give a note for `exists abc def ghi bed`, where the board and the first words are square."""
    side = len(board)
    if side < 2 or len(words) < side:
        return
    if all(len(word) == side for word in words[: side - 1]):
        note(
            f"the board is only {quote(board)}; "
            "if the next arguments are its other rows, join them with '/'"
        )


def _note_short_words(words: Sequence[str], keys: Sequence[str], min_length: int) -> None:
    for word, key in zip(words, keys, strict=True):
        if len(key) < min_length:
            note(
                f"{quote(word)} is too short to count; "
                f"the minimum is {counted(min_length, 'letter')}"
            )
