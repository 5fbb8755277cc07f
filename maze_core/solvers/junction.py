from heapq import heappop, heappush
from itertools import pairwise

from ..base.events import LINK, PUSH, VISIT, Path, Search
from ..model.graph import Goals, Graph
from .routes import path_to


def junction(maze: Graph, start: int, goals: Goals) -> Search:
    """Shrink each corridor to one edge between junctions, then run Dijkstra on those.

    Finds the cheapest route. Time: O(n + j log j) for j junctions. Memory: O(n).
    """

    def corridor(node: int, first: int) -> Path:
        cells = [node, first]
        while first != start and first not in goals and len(ways := maze.neighbors(first)) == 2:
            first = ways[0] if ways[1] == cells[-2] else ways[1]
            cells.append(first)
        return cells

    edges: dict[int, list[Path]] = {start: []}
    nodes = [start]
    for node in nodes:
        for neighbor in maze.neighbors(node):
            edges[node].append(corridor(node, neighbor))
            end = edges[node][-1][-1]
            if end not in edges:
                edges[end] = []
                nodes.append(end)
            if not edges[end]:  # not yet drawn from its other end
                yield LINK, end, node

    frontier = [(0.0, start)]
    came_from = {start: start}
    came_by = {start: [start]}
    cost_so_far = {start: 0.0}
    yield PUSH, start, start
    while frontier:
        g, node = heappop(frontier)
        if g > cost_so_far[node]:
            continue
        yield VISIT, node, came_from[node]
        if node in goals:
            return [start] + [c for stop in path_to(node, came_from) for c in came_by[stop][1:]]
        for cells in edges[node]:
            end, new_g = cells[-1], g + sum(maze.cost(*move) for move in pairwise(cells))
            if end not in cost_so_far or new_g < cost_so_far[end]:
                cost_so_far[end], came_from[end], came_by[end] = new_g, node, cells
                heappush(frontier, (new_g, end))
                yield PUSH, end, node
    return None
