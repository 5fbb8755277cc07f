"""Watch a walker that has no memory: keep its route, and stop it if it goes round for ever."""

from collections.abc import Iterator
from typing import NamedTuple

from ..base.events import VISIT, Search
from ..model.graph import Goals
from .routes import GaveUpError, path_to


class Step(NamedTuple):
    cell: int
    behind: int
    turned: int | None = None  # in degrees, if the walker counts its turns
    has_let_go: bool = False  # of the wall, to make this step


Steps = Iterator[Step]


def watch(steps: Steps, goals: Goals) -> Search:
    """Tell each step as a visit, until the walker is at a goal or is known to be in a loop."""
    came_from: dict[int, int] = {}
    this_wall: dict[tuple[int, int], int] = {}  # the turns so far, at each move along it
    let_go_at: set[tuple[int, int, int]] = set()
    first_move = last = None
    for cell, behind, turned, has_let_go in steps:
        if turned is None:  # one wall is all that it knows, so a lap ends where it began
            if (cell, behind) == first_move:
                raise GaveUpError("looped")
            if first_move is None and cell != behind:
                first_move = cell, behind
        came_from.setdefault(cell, behind)
        yield VISIT, cell, behind
        if cell in goals:
            return path_to(cell, came_from)
        if turned is not None:
            if has_let_go and last:
                let_go_at.add(last)
                this_wall.clear()
            last = cell, behind, turned
            is_no_nearer_to_letting_go = turned >= this_wall.get((cell, behind), turned + 1)
            if last in let_go_at or is_no_nearer_to_letting_go:
                raise GaveUpError("looped")
            this_wall[cell, behind] = turned
    return None
