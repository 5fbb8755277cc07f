"""`all_routes`."""

from collections.abc import Iterator

from ..base.checks import Position
from ..model.maze import End, Maze
from ..routes.route_listing import each_route
from .arguments import checks_keywords
from .searching import checked_search


@checks_keywords()
def all_routes(
    maze: Maze,
    *,
    start: Position | End | None = None,
    goal: Position | End | None = None,
    order: str | None = None,
    diagonal: bool | None = None,
) -> Iterator[list[int]]:
    """Every route that repeats no cell, from the first entrance to the first exit that it meets.

    Each is found when it is asked for, and there may be too many ever to finish. With locks, a
    route may return to a cell once it holds another key. The options are those of `solve`.
    """
    search = checked_search(maze, "bfs", start=start, goal=goal, order=order, diagonal=diagonal)
    return each_route(search.attempt())
