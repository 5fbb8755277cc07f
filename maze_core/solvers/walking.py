"""Watch a walker that has no memory: keep its route, and stop it if it goes round for ever."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from ..base.events import VISIT, Search
from ..grids.layout import Move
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
    first_move = None
    laps = Laps()
    for cell, behind, turned, has_let_go in steps:
        if turned is None and (cell, behind) == first_move:
            raise GaveUpError("looped")  # with no count to change, this lap would be the same
        if first_move is None and cell != behind:
            first_move = cell, behind
        came_from.setdefault(cell, behind)
        yield VISIT, cell, behind
        if cell in goals:
            return path_to(cell, came_from)
        if turned is not None and laps.are_endless((cell, behind), turned, has_let_go):
            raise GaveUpError("looped")
    return None


class Laps:
    """A walker that counts its turns may need several laps of a wall before it lets go."""

    def __init__(self) -> None:
        self.this_wall: dict[Move, int] = {}  # the turns so far, at each move along it
        self.let_go_at: set[tuple[Move, int] | None] = set()
        self.last: tuple[Move, int] | None = None

    def are_endless(self, move: Move, turned: int, has_let_go: bool) -> bool:
        if has_let_go:
            self.let_go_at.add(self.last)
            self.this_wall.clear()
        is_no_nearer_to_letting_go = turned >= self.this_wall.get(move, inf)
        self.this_wall[move] = turned
        self.last = move, turned
        return is_no_nearer_to_letting_go or self.last in self.let_go_at
