"""From a direction on the screen to a move, on any shape."""

from collections.abc import Callable

from ..solvers.turning import turn
from .world import World

WIDEST_MISS = 65  # degrees: on hexagons "right" may take a slant, but on squares never "up"
AS_GOOD = 8


def steer(
    world: World, cell: int, ways: list[int], degrees: int, last_seen: Callable[[int], int]
) -> int | None:
    """The way nearest to a direction. Of two that are as near, the one left longest ago.

    So "up" on hexagons tries the other slant the second time, and four keys reach every cell.
    """
    bearings = {way: world.grid.layout.bearing(cell, way) for way in ways}
    misses = {way: abs(turn(degrees, to)) for way, to in bearings.items() if to is not None}
    allowed = min(WIDEST_MISS, min(misses.values(), default=0) + AS_GOOD)
    near = [way for way in misses if misses[way] <= allowed]
    return min(near, key=lambda way: (last_seen(way), misses[way]), default=None)


def compass(world: World, cell: int, way: int) -> int:
    """One of eight directions, clockwise from the right."""
    return round((world.grid.layout.bearing(cell, way) or 0) / 45) % 8
