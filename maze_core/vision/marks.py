"""What is drawn in a maze besides its walls: dots, icons, letters and routes.

Lengths are in corridors unless they say otherwise.
"""

from math import ceil
from typing import NamedTuple

import numpy as np

from .ink import OTHER_HUE, VIVID, hue_difference
from .locating import HULL_INSET, Found
from .morphology import Components, Mask, Pixel, Plane, closing, dilate, erode, fill_holes
from .scan import Scan

RIM = 2  # pixels: the edge of the inside, and the blur round a stroke
VISIBLE = 1 / 3  # of the walls' strength: fainter ink has no reliable hue
MANY_COLOURED = 0.15  # with this share of the outer wall in other colours, colour is ignored
SPOT_HUE = 0.22  # a solid spot shows its hue with less doubt than a line, so dark green counts
SPOT_CORE = 1 / 20  # a spot is solid this far in, which a fringe of false colour is not
LEAST_MARK, LARGEST_MARK = 1 / 8, 3
LEAST_FILL = 1 / 5  # of a mark's bounding square: a line fills less
STRETCH = 2  # times a wall's thickness: a tinted part of a wall that is longer is no dot
MOST_MARKS = 8  # more are a pattern
LEAST_ROUTE = 3
MOST_CONTACT = 0.1  # of a drawn route touches the walls
WALLED = 0.9  # of the inside is still near a wall without it
BLOCKS = 3 / 4  # walls so thick are blocks
WHOLE_BLOCK = 0.9  # of its box and of a wall's thickness, which a disc or a letter does not fill
BLOT = 1 / 6  # the least radius of a spot in the walls' own ink


class Mark(NamedTuple):
    at: Pixel
    size: float  # in pixels
    is_green: bool = False
    is_red: bool = False
    is_coloured: bool = False


class Colouring(NamedTuple):
    other: Mask  # ink that is not of the walls' colour, and so no sure wall
    clear: Mask  # what is surely no wall: marks, and routes that were drawn in
    marks: list[Mark]


def colouring(scan: Scan, sure: Mask) -> Colouring:
    maze, nothing = scan.maze, np.zeros_like(sure)
    rim = ~erode(np.pad(maze.inside, 1), RIM)[1:-1, 1:-1]
    outer = sure & maze.walls & rim
    if not outer.any():
        return Colouring(nothing, nothing, [])
    usual = np.median(scan.colours[:, outer], axis=1)
    is_ink = (scan.ink > VISIBLE * usual.max()) & (
        dilate(maze.inside, ceil(HULL_INSET * maze.corridor)) | outer
    )
    hues = np.zeros(sure.shape, np.float32)
    hues[is_ink] = hue_difference(scan.colours[:, is_ink], usual)
    marks, spots = _spots(scan, hues)
    other = (hues > OTHER_HUE) & ~dilate(spots, RIM)
    if other[outer].mean() > MANY_COLOURED:
        other = nothing
    other = other & maze.inside | spots
    fringe = dilate(spots, 1) & ~sure
    return Colouring(other, spots | fringe | _drawn_routes(scan, other, sure & ~other, rim), marks)


def _spots(scan: Scan, hues: Plane) -> tuple[list[Mark], Mask]:
    corridor, is_tinted = scan.maze.corridor, hues > SPOT_HUE
    core = max(1, int(SPOT_CORE * corridor))
    spots = Components(dilate(erode(is_tinted, core), core), by_corners=True)
    is_mark = (spots.spans > LEAST_MARK * corridor) & (spots.spans < LARGEST_MARK * corridor)
    is_mark &= spots.areas > LEAST_FILL * spots.spans**2
    marks, covered = [], np.zeros_like(is_tinted)
    for spot in sorted(np.flatnonzero(is_mark).tolist(), key=lambda each: -spots.areas[each])[
        :MOST_MARKS
    ]:
        box, own = spots.box(spot), spots.mask(spot)
        colour = scan.pixels[box][own].mean(axis=0)
        if np.ptp(colour) > VIVID or not _is_stretch_of_wall(scan.maze, own, scan.maze.walls[box]):
            # Its colour bleeds into the walls beside it, which are still walls.
            covered[box] |= own & (hues[box] > np.percentile(hues[box][own], 75) / 2)
        hue = int(np.argmax(colour))
        marks.append(Mark(spots.centroid(spot), spots.areas[spot] ** 0.5, hue == 1, hue == 0, True))
    return marks, covered


def _is_stretch_of_wall(maze: Found, spot: Mask, walls: Mask) -> bool:
    """Whether a spot is only a wall that shines in another hue, as tape does."""
    is_line = not erode(np.pad(spot, 1), ceil(maze.thickness / 2) + 1).any()
    is_long = max(spot.shape) > STRETCH * maze.thickness
    return bool(is_line and is_long and walls[spot].mean() > 1 / 2)


def _drawn_routes(scan: Scan, other: Mask, sure: Mask, rim: Mask) -> Mask:
    """Lines in another colour that keep off the walls, in a maze that is whole without them."""
    maze, lines = scan.maze, Components(other, by_corners=True)
    is_wall = dilate(sure, 1) | rim  # the rim is the outer wall, whatever its colour
    contact = np.bincount(lines.labels[is_wall], minlength=len(lines.areas))
    is_route = (lines.spans > LEAST_ROUTE * maze.corridor) & (contact < MOST_CONTACT * lines.areas)
    if not is_route.any() or closing(sure, 2 * ceil(maze.corridor))[maze.inside].mean() < WALLED:
        return np.zeros_like(sure)
    return dilate(lines.where(is_route), RIM) & ~dilate(sure, 1)


def figures(scan: Scan, ink: Mask, sure: Mask) -> tuple[list[Mark], Mask]:
    """Letters and icons that stand free of the walls, or else one or two blots that touch them."""
    maze = scan.maze
    strokes = Components(ink, by_corners=True)
    is_free = np.bincount(strokes.labels[maze.walls], minlength=len(strokes.areas)) == 0
    is_free &= np.bincount(strokes.labels[maze.inside], minlength=len(is_free)) > 0
    shapes = Components(closing(strokes.where(is_free), ceil(LEAST_MARK * maze.corridor / 2)), True)
    breadths = np.minimum(shapes.right - shapes.left, shapes.bottom - shapes.top)
    is_figure = breadths > max(
        LEAST_MARK * maze.corridor, min(2 * maze.thickness, maze.corridor / 2)
    )
    is_figure &= shapes.spans < LARGEST_MARK * maze.corridor
    if maze.thickness > BLOCKS * maze.corridor:  # a block that stands alone is still a wall
        solid = np.bincount(shapes.labels[sure], minlength=len(is_figure))
        boxes = (shapes.right - shapes.left) * (shapes.bottom - shapes.top)
        is_figure &= (solid < WHOLE_BLOCK * boxes) | (breadths < WHOLE_BLOCK * maze.thickness)
    if not is_figure.any():
        reach = ceil(max(maze.thickness, BLOT * maze.corridor))
        shapes = Components(dilate(erode(sure & maze.inside, reach), reach), by_corners=True)
        is_few = len(shapes.areas) <= 3 and shapes.spans.max() < maze.corridor + 2 * reach
        blots = range(1, len(shapes.areas) if is_few else 0)
        return [Mark(shapes.centroid(each), shapes.spans[each]) for each in blots], np.zeros_like(
            ink
        )
    chosen = sorted(np.flatnonzero(is_figure).tolist(), key=lambda each: -shapes.spans[each])
    marks = [Mark(shapes.centroid(each), shapes.spans[each]) for each in chosen[:MOST_MARKS]]
    return marks, fill_holes(shapes.where(is_figure))
