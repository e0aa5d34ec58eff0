"""Seeded boards, each as one string of small letters. Every contender reads q as Qu."""

import random
import string

from boggle_trie import Dictionary, Rules

GAMES = {3: "boggle", 4: "boggle", 5: "big-boggle", 6: "super-big-boggle"}
DENSE = {  # very high-scoring boards; the last is the one before it with a border added
    3: "streaedlp",
    4: "perslatgsineters",
    5: "rstcsdeiaegnlrpeatesmssid",
    6: "rstcsedeiaergnlrpaeatestmssideeranls",
}


def boards_of(kind: str, side: int, count: int, seed: int) -> list[str]:
    """Return boards of one kind.

    "dice" boards are rolled. In "uniform" boards, every letter is equally likely. A "dense" board
    is a very high-scoring board with two of its letters changed.
    """
    rng, cells = random.Random(f"{kind} {side} {seed}"), side * side
    dice = [
        [face[0].lower() for face in die if face.isalpha()] for die in Rules.game(GAMES[side]).dice
    ]

    def board() -> list[str]:
        if kind == "dice":
            return [rng.choice(die) for die in rng.sample(dice, cells)]
        letters = list(DENSE[side])
        changed = 2 if kind == "dense" else cells
        for cell in rng.sample(range(cells), changed):
            letters[cell] = rng.choice(string.ascii_lowercase)
        return letters

    return ["".join(board()) for _ in range(count)]


def english_board(dictionary: Dictionary, side: int, seed: int) -> str:
    """Return a square board whose letters are as frequent as they are in the dictionary."""
    return "".join(random.Random(seed).choices("".join(dictionary), k=side * side))
