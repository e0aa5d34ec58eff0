"""What a type checker makes of the library.

mypy reads this file, and fails if an `ignore` is not needed.
"""

from typing import assert_type

import boggle_trie as bt


def results_have_exported_types(solver: bt.Solver) -> None:
    assert_type(solver.judge("cats", path=[(0, 0)]), bt.Judgement)
    assert_type(bt.define("cat"), tuple[bt.Sense, ...])
    assert_type(
        bt.explain("cats", "cat", adjacency=solver.rules.adjacency, engine=solver.engine), bt.Answer
    )
    assert_type(bt.score_round("cats", {"Ann": "cat"}).players[0].entries[0], bt.Entry)
    assert_type(bt.survey().scores, bt.Distribution)
    assert_type(bt.Rules.game("boggle", min_length=4, points={3: 1}), bt.Rules)


def mistakes_are_rejected() -> None:
    bt.Solver(engine="natve")  # type: ignore[arg-type]
    bt.solve("cats", engine="natve")  # type: ignore[arg-type]
    bt.solve("cats").words_by("score")  # type: ignore[arg-type]
    bt.exists("cats", "cat", engine="natve")  # type: ignore[arg-type]
    bt.exists("cats", "cat", adjacency=6)  # type: ignore[arg-type]
    bt.roll(engine="natve")  # type: ignore[arg-type]
    bt.best_boards(goal="word")  # type: ignore[arg-type]
    bt.Rules.game("boggle", min_lenght=4)  # type: ignore[call-arg]
    bt.Rules.game("boggle", min_length="4")  # type: ignore[arg-type]
