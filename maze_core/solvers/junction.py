from collections import deque
from heapq import heappop, heappush

from ..base.events import LINK, PUSH, VISIT, Events, Path, Search
from ..model.graph import Goals, Graph
from .routes import path_to

Corridors = dict[int, list[Path]]  # for each junction, the corridors that leave it


def junction(maze: Graph, start: int, goals: Goals) -> Search:
    """Shrink each corridor to one edge between junctions, then run Dijkstra on those.

    Finds the cheapest route. Time: O(n + j log j) for j junctions. Memory: O(n).
    """
    corridors: Corridors = {start: []}
    yield from contract(maze, start, goals, corridors)
    return (yield from search(maze, start, goals, corridors))


def contract(maze: Graph, start: int, goals: Goals, corridors: Corridors) -> Events:
    """Find every corridor. Dead ends, the start and the goals count as junctions."""
    queue = deque([start])
    while queue:
        node = queue.popleft()
        for neighbor in maze.neighbors(node):
            corridor = follow(maze, start, goals, [node, neighbor])
            corridors[node].append(corridor)
            end = corridor[-1]
            if end not in corridors:
                corridors[end] = []
                queue.append(end)
            if not corridors[end]:  # not yet drawn from its other end
                yield LINK, end, node


def follow(maze: Graph, start: int, goals: Goals, corridor: Path) -> Path:
    """Lengthen a corridor for as long as there is just one way on."""
    behind, cell = corridor
    while cell != start and cell not in goals:
        ways = maze.neighbors(cell)
        if len(ways) != 2:
            break
        ways.remove(behind)
        behind, cell = cell, ways[0]
        corridor.append(cell)
    return corridor


def search(maze: Graph, start: int, goals: Goals, corridors: Corridors) -> Search:
    """Dijkstra's algorithm, a whole corridor at a time."""
    frontier = [(0.0, start)]
    came_from = {start: start}
    came_by: dict[int, Path] = {}
    cost_so_far = {start: 0.0}
    yield PUSH, start, start
    while frontier:
        g, node = heappop(frontier)
        if g > cost_so_far[node]:
            continue  # a cheaper way here was found since
        yield VISIT, node, came_from[node]
        if node in goals:
            route = [start]
            for stop in path_to(node, came_from)[1:]:
                route += came_by[stop][1:]
            return route
        for corridor in corridors[node]:
            end = corridor[-1]
            new_g = g + sum(map(maze.cost, corridor, corridor[1:]))
            if end not in cost_so_far or new_g < cost_so_far[end]:
                cost_so_far[end] = new_g
                came_from[end] = node
                came_by[end] = corridor
                heappush(frontier, (new_g, end))
                yield PUSH, end, node
    return None
