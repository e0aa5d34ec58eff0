"""Repairs for tiles as other solvers and games spell them: Cdw, C2W, e|dl, T1DW, (a|e), {th}."""

import re

from ...notes import Note, Wording
from .draft import Draft

FACE = r"(?P<face>[Qq][Uu]|[^\W\d_])"
BONUS = r"(?P<bonus>[dt23][lw])"
WITH_BONUS = rf"{FACE}[-_(]?{BONUS}\)?"  # Cdw, C2W, C-DW or C(dw)
WITH_BAR_AND_BONUS = rf"{FACE}\|{BONUS}"  # e|dl
WITH_VALUE = rf"{FACE}(?:10|[0-9])(?:[-_:]?{BONUS})?"  # C3 or T1DW
IN_OTHER_BRACKETS = r"[({](?P<face>[^\W\d_]{1,3}(?:[|/][^\W\d_]{1,3})*+)[)}]"  # (qu) or {a|e}
FEWEST_CELLS_WITH_VALUES = 4

RESPELLED = Wording("respelled", "read {theirs!q} as {ours}")
VALUES_SKIPPED = Wording(
    "values-skipped",
    "skipped the number after each letter, as in {example!q}, because the game gives the values",
)


def whole_cell(pattern: str) -> str:
    """Return a pattern that matches only where `pattern` fills a cell, between separators."""
    return rf"(?<![^\s,;|/])(?:{pattern})(?![^\s,;|/])"


def drop_letter_values(draft: Draft) -> None:
    """If every cell is a letter with its value, and perhaps a bonus, drop the values."""
    [text] = draft.rows
    with_value = re.compile(whole_cell(WITH_VALUE), re.IGNORECASE)
    first = with_value.search(text) if re.search("[0-9]", text) else None
    if not first:
        return
    rest, cell_count = with_value.subn("", text)
    if cell_count < FEWEST_CELLS_WITH_VALUES or any(map(str.isalnum, rest)):
        return  # a digit is more likely a typing mistake
    draft.note(VALUES_SKIPPED, example=first[0])
    draft.rows = [with_value.sub(lambda match: _one_tile(draft, _in_our_notation(match)), text)]


def respell_bonuses(draft: Draft) -> None:
    """Read a bonus that has no colon: in a cell of its own, or in small letters among capitals."""
    [text] = draft.rows
    if draft.attempt.case_sensitive or not re.search("[DTdt23][LWlw]", text):
        return
    with_bar = re.compile(whole_cell(WITH_BAR_AND_BONUS), re.IGNORECASE)
    all_bars_mark_bonuses = "|" in text and "|" not in with_bar.sub("", text)
    if all_bars_mark_bonuses:
        _respell_all(draft, with_bar)
    cells_are_separated = re.search(whole_cell(r"\w"), text)
    if cells_are_separated:
        _respell_all(draft, re.compile(whole_cell(WITH_BONUS), re.IGNORECASE))
    elif _is_in_capitals_without_bonuses(text):  # as in "CdwAT"
        _respell_all(draft, re.compile(WITH_BONUS))


def _is_in_capitals_without_bonuses(text: str) -> bool:
    return re.sub(WITH_BONUS, r"\g<face>", text).replace("Qu", "Q").isupper()


def respell_brackets(draft: Draft) -> None:
    """Read round or curly brackets around a tile as square ones."""
    if "(" in draft.rows[0] or "{" in draft.rows[0]:
        _respell_all(draft, re.compile(IN_OTHER_BRACKETS))


def respell_tile(tile: str, notes: list[Note]) -> str:
    """Return one item of a list in our notation. Add a note if that is a change."""
    for pattern in (WITH_BONUS, WITH_BAR_AND_BONUS, WITH_VALUE):
        if match := re.fullmatch(pattern, tile, re.IGNORECASE):
            ours = _in_our_notation(match)
            notes.append(RESPELLED.note(theirs=tile, ours=ours))
            return ours
    return tile


def is_marked_tile(text: str) -> bool:
    """Return whether `text` is one tile such as "c:dw", "C2W" or "C3". "cdw" may be a row."""
    patterns = (rf"{FACE}:{BONUS}", WITH_BONUS, WITH_BAR_AND_BONUS, WITH_VALUE)
    is_tile = any(re.fullmatch(pattern, text, re.IGNORECASE) for pattern in patterns)
    return is_tile and not text.isalpha()


def _respell_all(draft: Draft, pattern: re.Pattern[str]) -> None:
    """Make one tile of each match in the draft's text, with a note on each different one."""
    respelled: dict[str, str] = {}

    def tile(match: re.Match[str]) -> str:
        respelled[match[0]] = _in_our_notation(match)
        return _one_tile(draft, respelled[match[0]])

    draft.rows = [pattern.sub(tile, draft.rows[0])]
    for theirs, ours in respelled.items():
        draft.note(RESPELLED, theirs=theirs, ours=ours)


def _one_tile(draft: Draft, tile: str) -> str:
    return tile if len(tile) == 1 else draft.stand_ins.stand_in_for(tile)


def _in_our_notation(match: re.Match[str]) -> str:
    """Return the face and any bonus of a match as we write them, such as "C:dw" or "[a|e]"."""
    face = match["face"].replace("/", "|")
    ours = face if len(face) == 1 else f"[{face}]"
    bonus = match.groupdict().get("bonus")
    if not bonus:
        return ours
    in_letters = bonus.lower().replace("2", "d").replace("3", "t")  # 2W is a double word: dw
    return f"{ours}:{in_letters}"
