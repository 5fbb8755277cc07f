"""How far each node is from a goal, and so where a route leaves every best one."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from heapq import heappop, heappush
from itertools import pairwise
from math import inf, isclose
from typing import NamedTuple

from ..base.distances import UNREACHED, Neighbors, breadth_first, distances
from ..base.events import Path, finish
from ..model.graph import Graph
from ..model.keyed_graph import KeyedGraph


class Detour(NamedTuple):
    move: int  # the first move, counted from 1, that leaves every best route
    better: Path  # a best route, which is the same until that move


class BestRoutes:
    def __init__(self, graph: Graph, start: int, goals: Collection[int]) -> None:
        self.graph, self.start, self.goals = graph, start, goals
        self._before, self._size = graph.neighbors, graph.grid.size
        if isinstance(graph, KeyedGraph):  # a move that picks up a key has no reverse
            self._before, self._size = _moves_into(graph, start), graph.node_count
        self._moves_left = finish(distances(self._before, goals, self._size)).moves
        self.has_route = self._moves_left[start] != UNREACHED

    @cached_property
    def _cost_left(self) -> list[float]:
        """Dijkstra from the goals. Costs are taken towards them, as they are not symmetric."""
        graph, heap = self.graph, sorted((0.0, goal) for goal in self.goals)
        left = [inf] * self._size
        for goal in self.goals:
            left[goal] = 0
        while heap:
            cost, cell = heappop(heap)
            for before in self._before(cell) if cost == left[cell] else ():
                if (through := cost + graph.cost(before, cell)) < left[before]:
                    left[before] = through
                    heappush(heap, (through, before))
        return left

    def longer(self, path: Path) -> Detour | None:
        return self._detour(path, self._moves_left, lambda *_: 1)

    def costlier(self, path: Path) -> Detour | None:
        return self._detour(path, self._cost_left, self.graph.cost)

    def _detour(
        self,
        path: Path,
        left: Sequence[float] | dict[int, int],
        move_cost: Callable[[int, int], float],
    ) -> Detour | None:
        def is_best(cell: int, onward: int) -> bool:
            # Equal sums of diagonal moves may differ in their last digits.
            return isclose(move_cost(cell, onward) + left[onward], left[cell])

        move = next((at for at, step in enumerate(pairwise(path), 1) if not is_best(*step)), None)
        if move is None:
            return None
        better = path[:move]
        while (cell := better[-1]) not in self.goals:
            better.append(next(each for each in self.graph.neighbors(cell) if is_best(cell, each)))
        return Detour(move, better)


def _moves_into(graph: Graph, start: int) -> Neighbors:
    sources = defaultdict(list)
    for node in breadth_first(graph.neighbors, [start]):
        for onward in graph.neighbors(node):
            sources[onward].append(node)
    return sources.__getitem__
