"""Every route through a maze that repeats no cell."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from itertools import count

from ..base import limits
from ..base.distances import Neighbors
from ..base.events import BATCH, Path, Work
from ..building.solving import Attempt
from ..model.maze import Maze


def route_limit(maze: Maze) -> int:
    """How many routes the command and the page list or count. Each may walk the whole maze."""
    nodes = maze.grid.size << len(maze.locks.keys)
    return max(1, min(limits.LISTED_ROUTES, limits.LISTED_ROUTE_CELLS // nodes))


def each_route(attempt: Attempt) -> Iterator[Path]:
    """The routes, as cells, in the order in which backtracking finds them."""
    return (_cells(attempt, nodes) for nodes in _search(attempt) if nodes)


def count_routes(attempt: Attempt, most: int) -> Work[int]:
    """The number of routes, or `most + 1` if there are more than `most`."""
    found = 0
    for nodes in _search(attempt):
        found += bool(nodes)
        if found > most:
            break
        yield []
    return found


def route_at(attempt: Attempt, index: int) -> Work[Path]:
    """The route at an index of the list, from 0. It is empty if the list is shorter."""
    indices = count()
    for nodes in _search(attempt):
        if nodes and next(indices) == index:
            return _cells(attempt, nodes)
        yield []
    return []


def _cells(attempt: Attempt, nodes: Path) -> Path:
    size = attempt.maze.grid.size
    return [node % size for node in nodes]


def _search(attempt: Attempt) -> Iterator[Path | None]:
    return simple_paths(attempt.graph.neighbors, attempt.start, attempt.goals)


def simple_paths(neighbors: Neighbors, start: int, goals: Collection[int]) -> Iterator[Path | None]:
    """Each path that repeats no node and ends at its first goal, with None now and then as a pause.

    A path is the search's own stack, so copy it before asking for the next.

    This is backtracking with the blocking of Johnson's algorithm for cycles. A node from which no
    goal was reached stays blocked until one of its neighbours is freed, so the work between two
    paths is linear in the size of the graph.
    """
    path = [start]
    if start in goals:
        yield path
        return
    untried = [iter(neighbors(start))]
    blocked = {start}
    waiting_for: defaultdict[int, set[int]] = defaultdict(set)
    fruitful = 0  # so many nodes at the head of the path have led to a goal
    for step in count(1):
        if step % BATCH == 0:
            yield None
        onward = next((node for node in untried[-1] if node not in blocked), None)
        if onward is None:
            untried.pop()
            node = path.pop()
            if not path:
                return
            if fruitful > len(path):
                fruitful = len(path)
                _unblock(node, blocked, waiting_for)
            else:
                for neighbor in neighbors(node):
                    waiting_for[neighbor].add(node)
        elif onward in goals:
            fruitful = len(path)
            path.append(onward)
            yield path
            path.pop()
        else:
            path.append(onward)
            untried.append(iter(neighbors(onward)))
            blocked.add(onward)


def _unblock(first: int, blocked: set[int], waiting_for: dict[int, set[int]]) -> None:
    """Free a node, and in turn all that were blocked for want of it."""
    freed = [first]
    while freed:
        node = freed.pop()
        if node in blocked:
            blocked.remove(node)
            freed += waiting_for.pop(node, ())
