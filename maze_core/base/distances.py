"""Breadth-first distances, for the code that measures a maze and shows no search."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from .events import BATCH, Path, Work

Neighbors = Callable[[int], list[int]]
UNREACHED = -1


class Flood(NamedTuple):
    moves: list[int]  # for each cell, or UNREACHED
    reached: list[int]  # nearest first

    def way_back(self, neighbors: Neighbors, cell: int) -> Path:
        """A shortest route from a reached cell to a source."""
        path = [cell]
        for left in reversed(range(self.moves[cell])):
            path.append(next(n for n in neighbors(path[-1]) if self.moves[n] == left))
        return path


def flood(neighbors: Neighbors, sources: Iterable[int], moves: list[int]) -> Work[Flood]:
    """Fill in `moves` for each cell that can be reached from the sources and is still UNREACHED."""
    reached = list(dict.fromkeys(sources))
    for cell in reached:
        moves[cell] = 0
    for count, cell in enumerate(reached, 1):
        further = moves[cell] + 1
        for neighbor in neighbors(cell):
            if moves[neighbor] == UNREACHED:
                moves[neighbor] = further
                reached.append(neighbor)
        if count % BATCH == 0:
            yield []
    return Flood(moves, reached)


def distances(neighbors: Neighbors, sources: Iterable[int], size: int) -> Work[Flood]:
    return flood(neighbors, sources, [UNREACHED] * size)
