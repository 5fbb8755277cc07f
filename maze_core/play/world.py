"""What stays the same throughout a game: the ways, the distances and the lines of sight."""

from collections.abc import Callable
from functools import cache
from math import dist

from ..base.distances import UNREACHED, Flood, distances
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
        self.center: Callable[[int], Point] = cache(maze.grid.layout.center)
        self.in_sight: Callable[[int], list[int]] = cache(self._in_sight)

    def around(
        self, cell: int, moves: int, admits: Callable[[int], bool] | None = None
    ) -> dict[int, Path]:
        """The way to each cell within so many moves, leaving out the first cell of each way."""
        ways: dict[int, Path] = {cell: []}
        queue = [cell]
        for near in queue:
            for neighbor in self.neighbors(near) if len(ways[near]) < moves else ():
                if neighbor not in ways and (admits is None or admits(neighbor)):
                    ways[neighbor] = [*ways[near], neighbor]
                    queue.append(neighbor)
        return ways

    def _in_sight(self, cell: int) -> list[int]:
        """A cell is in sight if one can walk to it without leaving the straight line."""
        x, y = eye = self.center(cell)

        def is_clear(target: int) -> bool:
            to_x, to_y = self.center(target)
            length = dist(eye, (to_x, to_y))

            def on_line(other: int) -> bool:
                at_x, at_y = self.center(other)
                return (
                    abs((to_x - x) * (at_y - y) - (to_y - y) * (at_x - x)) <= OFF_THE_LINE * length
                )

            return length <= SIGHT + 0.01 and target in self.around(cell, 2 * SIGHT, on_line)

        return [target for target in self.around(cell, SIGHT + 2) if is_clear(target)]


def survey(maze: Maze) -> Work[World]:
    graph = Graph(maze)
    to_exit = yield from distances(
        graph.neighbors, (end.cell for end in maze.exits), maze.grid.size
    )
    return World(maze, graph, to_exit)
