"""The CSV that pyamaze saves: a line for each cell, with 1 for each side that is open.

Its cells are (row, column) from 1. It keeps no ends: an agent starts in the last cell, and the goal
is the first, unless a program says otherwise.
"""

import re

from ...base.errors import MazeError
from ...grids import SquareGrid
from ...grids.square import COMPASS
from ...model.maze import Maze
from ..text_grid.alphabet import as_seen
from .context import Context, check_count
from .ends import with_ends

GAP = r"""[\s,;"']+"""  # a spreadsheet may save it again with other separators and quotes
REST = r"""(?:[\s,;"'](.*))?"""  # a program may add columns of its own
HEADING = re.compile(rf"(?:{GAP})?cell" + rf"{GAP}([NESW])" * 4 + REST, re.I)
CELL = re.compile(
    rf"(?:{GAP})?\((\d{{1,7}}){GAP}(\d{{1,7}})\)" + rf"{GAP}([01])(?:\.0+)?" * 4 + REST
)
HEADING_REACH = 10  # lines, so that a title may stand above it


def is_pyamaze(lines: list[str]) -> bool:
    return _heading(lines) is not None


def _heading(lines: list[str]) -> tuple[int, list[int], bool] | None:
    """Its line's number, the side that each column is about, and whether more columns follow."""
    for number, line in enumerate(lines[:HEADING_REACH], 1):
        if found := HEADING.fullmatch(line):
            *letters, rest = found.groups()
            sides = [COMPASS.index(letter.upper()) for letter in letters]
            return (number, sides, _is_filled(rest)) if len(set(sides)) == len(COMPASS) else None
    return None


def _is_filled(rest: str | None) -> bool:
    return bool(rest and not re.fullmatch(GAP, rest))


def read_pyamaze(lines: list[str], context: Context) -> Maze:
    open_sides = _cells(lines)
    rows, cols = (max(axis) for axis in zip(*open_sides, strict=True))
    check_count(rows * cols)
    grid, passages = SquareGrid(rows, cols), bytearray(rows * cols)
    for cell in grid.cells:
        row, col = (index + 1 for index in divmod(cell, cols))
        if (row, col) not in open_sides:
            raise MazeError("table_cell_missing", row=str(row), col=str(col))
        around = (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)
        for side, place in enumerate(around):
            if place in open_sides and open_sides[row, col] >> side & 1:
                if not open_sides[place] >> (side + 2) % len(around) & 1:
                    raise MazeError("table_one_way", row=str(row), col=str(col), side=COMPASS[side])
                passages[cell] |= 1 << side
    context.note("read_pyamaze")
    return with_ends(grid, "cells", bytes(passages), context, ([grid.size - 1], [0]), [])


def _cells(lines: list[str]) -> dict[tuple[int, int], int]:
    """The open sides of each cell, as bits."""
    heading = _heading(lines)
    assert heading
    first, sides, has_more_columns = heading
    cells: dict[tuple[int, int], int] = {}
    for number, line in enumerate(lines[first:], first + 1):
        found = CELL.fullmatch(line)
        if found and (has_more_columns or not _is_filled(found.groups()[-1])):
            row, col, *are_open = map(int, found.groups()[:-1])
            bits = sum(is_open << side for side, is_open in zip(sides, are_open, strict=True))
            if row and col and cells.setdefault((row, col), bits) == bits:
                continue
        if "(" in line:
            raise MazeError("bad_row", line=number, value=as_seen(line))
    if not cells:
        raise MazeError("table_cell_missing", row="1", col="1")
    return cells
