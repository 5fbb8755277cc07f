"""Read a route that is marked in a copy of the maze, and put its marks in order."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from itertools import pairwise
from math import dist

from ..base.checks import Position
from ..base.errors import MazeError, Note
from ..grids.square import MOVES
from ..model.maze import Maze
from .printed_grids import PrintedGrid
from .route_reading import Conventions, Reading, Route, check_route_count

FLOORS = ("", "0", "1", ".", "□", "_", "-")  # the usual symbols for an open tile, likeliest first
ARROWS = frozenset("^>v<↑→↓←↗↘↙↖UDLR")  # these make one mark together
CORNERS = ((-1, 1), (1, 1), (1, -1), (-1, -1))
MOST_SYMBOLS = 8  # a grid with more holds something else, such as distances
ORDERING_STEPS = 100_000  # taken back, in the search for an order of the marks
Near = Callable[[Position], list[Position]]
Marks = dict[str, set[Position]]


def grid_readings(grids: list[PrintedGrid], maze: Maze, given: Conventions) -> list[Reading]:
    """A reading for each symbol that may be the mark. A plain copy of the maze has none."""
    check_route_count(len(grids))
    marked = [(grid, marks) for grid in grids if (marks := _marks(grid, maze, given.mark))]
    if numbered := [places for grid, _ in marked if (places := _numbered(grid, maze))]:
        return [Reading([Route(places) for places in numbered], [Note("answer_numbered")])]
    symbols = sorted({symbol for _, marks in marked for symbol in marks})
    readings = []
    for symbol in symbols if len(symbols) <= MOST_SYMBOLS else ():
        with suppress(MazeError):  # dead ends may have a mark too, which has no order
            routes = [_route(marks[symbol], maze, given) for _, marks in marked if symbol in marks]
            readings.append(Reading(routes, [Note("answer_marks", value=symbol)], {"mark": symbol}))
    if symbols and not readings:
        raise MazeError("answer_unordered")
    # If no symbol makes a route, the one that gets furthest is the likeliest.
    return sorted(readings, key=lambda each: -len(each.routes[0].places))


def has_marks(grids: list[PrintedGrid], maze: Maze) -> bool:
    return any(_marks(grid, maze, None) for grid in grids)


def _tile(maze: Maze, cell: int) -> Position:
    row, col = maze.position(cell)
    return (row, col) if maze.unit == "tiles" else (2 * row + 1, 2 * col + 1)


def _marks(grid: PrintedGrid, maze: Maze, mark: str | None) -> Marks:
    ends = {_tile(maze, end.cell) for end in (*maze.entrances, *maze.exits)}
    costs = {_tile(maze, cell): str(maze.costs[cell]) for cell in maze.walkable()}
    has_terrain = maze.has_terrain()
    marks: Marks = defaultdict(set)
    for place, symbol in grid.symbols.items():
        is_cost = has_terrain and costs.get(place) == symbol
        if place not in ends and not is_cost:
            marks["→" if symbol in ARROWS and symbol != mark else symbol].add(place)
    if mark:
        return {mark: marks[mark]} if mark in marks else {}
    # A matrix of the route alone shows its walls and its unused tiles alike.
    if marks.pop(grid.wall, set()).isdisjoint(costs):
        marks.pop(next((floor for floor in FLOORS if floor in marks), ""), None)
    return marks


def _numbered(grid: PrintedGrid, maze: Maze) -> list[Position]:
    """The tiles in order, if each shows its move's number. 0 and 1 may be floor and wall."""
    numbers = sorted(
        (int(symbol), place)
        for place, symbol in grid.symbols.items()
        if symbol.isdecimal() and len(symbol) < 10 and int(symbol) > 1
    )
    if maze.unit != "tiles" or len(numbers) < 3:
        return []
    if any(number != at for at, (number, _) in enumerate(numbers, numbers[0][0])):
        return []
    start, places = maze.position(maze.start), [place for _, place in numbers]
    if places[0] == start:
        return places
    second = [
        place
        for place in map(maze.position, maze.neighbors(maze.start))
        if grid.symbols[start] == "0" and grid.symbols[place] == "1" and dist(place, places[0]) == 1
    ]
    return [start, *second[:1], *places]


def _route(tiles: set[Position], maze: Maze, given: Conventions) -> Route:
    """Marks have no order, so one is sought: by open moves, or failing that through walls."""
    start, goals = maze.position(maze.start), {maze.position(end) for end in maze.exits}
    cells = tiles
    if maze.unit == "cells":
        cells = {(row // 2, col // 2) for row, col in tiles if row % 2 and col % 2}
    steps = MOVES + CORNERS if given.diagonal else MOVES

    def beside(place: Position) -> list[Position]:
        near = ((place[0] + down, place[1] + right) for down, right in steps)
        return [each for each in near if each in cells or each in goals]

    def opened(place: Position) -> list[Position]:
        ways = maze.neighbors(place[0] * maze.cols + place[1])
        return [each for each in beside(place) if each[0] * maze.cols + each[1] in ways]

    places, is_whole = _ordered(start, goals, cells, opened)
    if not is_whole:
        if maze.locks:  # such a route goes back over its own marks
            raise MazeError("answer_unordered")
        through, is_whole = _ordered(start, goals, cells, beside)
        places = through if is_whole or places[-1] not in goals else places
    stray = cells - set(places) if places[-1] in goals else set()
    if maze.unit == "cells":
        walls = maze.writers.tile_rows(maze)
        crossed = {(a[0] + b[0] + 1, a[1] + b[1] + 1) for a, b in pairwise(places)}
        on_walls = (tile for tile in tiles - crossed if walls[tile[0]][tile[1]])
        stray |= {(max(row - 1, 0) // 2, max(col - 1, 0) // 2) for row, col in on_walls}
    if not stray:
        return Route(places)
    mark = min(stray)
    move = 1 + min(range(len(places)), key=lambda at: dist(places[at], mark))
    return Route(places, {move: Note("answer_stray", row=mark[0], col=mark[1], move=move)})


def _ordered(
    start: Position, goals: set[Position], cells: set[Position], near: Near
) -> tuple[list[Position], bool]:
    """A line to a goal through every mark, and True. Or else the nearest to such a line."""
    line, used, best = [start], {start}, [start]

    def onward(place: Position) -> list[Position]:
        """The one with the fewest ways on comes last, and is tried first (Warnsdorff's rule)."""
        free = [] if place in goals else [each for each in near(place) if each not in used]
        return sorted(free, key=lambda each: -sum(other not in used for other in near(each)))

    untried, count = [onward(start)], len(cells - goals - {start}) + 2
    for _ in range(ORDERING_STEPS + 2 * count):
        if untried[-1]:
            line.append(untried[-1].pop())
            used.add(line[-1])
            untried.append(onward(line[-1]))
            continue
        if line[-1] in goals and len(line) == count:
            return line, True
        if (line[-1] in goals, len(line)) > (best[-1] in goals, len(best)):
            best = line.copy()
        used.remove(line.pop())
        untried.pop()
        if not line:
            return best, False
    raise MazeError("answer_unordered")
