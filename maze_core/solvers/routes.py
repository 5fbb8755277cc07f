"""How solvers turn what they remember into a route, and how a walker gives up."""

from typing import Literal

from ..base.distances import Table, path_to
from ..base.events import Path

__all__ = ["GaveUpError", "path_through", "path_to"]


class GaveUpError(Exception):
    """A walker stopped without learning whether there is a route."""

    def __init__(self, reason: Literal["looped", "out-of-steps"]) -> None:
        self.reason = reason


def path_through(cell: int, from_start: Table, from_goal: Table) -> Path:
    """Join two searches at the cell where they met."""
    return path_to(cell, from_start) + path_to(cell, from_goal)[-2::-1]
