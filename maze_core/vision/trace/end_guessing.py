"""Guess a route's ends from doors and marks, and snap them to a corridor.

Lengths are in cells, which are a corridor and a wall wide.
"""

from math import ceil, dist

import numpy as np

from ..locating import LEAST_WALL, MANY_CELLS, WIDEST_DOOR, Found
from ..marks import MOST_MARKS, RIM, Mark
from ..morphology import Components, Indices, Mask, Pixel, dilate, distance_transform
from ..scan import Scan
from ..walls import WallPixels
from .corridors import CorridorGraph

SAME_PLACE = 1.5  # the gaps on both sides of an arrow are one door, and an icon's parts one mark
STANDS_OUT = 1.5  # times the size of the next mark
SPARE_OPENINGS = 2  # with more open wall than this, the doors are artefacts of the scan
PAST_THE_WALL = 0.4  # of a ring round the maze is corridor, once it is within the outer wall
NOTCH = 0.6  # of a wall's thickness: a shallower dent is an uneven line
ROUND = 0.88  # of its circumscribed circle: an octagon fills more, and a hexagon less
DOOR_DETOUR = 3  # a tap outside means a door that is no further than this beyond the nearest wall


def guess_ends(scan: Scan, walls: WallPixels) -> tuple[Pixel, Pixel] | None:
    """In the picture's pixels. Green starts and red ends; otherwise the upper one starts."""
    maze = scan.maze
    near = SAME_PLACE * (maze.corridor + maze.thickness)
    doors = maze.doors if len(maze.doors) <= 2 else spaced_out(maze.doors, near)
    is_sound = maze.openings <= len(maze.doors) + SPARE_OPENINGS and len(doors) <= 2
    is_sound = is_sound and not _is_fragment(maze, walls)
    marks = _likeliest([mark for mark in walls.marks if _is_on_ways(maze, mark)], near)
    if sum(mark.is_coloured for mark in walls.marks) >= MOST_MARKS:  # the parts of a cartoon
        marks = []
    if not is_sound:  # trust only a pair of coloured marks
        doors, marks = [], marks if _are_coloured_pair(marks) and maze.is_whole else []
    elif (
        len(doors) + len(marks) < 2
        and len(capped := spaced_out(doors + _capped_doors(maze), near)) == 2
    ):
        doors = sorted(capped, key=lambda door: door[::-1])
    inner = [mark for mark in marks if all(dist(mark.at, door) > near for door in doors)]
    if (
        len(marks) == 2
        and not _are_coloured_pair(marks)
        and marks[0].size > STANDS_OUT**2 * marks[1].size
    ):
        marks = inner = []
    if len(marks) == 2 and (len(doors) != 2 or all(mark.is_coloured for mark in inner or marks)):
        first, last = sorted(marks, key=lambda mark: (mark.is_red - mark.is_green, mark.at[::-1]))
        ends = [first.at, last.at]
    elif len(doors) == 2:
        ends = sorted(doors) if abs(doors[0][1] - doors[1][1]) < maze.corridor else doors
    elif len(doors) != 1:
        return None
    elif len(inner) == 1:
        ends = [inner[0].at, doors[0]] if inner[0].is_green else [doors[0], inner[0].at]
    elif _is_round(maze.inside):  # its one door leads to the middle
        rows, cols = np.nonzero(maze.inside)
        ends = [doors[0], (float(cols.mean()), float(rows.mean()))]
    elif maze.cut_off and not maze.is_whole:  # the way between them is shut
        ends = sorted([doors[0], maze.cut_off[-1]], key=lambda door: door[::-1])
    else:
        return None
    return scan.window.to_picture(*ends[0]), scan.window.to_picture(*ends[1])


def _is_fragment(maze: Found, walls: WallPixels) -> bool:
    """Whether it is a few cells with more walls round them, and so may be part of a larger maze."""
    if maze.cells >= MANY_CELLS:
        return False
    if (maze.walls & ~dilate(maze.inside, ceil(maze.corridor))).any():  # its own walls go on
        return True
    beyond = Components(walls.sure & ~dilate(maze.inside | maze.walls, RIM), by_corners=True)
    return bool(beyond.spans.max() > LEAST_WALL * maze.corridor)


def _are_coloured_pair(marks: list[Mark]) -> bool:
    return len(marks) == 2 and all(mark.is_coloured for mark in marks)


def _capped_doors(maze: Found) -> list[Pixel]:
    """Notches in a thick outer wall, which a frame or a thin line has shut."""
    if maze.cells < MANY_CELLS:  # every corridor of a small maze on a dark table looks like one
        return []
    depth = distance_transform(
        maze.inside, min(255, ceil(DOOR_DETOUR * (maze.corridor + maze.thickness)))
    )
    rings = np.bincount(depth[maze.inside])
    is_corridor = np.bincount(depth[maze.space], minlength=len(rings)) > PAST_THE_WALL * rings
    notches = Components(maze.space & (depth < np.argmax(is_corridor) - NOTCH * maze.thickness))
    is_door = (notches.spans > maze.corridor / 2) & (notches.spans < WIDEST_DOOR * maze.corridor)
    return [*map(notches.centroid, np.flatnonzero(is_door).tolist())]


def spaced_out(places: list[Pixel], near: float) -> list[Pixel]:
    """The places, without any that is near an earlier one."""
    kept: list[Pixel] = []
    for place in places:
        if all(dist(place, each) > near for each in kept):
            kept.append(place)
    return kept


def _likeliest(marks: list[Mark], near: float) -> list[Mark]:
    """At most two, or none if there is no telling which of several are the ends."""
    places = spaced_out([mark.at for mark in marks], near)
    marks = [mark for mark in marks if mark.at in places]
    coloured = [mark for mark in marks if mark.is_coloured]
    greens, reds = (
        [mark for mark in marks if mark.is_green],
        [mark for mark in marks if mark.is_red],
    )
    if len(greens) == len(reds) == 1:
        return greens + reds
    marks = sorted(coloured if len(coloured) > 1 else marks, key=lambda mark: -mark.size)
    if len(marks) <= 2 or marks[1].size > STANDS_OUT * marks[2].size:
        return marks[:2]
    return marks[:1] if marks[0].size > STANDS_OUT * marks[1].size else []


def _is_on_ways(maze: Found, mark: Mark) -> bool:
    """Whether a mark is in the corridors, and not part of a cartoon that touches the outer wall."""
    return bool(maze.space[_square_around(mark.at, mark.size + RIM)].any())


def _square_around(place: Pixel, reach: float) -> tuple[slice, ...]:
    return tuple(slice(max(0, int(at - reach)), max(0, int(at + reach) + 1)) for at in place[::-1])


def _is_round(inside: Mask) -> bool:
    rows, cols = np.nonzero(inside[::2, ::2])
    reach = np.hypot(rows - rows.mean(), cols - cols.mean()).max()
    return bool(len(rows) > ROUND * np.pi * reach**2)


def entries(scan: Scan, walls: WallPixels, corridors: CorridorGraph, end: Pixel) -> dict[int, int]:
    """The open pixels at which a route may meet an end, by their nodes."""
    maze, place = scan.maze, scan.window.from_picture(*end)
    row, col = np.clip([round(place[1]), round(place[0])], 0, np.array(scan.ink.shape) - 1)
    pixels = corridors.end_pixels
    door = _door_meant(maze, corridors, place, (row, col))
    if door is None and len(beside := _beside_figure(maze, walls, corridors, place)):
        chosen = beside
    elif door is None and corridors.is_room[row, col]:  # even if it is walled in
        chosen = np.array([row * corridors.width + col])
    else:
        x, y = door or place
        rows, cols = np.divmod(pixels, corridors.width)
        away = np.hypot(cols - x, rows - y, dtype=np.float32)
        nearest = away.min()
        is_on_blot = maze.inside[row, col] and nearest > maze.thickness  # then all round it
        near = np.flatnonzero(away <= nearest + (maze.thickness / 2 if is_on_blot else 0))
        chosen = pixels[near[np.argsort(-away[near])]]
    return dict(zip(corridors.node_of[chosen].tolist(), chosen.tolist(), strict=True))


def _door_meant(
    maze: Found, corridors: CorridorGraph, place: Pixel, pixel: tuple[int, int]
) -> Pixel | None:
    """The door that is meant by a tap outside the maze, or on a cartoon that touches it."""
    doors = maze.doors + maze.cut_off
    if not doors or (maze.inside[pixel] and corridors.is_roomy[pixel]):
        return None
    door = min(doors, key=lambda each: dist(each, place))
    rows, cols = np.divmod(corridors.end_pixels, corridors.width)
    towards = np.subtract(place, door)
    is_beyond = ((cols - place[0]) * towards[0] + (rows - place[1]) * towards[1]).max() < 0
    nearest = np.hypot(cols - place[0], rows - place[1]).min()
    is_near = dist(door, place) < nearest + DOOR_DETOUR * (maze.corridor + maze.thickness)
    return door if is_near and (is_beyond or not maze.inside[pixel]) else None


def _beside_figure(
    maze: Found, walls: WallPixels, corridors: CorridorGraph, place: Pixel
) -> Indices:
    """The pixels round a letter or an icon that an end is on, which may fill its corridor."""
    under = _square_around(place, maze.corridor / 4)
    if not walls.figures[under].any():
        return np.zeros(0, np.intp)
    labels = Components(walls.figures, by_corners=True).labels
    is_beside = dilate(labels == labels[under].max(), 1) & corridors.is_roomy
    return np.flatnonzero(is_beside)


def is_walled_off(scan: Scan, walls: WallPixels, end: Pixel, entry: Pixel) -> bool:
    """Whether a wall lies between an end and where it was snapped to, other than one under it."""
    line = _line(scan, end, entry)
    is_ink = walls.sure[line] & scan.maze.walls[line]
    return bool((is_ink[1:] & ~is_ink[:-1]).any())


def is_shut_in(scan: Scan, corridors: CorridorGraph, end: Pixel, entry: Pixel) -> bool:
    """Whether an end on a mark was snapped to a corridor from across a closed room."""
    line = _line(scan, end, entry)
    is_closed = corridors.is_room[line] & ~corridors.is_roomy[line]
    return bool(scan.maze.inside[line][0] and is_closed.any())


def _line(scan: Scan, end: Pixel, entry: Pixel) -> tuple[Indices, Indices]:
    """The scan's rows and columns between two places in the picture."""
    one, other = scan.window.from_picture(*end), scan.window.from_picture(*entry)
    line = np.linspace(one, other, 2 * ceil(dist(one, other)) + 2)
    cols, rows = line.round().astype(int).clip(0, np.array(scan.ink.shape[::-1]) - 1).T
    return rows, cols
