from heapq import heappop, heappush

from ..base.events import PUSH, VISIT, Search
from ..model.graph import Goals, Graph
from .routes import path_to


def dijkstra(maze: Graph, start: int, goals: Goals) -> Search:
    """Always visit the cell with the least cost so far, g.

    Finds the cheapest route. Time: O(n log n). Memory: O(n).
    """
    frontier = [(0.0, start)]
    came_from = {start: start}
    cost_so_far = {start: 0.0}
    yield PUSH, start, start
    while frontier:
        g, cell = heappop(frontier)
        if g > cost_so_far[cell]:
            continue  # a cheaper way here was found since
        yield VISIT, cell, came_from[cell]
        if cell in goals:
            return path_to(cell, came_from)
        for neighbor in maze.neighbors(cell):
            new_g = g + maze.cost(cell, neighbor)
            if neighbor not in cost_so_far or new_g < cost_so_far[neighbor]:
                cost_so_far[neighbor] = new_g
                came_from[neighbor] = cell
                heappush(frontier, (new_g, neighbor))
                yield PUSH, neighbor, cell
    return None
