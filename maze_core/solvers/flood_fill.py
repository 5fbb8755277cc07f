from collections import deque

from ..base.events import VISIT, Search
from ..model.graph import Goals, Graph
from .routes import path_to


def flood_fill(maze: Graph, start: int, goals: Goals) -> Search:
    """A micromouse: assume that unseen walls are open, flood distances from the
    goal, and walk downhill. When a new wall is in the way, flood again.

    Finds a route if there is one. Time: O(n²) at worst. Memory: O(n).
    """
    believed = [maze.grid.neighbors(cell) for cell in range(maze.grid.size)]

    def flood(mouse: int) -> dict[int, int]:
        distance = dict.fromkeys(goals, 0)
        queue = deque(goals)
        while queue and (cell := queue.popleft()) != mouse:
            for neighbor in believed[cell]:
                if neighbor not in distance:
                    distance[neighbor] = distance[cell] + 1
                    queue.append(neighbor)
        return distance

    came_from = {start: start}
    cell, distance = start, flood(start)
    yield VISIT, start, start
    while cell not in goals:
        seen_open = maze.neighbors(cell)
        for neighbor in believed[cell]:
            if neighbor not in seen_open:
                believed[neighbor].remove(cell)
        believed[cell] = seen_open
        if cell not in distance:
            return None  # the walls seen so far already shut the mouse in
        if downhill := [n for n in seen_open if distance.get(n) == distance[cell] - 1]:
            previous, cell = cell, downhill[0]
            came_from.setdefault(cell, previous)
            yield VISIT, cell, previous
        else:
            distance = flood(cell)
    return path_to(cell, came_from)
