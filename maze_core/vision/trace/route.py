"""Search a picture's corridors, and simplify the route to a few straight segments."""

from typing import TYPE_CHECKING, NamedTuple, cast

import numpy as np

from ...base.events import VISIT, Path, Work
from ...building.solving import Searching
from ...solvers.dijkstra import dijkstra
from ..morphology import Indices, Pixel, Plane
from ..scan import Scan
from ..walls import WallPixels
from .corridors import CorridorGraph
from .end_guessing import entries, is_shut_in, is_walled_off

if TYPE_CHECKING:
    from ...model.graph import Graph

LEEWAY = 0.4  # of the clearance, by which a segment may deviate from the skeleton
ROUNDING = 0.01  # pixels, so that a straight line counts as one
FIRST_STRIDE = 8  # pixels to try at once; it then doubles or halves


class Route(NamedTuple):
    """Places are in the picture's pixels."""

    points: list[Pixel]  # empty if there is no route
    doubts: list[Pixel]  # the gaps on it that may be walls
    visited: list[int]  # the nodes, in the order of the search


def find_route(
    scan: Scan, walls: WallPixels, corridors: CorridorGraph, start: Pixel, goal: Pixel
) -> Work[Route]:
    if not len(corridors.end_pixels):
        return Route([], [], [])
    firsts, lasts = (entries(scan, walls, corridors, end) for end in (start, goal))
    corridors.sources = list(firsts)
    # Dijkstra asks a graph only for neighbours and costs.
    search = Searching(dijkstra(cast("Graph", corridors), corridors.origin, lasts))
    visited: list[int] = []
    for batch in search.batches():
        visited += [node for kind, node, _ in batch if kind == VISIT]
        yield []
    nodes = search.path[1:]
    if not nodes:
        return Route([], [], visited[1:])

    line = [
        *corridors.path_to_skeleton(firsts[nodes[0]]),
        *corridors.pixels[nodes].tolist(),
        *corridors.path_to_skeleton(lasts[nodes[-1]])[::-1],
    ]
    points = _placed(scan, _simplified(corridors, np.array(line)))
    doubts = _placed(scan, corridors.pixels[_doubtful(corridors, nodes, scan.maze.corridor)])
    for end, entry in ((start, points[0]), (goal, points[-1])):
        if is_walled_off(scan, walls, end, entry):
            if is_shut_in(scan, corridors, end, entry):
                return Route([], [], visited[1:])
            doubts.append(entry)
    return Route(points, doubts, visited[1:])


def _placed(scan: Scan, pixels: Indices) -> list[Pixel]:
    rows, cols = np.divmod(pixels, scan.ink.shape[1])
    return list(map(scan.window.to_picture, cols.tolist(), rows.tolist()))


def _simplified(corridors: CorridorGraph, line: Indices) -> Indices:
    """Simplify a line of pixels to a few, whose segments stay clear of the walls."""
    points = np.column_stack(np.divmod(line, corridors.width))
    leeway = np.maximum(LEEWAY * (corridors.clearance.ravel()[line] - 1.0), ROUNDING)
    kept = [0]
    while (first := kept[-1]) < len(line) - 1:
        last, stride = first + 1, FIRST_STRIDE
        while stride:
            piece = slice(first, last + stride + 1)
            if last + stride < len(line) and _is_near_straight(points[piece], leeway[piece]):
                last, stride = last + stride, 2 * stride
            else:
                stride //= 2
        kept.append(last)
    return line[kept]


def _is_near_straight(points: Plane, leeway: Plane) -> bool:
    offsets = points - points[0]
    chord = offsets[-1]
    along = (offsets @ chord / max(1, chord @ chord)).clip(0, 1)
    return bool((np.hypot(*(offsets - along[:, None] * chord).T) <= leeway).all())


def _doubtful(corridors: CorridorGraph, nodes: Path, apart: float) -> list[int]:
    """The middle of each doubtful stretch of a route."""
    steps = np.flatnonzero(corridors.is_doubtful[nodes])
    stretches = np.split(steps, np.flatnonzero(np.diff(steps) > apart) + 1)
    return [nodes[stretch[len(stretch) // 2]] for stretch in stretches if len(stretch)]
