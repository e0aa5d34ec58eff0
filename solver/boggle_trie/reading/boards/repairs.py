"""All the repairs that are tried on typed rows, in their order.

A repair changes the draft only if it finds its fault there. A test reads each example.
"""

from collections.abc import Callable
from typing import NamedTuple

from ...notes import Wording
from . import holes, joining, markdown, spellings
from .attempt import SKIPPED
from .draft import Draft


class Repair(NamedTuple):
    """One way in which typed boards differ from the strict notation, and how it is read."""

    apply: Callable[[Draft], None]
    example: str
    is_read_as: str
    note: Wording | None  # None if the text can mean nothing else

    @property
    def name(self) -> str:
        """The name of the function that makes the repair."""
        return self.apply.__name__


# On the whole text.
SPELLING_REPAIRS = (
    Repair(spellings.drop_letter_values, "C3 A1\nT1DW S1", "CA/T:dwS", spellings.VALUES_SKIPPED),
    Repair(spellings.respell_bonuses, "Cdw A\nT S|3L", "C:dwA/TS:tl", spellings.RESPELLED),
    Repair(spellings.respell_brackets, "(qu)i/t{a|e}", "[qu]i/t[a|e]", spellings.RESPELLED),
)
# On rows that still have their separators.
GAP_REPAIRS = (
    Repair(markdown.drop_dash_bullets, "- ca\n- ts", "ca/ts", None),
    Repair(markdown.drop_star_bullets, "* cat\n* dog", "cat/dog", SKIPPED),
    Repair(markdown.drop_bold, "**cat**\n**dog**", "cat/dog", SKIPPED),
    Repair(holes.read_dashes_as_holes, "c-t/dog", "c.t/dog", holes.DASH_IS_HOLE),
    Repair(holes.read_spaces_as_holes, "ca \n ts", "ca./.ts", holes.SPACE_IS_HOLE),
)
# On rows of tiles.
SHAPE_REPAIRS = (
    Repair(joining.join_one_column, "2x2\nc\na\nt\ns", "ca/ts", None),
    Repair(joining.join_by_case, "ThE/InA", "[Th]E/[In]A", joining.PAIR_IS_ONE_TILE),
    Repair(joining.join_qu, "qui/te", "[qu]i/te", joining.QU_IS_ONE_TILE),
    Repair(holes.drop_empty_margins, ",c,a\n,t,s", "ca/ts", holes.MARGINS_SKIPPED),
    Repair(holes.read_empty_cells_as_holes, "c,a,\n,t,s", "ca./.ts", holes.EMPTY_IS_HOLE),
    Repair(joining.read_q_as_qu, "2 2\nQ I\nT E", "[Qu]I/TE", joining.Q_IS_QU),
)
