"""Join separate groups of cells: the letters of a mask, or the pockets of a cave."""

from collections.abc import Iterator

from ..base.disjoint_sets import DisjointSets
from .grid import Grid


def bridges(grid: Grid, is_land: bytes | bytearray) -> Iterator[list[int]]:
    """Yield short runs of other cells that together join all the land into one piece."""
    land = [cell for cell in grid.cells if is_land[cell]]
    pieces = DisjointSets(grid.size)
    islands = len(land)
    for cell in land:
        for neighbor in grid.neighbors(cell):
            if neighbor > cell and is_land[neighbor]:
                islands -= pieces.union(cell, neighbor)

    # Every island spreads at the same pace. Where two meet, they are about at their closest.
    came_from = [-1] * grid.size
    for cell in land:
        came_from[cell] = cell
    queue = land
    for cell in queue:
        if islands <= 1:
            return
        for neighbor in grid.neighbors(cell):
            if came_from[neighbor] < 0:
                came_from[neighbor] = cell
                pieces.union(cell, neighbor)
                queue.append(neighbor)
            elif pieces.union(cell, neighbor):
                islands -= 1
                yield _way_to_land(cell, came_from)[::-1] + _way_to_land(neighbor, came_from)


def _way_to_land(cell: int, came_from: list[int]) -> list[int]:
    way = []
    while came_from[cell] != cell:
        way.append(cell)
        cell = came_from[cell]
    return way
