"""Hexagons with a point at the top. Odd rows sit half a cell to the right."""

from math import sqrt

from .geometry import Outline
from .lattice import Lattice

EDGE = 1 / sqrt(3)


def _hexagon(left: float) -> Outline:
    middle, right = left + 0.5, left + 1
    return Outline.polygon(
        (middle, 0),
        (right, EDGE / 2),
        (right, 1.5 * EDGE),
        (middle, 2 * EDGE),
        (left, 1.5 * EDGE),
        (left, EDGE / 2),
    )


class HexGrid(Lattice):
    id = "hex"
    can_wrap = True
    row_period = 2
    pattern = ((_hexagon(0),), (_hexagon(0.5),))
    step = (1, 1.5 * EDGE)

    def moves(self, row: int, col: int) -> tuple[tuple[int, int], ...]:
        shift = row % 2
        return (-1, shift), (0, 1), (1, shift), (1, shift - 1), (0, -1), (-1, shift - 1)

    def moves_between(self, row: int, col: int, goal_row: int, goal_col: int) -> int:
        down = goal_row - row
        slant = (goal_col - goal_row // 2) - (col - row // 2)
        return max(abs(down), abs(slant), abs(down + slant))
