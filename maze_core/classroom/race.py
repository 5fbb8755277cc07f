"""Measure algorithms in the same way, so that they can be compared."""

from collections.abc import Iterable
from math import isclose

from ..base.events import BACK, PUSH, VISIT, Event, Work
from ..making.building import Builder
from ..making.solving import Attempt, Solution

Figures = dict[str, float | None]


class Tally:
    """A solver's step is one visit to a cell. Its frontier is what it has found but not visited."""

    def __init__(self, is_depth_first: bool = False) -> None:
        # Depth-first search finds a cell only as it visits it, so its stack is what counts.
        self._joins, self._leaves = (VISIT, BACK) if is_depth_first else (PUSH, VISIT)
        self._frontier: set[int] = set()
        self.steps = self.largest_frontier = 0

    def add(self, events: Iterable[Event]) -> None:
        frontier = self._frontier
        for kind, cell, _ in events:
            self.steps += kind == VISIT
            if kind == self._joins:
                frontier.add(cell)
                self.largest_frontier = max(self.largest_frontier, len(frontier))
            elif kind == self._leaves:
                frontier.discard(cell)

    def figures(self, solution: Solution) -> Figures:
        return {
            "steps": self.steps,
            "moves": solution.moves,
            "cost": solution.cost,
            "visited": solution.visited,
            "frontier": self.largest_frontier or None,
        }


def race_solver(attempt: Attempt) -> Work[tuple[Solution, Figures]]:
    tally = Tally(attempt.entry.depth_first)
    solution = yield from attempt.run(tally.add)
    return solution, tally.figures(solution)


def is_best(solution: Solution, cheapest: Solution) -> bool | None:
    """Whether no route costs less. None where there is no route to judge by."""
    if cheapest.cost is None:
        return None
    return solution.cost is not None and isclose(solution.cost, cheapest.cost)


def race_generator(builder: Builder) -> Work[Figures]:
    """A generator's step is one event: a wall or tile changed, or a move of its cursor."""
    draft, steps = builder.blank(), 0
    for batch in builder.carve(draft):
        steps += len(batch)
        yield batch
    ways = [len(draft.ways(cell)) for cell in draft.carvable.cells if not draft.solid[cell]]
    return {
        "steps": steps,
        "dead_ends": ways.count(1),
        "junctions": sum(count > 2 for count in ways),
    }
