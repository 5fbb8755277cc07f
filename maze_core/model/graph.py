"""A maze as a solver sees it: moves, their costs and an estimate. Walls and tiles look alike."""

from collections.abc import Callable, Collection
from functools import partial
from math import sqrt

from ..base.checks import Position
from ..base.distances import Neighbors
from ..grids.square import DIRECTIONS, DOWN, LEFT, RIGHT, UP
from .maze import Maze
from .registry import Traits

Goals = Collection[int]
DIAGONAL = sqrt(2)
MOST_GOALS_TO_AIM_AT = 16


class Graph:
    def __init__(self, maze: Maze, order: str = DIRECTIONS) -> None:
        Traits.of(maze).check_order(order)
        self.grid, self.solid, self.costs = maze.grid, maze.solid, maze.costs
        self.passages = maze.passages
        self.estimate: Callable[[int, int], float] = maze.grid.estimate
        self._estimate_to = maze.grid.estimate_to
        tried = [DIRECTIONS.index(letter) for letter in order] if order != DIRECTIONS else []
        # The cells one move away, in the order in which to try them.
        self.neighbors: Neighbors = maze.grid.ways(maze.passages, tried)

    def cost(self, cell: int, neighbor: int) -> float:
        return self.costs[neighbor]

    def position(self, cell: int) -> Position:
        return self.grid.position(cell)

    def heuristic(self, goals: Goals) -> Callable[[int], float]:
        """The function h: never more than the cost from a cell to the nearest goal."""
        estimate = self.estimate
        first = next(iter(goals))
        if len(goals) == 1:
            return self._estimate_to(first)
        if len(goals) <= MOST_GOALS_TO_AIM_AT:
            return lambda cell: min([estimate(cell, goal) for goal in goals])
        # Asking every goal would make each step slow. Aim at a ball that holds them all.
        radius = max(estimate(first, goal) for goal in goals)
        return lambda cell: max(0, estimate(cell, first) - radius)


class DiagonalGraph(Graph):
    """A square tile map on which a move may cross a corner, if both tiles beside it are free."""

    CORNERS = ((UP, RIGHT), (DOWN, RIGHT), (DOWN, LEFT), (UP, LEFT))

    def __init__(self, maze: Maze, order: str = DIRECTIONS) -> None:
        Traits.of(maze).check_diagonals()
        super().__init__(maze, order)
        self.estimate = self._octile
        self._estimate_to = lambda goal: partial(self._octile, goal)
        self._straight, self.neighbors = self.neighbors, self._straight_then_diagonal
        cols = maze.cols
        steps = (-cols, 1, cols, -1)
        self._corners = [  # the two ports that must be open, and the step between them
            (1 << upright | 1 << level, steps[upright] + steps[level])
            for upright, level in self.CORNERS
        ]

    def _straight_then_diagonal(self, cell: int) -> list[int]:
        cells, open_ports = self._straight(cell), self.passages[cell]
        for ports, step in self._corners:
            if open_ports & ports == ports and not self.solid[cell + step]:
                cells.append(cell + step)
        return cells

    def cost(self, cell: int, neighbor: int) -> float:
        is_straight = neighbor in self.grid.across(cell)
        return self.costs[neighbor] * (1 if is_straight else DIAGONAL)

    def _octile(self, cell: int, goal: int) -> float:
        cols = self.grid.cols
        down, across = abs(cell // cols - goal // cols), abs(cell % cols - goal % cols)
        return max(down, across) + (DIAGONAL - 1) * min(down, across)


def graph_of(maze: Maze, order: str = DIRECTIONS, diagonal: bool = False) -> Graph:
    return DiagonalGraph(maze, order) if diagonal else Graph(maze, order)
