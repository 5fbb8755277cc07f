"""A whole maze as bytes that compress well, for links to mazes that no generator made.

The layout is a header, a byte of walls for each cell, a byte of cost for each cell, then the ends.
"""

import struct
from functools import cache

from .assembly import assemble
from .errors import MazeError
from .grids import Grid
from .maze import End, Maze
from .recipe import Recipe

HEADER = struct.Struct("<?I")  # is it a tile map; how many of the ends are entrances
END = struct.Struct("<Ib")  # the cell; its door, or -1


def longest_packing(cells: int) -> int:
    return HEADER.size + 2 * cells + 2 * cells * END.size


def recipe_of(maze: Maze) -> Recipe:
    """The recipe that made the maze, or else one that carries the maze whole."""
    if maze.recipe is not None:
        return maze.recipe
    return Recipe(maze.shape, maze.rows, maze.cols, mask=maze.grid.mask, packed=pack(maze))


def pack(maze: Maze) -> bytes:
    is_tiles = maze.unit == "tiles"
    walls = maze.solid if is_tiles else bytes(map(cache(_onward), maze.grid.offsets, maze.passages))
    ends = (
        END.pack(cell, -1 if door is None else door) for cell, door in maze.entrances + maze.exits
    )
    return HEADER.pack(is_tiles, len(maze.entrances)) + walls + maze.costs + b"".join(ends)


def unpack(grid: Grid, packed: bytes) -> Maze:
    costs_at, ends_at = HEADER.size + grid.size, HEADER.size + 2 * grid.size
    if len(packed) < ends_at or (len(packed) - ends_at) % END.size:
        raise MazeError("link_data", name="maze")
    is_tiles, entrances = HEADER.unpack_from(packed)
    walls, costs = packed[HEADER.size : costs_at], packed[costs_at:ends_at]
    ends = [
        End(cell, None if door < 0 else door) for cell, door in END.iter_unpack(packed[ends_at:])
    ]
    if is_tiles:
        return assemble(grid, "tiles", walls, ends[:entrances], ends[entrances:], costs)
    return assemble(
        grid, "cells", _both_ways(grid, walls), ends[:entrances], ends[entrances:], costs
    )


def _onward(offsets: tuple[int, ...], sides: int) -> int:
    """Keep each passage once, in the lower of its two cells."""
    return sides & sum(1 << side for side, offset in enumerate(offsets) if offset > 0)


def _both_ways(grid: Grid, onward: bytes) -> bytes:
    passages = bytearray(onward)
    for cell in grid.cells:
        for side, offset in enumerate(grid.offsets[cell]):
            if offset > 0 and onward[cell] >> side & 1:
                passages[cell + offset] |= 1 << grid.side(cell + offset, cell)
    return bytes(passages)
