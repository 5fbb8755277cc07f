"""A maze, and a QR code, as marks in a box. Nothing here needs colour."""

import re
from collections.abc import Iterable

from ..base.events import Path
from ..drawing import strokes as drawing
from ..grids import Grid
from ..grids.geometry import Point, Stroke
from ..links.book import MM
from ..model.maze import Maze
from .marks import Box, Lines, Page, Shapes

THINNEST_LINE, THICKEST_LINE = 0.75, 3.0
SMALLEST_MODULE = 0.36 * MM  # of a QR code that a phone can read
QUIET_MODULES = 3


def cell_size(grid: Grid, box: Box) -> float:
    return min(
        (box.width - THICKEST_LINE) / grid.layout.width,
        (box.height - THICKEST_LINE) / grid.layout.height,
        25 * MM,
    )


def block_share(maze: Maze) -> float:
    """How much of a cell a wall takes when drawn as blocks. Tiles are blocks already."""
    if maze.unit == "tiles":
        return 0
    return 0.5 if maze.shape == "square" else 0.36


def maze_marks(maze: Maze, box: Box, path: Path, block: float) -> Page:
    """`block` is the walls' share of a cell, or 0 for lines. Either way the room taken is one."""
    grid, corridor = maze.grid, 1 - block
    scale = cell_size(grid, box) / (1 + block / min(grid.layout.width, grid.layout.height))
    left = box.left + (box.width - grid.layout.width * scale) / 2
    top = box.top + (THICKEST_LINE + block * scale) / 2

    def placed(points: Iterable[Point]) -> list[Point]:
        return [(left + x * scale, top + y * scale) for x, y in points]

    def filled(areas: Iterable[list[Stroke]], grey: int) -> Shapes:
        return Shapes(
            [placed(at for side in area for at in drawing.flattened(side)[:-1]) for area in areas],
            grey,
        )

    page: Page = [
        filled(areas, 250 - 6 * min(cost, 9)) for cost, areas in drawing.terrain(maze).items()
    ]
    if path:
        width = max(THINNEST_LINE, 0.36 * corridor * scale)
        page.append(Lines([placed(map(grid.layout.center, path))], width, 160))
    if maze.unit == "tiles":
        page.append(filled(drawing.solid_areas(maze), 40))
    else:
        runs = [placed(drawing.flattened(stroke, 0.15)) for stroke in drawing.walls(maze)]
        width = max(THINNEST_LINE, block * scale or min(0.08 * scale, THICKEST_LINE))
        page.append(
            Lines(runs, width, cap="square" if block and grid.shape == "square" else "round")
        )
    return [*page, Shapes([placed(corners) for corners in drawing.end_marks(maze, size=corridor)])]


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
