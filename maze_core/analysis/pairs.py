"""The shortest route from each entrance to each exit."""

from typing import NamedTuple

from ..base.distances import UNREACHED, distances
from ..base.errors import MazeError
from ..base.events import Path, Work
from ..making.solving import cost_of
from ..model.graph import Graph
from ..model.maze import Maze

MOST_CELL_VISITS = 50_000_000  # each pair may walk the whole maze


class Pair(NamedTuple):
    entrance: int
    exit: int
    moves: int | None
    cost: float | None  # of this route: with terrain, a longer one may be cheaper
    path: Path


def all_pairs(maze: Maze, graph: Graph) -> Work[list[list[Pair]]]:
    """A row for each entrance, with a column for each exit."""
    count, limit = len(maze.entrances) * len(maze.exits), MOST_CELL_VISITS // maze.grid.size
    if count > limit:
        raise MazeError("too_many_pairs", count=count, limit=limit)
    table = []
    for start, _ in maze.entrances:
        reach = yield from distances(graph.neighbors, [start], maze.grid.size)
        row = []
        for goal, _ in maze.exits:
            if reach.moves[goal] == UNREACHED:
                row.append(Pair(start, goal, None, None, []))
            else:
                path = reach.way_back(graph.neighbors, goal)[::-1]
                row.append(Pair(start, goal, len(path) - 1, cost_of(graph, path), path))
            yield []
        table.append(row)
    return table
