from ..base.events import VISIT, Search
from ..model.graph import Goals, Graph
from .routes import GaveUpError, path_to
from .turning import turn, ways_from_left

SLACK = 45  # degrees: not every shape has a move that goes dead ahead


def pledge(maze: Graph, start: int, goals: Goals) -> Search:
    """Keep one heading. At an obstacle, follow its wall and add up your turns;
    let go only when they cancel out.

    Escapes from islands, but can miss a goal inside the maze. Time: O(n) a lap.
    """
    came_from = {start: start}  # only to draw the route afterwards
    yield VISIT, start, start
    if start in goals:
        return [start]
    if not maze.neighbors(start):
        return None
    behind, cell = start, min(maze.neighbors(start), key=maze.heuristic(goals))
    bearing = maze.grid.layout.bearing
    facing, turned = bearing(behind, cell) or 0, 0
    let_go_at: set[tuple[int, int, int]] = set()
    this_wall: dict[tuple[int, int], int] = {}  # the turns so far, at each move along it
    while True:
        came_from.setdefault(cell, behind)
        yield VISIT, cell, behind
        if cell in goals:
            return path_to(cell, came_from)
        if (behind, cell, turned) in let_go_at:
            raise GaveUpError("looped")
        if turned >= this_wall.get((behind, cell), turned + 1):
            raise GaveUpError("looped")  # a whole lap, and no nearer to letting go
        this_wall[behind, cell] = turned
        for ahead in ways_from_left(maze, cell, behind):
            change = turn(facing, bearing(cell, ahead))
            if turned + change >= -SLACK:  # never turn left of the heading
                break
            let_go_at.add((behind, cell, turned))
            this_wall.clear()
        facing, turned = facing + change, turned + change
        behind, cell = cell, ahead
