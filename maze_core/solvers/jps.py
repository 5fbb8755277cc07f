from heapq import heappop, heappush
from itertools import pairwise

from ..base.events import LINK, PUSH, VISIT, Search
from ..model.graph import Goals, Graph
from .jumps import Jumps
from .routes import path_to


def jps(maze: Graph, start: int, goals: Goals) -> Search:
    """A* that runs straight over open ground, and stops only where it may need to turn.

    Finds the cheapest route on even ground. Time: O(n log n). Memory: O(n).
    """
    jumps = Jumps(maze, goals)
    estimate = maze.heuristic(goals)
    frontier = [(estimate(start), estimate(start), start)]
    came_from = {start: start}
    cost_so_far = {start: 0.0}
    visited = set()
    yield PUSH, start, start
    while frontier:
        _, _, cell = heappop(frontier)
        if cell in visited:
            continue
        visited.add(cell)
        yield VISIT, cell, came_from[cell]
        if cell in goals:
            legs = pairwise(path_to(cell, came_from))
            return [start] + [tile for leg in legs for tile in jumps.line(*leg)]
        for point in jumps.from_point(cell, came_from[cell]):
            g = cost_so_far[cell] + maze.estimate(cell, point)  # exact on a clear run
            if point not in visited and (point not in cost_so_far or g < cost_so_far[point]):
                cost_so_far[point] = g
                came_from[point] = cell
                yield LINK, point, cell
                h = estimate(point)
                heappush(frontier, (g + h, h, point))
                yield PUSH, point, cell
    return None
