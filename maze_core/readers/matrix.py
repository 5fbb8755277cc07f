"""A tile map from a program's own lists."""

from collections.abc import Iterable
from operator import truth

from .. import limits
from ..assembly import assemble
from ..errors import MazeError
from ..grids import SquareGrid
from ..maze import End, Maze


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
            solid += bytes(map(truth, row))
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
