from ..base.events import BACK, VISIT, Search
from ..model.graph import Goals, Graph
from .routes import path_to


def tremaux(maze: Graph, start: int, goals: Goals) -> Search:
    """Chalk each passage as you walk it, and never walk one a third time.

    Finds a route if there is one: the passages marked once. Time and memory: O(n).
    """
    chalked: set[tuple[int, int]] = set()  # each passage, in each direction walked
    came_from = {start: start}
    cell = start
    yield VISIT, start, start
    while cell not in goals:
        unmarked = [
            n for n in maze.neighbors(cell) if (cell, n) not in chalked and (n, cell) not in chalked
        ]
        if unmarked:
            ahead = unmarked[0]
            chalked.add((cell, ahead))
            yield VISIT, ahead, cell
            if ahead in came_from:  # been here before: turn straight back
                chalked.add((ahead, cell))
                yield VISIT, cell, ahead
            else:
                came_from[ahead] = cell
                cell = ahead
        elif cell == start:
            return None
        else:  # leave by the passage that first led here
            yield BACK, cell, cell
            previous, cell = cell, came_from[cell]
            chalked.add((previous, cell))
            yield VISIT, cell, previous
    return path_to(cell, came_from)
