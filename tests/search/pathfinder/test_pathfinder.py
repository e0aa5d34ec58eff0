import random

import pytest

import oracle
from boggle_trie import Board, Rules
from boggle_trie.board.grid import Grid
from boggle_trie.rules.scoring import Scoring
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.pathfinder import deduction, one_path, pathfinder
from boggle_trie.search.pathfinder.pathfinder import Pathfinder
from boggle_trie.text.folding import folding_for

SPECIAL = ["?", ".", "ab", "aa", "bab", "a|b", "a|ab", "b|bb", "a-", "ab-", "-b", "-ba", "q"]
BONUSES = [":dl", ":tl", ":dw", ":tw"]
VALUES = [(), (("a", 1), ("b", 4)), (("a", 3), ("b", 0), ("ab", 9))]


def random_case(seed):
    dice = random.Random(seed)
    height, width = dice.choice(
        [(1, 1), (1, 6), (5, 1), (2, 2), (2, 4), (4, 2), (3, 3), (3, 3), (3, 4)]
    )
    special, bonus = dice.choice([0, 0.2, 0.7]), dice.choice([0, 0.3, 0.9])

    def tile():
        text = dice.choice(SPECIAL if dice.random() < special else "aab")
        return text + dice.choice(BONUSES) if text != "." and dice.random() < bonus else text

    rows = [[tile() for _ in range(width)] for _ in range(height)]
    word = "".join(dice.choices(["a", "b", "qu"], [12, 7, 1], k=dice.randint(1, 6)))
    rules = Rules(
        adjacency=dice.choice([4, 8]),
        wrap=dice.random() < 0.3,
        qu=dice.random() < 0.5,
        min_length=1,
        letter_values=dice.choice(VALUES),
    )
    return rows, word, rules


@pytest.mark.parametrize("way", ["guided", "deduction", "textbook"])
def test_every_answer_agrees_with_the_oracle(way, monkeypatch):
    if way == "deduction":
        for module in (one_path, deduction):
            monkeypatch.setattr(module, "guided_search", lambda *_: (None, False))
    if way == "textbook":
        monkeypatch.setattr(pathfinder, "MAX_TABLE_BITS", 0)
    found = 0
    for seed in range(300):
        rows, word, rules = random_case(seed)
        grid = Grid(Board(rows), folding_for(), rules.adjacency, rules.wrap, rules.qu)
        finder, scoring = Pathfinder(grid, Deadline()), Scoring(rules, folding_for())
        scored = oracle.solve(rows, [word], rules).get(word, {})
        truth = {
            tuple(r * grid.columns + c for r, c in path): points for path, points in scored.items()
        }
        found += bool(truth)

        assert finder.has_letters_for(word) or not truth, seed
        assert finder.cells(word) == sum({1 << cell for path in truth for cell in path}), seed
        if len(truth) < 100:
            assert sorted(finder.paths(word)) == sorted(truth), seed
        for through in (None, seed % len(grid.cells)):
            allowed = {
                path: points for path, points in truth.items() if through is None or through in path
            }
            assert finder.path(word, through) in (allowed or [None]), seed
            best = [path for path, points in allowed.items() if points == max(allowed.values())]
            assert finder.best_path(word, scoring, through) in (best or [None]), seed
    assert 100 < found < 250
