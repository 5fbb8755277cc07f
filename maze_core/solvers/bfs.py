from collections import deque

from ..base.events import PUSH, VISIT, Search
from ..model.graph import Goals, Graph
from .routes import path_to


def bfs(maze: Graph, start: int, goals: Goals) -> Search:
    """Visit cells in the order in which they were found: layer by layer.

    Finds the route of fewest moves. Time and memory: O(n).
    """
    frontier = deque([start])
    came_from = {start: start}
    yield PUSH, start, start
    while frontier:
        cell = frontier.popleft()
        yield VISIT, cell, came_from[cell]
        if cell in goals:
            return path_to(cell, came_from)
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                frontier.append(neighbor)
                yield PUSH, neighbor, cell
    return None
