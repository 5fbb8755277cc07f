"""The right answers on one maze, worked out once for a whole class."""

from dataclasses import replace
from weakref import WeakKeyDictionary

from ..base.errors import MazeError
from ..base.events import finish
from ..building.solving import Attempt
from ..model.maze import Maze
from ..model.search import SearchSettings
from ..routes.best_routes import BestRoutes
from .search_budget import Effort, effort_of


def check_unlocked(maze: Maze) -> None:
    """Refuse locks: a correct search over cells would fail on them."""
    if maze.locks:
        raise MazeError("function_locks")


def student_search(maze: Maze, settings: SearchSettings) -> SearchSettings:
    """The search that a student is set. It has one goal: the chosen exit, or else the cheapest."""
    check_unlocked(maze)
    search = SearchSettings("dijkstra", settings.order, settings.diagonal, settings.pair)
    if search.pair or len(maze.exits) == 1:
        return replace(search, pair=search.pair or (0, 0))
    path, exits = finish(Attempt(maze, search).run()).path, [end.cell for end in maze.exits]
    return replace(search, pair=(0, exits.index(path[-1]) if path else 0))


class Reference(BestRoutes):
    def __init__(self, maze: Maze, settings: SearchSettings) -> None:
        self.search = student_search(maze, settings)
        attempt = Attempt(maze, self.search)
        super().__init__(attempt.graph, attempt.start, attempt.goals)
        [self.goal] = attempt.goals
        self.efforts: dict[str, Effort] = {}  # by solver


_cache: WeakKeyDictionary[Maze, dict[SearchSettings, Reference]] = WeakKeyDictionary()


def reference_for(maze: Maze, settings: SearchSettings) -> Reference:
    """Cached for as long as the maze lives."""
    known = _cache.setdefault(maze, {})
    if settings not in known:
        known[settings] = Reference(maze, settings)
    return known[settings]


def reference_effort(solver: str, maze: Maze, settings: SearchSettings) -> Effort:
    reference = reference_for(maze, settings)
    if solver not in reference.efforts:
        reference.efforts[solver] = effort_of(solver, maze, reference.search)
    return reference.efforts[solver]
