"""How solvers turn what they remember into a route, and how a walker gives up."""

from collections.abc import Mapping
from typing import Literal

from ..base.events import Path


class GaveUpError(Exception):
    """A walker stopped without learning whether there is a route."""

    def __init__(self, reason: Literal["looped", "out-of-steps"]) -> None:
        self.reason = reason


def path_to(cell: int, came_from: Mapping[int, int]) -> Path:
    """Follow `came_from` back to the start, which came from itself."""
    path = [cell]
    while came_from[cell] != cell:
        cell = came_from[cell]
        path.append(cell)
    return path[::-1]


def path_through(cell: int, from_start: Mapping[int, int], from_goal: Mapping[int, int]) -> Path:
    """Join two searches at the cell where they met."""
    return path_to(cell, from_start) + path_to(cell, from_goal)[-2::-1]
