"""Recover the cells of a square maze from a picture of blocks or of thin lines."""

import re
from collections import Counter
from typing import NamedTuple

from ..base.errors import MazeError
from ..base.events import Work
from ..grids import SquareGrid
from ..grids.square import DOWN, LEFT, RIGHT, UP
from ..model.maze import Maze
from .context import Context, check_count
from .ends import thin_maze, tile_maze
from .ink import Plane, ink_of

SAMPLED_LINES = 300
STRAY_SHARE = 0.04  # of the edges may miss the lattice


class Edges(NamedTuple):
    """Where ink begins and ends along one axis, with how often."""

    length: int
    begins: Counter[int]
    ends: Counter[int]
    thickness: float  # of a wall
    specks: float  # the share of runs, of ink or of paper, that are one pixel long


def read_pixels(width: int, rgba: bytes, context: Context) -> Work[Maze]:
    plane = ink_of(width, rgba, context)
    yield []
    across, down = _edges(plane), _edges(plane.turned())
    yield []
    cols, rows = _count_cells(across), _count_cells(down)
    if cols and rows:
        check_count(rows * cols)
        context.note("read_lines", rows=rows, cols=cols)
        return _thin_walls(plane, SquareGrid(rows, cols), across.thickness, down.thickness, context)

    cols, rows = _count_tiles(across), _count_tiles(down)
    is_square = 0.7 < (plane.width / cols) / (plane.height / rows) < 1.4
    # Any picture fits a lattice of single pixels, so that one must look like a maze too.
    outline = plane.outline()
    is_walled = outline.count(1) > 0.7 * len(outline) and min(across.specks, down.specks) > 0.15
    if min(rows, cols) < 3 or not is_square or (cols == plane.width and not is_walled):
        raise MazeError("no_lattice")
    check_count(rows * cols)
    context.note("read_blocks", rows=rows, cols=cols)
    for count in (rows, cols):
        lines = plane.rows()
        plane = Plane(
            plane.width,
            b"".join(lines[(2 * at + 1) * len(lines) // (2 * count)] for at in range(count)),
        ).turned()
    yield []
    return tile_maze(rows, plane.pixels, context)


def _edges(plane: Plane) -> Edges:
    rows = plane.rows()
    stride = len(rows) // SAMPLED_LINES * 2 + 1  # odd, so that it meets both walls and corridors
    runs = [run.span() for row in rows[::stride] for run in re.finditer(b"\1+", row)]
    lengths = Counter(end - begin for begin, end in runs)
    if not lengths:
        raise MazeError("no_lattice")
    usual = min(length for length, count in lengths.items() if count >= max(lengths.values()) / 4)
    thin = {
        length: count
        for length, count in lengths.items()
        if usual - 1 <= length <= usual + (usual > 1 or lengths[2] > lengths[3])
    }
    thickness = sum(length * count for length, count in thin.items()) / sum(thin.values())
    holes = sum(row.count(b"\1\0\1") for row in rows[::stride])
    begins, ends = Counter(begin for begin, _ in runs), Counter(end for _, end in runs)
    return Edges(plane.width, begins, ends, thickness, min(lengths[1], holes) / len(runs))


def _fits(
    edges: list[tuple[float, int]], pitch: float, slack: float, strays: float = STRAY_SHARE
) -> bool:
    allowed = strays * sum(count for _, count in edges)
    for at, count in edges:
        if abs(at - round(at / pitch) * pitch) > slack:
            allowed -= count
            if allowed < 0:
                return False
    return True


def _count_cells(axis: Edges) -> int:
    """The fewest cells whose lines explain the edges, or 0 if there are none or it is blocks."""
    edges: list[tuple[float, int]] = [
        *axis.begins.items(),
        *((at - axis.thickness, count) for at, count in axis.ends.items()),
    ]
    span = axis.length - axis.thickness
    for count in range(1, int(span / max(2.8, axis.thickness * 1.2)) + 1):
        pitch = span / count
        slack = min(max(1.1, 0.04 * pitch), 0.2 * pitch)
        if _fits(edges, pitch, slack):
            # In a small open maze, the strays may be the only sign of lines in between.
            exact = (
                n for n in (1, 2, 3, 4, 5) if pitch / n > 8 and _fits(edges, pitch / n, 1.1, 0)
            )
            count *= next(exact, 1)
            return 0 if 0.42 < axis.thickness * count / span < 0.58 else count
    return 0


def _count_tiles(axis: Edges) -> int:
    edges: list[tuple[float, int]] = [*(axis.begins + axis.ends).items()]
    for count in range(1, axis.length // 2 + 1):
        pitch = axis.length / count
        if _fits(edges, pitch, min(max(1, 0.1 * pitch), 0.24 * pitch)):
            return count
    return axis.length


def _thin_walls(plane: Plane, grid: SquareGrid, wide: float, tall: float, context: Context) -> Maze:
    across, down = (plane.width - wide) / grid.cols, (plane.height - tall) / grid.rows

    def is_open(row: float, col: float, is_level: bool) -> bool:
        """Look across a wall's place at three points along it."""
        votes = 0
        for shift in (-0.15, 0, 0.15):
            x, y = (
                (col + shift * is_level) * across + wide / 2,
                (row + shift * (not is_level)) * down + tall / 2,
            )
            reach = 0.6 if min(across, down) > 5 else 0
            spots = [(x, y + d) if is_level else (x + d, y) for d in (-reach, 0, reach)]
            votes += any(
                plane.pixels[
                    min(int(y), plane.height - 1) * plane.width + min(int(x), plane.width - 1)
                ]
                for x, y in spots
            )
        return votes < 2

    level = [
        [is_open(row, col + 0.5, True) for col in range(grid.cols)] for row in range(grid.rows + 1)
    ]
    upright = [
        [is_open(row + 0.5, col, False) for col in range(grid.cols + 1)] for row in range(grid.rows)
    ]
    sides = bytes(
        level[row][col] << UP
        | upright[row][col + 1] << RIGHT
        | level[row + 1][col] << DOWN
        | upright[row][col] << LEFT
        for row in range(grid.rows)
        for col in range(grid.cols)
    )
    if grid.size < 2:
        raise MazeError("no_lattice")  # a frame, with nothing in it
    return thin_maze(grid, sides, context)
