"""Triangles that point up and down in turn. The first points up."""

from math import sqrt

from .geometry import Outline
from .lattice import Lattice

EDGE, HEIGHT = sqrt(3), 1.5
POINTING_UP = Outline.polygon((EDGE / 2, 0), (EDGE, HEIGHT), (0, HEIGHT))
POINTING_DOWN = Outline.polygon((0, 0), (EDGE, 0), (EDGE / 2, HEIGHT))


class TriangleGrid(Lattice):
    id = "triangle"
    pattern = ((POINTING_UP, POINTING_DOWN), (POINTING_DOWN, POINTING_UP))
    step = (EDGE / 2, HEIGHT)

    @classmethod
    def is_one_piece(cls, rows: int, cols: int) -> bool:
        return cols > 1 or rows <= 2  # in a single column, every other pair meets only at a point

    def moves(self, row: int, col: int) -> tuple[tuple[int, int], ...]:
        return ((-1, 0), (0, 1), (0, -1)) if (row + col) % 2 else ((0, 1), (1, 0), (0, -1))

    def moves_between(self, row: int, col: int, goal_row: int, goal_col: int) -> int:
        # Three families of parallel lines cut the plane, and each move crosses one line.
        rising = (goal_col + goal_row) // 2 - (col + row) // 2
        falling = (goal_col - goal_row + 1) // 2 - (col - row + 1) // 2
        return abs(goal_row - row) + abs(rising) + abs(falling)
