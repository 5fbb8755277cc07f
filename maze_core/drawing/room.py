"""How much room cells of odd shapes leave for walls, marks and a route."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist, inf

from ..base.events import Path
from ..grids import FIRST_SHAPES, Grid
from ..grids.geometry import Point, Stroke
from ..model.maze import Maze
from .route import middle, towards, wall_at
from .strokes import flattened, sides_of

LEAST_STAIR = 0.5  # the width of its mark


def tight_cells(grid: Grid) -> Sequence[int]:
    """Those that must be measured. The regular cells of the first shapes have room for any mark."""
    cells = grid.layout.irregular if grid.shape in FIRST_SHAPES else range(grid.size)
    return cells if grid.mask is None else list(filter(grid.has, cells))


def in_cell(grid: Grid, cell: int) -> float:
    """The width of the largest disc about the cell's centre."""
    center, sides = grid.layout.center(cell), sides_of(grid, cell)
    lines = (line for side in sides for line in pairwise(flattened(side)))
    return 2 * min(_from_line(center, *line) for line in lines)


def thickest_wall(maze: Maze) -> float:
    """It leaves half of each tight cell and doorway open, and room to read each stair's number."""
    grid, openings, tight = maze.grid, maze.openings(), tight_cells(maze.grid)
    doorways = (wall for cell in tight for wall in _open_walls(grid, cell, openings[cell]))
    limits = [dist(wall[0].start, wall[-1].end) / 2 for wall in doorways]
    limits += [in_cell(grid, cell) / 2 for cell in tight]
    limits += [in_cell(grid, foot) - LEAST_STAIR for foot, _ in grid.layout.stairs]
    return min(limits, default=inf)


def clearance(maze: Maze, path: Path) -> float:
    """How near the route comes to the middle of a wall, in the tight cells."""
    grid, tight, least = maze.grid, set(tight_cells(maze.grid) if path else ()), inf
    for move in pairwise(path if tight else ()):
        for cell, other in (move, move[::-1]):
            if cell in tight and (wall := wall_at(grid, cell, grid.port(cell, other))):
                leg, sides = (grid.layout.center(cell), middle(wall)), grid.layout.sides(cell)
                for (port, side), (following, _) in pairwise([*sides, sides[0]]):
                    is_closed = not maze.passages[cell] >> port & 1
                    if is_closed or port != following:  # a wall, or the post that ends a doorway
                        start = side.start if is_closed else side.end
                        least = min(least, _apart(leg, (start, side.end)))
    return least


def _open_walls(grid: Grid, cell: int, open_ports: int) -> Iterator[list[Stroke]]:
    sides = grid.layout.sides(cell) if open_ports else []
    for open_port in {port for port, _ in sides if open_ports >> port & 1}:
        yield [stroke for port, stroke in sides if port == open_port]


def _apart(one: tuple[Point, Point], other: tuple[Point, Point]) -> float:
    """The distance between two straight lines that do not cross."""
    return min(*(_from_line(at, *other) for at in one), *(_from_line(at, *one) for at in other))


def _from_line(point: Point, start: Point, end: Point) -> float:
    right, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * right + (point[1] - start[1]) * down
    share = along / (right * right + down * down or 1)
    return dist(point, towards(start, end, max(0, min(1, share))))
