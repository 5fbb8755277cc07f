from ..base.events import BACK, VISIT, Search
from ..model.graph import Goals, Graph


def dfs(maze: Graph, start: int, goals: Goals) -> Search:
    """Go as deep as you can, and back out of dead ends. The stack is the route.

    Finds a route if there is one, but not the shortest. Time and memory: O(n).
    """
    stack = [start]
    visited = {start}
    yield VISIT, start, start
    while stack:
        cell = stack[-1]
        if cell in goals:
            return stack
        for neighbor in maze.neighbors(cell):
            if neighbor not in visited:
                visited.add(neighbor)
                stack.append(neighbor)
                yield VISIT, neighbor, cell
                break
        else:
            stack.pop()
            yield BACK, cell, cell
    return None
