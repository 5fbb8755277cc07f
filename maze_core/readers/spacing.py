"""Guess how many cells or blocks lie along one side of a picture, from where its ink has edges."""

import re
from collections import Counter
from math import ceil
from typing import NamedTuple

from ..base.errors import MazeError
from ..base.plane import INK, Plane

SAMPLED_LINES = 300
FRINGE = 4  # pixels


class Play(NamedTuple):
    """How loosely the edges may fit."""

    reach: float  # from its line to an edge, as a share of a cell
    strays: float  # the share of edges that may lie farther off


class Edges(NamedTuple):
    """Where ink begins and ends along one axis, with how often."""

    length: int
    begins: Counter[int]
    ends: Counter[int]
    thickness: float  # of a wall
    specks: float  # the share of runs, of ink or of paper, that are one pixel long


def edges_of(plane: Plane) -> Edges:
    rows = plane.only(INK).rows()
    stride = len(rows) // SAMPLED_LINES * 2 + 1  # odd, so that it meets both walls and corridors
    runs = [run.span() for row in rows[::stride] for run in re.finditer(b"\1+", row)]
    lengths = Counter(end - begin for begin, end in runs)
    if not lengths:
        raise MazeError("no_lattice")
    # The shortest run that is common. The very shortest count for less, as they may be fringe.
    weights = {length: count * min(length, FRINGE) for length, count in lengths.items()}
    usual = min(length for length in weights if weights[length] >= max(weights.values()) / 4)
    thin = {
        length: count
        for length, count in lengths.items()
        if usual - 1 <= length <= usual + (usual > 1 or lengths[2] > lengths[3])
    }
    thickness = sum(length * count for length, count in thin.items()) / sum(thin.values())
    holes = sum(row.count(b"\1\0\1") for row in rows[::stride])
    begins, ends = Counter(begin for begin, _ in runs), Counter(end for _, end in runs)
    return Edges(plane.width, begins, ends, thickness, min(lengths[1], holes) / len(runs))


def _shares(edges: list[tuple[float, int]]) -> list[tuple[float, float]]:
    """The commonest first, so that a lattice which does not fit is soon given up."""
    total = sum(count for _, count in edges)
    return sorted(((at, count / total) for at, count in edges), key=lambda edge: -edge[1])


def _fits(edges: list[tuple[float, float]], pitch: float, slack: float, strays: float) -> bool:
    for at, share in edges:
        if abs(at - round(at / pitch) * pitch) > slack:
            strays -= share
            if strays < 0:
                return False
    return True


def count_cells(axis: Edges, play: Play) -> int:
    """The fewest cells whose lines explain the edges, or 0 if there are none or it is blocks."""
    ends = [(at - axis.thickness, count) for at, count in axis.ends.items()]
    edges = _shares([*axis.begins.items(), *ends])
    span = axis.length - axis.thickness
    for count in range(1, int(span / max(2.8, axis.thickness * 1.2)) + 1):
        pitch = span / count
        slack = min(max(1.1, play.reach * pitch), 0.2 * pitch)
        if _fits(edges, pitch, slack, play.strays):
            # In a small open maze, the strays may be the only sign of lines in between.
            exact = (
                n for n in (1, 2, 3, 4, 5) if pitch / n > 8 and _fits(edges, pitch / n, 1.1, 0)
            )
            count *= next(exact, 1)
            return 0 if 0.42 < axis.thickness * count / span < 0.58 else count
    return 0


def count_tiles(axis: Edges, play: Play) -> int:
    """The fewest blocks that explain the edges. At worst, each pixel is one."""
    edges = _shares([*(axis.begins + axis.ends).items()])
    for count in range(1, axis.length // 2 + 1):
        pitch = axis.length / count
        if _fits(edges, pitch, min(max(1, (0.06 + play.reach) * pitch), 0.24 * pitch), play.strays):
            return count
    return axis.length


def band(begin: float, end: float) -> slice:
    """The whole pixels between two places, or else the one in the middle."""
    middle = int((begin + end) / 2)
    return slice(max(0, min(ceil(begin), middle)), max(int(end), middle + 1))
