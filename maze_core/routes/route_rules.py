"""What makes a route valid, shortest and cheapest, for `verify` and for the grader alike."""

from collections.abc import Callable
from itertools import pairwise
from operator import indexOf
from typing import Literal, NamedTuple

from ..base.errors import MazeError
from ..base.events import Path
from ..building.solving import cost_of
from .best_routes import BestRoutes, Detour


class Fault(NamedTuple):
    kind: Literal["missed", "start", "move", "goal"]
    move: int  # counted from 1; one past the last, if the route stops short
    nodes: Path  # where it is


class Shortfall(NamedTuple):
    why: MazeError
    detour: Detour


def first_move(path: Path, is_wrong: Callable[[int, int], bool]) -> int | None:
    """The number of the first wrong move, from 1. A repeated move is tested only once."""
    wrong = next((move for move in dict.fromkeys(pairwise(path)) if is_wrong(*move)), None)
    return wrong and indexOf(pairwise(path), wrong) + 1


def first_fault(best: BestRoutes, path: Path) -> Fault | None:
    """An empty path says that there is no route."""
    if not path:
        return Fault("missed", 1, []) if best.has_route else None
    if path[0] != best.start:
        return Fault("start", 1, path[:1])
    if move := first_move(path, lambda node, onward: onward not in best.graph.neighbors(node)):
        return Fault("move", move, path[move - 1 : move + 1])
    if path[-1] not in best.goals:
        leaving = (move for move, node in enumerate(path, 1) if node in best.goals)
        return Fault("goal", next(leaving, len(path)), path[-1:])
    return None


def too_long(best: BestRoutes, path: Path) -> Shortfall | None:
    if not (detour := best.longer(path)):
        return None
    moves, fewest = len(path) - 1, len(detour.better) - 1
    return Shortfall(MazeError("route_long", count=moves, best=fewest, move=detour.move), detour)


def too_costly(best: BestRoutes, path: Path) -> Shortfall | None:
    if not (detour := best.costlier(path)):
        return None
    cost, least = _rounded_apart(cost_of(best.graph, path), cost_of(best.graph, detour.better))
    return Shortfall(MazeError("route_dear", cost=cost, best=least, move=detour.move), detour)


def _rounded_apart(cost: float, least: float) -> tuple[float, float]:
    """Round to two decimals, or to as many more as tell the two apart."""
    digits = next((n for n in range(2, 12) if round(cost, n) != round(least, n)), 12)
    return round(cost, digits), round(least, digits)
