"""A slow, trie-free solver that shares no code with the product.

Boards are lists of lists of lower-case tiles.
"""

import itertools
import math

BONUSES = {"": (1, 1), "dl": (2, 1), "tl": (3, 1), "dw": (1, 2), "tw": (1, 3)}


def adjacent(rows, a, b, adjacency, wrap):
    gaps = [abs(x - y) for x, y in zip(a, b, strict=True)]
    if wrap:
        gaps = [
            min(gap, side - gap) for gap, side in zip(gaps, (len(rows), len(rows[0])), strict=True)
        ]
    return (max(gaps) if adjacency == 8 else sum(gaps)) == 1


def is_straight(rows, path, wrap):
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in itertools.pairwise(path)}
    if wrap:
        steps = {(down % len(rows), right % len(rows[0])) for down, right in steps}
    return len(steps) <= 1


def pieces_of(tile, word, start, qu):
    """The ways in which a tile can continue `word` at `start`."""
    text = tile.partition(":")[0]
    if text == "." or (text.endswith("-") and start):
        return set()
    if text == "?":
        return {word[start]}
    options = ["qu" if qu and option == "q" else option for option in text.strip("-").split("|")]
    fits = {option for option in options if word.startswith(option, start)}
    if text.startswith("-"):
        return {option for option in fits if start + len(option) == len(word)}
    return fits


def spellings(rows, word, adjacency=8, wrap=False, qu=False, straight=False):
    """Yields (path, pieces) for every way of spelling `word`."""
    cells = [(r, c) for r in range(len(rows)) for c in range(len(rows[0]))]

    def extend(path, pieces, start):
        if straight and not is_straight(rows, path, wrap):
            return
        if start == len(word):
            yield path, pieces
            return
        for r, c in cells:
            for piece in pieces_of(rows[r][c], word, start, qu):
                if (r, c) not in path and (
                    not path or adjacent(rows, path[-1], (r, c), adjacency, wrap)
                ):
                    yield from extend((*path, (r, c)), (*pieces, piece), start + len(piece))

    return extend((), (), 0)


def paths(rows, word, adjacency=8, wrap=False, qu=False, straight=False):
    return {path for path, _ in spellings(rows, word, adjacency, wrap, qu, straight)}


def points(rows, path, pieces, rules):
    length, table, values = len("".join(pieces)), dict(rules.points), dict(rules.letter_values)
    base = table[max([start for start in table if start <= length] or [min(table)])]
    base += rules.extra_letter_points * max(0, length - max(table))
    bonuses = [BONUSES[rows[r][c].partition(":")[2]] for r, c in path]
    multiplier = math.prod(word_bonus for _, word_bonus in bonuses)
    if not values:
        return base * multiplier
    letter_sum = 0
    for piece, (letter_bonus, _) in zip(pieces, bonuses, strict=True):
        value = values.get(piece, sum(values.get(letter, 1) for letter in piece))
        letter_sum += value * letter_bonus
    return letter_sum * multiplier + base


def solve(rows, words, rules):
    """Returns {word: {path: points}} for the words on the board."""
    found = {}
    for word in set(words):
        if len(word) >= rules.min_length:
            for path, pieces in spellings(
                rows, word, rules.adjacency, rules.wrap, rules.qu, rules.straight
            ):
                scores = found.setdefault(word, {})
                scores[path] = max(scores.get(path, 0), points(rows, path, pieces, rules))
    return found


def solve_with_swaps(rows, words, rules):
    """Returns {word: {path: (points, -swaps)}}, by trying every set of tiles as wildcards."""
    cells = [(r, c) for r, row in enumerate(rows) for c, tile in enumerate(row) if tile != "."]
    found = {}
    for swaps in range(rules.swaps + 1):
        for changed in itertools.combinations(cells, swaps):
            for word, scores in solve(with_wildcards(rows, changed), words, rules).items():
                ranks = found.setdefault(word, {})
                for path, points in scores.items():
                    ranks[path] = max(ranks.get(path, (-1, 0)), (points, -swaps))
    return found


def with_wildcards(rows, cells):
    changed = [list(row) for row in rows]
    for r, c in cells:
        _, colon, bonus = rows[r][c].partition(":")
        changed[r][c] = "?" + colon + bonus
    return changed
