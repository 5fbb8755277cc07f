"""How slow a shape is for a random walk, which needs about n² steps to cross a corridor of n."""

from math import sqrt

from ..base.distances import distances
from ..base.events import finish
from .grid import Grid


def corridor_length(grid: Grid) -> int:
    """The length of a plain corridor that is as slow to cross as this grid.

    A walk's time is the number of cells times the resistance between the far ends, as if the grid
    were made of wire. Each step from one end to the other adds 1 / width to that resistance.
    """
    one_end = finish(distances(grid.neighbors, grid.cells[:1], grid.size)).reached[-1]
    moves, reached = finish(distances(grid.neighbors, [one_end], grid.size))
    front, resistance = reached[-1:], 0.0
    seen = bytearray(grid.size)
    seen[front[0]] = True
    for level in range(moves[front[0]], 0, -1):
        nearer: list[int] = []
        for cell in front:  # it grows by the side ways, which may lead round to widen the next one
            for neighbor in grid.unmarked_neighbors(cell, seen):
                seen[neighbor] = True
                (nearer if moves[neighbor] < level else front).append(neighbor)
        resistance += 1 / len(nearer)
        front = nearer
    return round(sqrt(len(grid.cells) * resistance))
