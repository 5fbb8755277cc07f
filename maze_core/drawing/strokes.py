"""A maze as lines, arcs and areas, for every format that draws it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import atan2, cos, dist, sin, tau

from ..grids import Grid
from ..grids.geometry import Point, Stroke
from ..model.maze import Maze

TERRAIN_COLOUR = "#c98a1e"


def sides_of(grid: Grid, cell: int) -> list[Stroke]:
    return [stroke for _, stroke in grid.layout.sides(cell)]


def walls(maze: Maze) -> list[Stroke]:
    """Each thin wall once, with those that carry straight on merged."""
    grid, openings = maze.grid, maze.openings()

    def pieces() -> Iterator[Stroke]:
        for cell in grid.cells:
            across = grid.across(cell)
            for port, stroke in grid.layout.sides(cell):
                is_ours = across[port] >= cell or (cell, across[port]) in grid.layout.seams
                if is_ours and not openings[cell] >> port & 1:
                    yield stroke

    return _merged(pieces())


def _merged(pieces: Iterable[Stroke]) -> list[Stroke]:
    def spot(point: Point) -> tuple[int, int]:
        return round(point[0] * 997), round(point[1] * 997)

    # Each piece is turned to run one agreed way, and filed by its course and where it starts.
    onward: dict[tuple[object, tuple[int, int]], Stroke] = {}
    for start, end, arc, about in pieces:
        if arc < 0 or (not arc and spot(end) < spot(start)):
            start, end = end, start
        course: object = abs(arc) or (
            "line",
            round(atan2(end[1] - start[1], abs(end[0] - start[0])), 3),
        )
        onward[course, spot(start)] = Stroke(start, end, abs(arc), about)

    ends = {(course, spot(stroke.end)) for (course, _), stroke in onward.items()}
    strokes = []
    for course, at in sorted(onward, key=ends.__contains__):  # first those that continue nothing
        if (stroke := onward.pop((course, at), None)) is None:
            continue
        while (following := onward.pop((course, spot(stroke.end)), None)) is not None:
            if stroke.arc and dist(stroke.start, following.end) > 1.5 * stroke.arc:
                strokes.append(stroke)  # an arc stays well under half a turn, so it is unambiguous
                stroke = following
            else:
                stroke = stroke._replace(end=following.end)
        strokes.append(stroke)
    return strokes


def areas(grid: Grid, cells: Iterable[int]) -> Iterator[list[Stroke]]:
    """Closed outlines that cover the cells. On squares, a run along a row is one rectangle."""
    if not grid.form.is_plain_square:
        yield from (sides_of(grid, cell) for cell in cells)
        return
    runs: list[list[int]] = []
    for cell in cells:
        if runs and runs[-1][1] == cell - 1 and cell % grid.cols:
            runs[-1][1] = cell
        else:
            runs.append([cell, cell])
    for first, last in runs:
        (top, left), right = grid.position(first), last % grid.cols + 1
        corners = [(left, top), (right, top), (right, top + 1), (left, top + 1), (left, top)]
        yield [Stroke(*side) for side in pairwise(corners)]


def solid_areas(maze: Maze) -> Iterator[list[Stroke]]:
    return areas(maze.grid, (cell for cell in maze.grid.cells if maze.solid[cell]))


def terrain(maze: Maze) -> dict[int, Iterator[list[Stroke]]]:
    """The areas of each cost above 1."""
    return {
        cost: areas(maze.grid, [cell for cell in maze.grid.cells if maze.costs[cell] == cost])
        for cost in sorted(set(maze.costs) - {1})
    }


def terrain_opacity(cost: int) -> float:
    return min(cost, 9) / 20


def end_marks(maze: Maze, only_inner: bool = False, size: float = 1) -> Iterator[list[Point]]:
    """With `only_inner`, an end that has a door is left to speak for itself."""
    for ends, is_exit in ((maze.entrances, False), (maze.exits, True)):
        for cell, door in ends:
            if door is None or not only_inner:
                x, y = maze.grid.layout.center(cell)
                yield [(x + size * across, y + size * down) for across, down in end_mark(is_exit)]


def end_mark(is_exit: bool) -> list[Point]:
    """A disc for an entrance, and a star for an exit."""
    radii = (0.4, 0.17) * 5 if is_exit else (0.27,) * 24
    return [
        (r * sin(n * tau / len(radii)), -r * cos(n * tau / len(radii))) for n, r in enumerate(radii)
    ]


def flattened(stroke: Stroke, longest: float = 0.25) -> list[Point]:
    """Points along a stroke, for formats that have no arcs."""
    if not stroke.arc:
        return [stroke.start, stroke.end]
    (x, y), radius = stroke.about, abs(stroke.arc)
    first, last = (atan2(py - y, px - x) for px, py in (stroke.start, stroke.end))
    sweep = (last - first) % tau if stroke.arc > 0 else -((first - last) % tau)
    count = int(abs(sweep) * radius / longest) + 2
    angles = (first + sweep * step / count for step in range(count + 1))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]
