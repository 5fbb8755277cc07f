from ..base.events import VISIT, Search
from ..model.graph import Goals, Graph
from .routes import GaveUpError, path_to
from .turning import ways_from_left


def wall_follower(maze: Graph, start: int, goals: Goals) -> Search:
    """Keep your left hand on the wall, and walk.

    Always works in a perfect maze. With loops it may circle an island and come
    back to where it began. Time: O(n). The walker itself needs no memory.
    """
    came_from = {start: start}  # only to draw the route afterwards
    yield VISIT, start, start
    if start in goals:
        return [start]
    ways = maze.neighbors(start)
    if not ways:
        return None
    # Begin with a wall on the left, if the start has one: the outer wall for choice.
    across = maze.grid.across(start)
    walls = [port for port, other in enumerate(across) if other not in ways]
    hand = min(walls, key=lambda port: across[port] != start, default=0)
    first = min(ways, key=lambda way: (across.index(way) - hand) % len(across))
    behind, cell = start, first
    while True:
        came_from.setdefault(cell, behind)
        yield VISIT, cell, behind
        if cell in goals:
            return path_to(cell, came_from)
        behind, cell = cell, ways_from_left(maze, cell, behind)[0]
        if (behind, cell) == (start, first):
            raise GaveUpError("looped")
