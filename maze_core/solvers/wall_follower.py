from ..base.events import Search
from ..model.graph import Goals, Graph
from .turning import way_along_a_wall, ways_from_left
from .walking import Step, Steps, watch


def wall_follower(maze: Graph, start: int, goals: Goals) -> Search:
    """Keep your left hand on the wall, and walk.

    Always works in a perfect maze. With loops it may circle an island and come
    back to where it began. Time: O(n). The walker itself needs no memory.
    """

    def walk() -> Steps:
        yield Step(start, start)
        if not maze.neighbors(start):
            return
        behind, cell = start, way_along_a_wall(maze, start)
        while True:
            yield Step(cell, behind)
            behind, cell = cell, ways_from_left(maze, cell, behind)[0]

    return (yield from watch(walk(), goals))
