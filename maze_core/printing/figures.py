"""A maze, and a QR code, as marks in a box. Nothing here needs colour."""

import re
from collections.abc import Iterable

from .. import drawing
from ..book import MM
from ..drawing import Stroke
from ..events import Path
from ..grids import Grid
from ..grids.geometry import Point
from ..maze import Maze
from .marks import Box, Lines, Page, Shapes

THINNEST_LINE, THICKEST_LINE = 0.75, 3.0
SMALLEST_MODULE = 0.36 * MM  # of a QR code that a phone can read
QUIET_MODULES = 3


def cell_size(grid: Grid, box: Box) -> float:
    return min(
        (box.width - THICKEST_LINE) / grid.width,
        (box.height - THICKEST_LINE) / grid.height,
        25 * MM,
    )


def maze_marks(maze: Maze, box: Box, path: Path) -> Page:
    grid = maze.grid
    scale = cell_size(grid, box)
    left, top = box.left + (box.width - grid.width * scale) / 2, box.top + THICKEST_LINE / 2

    def placed(points: Iterable[Point]) -> list[Point]:
        return [(left + x * scale, top + y * scale) for x, y in points]

    def filled(areas: Iterable[list[Stroke]], grey: int) -> Shapes:
        return Shapes(
            [
                placed(at for side in area for at in drawing.flattened(grid, side)[:-1])
                for area in areas
            ],
            grey,
        )

    page: Page = [
        filled(areas, 250 - 6 * min(cost, 9)) for cost, areas in drawing.terrain(maze).items()
    ]
    if path:
        page.append(Lines([placed(map(grid.center, path))], max(THINNEST_LINE, 0.36 * scale), 160))
    if maze.unit == "tiles":
        page.append(filled(drawing.solid_areas(maze), 40))
    else:
        runs = [placed(drawing.flattened(grid, stroke, 0.15)) for stroke in drawing.walls(maze)]
        page.append(Lines(runs, min(max(THINNEST_LINE, 0.08 * scale), THICKEST_LINE)))
    return [*page, Shapes([placed(corners) for corners in drawing.end_marks(maze)])]


def qr_marks(address: str, box: Box) -> Page | None:
    """None if the address is too long to scan at this size."""
    import segno

    if len(address) > 1000:
        return None
    # Any mask pattern scans. Choosing the best of the eight would take most of a book's time.
    rows = segno.make_qr(address, error="L", mask=2).matrix
    module = box.width / (len(rows) + QUIET_MODULES)
    if module < SMALLEST_MODULE:
        return None
    left, outlines = box.left + QUIET_MODULES * module, []
    for row, modules in enumerate(rows):
        top, bottom = box.top + row * module, box.top + (row + 1) * module
        for run in re.finditer(b"\1+", modules):
            start, end = left + run.start() * module, left + run.end() * module
            outlines.append([(start, top), (end, top), (end, bottom), (start, bottom)])
    return [Shapes(outlines)]
