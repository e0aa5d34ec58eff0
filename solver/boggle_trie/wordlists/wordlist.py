"""What reading one word list gives."""

from typing import NamedTuple


class WordList(NamedTuple):
    """The words of one source, not yet folded, and an account of how they were read."""

    spellings: str  # composed, one on each ended line
    subject: str = ""  # what notes call the source
    remarks: tuple[str, ...] = ()  # what the user has to be told
    encoding: str = ""
    layout: str = ""


def tally(number: int, one: str, many: str) -> list[str]:
    """Return ["1 entry"] or ["2,000 entries"], and for none, no remark at all."""
    return [f"{number:,} {one if number == 1 else many}"] if number else []


def skipped_remark(tallies: list[str]) -> list[str]:
    """Return the one remark that gathers all that was skipped, if anything was."""
    return ["skipped " + ", ".join(tallies)] if tallies else []
