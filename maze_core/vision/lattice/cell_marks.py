"""The start and the goal: the cells that are pointed at, or that have a spot or a letter."""

import numpy as np

from ...base.errors import MazeError
from ..morphology import Mask, Pixel, Plane
from .axis import box_max, box_mean
from .extent import bounds, outline
from .lines import doors_of
from .model import GREEN, RED, Cell, View, WallLattice

MOST_MARKS = 20  # more are mere decoration
MIDDLE = 0.4, 0.6  # of a cell, which a spot or a route covers part of
INSIDE = 0.2, 0.8  # of a cell, clear of its walls
ICON_SHARE, BOLD = (
    0.06,
    100,
)  # a letter or an icon covers this share of that, with this contrast of 255
STAR_FILL = 0.55  # a star fills less of its box than this, and a disc more
DOOR_REACH = 4  # cells: a cartoon so near a door stands for it
# The lower a mark ranks, the more it looks like a start.
GREEN_SPOT, OTHER_SPOT, RED_SPOT, STAR = range(4)


def marked_ends(view: View, lattice: WallLattice) -> tuple[list[Cell], list[Cell]]:
    doors = len(doors_of(lattice)) if lattice.has_thin_walls else 0
    spots = _spots(view, lattice)
    if len(spots) > MOST_MARKS:
        return [], []
    ranks = {cell: _rank(view, lattice, cell) for cell in spots}
    if lattice.has_thin_walls and doors + len(spots) < 2:
        icons = [cell for cell in cells_with_icons(view, lattice) if cell not in ranks]
        if doors + len(spots) + len(icons) == 2:
            # A letter or a grey icon is whichever end a green or a red spot is not.
            ranks = dict(sorted((ranks | dict.fromkeys(icons, OTHER_SPOT)).items()))
    if not ranks:
        return [], []
    cells, lowest, highest = list(ranks), min(ranks.values()), max(ranks.values())
    if len(cells) > 2 and highest != STAR:
        return [], []
    if lowest != highest:
        starts = [cell for cell in cells if ranks[cell] == lowest]
    elif len(cells) == 2 and highest != STAR and doors != 1:
        starts = cells[:1]
    else:
        starts = cells if lowest == GREEN_SPOT else []
    return starts, [cell for cell in cells if cell not in starts]


def cells_with_icons(view: View, lattice: WallLattice) -> list[Cell]:
    """The cells between thin walls that have a letter or a grey icon in them."""
    interiors = lattice.down.interiors(*INSIDE), lattice.across.interiors(*INSIDE)
    covered = box_mean((view.contrast > BOLD) & (view.hue == 0), *interiors)
    return _cells((covered > ICON_SHARE) & lattice.kept & ~lattice.solid[1::2, 1::2])


def cell_at(view: View, lattice: WallLattice, pixel: Pixel) -> Cell:
    """The open cell at or next to a pixel. For a pixel outside the maze, the nearest door's."""
    x, y = view.place_of(pixel)
    place = np.array([lattice.down.position(y), lattice.across.position(x)])
    if lattice.has_thin_walls:
        is_open, doors = lattice.kept & ~lattice.solid[1::2, 1::2], doors_of(lattice) / 2
    else:
        is_open, doors = ~lattice.solid, _open_edge_tiles(lattice.solid) + 0.5
    row, col = np.floor(place).astype(int).tolist()
    is_inside = 0 <= row < is_open.shape[0] and 0 <= col < is_open.shape[1]
    if is_inside and is_open[row, col]:
        return row, col
    if not (is_inside and lattice.kept[row, col]) and len(doors):
        away = np.linalg.norm(doors - place, axis=1)
        if away.min() <= DOOR_REACH * (1 if lattice.has_thin_walls else 2):
            place = doors[away.argmin()]
    cells = np.argwhere(is_open)
    away = np.linalg.norm(cells + 0.5 - place, axis=1)
    if away.min() > DOOR_REACH / 2:
        raise MazeError("lattice_far_end", x=round(pixel[0]), y=round(pixel[1]))
    row, col = cells[away.argmin()].tolist()
    return row, col


def _cells(mask: Mask) -> list[Cell]:
    """The set cells, but no more than are needed to show that there are too many."""
    return [(row, col) for row, col in np.argwhere(mask)[: MOST_MARKS + 1].tolist()]


def _open_edge_tiles(solid: Mask) -> Plane:
    is_edge = np.ones_like(solid)
    is_edge[1:-1, 1:-1] = False
    return np.argwhere(is_edge & ~solid) if not outline(solid).all() else np.empty((0, 2))


def _spots(view: View, lattice: WallLattice) -> list[Cell]:
    """Cells with colour in the middle that goes no further, or where a drawn route lacks a door."""
    down, across = lattice.down, lattice.across
    if not view.hue.any():
        return []
    rows, cols = down.interiors(*MIDDLE), across.interiors(*MIDDLE)
    coloured = (box_max(view.hue, rows, cols) > 0) & lattice.kept
    if not lattice.has_thin_walls:
        coloured &= ~lattice.solid
        framed = np.pad(coloured, 1)
        beside = framed[:-2, 1:-1] | framed[2:, 1:-1] | framed[1:-1, :-2] | framed[1:-1, 2:]
        return _cells(coloured & ~beside) if coloured.sum() <= MOST_MARKS else []
    horizontal = (box_max(view.hue, down.lines(), cols) > 0) & ~lattice.solid[::2, 1::2]
    vertical = (box_max(view.hue, rows, across.lines()) > 0) & ~lattice.solid[1::2, ::2]
    onward = horizontal[:-1].astype(int) + horizontal[1:] + vertical[:, :-1] + vertical[:, 1:]
    doors = doors_of(lattice)
    at_door = np.zeros_like(coloured)
    for row, col in doors.tolist():
        at_door[max(0, (row - 1) // 2) : row // 2 + 1, max(0, (col - 1) // 2) : col // 2 + 1] = True
    is_tip = (onward == 1) & (len(doors) < 2) & ~at_door
    if len(doors) > 2 and (coloured & at_door & (onward > 0)).any():
        coloured &= ~at_door  # the route hides its own doors' marks, so the rest are not all ends
    return _cells(coloured & (is_tip | (onward == 0)))


def _rank(view: View, lattice: WallLattice, cell: Cell) -> int:
    row, col = cell
    hue = view.hue[lattice.down.part(row, row + 1).span(), lattice.across.part(col, col + 1).span()]
    area = np.count_nonzero(hue)
    if 2 * (hue == GREEN).sum() > area:
        return GREEN_SPOT
    if area and area < STAR_FILL * hue[bounds(hue > 0)].size:
        return STAR
    return RED_SPOT if 2 * (hue == RED).sum() > area else OTHER_SPOT
