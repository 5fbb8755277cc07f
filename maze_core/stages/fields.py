"""Which cells a maze has, and which of them its generator may work on."""

from typing import NamedTuple

from ..errors import MazeError
from ..grids import Grid
from ..grids.islands import bridges
from ..maze import Unit


class Layout(NamedTuple):
    whole: Grid  # before any mask
    grid: Grid
    field: Grid  # the grid, less the outer wall of a tile map
    bridges: int  # how many it took to join the mask's islands


def lay_out(whole: Grid, mask: bytes | None, unit: Unit) -> Layout:
    room = whole
    if unit == "tiles":
        inside = bytearray(b"\1" * whole.size)
        for tile in whole.border():
            inside[tile] = False
        room = whole.masked(bytes(inside))
    if mask is None:
        return Layout(whole, whole, room, 0)

    kept = bytearray(mask if room.mask is None else map(min, mask, room.mask))
    if not any(kept):
        raise MazeError("empty_mask")
    built = list(bridges(room, kept))
    for bridge in built:
        for cell in bridge:
            kept[cell] = True
    field = whole.masked(bytes(kept))
    if unit == "cells":
        return Layout(whole, field, field, len(built))
    for tile in field.border():
        for wall in whole.neighbors(tile):
            kept[wall] = True
    return Layout(whole, whole.masked(bytes(kept)), field, len(built))
