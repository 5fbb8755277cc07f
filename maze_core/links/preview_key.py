"""The last key of a link from Share: the maze as drawn, for the page to paint until Python starts.

It decides nothing, so Python writes it and never reads it. web/state/previewKey.js adds its
checksum and reads it, and docs/links.md has the format.
"""

import re

from ..base import limits
from ..base.compression import compress
from ..grids import SHAPES
from ..grids.lattice import Lattice
from ..model.maze import Maze

# The page has the pattern of these shapes from the build, whatever their size.
LATTICES = [name for name, shape in SHAPES.items() if issubclass(shape, Lattice)]

_KEY = "preview"
_WITH_VALUE = re.compile(rf"&(?:amp;)?{_KEY}=[^&#]*")
_CUT_IN_NAME = re.compile(f"&(?:{'|'.join(_KEY[: n + 1] for n in range(len(_KEY)))})$")


def packed_preview(maze: Maze) -> str | None:
    """The key's value without its checksum. None if it could not show this maze's walls."""
    grid = maze.grid
    if grid.shape not in LATTICES or grid.form.kinds:
        return None
    if grid.size > limits.PREVIEW_CELLS:
        return None
    planes = _walls(maze) + (grid.mask or b"\1" * grid.size) + maze.solid + maze.costs
    ends = ("-".join(str(end.cell) for end in each) for each in (maze.entrances, maze.exits))
    fields = (grid.shape, grid.rows, grid.cols, maze.unit, maze.fingerprint, *ends)
    flags = ["locks"] if maze.locks else []
    return ".".join([*map(str, fields), compress(planes), *flags])


def _walls(maze: Maze) -> bytes:
    """A bit for each wall of a cell, leaving out those that a lower cell has."""
    if maze.unit == "tiles":
        return bytes(maze.grid.size)
    offsets, kinds = maze.grid.port_table()
    own = [sum(1 << port for port, offset in enumerate(each) if offset >= 0) for each in offsets]
    return bytes([own[kind] & ~ports for kind, ports in zip(kinds, maze.openings(), strict=True)])


def without_preview(link: str) -> str:
    """Whatever its value is, and wherever in it the link was cut."""
    return _WITH_VALUE.sub("", link)


def without_cut_name(keys: str) -> str:
    """For a link that was cut before the key's `=`."""
    return _CUT_IN_NAME.sub("", keys)
