"""A route as lines, which break at a seam, at a stair and beneath a crossing."""

from collections.abc import Iterator
from itertools import pairwise
from math import dist, inf

from ..base.events import Path
from ..grids import Grid
from ..grids.geometry import Point, Stroke
from ..model.maze import Maze

PAST_A_SEAM = 0.85  # of a move: through the edge, and into the margin


def pieces(grid: Grid, path: Path, hidden: float) -> list[list[Point]]:
    """`hidden` is how far from the middle of a crossing the route beneath it stops."""
    layout, irregular = grid.layout, set(grid.layout.irregular)
    if not (grid.form.kinds or irregular):
        return [list(map(layout.center, path))] if path else []
    lines = [[layout.center(cell)] for cell in path[:1]]
    for cell, onward in pairwise(path):
        here, there, kind = layout.center(cell), layout.center(onward), layout.kind(cell, onward)
        if kind == "stair":
            lines.append([there])
        elif kind == "seam":
            right, down = layout.seams[cell, onward]
            lines[-1].append(_towards(here, (there[0] + right, there[1] + down), PAST_A_SEAM))
            lines.append([_towards(there, (here[0] - right, here[1] - down), PAST_A_SEAM), there])
        elif onward in layout.beneath:
            lines[-1].append(_towards(there, here, hidden))
        elif cell in layout.beneath:
            lines.append([_towards(here, there, hidden), there])
        elif cell in irregular or onward in irregular:
            wall = _wall(grid, cell, grid.port(cell, onward))
            lines[-1] += [_middle(wall), there]
        else:
            lines[-1].append(there)
    return [line for line in lines if len(line) > 1]


def narrowest_doorway(maze: Maze) -> float:
    """Among the irregular cells, where a thick wall's ends could close one."""
    grid, openings = maze.grid, maze.openings()
    return min(
        (
            dist(wall[0].start, wall[-1].end)
            for cell in grid.layout.irregular
            for wall in _open_walls(grid, cell, openings[cell])
        ),
        default=inf,
    )


def clearance(maze: Maze, path: Path) -> float:
    """How near the route comes to the middle of a wall, in the irregular cells."""
    grid, irregular, least = maze.grid, set(maze.grid.layout.irregular), inf
    for move in pairwise(path if irregular else ()):
        for cell, other in (move, move[::-1]):
            if cell in irregular and (wall := _wall(grid, cell, grid.port(cell, other))):
                leg, sides = (grid.layout.center(cell), _middle(wall)), grid.layout.sides(cell)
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


def _wall(grid: Grid, cell: int, port: int) -> list[Stroke]:
    return [stroke for each, stroke in grid.layout.sides(cell) if each == port]


def _middle(wall: list[Stroke]) -> Point:
    """Half way along a wall, which may be bent."""
    left = sum(dist(side.start, side.end) for side in wall) / 2
    for side in wall:
        length = dist(side.start, side.end)
        if left <= length:
            break
        left -= length
    return _towards(side.start, side.end, left / (length or 1))


def _towards(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _apart(one: tuple[Point, Point], other: tuple[Point, Point]) -> float:
    """The distance between two straight lines that do not cross."""
    return min(*(_from_line(at, *other) for at in one), *(_from_line(at, *one) for at in other))


def _from_line(point: Point, start: Point, end: Point) -> float:
    right, down = end[0] - start[0], end[1] - start[1]
    along = (point[0] - start[0]) * right + (point[1] - start[1]) * down
    share = along / (right * right + down * down or 1)
    return dist(point, _towards(start, end, max(0, min(1, share))))
