from itertools import product
from math import dist

import networkx as nx
import pytest

from maze_core.grids import SHAPES, Grid

GRIDS = [
    (shape, *size) for shape in SHAPES for size in [(1, 1), (1, 5), (2, 2), (5, 1), (7, 8), (14, 3)]
]


@pytest.mark.parametrize(("shape", "rows", "cols"), GRIDS)
def test_cells_are_neighbours_exactly_where_they_share_a_side(shape, rows, cols):
    grid = SHAPES[shape](rows, cols)
    assert grid.size == SHAPES[shape].count(rows, cols)
    owners = {}
    for cell in grid.cells:
        corners = [(round(x, 3), round(y, 3)) for x, y in grid.corners(cell)]
        assert all(0 <= x <= grid.width + 1e-3 and 0 <= y <= grid.height + 1e-3 for x, y in corners)
        assert grid.cell_at(*grid.position(cell)) == cell
        for side, corner in enumerate(corners):
            owners[corner, corners[(side + 1) % len(corners)]] = cell, side
    for (start, end), (cell, side) in owners.items():
        across, _ = owners.get((end, start), (cell, None))
        assert cell + grid.offsets[cell][side] == across


@pytest.mark.parametrize("shape", SHAPES)
def test_the_estimate_never_overestimates_and_is_consistent(shape):
    grid = SHAPES[shape](8, 9)
    open_grid = nx.Graph((cell, n) for cell in grid.cells for n in grid.neighbors(cell))
    for goal, lengths in nx.all_pairs_shortest_path_length(open_grid):
        assert all(grid.estimate(cell, goal) <= moves for cell, moves in lengths.items())
        assert all(
            abs(grid.estimate(a, goal) - grid.estimate(b, goal)) <= 1 for a, b in open_grid.edges
        )


def test_circle_cells_stay_about_square_however_many_rings():
    grid = SHAPES["circle"](110, 1)
    assert grid.size == SHAPES["circle"].count(110, 1)
    firsts = [grid.row(ring)[0] for ring in range(110)]
    moves = [dist(grid.center(c), grid.center(n)) for c in firsts for n in grid.neighbors(c)]
    assert 0.75 < min(moves) < max(moves) < 1.6


def test_the_quick_way_to_join_square_tiles_agrees_with_the_general_one():
    for (rows, cols), tiles in product([(2, 3), (1, 6), (6, 1)], product((0, 1), repeat=6)):
        grid = SHAPES["square"](rows, cols)
        assert grid.passages_between(bytes(tiles)) == Grid.passages_between(grid, bytes(tiles))
