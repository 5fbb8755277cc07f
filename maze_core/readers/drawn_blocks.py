"""Read a picture of blocks on a guessed lattice, or refuse it if any block is unclear."""

import re
from itertools import groupby

from ..base.errors import MazeError
from ..base.plane import COLOURED, FAINT, INK, Plane
from ..model.assembly import FLIP
from ..model.maze import Maze
from .context import Context, check_count
from .drawn_marks import MOST_MARKS, marked_ends
from .ends import tile_maze
from .spacing import Edges, band

FEW_ROWS = 24  # of a small cave, most may be alike by chance
FINE = 6  # pixels: blocks smaller than this can also spell out lines and curves


def read_blocks(
    plane: Plane,
    down: tuple[int, Edges],
    across: tuple[int, Edges],
    context: Context,
    is_photograph: bool,
) -> Maze:
    (rows, _), (cols, _) = down, across
    tall, wide = plane.height / rows, plane.width / cols
    if min(rows, cols) < 3 or not 0.7 < wide / tall < 1.4:
        raise MazeError("no_lattice")
    specks = min(down[1].specks, across[1].specks)
    if wide < FINE and not _is_made_of_blocks(plane, wide, specks):
        raise MazeError("no_lattice")
    check_count(rows * cols)

    cores = [
        [band((at + 0.3) * pitch, (at + 0.7) * pitch) for at in range(count)]
        for count, pitch in ((rows, tall), (cols, wide))
    ]
    tiles = plane.pooled(*cores)
    solid = tiles.only(INK)
    gaps = Plane(plane.width, plane.only(INK).pixels.translate(FLIP)).pooled(*cores)
    if int.from_bytes(solid.pixels) & int.from_bytes(gaps.pixels):
        raise MazeError("no_lattice")  # a block is part ink and part paper
    if _is_too_fine(solid) or _is_too_fine(solid.turned()) or _is_in_a_border(solid):
        raise MazeError("no_lattice")
    if is_photograph and not (solid.is_walled() and _is_narrow(solid)):
        raise MazeError("no_lattice")

    def view_of(cell: int) -> Plane:
        row, col = divmod(cell, cols)
        return plane.part(band(row * tall, (row + 1) * tall), band(col * wide, (col + 1) * wide))

    spots = _lone_spots(tiles.only(COLOURED))
    return tile_maze(rows, solid.pixels, context, *marked_ends(spots, view_of, doors=0))


def _is_made_of_blocks(plane: Plane, pitch: float, specks: float) -> bool:
    """Any picture fits a fine enough lattice, so there it must look like a maze too."""
    is_mixed = 0.25 < plane.pixels.count(INK) / len(plane.pixels) < 0.75
    if pitch > 1:
        return is_mixed
    is_crisp = plane.pixels.count(FAINT) < len(plane.pixels) / 100
    # The grain of a table has specks too, but the page on it has few edges.
    ink = plane.only(INK)
    is_busy = max(way.pixels.count(b"\1\0") for way in (ink, ink.turned())) > len(ink.pixels) / 12
    return is_mixed and is_crisp and is_busy and plane.is_walled() and specks > 0.15


def _is_too_fine(solid: Plane) -> bool:
    """Where many rows only repeat the one above, the true blocks are larger."""
    return solid.height > FEW_ROWS and sum(1 for _ in groupby(solid.rows())) < 0.6 * solid.height


def _is_in_a_border(solid: Plane) -> bool:
    """A closed frame, a clear way all round inside it, and then the maze's own outer wall."""
    if min(solid.width, solid.height) < 9:
        return False
    frame, way, wall = (solid.part(*[slice(n, -n or None)] * 2).outline() for n in range(3))
    return 0 not in frame and 1 not in way and wall.count(1) > 0.9 * len(wall)


def _is_narrow(solid: Plane) -> bool:
    """In a photograph, a wide dark area is taken for shade, and so would pass for open ground."""
    rows, cols = ([slice(at, at + 3) for at in range(n - 2)] for n in (solid.height, solid.width))
    return 0 not in solid.pooled(rows, cols).pixels


def _lone_spots(coloured: Plane) -> list[int]:
    """Coloured tiles with no such tile above or beside them, as those of a drawn route have."""
    width, pixels = coloured
    lone = [
        cell
        for cell in (spot.start() for spot in re.finditer(b"(?<!\1)\1(?!\1)", pixels))
        if not any(0 <= at < len(pixels) and pixels[at] for at in (cell - width, cell + width))
    ]
    return lone if pixels.count(1) <= MOST_MARKS else []
