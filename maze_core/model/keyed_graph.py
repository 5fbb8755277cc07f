"""A maze with locks as a solver sees it. The solvers need no change to search it.

Where you can go next depends on the keys that you hold, so a node is a cell together with those
keys. It is still one integer, `cell + size * keys`, in which `keys` has a bit for each key. The
graph is thus a copy of the maze for each set of keys, and picking one up leads to another copy.
That is why a search visits a cell again.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from ..base.checks import Position
from ..grids.layout import Move
from .graph import Goals, Graph, Heuristic, graph_of
from .maze import Maze
from .search import PLAIN_SEARCH, SearchSettings


class KeyedGraph(Graph):
    def __init__(self, maze: Maze, settings: SearchSettings) -> None:
        super().__init__(maze, settings)
        self._plain, self._size = graph_of(maze, settings), maze.grid.size
        self._key_in = {cell: 1 << number for cell, number in maze.locks.keys.items()}
        self.node_count = self._size * 2 * max(self._key_in.values(), default=1)
        self._needs = _keys_needed(maze, settings)
        self.neighbors, self.estimate = self._moves, self._estimate

    def _moves(self, node: int) -> list[int]:
        keys, cell = divmod(node, self._size)
        return [
            self.node_at(neighbor, keys)
            for neighbor in self._plain.neighbors(cell)
            if not self._needs.get((cell, neighbor), 0) & ~keys
        ]

    def node_at(self, cell: int, keys: int = 0) -> int:
        return cell + self._size * (keys | self._key_in.get(cell, 0))

    def nodes_at(self, cells: Iterable[int]) -> list[int]:
        return [node for cell in cells for node in range(cell, self.node_count, self._size)]

    # The rest does not depend on the keys.

    def cost(self, cell: int, neighbor: int) -> float:
        return self._plain.cost(cell % self._size, neighbor % self._size)

    def position(self, cell: int) -> Position:
        return self._plain.position(cell % self._size)

    def _estimate(self, node: int, goal: int) -> float:
        return self._plain.estimate(node % self._size, goal % self._size)

    def heuristic(self, goals: Goals) -> Heuristic:
        guess = self._plain.heuristic(dict.fromkeys(goal % self._size for goal in goals))
        return lambda node: guess(node % self._size)


def _keys_needed(maze: Maze, settings: SearchSettings) -> dict[Move, int]:
    """For each move through a door. A diagonal move past a doorpost needs that door's key too."""
    needs: dict[Move, int] = defaultdict(int)
    grid, doors = maze.grid, maze.locks.doors
    unlocked = graph_of(maze, settings)
    for number in set(doors.values()):
        shut, near = bytearray(maze.passages), set()
        for cell, other in (door for door in doors if doors[door] == number):
            shut[cell] &= ~(1 << grid.port(cell, other))
            shut[other] &= ~(1 << grid.port(other, cell))
            near |= {cell, other}
        locked = graph_of(replace(maze, passages=bytes(shut)), settings)
        for cell in near:
            for other in set(unlocked.neighbors(cell)) - set(locked.neighbors(cell)):
                needs[cell, other] |= 1 << number
                needs[other, cell] |= 1 << number
    return dict(needs)


def graph_to_search(maze: Maze, settings: SearchSettings = PLAIN_SEARCH) -> Graph:
    return KeyedGraph(maze, settings) if maze.locks else graph_of(maze, settings)
