from heapq import heappop, heappush

from ..base.events import PUSH, VISIT, Search
from ..model.graph import Goals, Graph
from .routes import path_to


def greedy(maze: Graph, start: int, goals: Goals) -> Search:
    """Always visit the cell that looks nearest to the goal: the least h.

    Finds a route if there is one, but not the best. Time: O(n log n). Memory: O(n).
    """
    estimate = maze.heuristic(goals)
    frontier = [(estimate(start), start)]
    came_from = {start: start}
    yield PUSH, start, start
    while frontier:
        _, cell = heappop(frontier)
        yield VISIT, cell, came_from[cell]
        if cell in goals:
            return path_to(cell, came_from)
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                heappush(frontier, (estimate(neighbor), neighbor))
                yield PUSH, neighbor, cell
    return None
