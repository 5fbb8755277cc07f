"""Whether what was read looks enough like a maze for its ends to be guessed."""

from itertools import pairwise
from math import dist

import numpy as np

from ..ink import grey_of, sample
from ..locating import LEAST_CELLS, MAX_WALL_RATIO, Found
from ..marks import Mark
from ..morphology import Pixel, Plane, dilate, otsu
from ..scan import Scan
from .signals import coloured_ends

SAME_WIDTH = 0.3  # corridors differ from the usual one by less, even in perspective
MOSTLY = 1 / 2  # of a maze is such corridors, and about a third of a scribble
OPEN_GROUND = 1 / 3  # of a route, at most, is over a corridor from any wall
FILLED = 1 / 3  # of the inside, at least, is cells: a frame round a blank has fewer
PATCH = 1 / 20  # of all that is drawn: each of a dozen mazes on a page is larger


def is_maze_like(
    pixels: Plane, scan: Scan, marks: list[Mark], clearance: Plane, route: list[Pixel]
) -> bool:
    """`pixels` are all that was looked at, and `clearance` is the scan's distance to its walls."""
    maze, area = scan.maze, int(scan.maze.inside.sum())
    has_doors = len(maze.doors) == 2 and maze.thickness <= MAX_WALL_RATIO * maze.corridor
    if maze.cells < LEAST_CELLS and not (has_doors or coloured_ends(pixels)):
        return False  # only its ends could tell so small a maze from an icon
    corners = [scan.window.from_picture(*point) for point in route]
    if (
        len(corners) > 1
        and not _is_from_green_to_red(corners, marks)
        and _share_in_the_open(maze, clearance, corners) > OPEN_GROUND
    ):
        return False
    is_filled = maze.cells * (maze.corridor + maze.thickness) ** 2 > FILLED * area
    is_subject = area * scan.window.step**2 > PATCH * _drawn_area(pixels)
    return is_filled and is_subject and _has_corridors(maze, clearance)


def _is_from_green_to_red(corners: list[Pixel], marks: list[Mark]) -> bool:
    firsts, lasts = (
        [mark for mark in marks if dist(mark.at, end) <= mark.size]
        for end in (corners[0], corners[-1])
    )
    return any(mark.is_green for mark in firsts) and any(mark.is_red for mark in lasts)


def _share_in_the_open(maze: Found, clearance: Plane, corners: list[Pixel]) -> float:
    points = np.concatenate([np.linspace(a, b, int(dist(a, b)) + 1) for a, b in pairwise(corners)])
    cols, rows = points.round().astype(int).clip(0, np.array(clearance.shape[::-1]) - 1).T
    return float((clearance[rows, cols] > maze.corridor).mean())


def _has_corridors(maze: Found, clearance: Plane) -> bool:
    """Whether the floor is mostly of one width, as the gaps in a drawing or a text are not."""
    widths = clearance[maze.space]
    ridges = widths[widths == dilate(clearance, 1)[maze.space]]
    middles = ridges[(ridges > 0) & (ridges <= maze.corridor)]
    if not len(middles):
        return False
    usual = float(np.median(middles))
    return bool((np.abs(middles - usual) <= SAME_WIDTH * usual + 0.5).mean() > MOSTLY)


def _drawn_area(pixels: Plane) -> float:
    """The area of the box round the rarer of the two tones, which leaves out blank margins."""
    grey = grey_of(sample(pixels))
    is_light = grey > otsu(grey)
    rows, cols = np.nonzero(is_light != (is_light.mean() > 1 / 2))
    share = np.ptp(rows) * np.ptp(cols) / grey.size if len(rows) else 0
    return float(share * pixels.shape[0] * pixels.shape[1])
