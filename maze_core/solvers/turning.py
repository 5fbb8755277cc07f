"""Left and right, on any shape, for the solvers that feel their way along walls."""

from math import atan2, degrees

from ..graph import Graph


def ways_from_left(maze: Graph, cell: int, behind: int) -> list[int]:
    """The cells one move away, from the leftmost to the rightmost, and last of all back."""
    sides, back = len(maze.grid.offsets[cell]), maze.grid.side(cell, behind)
    return sorted(maze.neighbors(cell), key=lambda n: (maze.grid.side(cell, n) - back - 1) % sides)


def bearing(maze: Graph, cell: int, target: int) -> int:
    """The direction from one cell to another, in whole degrees clockwise."""
    (x, y), (to_x, to_y) = maze.grid.center(cell), maze.grid.center(target)
    return round(degrees(atan2(to_y - y, to_x - x)))


def turn(before: int, after: int) -> int:
    """From one bearing to another: negative to the left, and 180 for turning back."""
    return 180 - (before - after + 180) % 360
