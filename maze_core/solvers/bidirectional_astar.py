from heapq import heappop, heappush
from math import inf

from ..base.events import PUSH, VISIT, Search
from ..model.graph import Goals, Graph
from .routes import path_through


class Half:
    """What one of the two searches remembers."""

    def __init__(self, maze: Graph, sources: Goals, targets: Goals) -> None:
        self.estimate = maze.heuristic(targets)
        self.frontier = sorted((self.estimate(c), self.estimate(c), c) for c in sources)
        self.came_from = {cell: cell for cell in sources}
        self.cost_so_far = dict.fromkeys(sources, 0.0)
        self.visited: set[int] = set()


def bidirectional_astar(maze: Graph, start: int, goals: Goals) -> Search:
    """Run A* from both ends in turn. The first meeting need not be the best, so go
    on until one frontier holds nothing that could beat the best meeting so far.

    Finds the cheapest route. Time: O(n log n). Memory: O(n).
    """
    forward, backward = Half(maze, [start], goals), Half(maze, goals, [start])
    half, other = forward, backward
    best, meeting = inf, None
    for end in (start, *goals):
        yield PUSH, end, end
    while half.frontier and half.frontier[0][0] < best:
        _, _, cell = heappop(half.frontier)
        if cell in half.visited:
            continue
        half.visited.add(cell)
        yield VISIT, cell, half.came_from[cell]
        if (total := half.cost_so_far[cell] + other.cost_so_far.get(cell, inf)) < best:
            best, meeting = total, cell
        for neighbor in maze.neighbors(cell):
            move = (cell, neighbor) if half is forward else (neighbor, cell)
            g = half.cost_so_far[cell] + maze.cost(*move)
            if neighbor not in half.visited and g < half.cost_so_far.get(neighbor, inf):
                half.cost_so_far[neighbor] = g
                half.came_from[neighbor] = cell
                h = half.estimate(neighbor)
                heappush(half.frontier, (g + h, h, neighbor))
                yield PUSH, neighbor, cell
        half, other = other, half
    if meeting is None:
        return None
    return path_through(meeting, forward.came_from, backward.came_from)
