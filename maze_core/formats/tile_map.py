"""Any square maze as rows of tiles, 0 walkable and 1 wall, and the way back."""

from collections.abc import Iterable
from itertools import pairwise

from .. import limits
from ..assembly import assemble
from ..errors import MazeError
from ..events import Path
from ..grids import SquareGrid
from ..grids.square import DOWN, LEFT, RIGHT, UP
from ..maze import End, Maze


def tile_rows(maze: Maze, for_format: str) -> list[bytearray]:
    """Thin walls of R x C cells become (2R+1) x (2C+1) tiles, with the doors open."""
    if maze.shape != "square":
        raise MazeError("format_shape", format=for_format, shape=maze.shape)
    cols = maze.cols
    starts = range(0, maze.grid.size, cols)
    if maze.unit == "tiles":
        return [bytearray(maze.solid[start : start + cols]) for start in starts]

    openings = maze.openings()
    up, right, down, left = (
        openings.translate(bytes(not sides >> side & 1 for sides in range(256)))
        for side in (UP, RIGHT, DOWN, LEFT)
    )
    rows = [bytearray(b"\1" * (2 * cols + 1)) for _ in range(2 * maze.rows + 1)]
    for row, start in enumerate(starts):
        above, level, below = rows[2 * row : 2 * row + 3]
        cells = slice(start, start + cols)
        level[1::2], level[:-1:2], below[1::2] = maze.solid[cells], left[cells], down[cells]
        # A door in a mask's edge is open from one side only.
        level[2::2] = bytes(map(min, level[2::2], right[cells]))
        above[1::2] = bytes(map(min, above[1::2], up[cells]))
    return rows


def tile_of(maze: Maze, cell: int) -> tuple[int, int]:
    row, col = maze.position(cell)
    return (row, col) if maze.unit == "tiles" else (2 * row + 1, 2 * col + 1)


def tiles_along(maze: Maze, path: Path) -> list[tuple[int, int]]:
    """The tiles that a route covers, with those of the gaps between thin-wall cells."""
    tiles = [tile_of(maze, cell) for cell in path]
    if maze.unit == "cells":
        tiles += [((r1 + r2) // 2, (c1 + c2) // 2) for (r1, c1), (r2, c2) in pairwise(tiles)]
    return tiles


def write_matrix(maze: Maze) -> str:
    return "".join(" ".join(map(str, row)) + "\n" for row in tile_rows(maze, "matrix"))


def read_rows(matrix: Iterable[Iterable[int]]) -> Maze:
    """A tile map whose ends are its first and last walkable tiles."""
    solid = bytearray()
    rows = cols = 0
    try:
        for values in matrix:
            row = list(values)
            cols = cols if rows else len(row)
            if len(row) != cols:
                raise MazeError("ragged", row=rows, count=len(row), expected=cols)
            if len(solid) + cols > limits.READ_CELLS:
                raise MazeError("too_many_cells", count=len(solid) + cols, limit=limits.READ_CELLS)
            if row.count(0) + row.count(1) != cols:
                col = next(col for col, value in enumerate(row) if value not in (0, 1))
                raise MazeError("matrix_value", row=str(rows), col=str(col), value=row[col])
            solid.extend(map(bool, row))
            rows += 1
    except TypeError as error:
        raise MazeError("matrix_rows") from error
    if not solid:
        raise MazeError("matrix_rows")
    if 0 not in solid:
        raise MazeError("all_walls")
    grid = SquareGrid(rows, cols)
    start, goal = End.at(grid, solid.find(0), False), End.at(grid, solid.rfind(0), True)
    return assemble(grid, "tiles", bytes(solid), [start], [goal])
