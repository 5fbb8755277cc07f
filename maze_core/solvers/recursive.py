from ..base.events import BACK, VISIT, Path, Search
from ..base.recursion import Call, recurse
from ..model.graph import Goals, Graph


def recursive(maze: Graph, start: int, goals: Goals) -> Search:
    """Try each direction by recursion, and backtrack when none leads to the goal.

    Finds a route if there is one, but not the shortest. Time and memory: O(n).
    """
    visited: set[int] = set()
    path: Path = []

    def explore(cell: int, previous: int) -> Call[bool]:
        visited.add(cell)
        path.append(cell)
        yield VISIT, cell, previous
        if cell in goals:
            return True
        for neighbor in maze.neighbors(cell):
            if neighbor not in visited:
                found = yield explore(neighbor, cell)  # the recursive call
                if found:
                    return True
        path.pop()
        yield BACK, cell, cell
        return False

    found = yield from recurse(explore(start, start))
    return path if found else None
