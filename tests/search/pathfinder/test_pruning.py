"""No trick may strike out a cell that some path uses, and the complete search must be complete."""

import random
from itertools import product

import pytest

from boggle_trie import Board
from boggle_trie.board.grid import Grid
from boggle_trie.runtime.deadline import Deadline
from boggle_trie.search.pathfinder import deduction
from boggle_trie.search.pathfinder.bitboards import cell_numbers, members, union
from boggle_trie.search.pathfinder.geometry import Geometry
from boggle_trie.search.pathfinder.matching import prune_by_matching
from boggle_trie.search.pathfinder.pruning import propagate
from boggle_trie.search.pathfinder.rooms import prune_by_rooms
from boggle_trie.search.pathfinder.slots import narrow
from boggle_trie.search.pathfinder.winding import wind
from boggle_trie.text.folding import folding_for


def blank_grid(height, width, adjacency, wrap):
    return Grid(Board(["a" * width] * height), folding_for(), adjacency, wrap)


@pytest.fixture(scope="module")
def problems():
    """Seeded slots on sparse boards, each with its geometry and all of its paths."""
    made = []
    for seed in range(400):
        dice = random.Random(seed)
        adjacency = dice.choice([4, 8])
        grid = blank_grid(
            *dice.choice([(4, 5), (2, 8), (3, 6), (5, 4)]), adjacency, dice.random() < 0.2
        )
        cells = dice.sample(range(len(grid.cells)), 14 if adjacency == 4 else 10)
        common, rare = union(1 << cell for cell in cells), union(1 << cell for cell in cells[::3])
        slots = dice.choices([common, rare, common ^ rare], [8, 1, 1], k=dice.randint(5, 10))
        paths = [[cell] for cell in members(slots[0])]
        near = {1 << cell: [1 << other for other in grid.neighbours(cell)] for cell in cells}
        for allowed in slots[1:]:
            paths = [
                [*t, cell]
                for t in paths
                for cell in near[t[-1]]
                if cell & allowed and cell not in t
            ]
        made.append((slots, Geometry(grid, Deadline()), paths))
    return made


@pytest.mark.parametrize("numbers", [[], [0], [1, 2, 64], [0, 10_000]])
def test_a_bitboard_lists_its_cells_in_reading_order(numbers):
    cells = [1 << number for number in numbers]
    assert list(cell_numbers(union(cells))) == numbers
    assert list(members(union(cells))) == cells


@pytest.mark.parametrize("adjacency", [4, 8])
@pytest.mark.parametrize("wrap", [False, True])
def test_bitboards_know_the_same_neighbours_as_the_grid(adjacency, wrap):
    dice = random.Random(0)
    for height, width in product(range(1, 6), repeat=2):
        grid = blank_grid(height, width, adjacency, wrap)
        geometry, numbers = Geometry(grid, Deadline()), range(height * width)
        for cells in [dice.getrandbits(height * width) for _ in range(5)]:
            counts = [
                sum(cells >> other & 1 for other in grid.neighbours(cell)) for cell in numbers
            ]
            assert geometry.touching(cells) == sum(1 << cell for cell in numbers if counts[cell])
            assert geometry.touching_two(cells) == sum(
                1 << cell for cell in numbers if counts[cell] > 1
            )
        assert not geometry.touching(geometry.black) & geometry.black


@pytest.mark.parametrize("trick", [narrow, propagate, prune_by_rooms])
def test_a_trick_keeps_every_path(trick, problems):
    narrowed = 0
    for slots, geometry, paths in problems:
        fewer = trick(slots, geometry)
        narrowed += fewer != slots
        for step, cells in enumerate(zip(*paths, strict=True)):
            assert not union(cells) & ~fewer[step]
    assert narrowed > 20


def test_the_matching_keeps_exactly_the_cells_of_some_matching():
    dice = random.Random(0)
    for _ in range(500):
        slots = [
            dice.getrandbits(6) & dice.getrandbits(6) | 1 << dice.randrange(6)
            for _ in range(dice.randint(1, 6))
        ]
        matchings = [
            cells for cells in product(*map(members, slots)) if len(set(cells)) == len(slots)
        ]
        assert prune_by_matching(slots, Deadline()) == [
            union(cells) for cells in zip(*matchings, strict=True)
        ]


@pytest.mark.parametrize(
    "settings", [{}, {"FIRST_FAILURES": 2}, {"FIRST_FAILURES": 2, "MEMORY_BITS": 20_000}]
)
def test_deduction_finds_a_path_if_there_is_one(settings, problems, monkeypatch):
    for name, value in settings.items():
        monkeypatch.setattr(deduction, name, value)
    for slots, geometry, paths in problems:
        path = next(filter(None, deduction.Deduction(slots, geometry, random.Random(0))), None)
        assert path in (paths or [None])


def test_a_guess_is_a_path_or_nothing(problems):
    right = 0
    for slots, geometry, paths in problems:
        if (table := narrow(slots, geometry)) and (
            path := wind(slots, table, geometry, random.Random(0))
        ):
            assert path in paths
            right += 1
    assert right > 20
