"""The jobs behind Make's Route panel."""

from array import array

from ..base.events import Path
from ..model.maze import Maze
from ..routes.route_listing import count_routes, route_at, route_limit
from ..routes.route_writing import SPELLINGS, spelling_problem, write_route
from .maze_cache import attempt_for, maze_for
from .model_messages import Job, Keys, Message


def spell(keys: Keys, spelling: str, origin: int, data: bytes) -> Job:
    """`data` holds the route's cells. Positions stand in for a spelling that does not fit."""
    maze = yield from maze_for(keys)
    grid, path = maze.grid, array("i", data).tolist()
    is_diagonal = attempt_for(maze, keys).settings.diagonal
    refused = [each for each in SPELLINGS if spelling_problem(grid, each, is_diagonal)]
    used = "positions" if spelling in refused else spelling
    return {
        "text": write_route(grid, path, used, origin),
        "spelling": used,
        "refused": refused,
        "landmarks": _landmarks(maze, path, origin),
    }


def _landmarks(maze: Maze, path: Path, origin: int) -> list[Message]:
    """What the text does not show: each change of floor, key fetched and way under a crossing."""
    grid, keys = maze.grid, dict(maze.locks.keys)
    found = []
    for move, cell in enumerate(path):
        if move and grid.floor(cell) != grid.floor(path[move - 1]):
            found.append((cell, "floor", grid.floor(cell) + 1))
        if cell in keys:
            found.append((cell, "key", keys.pop(cell)))
        if cell in grid.layout.beneath:
            found.append((cell, "under", 0))
    return [
        {"place": write_route(grid, [cell], "positions", origin), "kind": kind, "number": number}
        for cell, kind, number in found
    ]


def count(keys: Keys) -> Job:
    maze = yield from maze_for(keys)
    limit = route_limit(maze)
    found = yield from count_routes(attempt_for(maze, keys), limit)
    return {"count": min(found, limit), "hasMore": found > limit}


def listed(keys: Keys, index: int) -> Job:
    maze = yield from maze_for(keys)
    return {"path": array("i", (yield from route_at(attempt_for(maze, keys), index)))}
