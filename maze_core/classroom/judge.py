"""Try a student's function on one maze, and say what is wrong with its answer."""

import reprlib
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Protocol

from ..base.distances import UNREACHED, distances
from ..base.errors import MazeError
from ..base.events import VISIT, Event, Path, finish
from ..building.solving import SearchResult, cost_of
from ..grids import Grid
from ..model.draft import Draft
from ..model.maze import Maze
from ..model.search import PLAIN_SEARCH, SearchSettings
from ..routes.best_routes import Detour
from ..routes.route_rules import Fault, first_fault, too_costly, too_long
from .reference import Reference, reference_for
from .student_api import NotARoute, Recorder, StudentGrid, StudentMaze, as_route, is_cell
from .task import Task


class Code(Protocol):
    """A function, or the record of what a student's file did."""

    def call(self, name: str, cells: int, *arguments: object) -> object: ...


class Highlights(NamedTuple):
    """What a picture of a problem shows, besides the route."""

    cells: Path  # those of the wrong step
    better: Path  # a route that is as short or as cheap as can be


@dataclass
class Try:
    events: list[Event]
    path: Path = field(default_factory=list)
    fault: MazeError | None = None  # why the answer is not valid
    not_shortest: MazeError | None = None  # why a valid route is not the shortest
    not_cheapest: MazeError | None = None  # why it is not the cheapest
    marked: Path = field(default_factory=list)  # where the fault is
    # By error code: route_long, route_dear.
    detours: dict[str, Detour] = field(default_factory=dict)
    is_cheapest: bool = False
    is_perfect: bool = False
    solution: SearchResult | None = None
    search: SearchSettings = PLAIN_SEARCH  # the moves and the two ends that the solver was given

    def shortfall(self, task: Task | None) -> MazeError | None:
        """What a valid answer lacks. With no task, a detour that saves cost is no mistake."""
        if task is None:
            return None if self.is_cheapest else self.not_shortest
        return next(filter(None, map(self._unmet, task.require)), None)

    def _unmet(self, quality: str) -> MazeError | None:
        if quality == "perfect":
            return None if self.is_perfect else MazeError("carve_loops")
        return self.not_shortest if quality == "shortest" else self.not_cheapest

    def marks(self, problem: MazeError | None) -> Highlights:
        """The highlights for the reported problem, since the shortest route may not be the
        cheapest.
        """
        if problem and (detour := self.detours.get(problem.code)):
            return Highlights(self.path[detour.move - 1 : detour.move + 1], detour.better)
        return Highlights(self.marked, [])


def try_solver(program: Code, maze: Maze, settings: SearchSettings = PLAIN_SEARCH) -> Try:
    """Run a solver between two ends, with the settings' moves, and judge its route."""
    reference = reference_for(maze, settings)
    graph, start, goal = reference.graph, reference.start, reference.goal
    recorder = Recorder(maze.grid)
    result = Try(recorder.events, search=reference.search)
    try:
        answer = program.call("solve", maze.grid.size, StudentMaze(graph, recorder), start, goal)
        result.path = _as_path(answer, maze.grid)
        if wrong := first_fault(reference, result.path):
            result.marked = wrong.nodes
            raise _explained(wrong, result.path, reference)
    except MazeError as fault:
        result.fault = fault
        return result

    path = result.path
    asked = {cell for kind, cell, _ in result.events if kind == VISIT}
    # A search never asks for the goal's neighbours, but our solvers count that visit.
    if path and goal not in asked:
        result.events.append((VISIT, goal, path[-2:][0]))
        asked.add(goal)
    result.solution, result.is_cheapest = (
        SearchResult(False, None, None, len(asked), [], "no-route"),
        True,
    )
    if not path:
        return result
    moves, cost = len(path) - 1, cost_of(graph, path)
    result.solution = SearchResult(True, moves, cost, len(asked), path)
    if longer := too_long(reference, path):
        result.not_shortest, result.detours["route_long"] = longer
    if costlier := too_costly(reference, path):
        result.not_cheapest, result.detours["route_dear"] = costlier
        result.is_cheapest = False
    return result


def _as_path(answer: object, grid: Grid) -> Path:
    route = as_route(answer)
    if isinstance(route, NotARoute):
        raise MazeError("route_type", value=route.words)
    if route and not all(is_cell(grid, cell) for cell in route):
        raise MazeError("route_type", value=reprlib.repr(route))
    return route or []


def _explained(fault: Fault, path: Path, reference: Reference) -> MazeError:
    graph, start = reference.graph, reference.start
    places = [graph.grid.place(cell) for cell in fault.nodes]
    if fault.kind == "missed":
        return MazeError("route_missed")
    if fault.kind == "move":
        return MazeError("route_wall", move=fault.move, source=places[0], target=places[1])
    if fault.kind == "goal":
        return MazeError("route_goal", source=places[0])
    if path[0] == reference.goal and path[-1] == start:
        return MazeError("route_backwards")
    if 0 not in path and 0 in graph.neighbors(path[0]):  # `while cell:` stops at cell 0
        return MazeError("route_zero")
    return MazeError("route_start", start=graph.grid.place(start), source=places[0])


def try_generator(program: Code, grid: Grid, seed: str) -> Try:
    recorder = Recorder(grid)
    result = Try(recorder.events)
    try:
        program.call("generate", grid.size, StudentGrid(recorder), Random(seed))
    except MazeError as fault:
        result.fault = fault
        return result
    draft = Draft(grid, grid, "cells", is_open=False)
    draft.apply(result.events)
    moves = finish(distances(draft.ways, grid.cells[:1], grid.size)).moves
    result.marked = [cell for cell in grid.cells if moves[cell] == UNREACHED][:1]
    if result.marked:
        result.fault = MazeError("carve_apart", source=grid.place(result.marked[0]))
    passages = sum(sides.bit_count() for sides in draft.passages) // 2
    result.is_perfect = not result.marked and passages == len(grid.cells) - 1
    return result
