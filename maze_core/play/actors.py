"""The characters that move by themselves: guards, and a rival."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from ..base.events import VISIT, Path
from ..building.solving import Attempt
from ..model.search import SearchSettings
from ..solvers.routes import GaveUpError
from .world import SIGHT, HeldKeys, World

PATROL_MS, CHASE_MS, RIVAL_MS = 520, 280, 380
MAX_CHASE_MOVES = 12  # the most moves that a guard goes from its patrol route


@dataclass(frozen=True)
class Easing:
    """How much easier than usual a level's guards are to pass."""

    slowness: int = 100  # the time that a move takes, in percent of the usual
    notice: int | None = None  # they chase only a player who is within so many moves
    margin: int = 0  # a patrol turns back so many moves short of the best route


NO_EASING = Easing()


@dataclass
class Guard:
    """Patrols to and fro. It chases a player whom it sees, then returns the way that it came."""

    patrol: tuple[int, ...]
    phase: int = 0  # how far along the patrol route and back
    chase_path: tuple[int, ...] = ()
    target: int | None = None  # where the player was last seen
    due: int = PATROL_MS

    @property
    def patrol_cell(self) -> int:
        lap = 2 * len(self.patrol) - 2
        return self.patrol[min(self.phase % lap, -self.phase % lap)]

    @property
    def cell(self) -> int:
        return self.chase_path[-1] if self.chase_path else self.patrol_cell

    def move(
        self, world: World, player: int | None, keys: HeldKeys = (), easing: Easing = NO_EASING
    ) -> None:
        """`player` is None while they are invisible. Only their `keys` open doors to a guard."""
        seen = world.in_sight(self.cell)
        if player in seen and (easing.notice is None or len(seen[player]) <= easing.notice):
            self.target = player
        way: Path = []
        if self.target is not None and len(self.chase_path) < MAX_CHASE_MOVES:
            way = world.around(self.cell, SIGHT + 4, keys=keys).get(self.target, [])
        if way:
            is_retracing = (self.patrol_cell, *self.chase_path)[-2:-1] == (way[0],)
            self.chase_path = self.chase_path[:-1] if is_retracing else (*self.chase_path, way[0])
        elif self.chase_path:
            self.target, self.chase_path = None, self.chase_path[:-1]
        else:
            if self.patrol_cell in self.patrol[: easing.margin + 1]:
                self.phase = self.patrol.index(self.patrol_cell)  # the same cell, facing away
            self.target, self.phase = None, self.phase + 1
        self.due += (CHASE_MS if way else PATROL_MS) * easing.slowness // 100


class Rival:
    """A solver that walks, one cell at a time. If it gives up, it stands still."""

    def __init__(self, world: World, solver: str) -> None:
        self._steps = self._walk(Attempt(world.maze, SearchSettings(solver)))
        self.cell, self.due = next(self._steps), RIVAL_MS

    @staticmethod
    def _walk(attempt: Attempt) -> Iterator[int]:
        with suppress(GaveUpError):
            yield from (cell for kind, cell, _ in attempt.search() if kind == VISIT)

    def move(self) -> None:
        self.cell = next(self._steps, self.cell)
        self.due += RIVAL_MS
