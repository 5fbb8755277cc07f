"""What stays the same throughout a game: the ways, the distances and the lines of sight."""

from collections.abc import Callable
from functools import cache
from itertools import product
from math import dist

from ..base.distances import UNREACHED, Flood, breadth_first, distances
from ..base.errors import MazeError
from ..base.events import Path, Work
from ..grids.geometry import Point
from ..model.graph import Graph
from ..model.maze import Maze

SIGHT = 6  # cells
OFF_THE_LINE = 0.72  # a ray touches the cells whose centres are this near to it


class World:
    def __init__(self, maze: Maze, graph: Graph, to_exit: Flood) -> None:
        self.maze, self.grid, self.graph, self.to_exit = maze, maze.grid, graph, to_exit
        self.neighbors = graph.neighbors
        self.start = maze.entrances[0].cell
        self.exits = {end.cell for end in maze.exits}
        if to_exit.moves[self.start] == UNREACHED:
            raise MazeError("no_route")
        self.best = to_exit.way_back(self.neighbors, self.start)
        layout = self.grid.layout
        self.stairs = {one: other for pair in layout.stairs for one, other in (pair, pair[::-1])}
        # Seen through its seams, a maze repeats at these shifts.
        rights, downs = map(set, zip((0, 0), *layout.seams.values(), strict=True))
        self._laps = sorted(product(rights, downs))
        self.center: Callable[[int], Point] = cache(layout.center)
        self.in_sight: Callable[[int], dict[int, Path]] = cache(self._in_sight)

    def around(
        self, cell: int, moves: int, admits: Callable[[int], bool] | None = None
    ) -> dict[int, Path]:
        """The way to each cell within so many moves, leaving out the first cell of each way."""
        ways: dict[int, Path] = {}
        came_from: dict[int, int] = {}

        def onward(near: int) -> list[int]:
            if len(ways[near]) == moves:
                return []
            return [n for n in self.neighbors(near) if n not in ways and (not admits or admits(n))]

        for near in breadth_first(onward, [cell], came_from=came_from):
            ways[near] = [] if near == cell else [*ways[came_from[near]], near]
        return ways

    def way_to(self, cell: int, place: int, moves: int) -> Path:
        """To a near cell of this floor. At a crossing, to whichever of its two is the nearer."""
        ways = self.around(cell, moves, self._on_floor_of(cell))
        above = self.grid.layout.beneath
        return next((ways[end] for end in ways if place in (end, above.get(end))), [])

    def clear_of_fog(self, cell: int) -> set[int]:
        """What is in sight, and the way to it, so that no cell shows as an island."""
        return {cell}.union(*self.in_sight(cell).values())

    def _on_floor_of(self, cell: int) -> Callable[[int], bool]:
        floor = self.grid.floor
        return lambda other: floor(other) == floor(cell)

    def _in_sight(self, cell: int) -> dict[int, Path]:
        """The cells that one can walk to without leaving the straight line, and the way to each."""
        x, y = eye = self.center(cell)
        on_floor = self._on_floor_of(cell)

        @cache
        def seen_at(other: int) -> Point:
            at_x, at_y = self.center(other)
            copies = [(at_x + right, at_y + down) for right, down in self._laps]
            return min(copies, key=lambda copy: round(dist(eye, copy), 4))

        def straight_way(target: int) -> Path | None:
            to_x, to_y = seen_at(target)
            length = dist(eye, (to_x, to_y))

            def on_line(other: int) -> bool:
                at_x, at_y = seen_at(other)
                return on_floor(other) and (
                    abs((to_x - x) * (at_y - y) - (to_y - y) * (at_x - x)) <= OFF_THE_LINE * length
                )

            is_near = length <= SIGHT + 0.01
            return self.around(cell, 2 * SIGHT, on_line).get(target) if is_near else None

        targets = self.around(cell, SIGHT + 2, on_floor)
        return {target: way for target in targets if (way := straight_way(target)) is not None}


def survey(maze: Maze) -> Work[World]:
    graph = Graph(maze)
    to_exit = yield from distances(
        graph.neighbors, (end.cell for end in maze.exits), maze.grid.size
    )
    return World(maze, graph, to_exit)
